#include "core/model/intended_solution.h"

#include "core/editing/shapes.h"
#include "core/game/puzzle_history.h"

namespace qsnake {

IntendedSolution IntendedSolution::triedOn(const GameSetup &setup, const QString &text)
{
    const std::vector<Move> played = parseMoves(text);
    IntendedSolution tried{Fate::FallsShort, static_cast<int>(played.size())};
    Game game(setup);
    const auto headOf = [&game](Move move) { return game.snakes()[move.snake].body.head().cell; };
    for (const Move move : played) {
        if (game.isOver())
            break;
        const bool hasSnake = move.snake < std::ssize(game.snakes());
        if (!hasSnake || !game.allows(move)) {
            tried.fate = Fate::IsRefused;
            if (hasSnake)
                tried.cell =
                    clampedTo(boardOf(setup.level), adjacent(headOf(move), move.direction));
            return tried;
        }
        Events unseen;
        game.makeMove(move, unseen);
        tried.moves.push_back(move);
    }
    if (game.isOver())
        tried.fate = game.outcome() == Outcome::Won ? Fate::Wins : Fate::Loses;
    if (!tried.wins() && !tried.moves.empty())
        tried.cell = headOf(tried.moves.back());
    return tried;
}

} // namespace qsnake
