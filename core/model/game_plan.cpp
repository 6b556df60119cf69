#include "core/model/game_plan.h"

#include "core/game/ranking.h"
#include "core/puzzles/puzzle_names.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QDir>
#include <QFileInfo>

namespace qsnake {

namespace {

std::optional<GamePlan> firstPlayable(const SharedPack &pack, int from)
{
    for (int number = from; number <= pack->size(); ++number) {
        if (Result<GamePlan> plan = GamePlan::ofPack(pack, number))
            return std::move(*plan);
    }
    return std::nullopt;
}

} // namespace

QDate GamePlan::puzzleDay() const
{
    return path.isEmpty() && !challenge ? puzzleDayNamedBy(level.name) : QDate();
}

Match GamePlan::lineup() const
{
    return isMatch() || !level.rivals ? match
                                      : Match{1, level.rivals->count, level.rivals->strength};
}

std::optional<GamePlan> GamePlan::next() const
{
    std::optional<GamePlan> plan = pack ? firstPlayable(pack, number + 1) : std::nullopt;
    if (plan)
        plan->isForStars = isForStars;
    return plan;
}

std::optional<GamePlan> GamePlan::nextWorld() const
{
    const std::vector<SharedPack> &worlds = isPuzzle() ? puzzlePacks() : campaignPacks();
    const auto world = std::ranges::find(worlds, pack ? pack->path : QString(), &PackFile::path);
    if (worlds.end() - world < 2)
        return std::nullopt;
    GamePlan plan = *ofPack(*(world + 1), 1);
    plan.isForStars = isForStars;
    return plan;
}

std::optional<GamePlan> GamePlan::nextArena() const
{
    const QStringList arenas = match.rotatesArenas ? arenaPaths() : QStringList();
    if (!arenas.contains(path))
        return std::nullopt;
    GamePlan plan = *ofFile(arenas[(arenas.indexOf(path) + 1) % arenas.size()]);
    plan.mode = mode;
    plan.match = match;
    return plan;
}

std::optional<GamePlan> GamePlan::reloaded() const
{
    // A level may have come through a pipe, which would now keep the program waiting for ever.
    if (path.isEmpty() || isPipeOrDevice(LevelAddress::parse(path).file))
        return std::nullopt;
    const LevelAddress address = LevelAddress::parse(path);
    Result<GamePlan> plan = ofFile(path);
    if (address.number > 0 && !(plan && plan->level.name == level.name)) {
        const auto changed = std::make_shared<const PackFile>(loadPack(address.file));
        for (int place = 1; place <= changed->size(); ++place) {
            if (Result<GamePlan> other = ofPack(changed, place);
                other && other->level.name == level.name) {
                plan = std::move(other);
                break;
            }
        }
    }
    if (!plan)
        return std::nullopt;
    plan->mode = mode;
    plan->match = match;
    plan->isForStars = isForStars;
    return std::move(*plan);
}

SetupRequest GamePlan::request(const Rules &playersRules, std::uint64_t seed) const
{
    SetupRequest wanted{.rules = isForStars ? rulesForStars(playersRules) : playersRules,
                        .seed = seed,
                        .mode = mode,
                        .level = level,
                        .players = match.players,
                        .rivals = lineup().rivals,
                        .leastFoods = match.leastFoods()};
    if (challenge) {
        wanted.rules = challenge->rules;
        wanted.mode = classicMode();
        wanted.forcedSeed = challenge->seed;
        wanted.mayAvoidTrapRooms = challenge->mayAvoidTrapRooms;
        if (challenge->rules.turnBased) { // a puzzle ignores rules that are not forced on it
            for (const RuleInfo &rule : allRules())
                wanted.forcedRules.set(rule, rule.valueIn(challenge->rules));
        }
    }
    if (match.lives)
        wanted.rules.lives = *match.lives;
    return wanted;
}

Result<GameSetup> GamePlan::setup(const Rules &playersRules, std::uint64_t seed) const
{
    SetupRequest wanted = request(playersRules, seed);
    return isMatch() ? makeSetup(std::move(wanted)) : makeSetupAnyhow(std::move(wanted));
}

std::optional<Error> GamePlan::modeError(const Mode &other, const Rules &playersRules) const
{
    const Result<GameSetup> tried =
        makeSetup({.rules = playersRules, .mode = other, .level = level});
    return tried ? std::nullopt : std::optional(tried.error());
}

std::optional<QString> GamePlan::reasonAgainst(const Mode &other, const Rules &playersRules) const
{
    const RuleInfo *mainRule = other.mainRule();
    if (!mainRule)
        return std::nullopt;
    if (isPuzzle())
        return Text::tr("A puzzle has no modes.");
    if (const std::optional<int> fixed = level.rules.valueOf(*mainRule);
        fixed && fixed != other.changes().valueOf(*mainRule))
        return Text::tr("This level sets: %1").arg(mainRule->phrase(*fixed));
    if (modeError(other, playersRules))
        return Text::tr("This level has too little food for it.");
    return std::nullopt;
}

GamePlan GamePlan::ofPreset(Preset preset)
{
    return {presetLevel(preset), presetLevelPath(preset)};
}

Result<GamePlan> GamePlan::ofFile(const QString &path)
{
    if (const auto [file, number] = LevelAddress::parse(path); isPackFile(file)) {
        const auto pack = std::make_shared<const PackFile>(loadPack(file));
        if (number > 0)
            return ofPack(pack, number);
        if (std::optional<GamePlan> first = firstPlayable(pack, 1)) {
            first->isWholePack = true;
            return std::move(*first);
        }
        return pack->levels.empty() ? Error{pack->errorText()} : ofPack(pack, 1);
    }
    Result<Level> level = loadPlayableLevel(path);
    if (!level)
        return level.error();
    const QFileInfo file(path);
    return GamePlan{std::move(*level), file.isFile() ? file.absoluteFilePath() : QString()};
}

Result<GamePlan> GamePlan::ofPack(SharedPack pack, int number)
{
    LevelReading reading = pack->read(number);
    if (!reading.isPlayable())
        return Error{describeErrors(reading.problems, QDir::toNativeSeparators(pack->path))};
    const QString path = pack->pathOf(number);
    return GamePlan{.level = *std::move(reading.level),
                    .path = path,
                    .pack = std::move(pack),
                    .number = number};
}

GamePlan GamePlan::ofDay(QDate utcDate)
{
    const Level level = dailyLevel(utcDate);
    return {.level = level,
            .challenge = Challenge{level.rules.appliedTo({}), dailySeed(utcDate)},
            .day = utcDate};
}

GamePlan GamePlan::raceAgainst(const RecordedGame &game)
{
    const GameSetup &setup = game.game().setup();
    return {setup.level,
            {},
            Challenge{setup.rules, setup.seed, game.recording(), setup.avoidsTrapRooms}};
}

} // namespace qsnake
