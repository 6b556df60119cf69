#include "core/ai/play_out.h"

#include "core/ai/crew.h"
#include "core/ai/solver.h"

namespace qsnake {

namespace {

/// Its limit is one of memory, so that every machine plays the same game.
std::optional<Script> solvedScript(const Game &game, const Onlooker &onlooker)
{
    if (whyNotSolvable(game.rules()))
        return std::nullopt;
    const Solution solution =
        solve(game, {64U << 20U, [&](qint64) { return onlooker.goesOn(game); }});
    if (solution.result != Solution::Result::Solved)
        return std::nullopt;
    return Script(solution.moves.begin(), solution.moves.end());
}

bool playOutPuzzle(Game &game, const std::optional<Script> &script, const Onlooker &onlooker)
{
    const std::unique_ptr<Driver> driver = script ? nullptr : makeRival(game, 0, Strength::Hard);
    Patience patience;
    for (std::size_t letter = 0;
         !game.isOver() && (script ? letter < script->size() : !patience.hasRunOut(game));
         ++letter) {
        if (!onlooker.goesOn(game))
            return false;
        const std::optional<Direction> direction =
            script ? (*script)[letter] : driver->choose(game);
        if (direction && game.press(0, *direction)) {
            onlooker.noteTaken({game.time(), 0, *direction});
            game.advance();
        } else if (!script) {
            break;
        }
    }
    return true;
}

} // namespace

bool playOut(Game &game, const Players &players, const Onlooker &onlooker)
{
    if (game.rules().turnBased && !players.script)
        return playOutPuzzle(game, solvedScript(game, onlooker), onlooker);
    if (game.rules().turnBased)
        return playOutPuzzle(game, players.script, onlooker);

    const std::optional<Script> &script = players.script;
    Crew crew;
    if (!script)
        crew.seat(0, makeAutopilot(game, 0));
    crew.addRivals(game, players.rivals);
    const auto press = [&](int snake, Direction direction) {
        if (game.press(snake, direction))
            onlooker.noteTaken({game.time(), snake, direction});
    };

    const Snake &first = game.snakes().front();
    Patience patience;
    while (!game.isOver()
           && (script ? first.tries() < std::ssize(*script) : !patience.hasRunOut(game))) {
        if (!onlooker.goesOn(game))
            return false;
        const int move = first.tries();
        if (const std::optional<Direction> scripted = script ? (*script)[move] : std::nullopt)
            press(0, *scripted);
        while (!game.isOver() && first.tries() == move) {
            crew.steer(game, press);
            game.advance();
        }
    }
    return true;
}

} // namespace qsnake
