#pragma once

#include "core/ai/roads.h"
#include "core/random.h"

#include <utility>

namespace qsnake::ai {

/// Links between neighbouring places, at most two for each. Once every place has both, the links
/// are loops that cover them all, which graph theory calls a 2-factor.
class LoopCover
{
public:
    /// It starts with the links that a greedy pass finds. `roads` are the terrain's.
    LoopCover(const Roads &roads, std::vector<Place> places);

    const std::vector<Place> &places() const { return m_places; }
    /// A link that is missing leads nowhere.
    const std::array<Place, 2> &linksOf(Place place) const { return m_links[place]; }
    int looseEndsOf(Place place) const;

    /// Gives `from` one more link, and some other loose end too. It takes the shortest augmenting
    /// path, on which a link is added and one removed by turns, and does not begin towards
    /// `barred`. It misses no such path on a board that can be coloured like a chessboard.
    bool addLink(Place from, Random &random, std::optional<Place> barred = {});
    /// After addLink() has failed: the places that together need more links than their neighbours
    /// can give.
    const std::vector<Place> &competitors() const { return m_queue; }

    /// For a whole cover: swaps the link between the two for another set of links, if there is one.
    bool flip(Place one, Place other, Random &random);
    void undoFlip();

    /// For a whole cover: the loop through a place, in one of its two directions.
    Route loopThrough(Place start) const;

    /// The places visited since this was last asked.
    int takeWork() { return std::exchange(m_work, 0); }

private:
    bool isLinked(Place one, Place other) const;
    void toggle(Place one, Place other);
    void linkIfLoose(Place one, Place other);
    void relinkAlongPathTo(Place end);

    const Roads *m_roads;
    std::vector<Place> m_places;
    std::vector<std::array<Place, 2>> m_links;
    std::vector<int> m_seenBy; ///< The last search that came to a place, or `notInCover`.
    std::vector<Place> m_cameFrom;
    std::vector<Place> m_queue;
    std::vector<std::pair<Place, Place>> m_toggled; ///< Since the last flip began.
    int m_search = 0;
    int m_work = 0;
};

/// One closed way through all the fair cells: a Hamiltonian cycle.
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
    int m_flipsInVain = 0; ///< Since m_fewestLoops last fell.
};

} // namespace qsnake::ai
