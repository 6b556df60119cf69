#include "tests/fuzz/checks.h"

#include "core/board/starts.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/model/game_status.h"
#include "core/storage/built_in_levels.h"
#include "tests/support/boards.h"
#include "tests/support/invariants.h"

namespace qsnake {
namespace {

constexpr int instantsToPlay = 40;

void requireInvariants(const Game &game)
{
    require(noCellIsShared(game), "no two things share a cell");
    require(bodiesAreConnected(game), "bodies stay connected");
    require(lengthsMatchMeals(game), "length matches the meals");
}

/// Everything but the level follows from `seed`.
GameSetup setupFor(const Level &level, std::uint64_t seed)
{
    Random random(seed);
    Rules rules{.foods = 1 + random.below(20), .growth = 1 + random.below(3)};
    for (const RuleInfo &rule : allRules()) {
        if (std::holds_alternative<SwitchRule>(rule.kind) && random.below(3) == 0)
            rule.setIn(rules, 1 - rule.valueIn(rules));
    }
    GameSetup setup = makeSetupAnyhow({.rules = rules, .seed = seed, .level = level});
    if (setup.rules.turnBased)
        return setup;
    if (const Result<Level> roomier = withStartsFor(setup.level, 1 + random.below(2))) {
        setup.level = *roomier;
        require(!errorUnder(setup.level, setup.rules), "an added start breaks no level");
    }
    setup.players = 1 + random.below(static_cast<int>(setup.level.starts.size()));
    setup.rivals = static_cast<int>(setup.level.starts.size()) - setup.players;
    return setup;
}

} // namespace

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

QByteArray fuzzedBytes(const std::uint8_t *data, std::size_t size)
{
    return QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
}

void exerciseLevel(const LevelReading &reading)
{
    for (const Problem &problem : reading.problems) {
        require(!problem.message.isEmpty(), "a problem has a message");
        require(problem.line.value_or(1) >= 1, "lines count from 1");
    }
    if (!reading.level) {
        require(hasErrors(reading.problems), "a refusal has its reason");
        return;
    }

    require(shownName(*reading.level).isEmpty() == reading.level->name.isEmpty(),
            "a name can be shown");
    const QByteArray saved = writeLevel(*reading.level);
    const LevelReading again = readLevel(saved, {});
    require(again.level == reading.level, "a saved level reads back the same");
    require(again.isPlayable() == reading.isPlayable(), "saving changes no verdict");
    if (reading.isPlayable())
        exerciseGame(RecordedGame(setupFor(*reading.level, qChecksum(saved))));
}

void exerciseGame(RecordedGame game)
{
    const Game &state = game.game();
    requireInvariants(state);
    Random random(state.setup().seed);
    for (int instant = 0; instant < instantsToPlay && !state.isOver(); ++instant) {
        for (int snake = 0; snake < state.setup().snakeCount(); ++snake) {
            if (state.gravity())
                game.press(snake, allDirections[random.below(4)]);
            else if (state.snakes()[snake].turns.isEmpty())
                game.press(snake, safeDirection(state, snake, random));
        }
        game.advance();
    }
    requireInvariants(state);

    const Result<QByteArray> saved = writeReplay(game);
    require(static_cast<bool>(saved), "a short game can be saved");
    const std::optional<RecordedGame> again = readReplay(*saved).game;
    require(again && again->game().setup() == state.setup()
                && again->game().snakes() == state.snakes()
                && again->game().foods() == state.foods(),
            "a saved game reads back the same");
}

void exerciseResume(const QJsonObject &resume, const RecordedGame &game)
{
    const GameSetup &setup = game.game().setup();
    const GameStatus status = GameStatus::fromSaved(resume, setup);
    const GamePlan &plan = status.plan;
    require(plan.lineup().snakes() == setup.snakeCount() || (!plan.isMatch() && plan.level.rivals),
            "a saved game has the snakes of its replay");
    require(LevelAddress::parse(plan.path).number >= 0, "a place in a pack counts from 1");
    if (const Result<GameSetup> next = makeSetup(plan.request({})))
        exerciseGame(RecordedGame(*next));
    if (setup.rules.turnBased)
        exerciseGame(puzzleAfter(setup, status.history.moves()));
    if (plan.challenge && plan.challenge->ghost)
        Playback(setup, *plan.challenge->ghost).advanceTo(10s);
    if (game.game().isOver())
        return;
    const GameStatus again = GameStatus::fromSaved(status.toSaved(game).resume, setup);
    require(again.practice == status.practice && again.plan.day == plan.day
                && (!setup.rules.turnBased || again.history.moves() == status.history.moves()),
            "a resumed game can be saved again");
}

} // namespace qsnake
