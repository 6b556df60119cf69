#include "core/model/game_plan.h"

#include "core/formats/fingerprint.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/game/ranking.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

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

bool GamePlan::canBeReadAgain(const QString &path)
{
    return !path.isEmpty() && !isPipeOrDevice(LevelAddress::parse(path).file);
}

std::optional<GamePlan> GamePlan::reloaded() const
{
    if (!canBeReadAgain(path))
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
    plan->isForStars = isForStars;
    return std::move(*plan);
}

SetupRequest GamePlan::request(const Rules &playersRules) const
{
    if (challenge) {
        SetupRequest fixed{.rules = challenge->rules,
                           .level = level,
                           .forcedSeed = challenge->seed,
                           .mayAvoidTrapRooms = challenge->mayAvoidTrapRooms};
        if (challenge->rules.turnBased) { // a puzzle takes no rule from the player
            for (const RuleInfo &rule : allRules())
                fixed.forcedRules.set(rule, rule.valueIn(challenge->rules));
        }
        return fixed;
    }
    return {.rules = isForStars ? rulesForStars(playersRules) : playersRules,
            .mode = mode,
            .level = level};
}

std::optional<Error> GamePlan::misfitOf(const Mode &other, const Rules &playersRules) const
{
    const Result<GameSetup> setup =
        makeSetup({.rules = playersRules, .mode = other, .level = level});
    return setup ? std::nullopt : std::optional(setup.error());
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
    if (misfitOf(other, playersRules))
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
        if (std::optional<GamePlan> first = firstPlayable(pack, 1))
            return std::move(*first);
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

QJsonObject GameContext::toJson(const GameSetup &setup) const
{
    QJsonArray won;
    for (int snake = 0; snake < match.snakes(); ++snake)
        won.append(rounds.at(snake));
    QJsonObject json = match.toJson();
    json[u"levelPath"] = plan.path;
    json[u"challenge"] = plan.challenge.has_value();
    json[u"practice"] = practice;
    json[u"rounds"] = won;
    if (setup.rules.turnBased) {
        json[u"history"] = puzzle.history.toString();
        json[u"hinted"] = puzzle.isHinted;
    }
    if (plan.isForStars)
        json[u"forStars"] = true;
    if (plan.day.isValid())
        json[u"day"] = plan.day.toString(Qt::ISODate);
    if (!plan.mode.isClassic())
        json[u"mode"] = plan.mode.id;
    if (plan.level.goal != setup.level.goal || plan.level != withoutOwnRules(plan.level))
        json[u"level"] = QString::fromUtf8(writeLevel(plan.level));
    if (plan.challenge && plan.challenge->ghost)
        json[u"ghost"] = recordingJson(*plan.challenge->ghost, 1);
    return json;
}

GameContext GameContext::fromJson(const QJsonObject &json, const GameSetup &setup)
{
    GameContext parsed{
        .plan = {setup.level, json[u"levelPath"].toString()},
        .match = Match::fromJson(json),
        .practice = json[u"practice"].toBool(json.isEmpty()),
        .puzzle = {PuzzleHistory::fromString(json[u"history"].toString()),
                   json[u"hinted"].toBool()},
    };
    for (int snake = 0; snake < setup.snakeCount(); ++snake)
        parsed.rounds.at(snake) = std::clamp(json[u"rounds"][snake].toInt(), 0, 1'000'000);
    parsed.match.players = setup.players;
    parsed.match.rivals = setup.rivals;
    parsed.plan.isForStars = json[u"forStars"].toBool();
    parsed.plan.day = QDate::fromString(json[u"day"].toString(), Qt::ISODate);
    parsed.plan.mode = modeWithId(json[u"mode"].toString()).value_or(classicMode());
    if (LevelReading whole = readLevel(json[u"level"].toString().toUtf8(), {});
        whole.level && !errorUnder(*whole.level, whole.level->rules.appliedTo({})))
        parsed.plan.level = *std::move(whole.level);
    if (json[u"challenge"].toBool()) {
        parsed.plan.challenge = {setup.rules, setup.seed};
        if (const Result<Recording> ghost = parseRecording(json[u"ghost"].toObject(), 1))
            parsed.plan.challenge = {setup.rules, setup.seed, *ghost, setup.avoidsTrapRooms};
    }
    return parsed;
}

} // namespace qsnake
