#pragma once

#include "core/board/level.h"
#include "core/rules/rules.h"

#include <QVarLengthArray>

#include <deque>

namespace qsnake {

struct Segment
{
    Cell cell;
    /// The move that leads here from the segment behind. Coordinates cannot tell that across a
    /// wrap or a portal.
    Direction entered = Direction::Right;

    friend bool operator==(const Segment &, const Segment &) = default;
};

/// A snake's segments, from the head. It is never empty.
class Body
{
public:
    /// Names a segment for as long as it lives, while its index grows with each move. Serials wrap
    /// round, which is safe because no board has more than 2¹⁶ cells.
    using Serial = std::uint16_t;

    explicit Body(Segment tail)
        : m_segments{tail}
    {
    }

    int length() const { return static_cast<int>(m_segments.size()); }
    const Segment &head() const { return m_segments.front(); }
    const Segment &tail() const { return m_segments.back(); }
    const Segment &operator[](int index) const { return m_segments[index]; }
    auto begin() const { return m_segments.begin(); }
    auto end() const { return m_segments.end(); }

    Serial serialAt(int index) const { return static_cast<Serial>(m_headSerial - index); }
    int indexOf(Serial serial) const { return static_cast<Serial>(m_headSerial - serial); }

    void pushHead(Segment segment)
    {
        m_segments.push_front(segment);
        ++m_headSerial;
    }
    Segment popTail()
    {
        const Segment last = tail();
        m_segments.pop_back();
        return last;
    }

    /// Makes it one segment long. It keeps its memory, since the solver does this for every move.
    void reset(Segment tail)
    {
        m_segments.resize(1);
        m_segments.front() = tail;
    }

    /// Swaps head and tail, which gives every segment a new serial.
    void reverse();

    friend bool operator==(const Body &, const Body &) = default;

private:
    std::deque<Segment> m_segments;
    Serial m_headSerial = 0;
};

enum class CrashCause : std::uint8_t {
    Edge,
    Wall,
    Self,
    Snake,
    HeadOn,
    Arrow,
    Hole,
    Door,
    Crate,
    Spike,
    Fall,
    Endless
};

template <>
struct Keywords<CrashCause>
{
    static constexpr auto words =
        std::array{"edge", "wall", "self",  "snake", "head-on", "arrow",
                   "hole", "door", "crate", "spike", "fall",    "endless"};
};

struct Crash
{
    CrashCause cause;
    Cell cell; ///< What was hit. At an edge it lies off the board.

    friend bool operator==(const Crash &, const Crash &) = default;
};

/// A crashed snake's return to the board, under the rule `lives`.
struct Comeback
{
    static constexpr Millis delay = 1500ms;
    static constexpr Millis notice = 500ms; ///< Its place is chosen and shown so long before.

    Millis due{0};
    Start start;
    std::vector<Cell> cells; ///< From the head. Empty until its place is chosen.

    friend bool operator==(const Comeback &, const Comeback &) = default;
};

struct Snake
{
    static constexpr int maxWaitingTurns = 2;
    static constexpr Millis shortestHold = 600ms;

    Body body;
    Direction heading = Direction::Right; ///< After a crash, the way that it tried to go.
    QVarLengthArray<Direction, maxWaitingTurns> turns;
    int owed = 0; ///< Cells that it has yet to grow, for its start length or for its meals.
    int score = 0;
    int eaten = 0;
    int moves = 0;
    int bumps = 0; ///< Due moves that it did not make: blocked ones, or those that cost a life.
    int shed = 0;  ///< Cells that it has lost, owed ones too.
    bool trails = false;  ///< Its tail never moves on.
    bool blocked = false; ///< Its last due move was not made.
    int boostLeft = 0;    ///< Boosted moves to come.
    bool holding = false; ///< Standing still after a swap of head and tail.
    Millis lastMove{0};
    Millis due{0};
    std::optional<Segment> vacated; ///< The tail that the last move left behind.
    std::optional<Crash> crash;
    bool onBoard = true;  ///< A crashed snake leaves where others play on.
    bool hasLeft = false; ///< By an exit, under gravity. Its body is where it left.
    int lives = 1;        ///< With the one that it is using.
    std::optional<Comeback> comeback;

    /// `cells` is as much of the body as fits behind the start, from the head.
    static Snake atStart(const Start &start, const std::vector<Cell> &cells);

    bool isAlive() const { return !crash; }
    /// It is alive, or waits to come back.
    bool isInPlay() const { return lives > 0; }

    /// The moves that have come due, made or not.
    int tries() const { return moves + bumps; }

    /// Whether the tail leaves its cell in a move without a meal.
    bool tailMovesOn() const { return owed == 0 && !trails; }

    /// Where the next move will go unless another turn is pressed.
    Direction nextHeading() const { return turns.isEmpty() ? heading : turns.front(); }

    friend bool operator==(const Snake &, const Snake &) = default;
};

/// One step of one snake, which is how a puzzle is played.
struct Move
{
    int snake = 0;
    Direction direction = Direction::Up;

    friend bool operator==(Move, Move) = default;
};

} // namespace qsnake
