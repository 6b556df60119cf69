#include "tests/fuzz/checks.h"

#include "core/board/starts.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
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

} // namespace qsnake
