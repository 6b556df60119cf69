#pragma once

#include "core/game/board.h"
#include "core/game/events.h"

#include <bitset>

namespace qsnake {

// What pieces and ground do to a move, and what a move does to them.

using Colours = std::bitset<allColours.size()>;

/// The colours that still have doors, and whose plates are all pressed.
Colours coloursHeldOpen(const Board &board);
bool isShutDoor(const Board &board, Cell cell);
/// Whether a snake or a loose piece lies there.
bool isPressed(const Board &board, Cell plate);
int cratesOnPlates(const Board &board);

/// The arrow, hole or door that stops a head on the step from one cell to the next.
std::optional<CrashCause> hazardOf(const Board &board, Cell from, Direction direction, Cell to);

/// Where a push takes the loose piece on `cell`, or nothing if it is blocked.
std::optional<Cell> pushTarget(const Board &board, Cell cell, Direction direction);

/// Where a head's step leads, or nothing if anything but a snake stops it.
inline std::optional<Cell> passage(const Board &board, Cell from, Direction direction)
{
    const Step step = board.step(from, direction);
    if (!step.isOpen())
        return std::nullopt;
    if (board.layout().hasPieces()
        && (hazardOf(board, from, direction, step.cell)
            || (board[step.cell].loosePiece() && !pushTarget(board, step.cell, direction))))
        return std::nullopt;
    return step.cell;
}

/// Takes or pushes what lies on the cell that a head is about to enter. The move has to be allowed.
void enterCell(Board &board, Cell cell, Direction heading, Events &events);

/// Lets fragile floor fall in, on a cell that a tail has left, unless it is taken again.
void leaveCell(Board &board, Cell cell, Events &events);

} // namespace qsnake
