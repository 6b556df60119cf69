#pragma once

#include "core/board/keywords.h"
#include "core/game/body.h"
#include "core/rules/rules.h"

#include <QVarLengthArray>

namespace qsnake {

enum class CrashCause : std::uint8_t { Edge, Wall, Self, Snake, HeadOn, Arrow, Hole, Door, Crate };

template <>
struct Keywords<CrashCause>
{
    static constexpr std::array words{"edge",  "wall", "self", "snake", "head-on",
                                      "arrow", "hole", "door", "crate"};
};

struct Crash
{
    CrashCause cause;
    Cell cell; ///< What was hit. At an edge it lies off the board.

    friend bool operator==(const Crash &, const Crash &) = default;
};

struct Snake
{
    static constexpr int maxWaitingTurns = 2;
    static constexpr Millis shortestHold = 600ms;

    Body body;
    Direction heading = Direction::Right; ///< After a crash, the way that it tried to go.
    QVarLengthArray<Direction, maxWaitingTurns> turns;
    int owed = 0; ///< Cells of its start length, or of its meals, that it has yet to grow.
    int score = 0;
    int eaten = 0;
    int moves = 0;
    int bumps = 0;        ///< Due moves that it did not make, in peaceful play.
    int shed = 0;         ///< Cells that it has lost, owed ones too.
    bool trails = false;  ///< Its tail never moves on.
    bool blocked = false; ///< Its last due move was not made.
    int boostLeft = 0;    ///< Boosted moves to come.
    bool holding = false; ///< Standing still after a swap of head and tail.
    Millis lastMove{0};
    Millis due{0};
    std::optional<Segment> vacated; ///< The tail that the last move left behind.
    std::optional<Crash> crash;
    bool onBoard = true; ///< A crashed snake leaves where others play on.

    /// `cells` is as much of the body as fits behind the start, from the head.
    static Snake atStart(const Start &start, const std::vector<Cell> &cells);

    bool isAlive() const { return !crash; }

    /// The moves that have come due, made or not.
    int tries() const { return moves + bumps; }

    /// Whether the tail leaves its cell in a move without a meal.
    bool tailMovesOn() const { return owed == 0 && !trails; }

    /// Where the next move will go unless another turn is pressed.
    Direction nextHeading() const { return turns.isEmpty() ? heading : turns.front(); }

    friend bool operator==(const Snake &, const Snake &) = default;
};

} // namespace qsnake
