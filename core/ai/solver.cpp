#include "core/ai/solver.h"

#include "core/ai/crate_bound.h"
#include "core/game/position.h"
#include "core/text.h"

#include <map>

namespace qsnake {
namespace {

/// Numbers the positions that a search has seen. It grows by blocks, and so never moves them.
class PositionSet
{
public:
    struct Entry
    {
        const char *data;
        std::uint32_t size;
        std::uint32_t parent = 0;
        std::int32_t moves = 0;     ///< The fewest that are known to lead here.
        std::int32_t leastLeft = 0; ///< A lower bound on the moves to a win, or −1 for no win.

        std::string_view bytes() const { return {data, size}; }
    };

    /// Gives its number, and whether it is new.
    std::pair<std::uint32_t, bool> insert(const Position &position);

    Entry &operator[](std::uint32_t number)
    {
        return m_entries[number / entriesPerBlock][number % entriesPerBlock];
    }
    std::uint32_t size() const { return m_size; }

    /// In bytes, with what the table's next growth will take.
    std::size_t memory() const;

private:
    static constexpr std::uint32_t entriesPerBlock = 1 << 12;
    static constexpr std::size_t bytesPerBlock = 1 << 19; ///< No position is larger.

    void growTable();

    std::vector<std::vector<Entry>> m_entries;
    std::vector<std::vector<char>> m_bytes;
    /// Open addressing. A slot has the hash above the number plus one, or is 0.
    std::vector<std::uint64_t> m_slots = std::vector<std::uint64_t>(1 << 10);
    std::uint32_t m_size = 0;
};

std::pair<std::uint32_t, bool> PositionSet::insert(const Position &position)
{
    const std::string_view bytes = position.bytes();
    const std::uint64_t hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(bytes));
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = hash & mask;
    for (; m_slots[slot] != 0; slot = (slot + 1) & mask) {
        const auto number = static_cast<std::uint32_t>(m_slots[slot]) - 1;
        if (m_slots[slot] >> 32U == hash && (*this)[number].bytes() == bytes)
            return {number, false};
    }

    if (m_bytes.empty() || m_bytes.back().size() + bytes.size() > bytesPerBlock)
        m_bytes.emplace_back().reserve(bytesPerBlock);
    if (m_size % entriesPerBlock == 0)
        m_entries.emplace_back().reserve(entriesPerBlock);
    std::vector<char> &block = m_bytes.back();
    m_entries.back().push_back(
        {block.data() + block.size(), static_cast<std::uint32_t>(bytes.size())});
    block.insert(block.end(), bytes.begin(), bytes.end());
    m_slots[slot] = hash << 32U | ++m_size;
    if (std::size_t{m_size} * 3 > m_slots.size() * 2)
        growTable();
    return {m_size - 1, true};
}

std::size_t PositionSet::memory() const
{
    const bool growsSoon = std::size_t{m_size} * 8 > m_slots.size() * 5;
    return m_bytes.size() * bytesPerBlock + m_entries.size() * entriesPerBlock * sizeof(Entry)
           + m_slots.size() * sizeof(std::uint64_t) * (growsSoon ? 3 : 1);
}

void PositionSet::growTable()
{
    std::vector<std::uint64_t> larger(m_slots.size() * 2);
    const std::size_t mask = larger.size() - 1;
    for (const std::uint64_t filled : m_slots) {
        if (filled == 0)
            continue;
        std::size_t slot = filled >> 32U & mask;
        while (larger[slot] != 0)
            slot = (slot + 1) & mask;
        larger[slot] = filled;
    }
    m_slots = std::move(larger);
}

/// A*: positions are tried in the order of the fewest moves that a win through them could take.
class PuzzleSearch
{
public:
    PuzzleSearch(Game game, const SolverLimits &limits)
        : m_game(std::move(game))
        , m_limits(limits)
    {
        if (limits.prunes && m_game.level().objective == Objective::Crates)
            m_bound.emplace(m_game);
    }

