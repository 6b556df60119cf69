#include "core/ai/puzzle_search.h"

#include "core/ai/position_set.h"

#include <deque>
#include <map>

namespace qsnake::ai {
namespace {

class PuzzleSearch final : private Explorer
{
public:
    PuzzleSearch(PuzzleSpace &space, const SolverLimits &limits)
        : m_space(space)
        , m_limits(limits)
    {
    }

    Solution run()
    {
        visit({m_space.start().bytes(), 0});
        while (takeNext())
            m_space.expand(m_seen.positionOf(m_current), *this);

        const auto states = static_cast<qint64>(m_seen.size());
        if (m_hasGivenUp)
            return {Solution::Result::Unknown, {}, states};
        if (!m_win)
            return {Solution::Result::Unsolvable, {}, states};
        return {Solution::Result::Solved, m_space.movesThrough(pathTo(*m_win)), states};
    }

private:
    using Id = PositionSet::Id;

    /// A successor that has yet to be looked up.
    struct Offer
    {
        std::uint64_t hash;
        std::size_t size; ///< Of its part of m_offeredBytes.
        Id from;
        int moves; ///< From the start.
        int leastLeft;
    };

    struct Win
    {
        Id from;
        int moves;
        Position position;
    };

    /// Makes the most promising position the current one, unless none could beat the best win.
    bool takeNext()
    {
        for (;;) {
            // Before the search moves on to longer wins, or ends, every offer has to be in.
            if (m_open.empty() || m_open.begin()->second.empty() || m_win)
                addOffers();
            if (m_open.empty() || m_hasGivenUp)
                return false;
            auto &[leastMoves, ids] = *m_open.begin();
            if (m_win && m_win->moves <= leastMoves)
                return false;
            if (ids.empty()) {
                m_open.erase(m_open.begin());
                continue;
            }
            m_current = ids.back(); // the newest tends to be the nearest to a win
            ids.pop_back();
            --m_openCount;
            if (!ids.empty())
                m_seen.prefetchRecord(ids.back());
            PositionSet::Way way = m_seen.wayTo(m_current);
            if (way.isExpanded) // it was listed again for a shorter way
                continue;
            way.isExpanded = true;
            m_seen.setWayTo(m_current, way);
            m_movesToCurrent = static_cast<int>(way.moves);
            return true;
        }
    }

    /// Successors are looked up in batches, since waiting for memory is much of a search's time.
    void visit(const Successor &next) override
    {
        const int moves = m_movesToCurrent + next.moves;
        if (next.leastLeft == 0) {
            if (!m_win || moves < m_win->moves)
                m_win = {m_current, moves, Position(next.position)};
            return;
        }
        const std::uint64_t hash = PositionSet::hashOf(next.position);
        m_seen.prefetchSlot(hash);
        m_offers.push_back({hash, next.position.size(), m_current, moves, next.leastLeft});
        m_offeredBytes.append(next.position);

        constexpr std::size_t mostOfferedBytes = 256;
        if (m_offeredBytes.size() > mostOfferedBytes)
            addOffers();
    }

    void addOffers()
    {
        if (m_hasGivenUp)
            return;
        for (const Offer &offer : m_offers)
            m_seen.prefetchMatch(offer.hash);
        const char *bytes = m_offeredBytes.data();
        for (const Offer &offer : m_offers) {
            if (m_seen.isFull())
                makeRoom();
            if (m_hasGivenUp)
                return;
            const auto [id, isNew] = m_seen.insert({bytes, offer.size}, offer.hash);
            bytes += offer.size;
            const auto moves = static_cast<std::uint32_t>(offer.moves);
            if (isNew || moves < m_seen.wayTo(id).moves) {
                m_seen.setWayTo(id, {offer.from, moves & 0x7fff'ffff});
                m_open[offer.moves + offer.leastLeft].push_back(id);
                ++m_openCount;
            }
        }
        spend(m_offeredBytes.size());
        m_offers.clear();
        m_offeredBytes.clear();
    }

    void makeRoom()
    {
        m_hasGivenUp =
            m_hasGivenUp || !fitsInMemory() || !m_seen.grow([this] { return mayGoOn(); });
    }

    /// The limits are checked by effort and not by the clock, so that every run is the same.
    bool spend(std::size_t effort) override
    {
        constexpr std::size_t effortBetweenChecks = 1 << 16;
        m_effort += effort;
        if (m_effort > effortBetweenChecks) {
            m_effort = 0;
            m_hasGivenUp = m_hasGivenUp || !fitsInMemory() || !mayGoOn();
        }
        return !m_hasGivenUp;
    }

    bool fitsInMemory() const
    {
        constexpr std::size_t bytesPerOpenId = sizeof(Id) + 1; // with the deques' own needs
        return m_seen.memory() + m_openCount * bytesPerOpenId
               <= std::min(m_limits.bytes, PositionSet::mostMemory);
    }

    bool mayGoOn() const { return m_limits.keepGoing(static_cast<qint64>(m_seen.size())); }

    /// Without the start.
    std::vector<std::string_view> pathTo(const Win &win) const
    {
        std::vector<std::string_view> path{win.position.bytes()};
        for (Id id = win.from; m_seen.wayTo(id).from != PositionSet::none;
             id = m_seen.wayTo(id).from)
            path.push_back(m_seen.positionOf(id));
        std::ranges::reverse(path);
        return path;
    }

    PuzzleSpace &m_space;
    const SolverLimits &m_limits;
    PositionSet m_seen;
    /// The positions to expand, by the fewest moves that a win through them could take.
    std::map<int, std::deque<Id>> m_open;
    std::size_t m_openCount = 0;
    Id m_current = PositionSet::none;
    int m_movesToCurrent = 0;
    std::vector<Offer> m_offers;
    std::string m_offeredBytes;
    std::optional<Win> m_win; ///< The shortest so far.
    std::size_t m_effort = 0;
    bool m_hasGivenUp = false;
};

} // namespace

Solution findShortestWin(PuzzleSpace &space, const SolverLimits &limits)
{
    return PuzzleSearch(space, limits).run();
}

} // namespace qsnake::ai
