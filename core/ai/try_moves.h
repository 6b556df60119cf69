#pragma once

#include "core/game/game.h"

namespace qsnake::ai {

// Each makes every move that the rules allow from a position, by snake and then by direction, for
// as long as `afterMove(Move)` returns true. Solutions and generated puzzles depend on that order.

/// For a flat puzzle. The caller lends `unseen`, so that its memory serves a whole search.
template <typename AfterMove>
void tryMoves(Game &game, const Position &from, Events &unseen, AfterMove afterMove)
{
    game.setPosition(from);
    QVarLengthArray<Move, allDirections.size()> moves;
    for (const Direction direction : allDirections) {
        if (game.allows({0, direction}))
            moves.append({0, direction});
    }
    for (const Move move : moves) {
        if (move != moves.front())
            game.setPosition(from);
        unseen.clear();
        game.makeMove(move, unseen);
        if (!afterMove(move))
            return;
    }
}

template <typename AfterMove>
void tryMoves(GravityBoard &board, const Position &from, AfterMove afterMove)
{
    board.setPosition(from);
    for (int snake = 0; snake < board.snakeCount(); ++snake) {
        for (const Direction direction : allDirections) {
            if (!board.makeMove({snake, direction}))
                continue;
            if (!afterMove(Move{snake, direction}))
                return;
            board.takeBack();
        }
    }
}

} // namespace qsnake::ai
