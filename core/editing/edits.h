#pragma once

#include "core/board/cell_parts.h"
#include "core/editing/shapes.h"
#include "core/result.h"

#include <functional>

namespace qsnake {

// Starts, food, portals and pieces are a level's "things". No edit puts one in a wall, on another
// or past a limit, and none takes away the last start. Cells off the board are ignored. A bent
// snake takes up all of its cells, and a straight start only its head's.

/// The cells of the starts and portals that leave no room for a thing that takes up `part`.
Cells cellsHeldAgainst(const Level &level, CellPart part);

inline constexpr QSize defaultLevelSize{24, 18};

/// An empty board with one start, ready to play.
Level blankLevel(QSize size);
/// The same with a goal that is soon won.
Level newLevel(QSize size, const QString &author);

/// Walls or spikes replace food and pieces, and go round starts and portals.
Level withWalls(Level level, const Cells &cells, Tile solid = Tile::Wall);

/// Leaves plain floor. A portal takes its partner with it.
Level withErased(Level level, const Cells &cells);

Level withBorder(const Level &level);

/// Food replaces walls and other food, and goes round starts and portals.
Result<Level> withFood(Level level, const Cells &cells, FoodKind kind);

/// The same for a piece, except that it shares a cell with a thing that fits beside it.
Result<Level> withPieces(Level level, const Cells &cells, PieceKind kind, Colour colour);

/// Things stay on the new ground. A cell whose thing needs firmer ground is left as it is.
Level withGround(Level level, const Cells &cells, Tile tile);

/// The start that takes up this cell, or else the number of starts.
std::size_t indexOfStartAt(const Level &level, Cell cell);

/// Each of `starts` replaces the start that lies on its last cell, or else the first start that
/// none of them does replace. A snake without a bend becomes a plain start, if that lies the same.
/// Under gravity it is the other way round: see pinSnake().
Result<Level> withStartsMoved(Level level, const std::vector<Start> &starts);
Result<Level> withStartAdded(Level level, const Start &start);

/// For play from the cursor: the first snake begins there, with the longest run ahead.
Result<Level> withFirstStartAt(Level level, Cell head);

/// Under gravity it takes the place of the level's one pair.
Result<Level> withPortal(Level level, const Portal &portal);

/// Under gravity every cell of a snake counts, so there a straight start is given those that it
/// lies on, as a bent one has them. Later edits then go round it, and do not shorten it.
void pinSnake(Level &level, std::size_t index);

/// Whether it has no bend, even if it has its cells.
bool isStraight(const Start &start);

/// Calls `visit(Cell &)` for the cell of each thing, and for both ends of a portal pair.
template <typename Visit>
void visitThingCells(Level &level, Visit visit)
{
    for (Start &start : level.starts)
        visit(start.head);
    for (Food &food : level.foods)
        visit(food.cell);
    for (Piece &piece : level.pieces)
        visit(piece.cell);
    for (Portal &portal : level.portals) {
        visit(portal.first);
        visit(portal.second);
    }
}

/// Removes every thing on a cell for which `isHit` is true, even the last start. A start goes by
/// its head.
void removeThings(Level &level, const std::function<bool(Cell)> &isHit);

/// For a level whose parts were moved, each start by its head. Clears the cells of the bent snakes,
/// and ends each where it meets an edge or a start. Returns how many it has shortened.
int fitBentSnakes(Level &level);

/// If the level has no start left, puts back the first of `former`, as near as the board allows.
void keepAStart(Level &level, const std::vector<Start> &former);

} // namespace qsnake
