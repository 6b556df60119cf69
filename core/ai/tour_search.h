#pragma once

#include "core/ai/loop_cover.h"

namespace qsnake::ai {

/// One closed way through all the fair cells.
struct Tour
{
    Route places;
    /// The cell that an odd area leaves over. It can stand in for the second of `places`.
    std::optional<Place> spare;
};

/// Covers the fair cells with loops, and flips links until the loops are one. It works in small
/// portions, counted in places visited, so that no move has to wait for it.
class TourSearch
{
public:
    /// `roads` are the terrain's, and have to outlive it.
    TourSearch(const Roads &roads, const BoardLayout &layout);

    void goOn(int work);
    /// It has a tour, or has given up.
    bool isOver() const { return m_tour || (!m_cover && m_attemptsLeft == 0); }
    const std::optional<Tour> &tour() const { return m_tour; }

private:
    /// What joining needs to know of the loops.
    struct Loops
    {
        int count = 0;
        Route outsideLongest;
    };

    void beginAttempt();
    std::optional<Place> anyCorner();
    void tieNextLooseEnd();
    void tryToJoin();
    Loops countLoops();
    void finishAttempt();

    const Roads &m_roads;
    std::vector<Place> m_places;
    Random m_random{0};
    int m_attemptsLeft;
    int m_work = 0; ///< Still to spend. An overrun is paid off from the next portion.
    std::optional<Tour> m_tour;

    // The attempt under way.
    std::optional<LoopCover> m_cover;
    std::optional<Place> m_spare;
    std::size_t m_placesTied = 0;
    Loops m_loops;
    int m_fewestLoops = 0;
    int m_flipsInVain = 0; ///< Since it came down to that.
};

} // namespace qsnake::ai
