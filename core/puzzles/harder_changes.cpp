#include "core/puzzles/harder_changes.h"

#include "core/ai/solver.h"
#include "core/board/level_check.h"

namespace qsnake {
namespace {

/// The plainest first, since that one is given where several are as good.
std::vector<Tile> groundsToTry(const Level &level)
{
    using enum Tile;
    if (hasGravity(level))
        return {Wall, Floor, Spike};
    return {Wall, Floor, Fragile, ArrowUp, ArrowRight, ArrowDown, ArrowLeft};
}

bool isWonBy(Game game, std::span<const Move> moves)
{
    Events unseen;
    for (const Move move : moves) {
        if (!game.allows(move))
            break;
        game.makeMove(move, unseen);
    }
    return game.outcome() == Outcome::Won;
}

class HarderSearch
{
public:
    HarderSearch(const Level &level, const HarderLimits &limits)
        : m_level(level)
        , m_limits(limits)
        , m_grounds(groundsToTry(level))
        , m_problems(checkLevel(level).problems)
        , m_total(level.map.width() * level.map.height() * static_cast<int>(m_grounds.size() - 1))
    {
    }

    HarderChanges run() &&
    {
        const Solution solution = solveWithinLimits(gameOn(m_level));
        if (solution.result != Solution::Result::Solved)
            return {.undecided = solution.result == Solution::Result::Unknown ? m_total : 0};
        for (const Cell cell : m_level.map.cells())
            tryCell(cell, solution.moves);

        m_found.undecided += m_total - m_tried;
        std::ranges::stable_sort(m_found.best, std::greater(), &HarderChange::moves);
        if (std::ssize(m_found.best) > m_limits.count)
            m_found.best.resize(m_limits.count);
        return std::move(m_found);
    }

private:
    static Game gameOn(const Level &level) { return Game(makeSetupAnyhow({.level = level})); }

    bool keepsGoing()
    {
        m_isStopped = m_isStopped || !m_limits.keepGoing(m_tried, m_total);
        return !m_isStopped;
    }

    Solution solveWithinLimits(Game game)
    {
        return solve(std::move(game), {m_limits.bytes, [this](qint64) { return keepsGoing(); }});
    }

    bool bringsNoProblem(const Level &changed) const
    {
        return std::ranges::all_of(checkLevel(changed).problems, [this](const Problem &problem) {
            return std::ranges::any_of(m_problems, [&problem](const Problem &known) {
                return known.code == problem.code && known.cell == problem.cell;
            });
        });
    }

    void tryCell(Cell cell, std::span<const Move> solution)
    {
        const Tile present = m_level.map[cell] == Tile::Bare ? Tile::Floor : m_level.map[cell];
        const auto shortest = static_cast<int>(solution.size());
        HarderChange best{cell, present, shortest};
        for (const Tile tile : m_grounds) {
            if (tile == present || !keepsGoing())
                continue;
            Level changed = m_level;
            changed.map[cell] = tile;
            if (const int moves = movesIfLonger(changed, solution); moves > best.moves)
                best = {cell, tile, moves};
            ++m_tried;
        }
        if (best.moves > shortest)
            m_found.best.push_back(best);
    }

    /// The length of its shortest solution, or 0 where that cannot be longer than `solution`.
    int movesIfLonger(const Level &changed, std::span<const Move> solution)
    {
        if (!bringsNoProblem(changed))
            return 0;
        const Game game = gameOn(changed);
        if (isWonBy(game, solution)) // which spares most changes a search
            return 0;
        const Solution longer = solveWithinLimits(game);
        m_found.undecided += int{longer.result == Solution::Result::Unknown};
        return static_cast<int>(longer.moves.size());
    }

    const Level &m_level;
    const HarderLimits &m_limits;
    std::vector<Tile> m_grounds;
    Problems m_problems;
    int m_total;
    int m_tried = 0;
    bool m_isStopped = false;
    HarderChanges m_found;
};

} // namespace

HarderChanges harderChanges(const Level &level, const HarderLimits &limits)
{
    return HarderSearch(level, limits).run();
}

} // namespace qsnake
