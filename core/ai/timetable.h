#pragma once

#include "core/ai/roads.h"
#include "core/game/game.h"

namespace qsnake::ai {

/// When each place will be free, counted in one snake's moves from when the table was read.
///
/// It keeps the move on which the head entered each place: 0 for the head's own, −1 for the neck,
/// and so on. A place is free again a body's length later, so a meal delays them all at once.
class Timetable
{
public:
    static constexpr int longAgo = -1'000'000'000;
    static constexpr int never = 1'000'000'000;

    void read(const Game &game, int snake, const Roads &roads);

    /// Plays a route through. Only its last place may hold a meal.
    void follow(std::span<const Place> route, bool meal);
    /// Swaps head and tail. It is for a snake that is alone on the board.
    void reverse();

    int now() const { return m_now; }
    Place head() const { return m_head; }
    /// Cells on the board, without those that are owed.
    int length() const { return m_length; }

    /// The first move that may enter the place, if the snake eats nothing more.
    int freeFrom(Place place) const { return m_entered[place] + stay(); }
    bool isFree(Place place, int move) const { return freeFrom(place) <= move; }
    /// Whether a snake lies there now.
    bool isCovered(Place place) const
    {
        return m_entered[place] > m_now - m_length && m_entered[place] != never;
    }
    /// Makes a place free at no time, which is how a flood marks where it has been.
    void close(Place place) { m_entered[place] = never; }

    /// Moves from entering a place until it may be entered again. No snake turns onto its neck.
    int stay() const { return m_length + m_owed == 2 ? 3 : m_length + m_owed; }
    /// For a flood's inner loop.
    std::span<int> entryMoves() { return m_entered; }

private:
    std::vector<int> m_entered;
    Place m_head = 0;
    int m_now = 0;
    int m_length = 0;
    int m_owed = 0;
    int m_growth = 1;
};

} // namespace qsnake::ai