    Solution run()
    {
        add(0, 0, std::nullopt);
        for (std::size_t work = 0; !m_open.empty();) {
            const auto best = m_open.begin();
            if (best->second.empty()) {
                m_open.erase(best);
                continue;
            }
            const std::uint32_t number = best->second.back();
            best->second.pop_back();
            --m_waiting;
            const PositionSet::Entry entry = m_seen[number];
            if (entry.moves + entry.leastLeft < best->first) // a shorter way has been here since
                continue;
            if (const std::optional<Move> last = expand(number, entry))
                return {Solution::Result::Solved, movesTo(number, *last), m_seen.size()};

            constexpr std::size_t workBetweenChecks = 1 << 14;
            work += entry.size;
            if (work > workBetweenChecks) {
                work = 0;
                if (m_seen.memory() + 2 * m_waiting * sizeof(number) > m_limits.bytes
                    || !m_limits.keepGoing(m_seen.size()))
                    return {Solution::Result::Unknown, {}, m_seen.size()};
            }
        }
        return {Solution::Result::Unsolvable, {}, m_seen.size()};
    }

private:
    QVarLengthArray<Move, allDirections.size()> allowedMoves() const
    {
        QVarLengthArray<Move, allDirections.size()> moves;
        for (int snake = 0; snake < std::ssize(m_game.snakes()); ++snake) {
            for (const Direction direction : allDirections) {
                if (m_game.allows({snake, direction}))
                    moves.append({snake, direction});
            }
        }
        return moves;
    }

    /// Adds the positions that are one move on. Returns the move that wins, if there is one.
    std::optional<Move> expand(std::uint32_t number, const PositionSet::Entry &entry)
    {
        const Position position(entry.bytes());
        m_game.setPosition(position);
        const auto moves = allowedMoves();
        for (const Move move : moves) {
            if (move != moves.front())
                m_game.setPosition(position);
            m_events.clear();
            m_game.makeMove(move, m_events);
            if (m_game.outcome() == Outcome::Won)
                return move;
            if (m_game.isOver())
                continue;
            const bool pushed = std::ranges::any_of(m_events, [](const Event &event) {
                return std::holds_alternative<event::CratePushed>(event);
            });
            add(number, entry.moves + 1, pushed ? std::nullopt : std::optional(entry.leastLeft));
        }
        return std::nullopt;
    }

    /// Adds the game's position to the search. Its bound is at least 1, since it is not won yet,
    /// and that makes the first win that turns up a shortest one.
    void add(std::uint32_t parent, int moves, std::optional<int> knownLeastLeft)
    {
        const auto [number, isNew] = m_seen.insert(m_game.position());
        PositionSet::Entry &entry = m_seen[number];
        if (isNew && knownLeastLeft) {
            entry.leastLeft = *knownLeastLeft;
        } else if (isNew) {
            const std::optional<int> pushes = m_bound ? m_bound->pushesLeft(m_game) : 0;
            entry.leastLeft = pushes ? std::max(*pushes, 1) : -1;
        }
        if (entry.leastLeft < 0 || (!isNew && entry.moves <= moves))
            return;
        entry.parent = parent;
        entry.moves = moves;
        m_open[moves + entry.leastLeft].push_back(number);
        ++m_waiting;
    }

    /// Entries do not store the move that led to them, to save memory, so each is found again.
    std::vector<Move> movesTo(std::uint32_t number, Move last)
    {
        std::vector<Move> moves{last};
        for (; number != 0; number = m_seen[number].parent) {
            const Position before(m_seen[m_seen[number].parent].bytes());
            m_game.setPosition(before);
            const auto allowed = allowedMoves();
            moves.push_back(*std::ranges::find_if(allowed, [&](Move move) {
                m_game.setPosition(before);
                m_events.clear();
                m_game.makeMove(move, m_events);
                return !m_game.isOver() && m_game.position().bytes() == m_seen[number].bytes();
            }));
        }
        std::ranges::reverse(moves);
        return moves;
    }

    Game m_game;
    const SolverLimits &m_limits;
    std::optional<ai::CrateBound> m_bound;
    PositionSet m_seen;
    std::map<int, std::vector<std::uint32_t>> m_open;
    std::size_t m_waiting = 0;
    Events m_events;
};

} // namespace

std::optional<Error> whyNotSolvable(const Rules &rules)
{
    const auto lacks = [](const RuleInfo &rule, int value) {
        return Error{Text::tr("Only a puzzle with the rule %1 can be solved.")
                         .arg(assignmentText(rule, value))};
    };
    if (!rules.turnBased)
        return lacks(ruleFor(&Rules::turnBased), 1);
    if (rules.foods > 0)
        return lacks(ruleFor(&Rules::foods), 0);
    if (rules.growingWalls)
        return lacks(ruleFor(&Rules::growingWalls), 0);
    return std::nullopt;
}

Solution solve(Game game, const SolverLimits &limits)
{
    if (game.isOver())
        return {game.outcome() == Outcome::Won ? Solution::Result::Solved
                                               : Solution::Result::Unsolvable};
    return PuzzleSearch(std::move(game), limits).run();
}

} // namespace qsnake
