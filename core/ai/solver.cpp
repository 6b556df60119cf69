#include "core/ai/solver.h"

#include "core/ai/crate_bound.h"
#include "core/ai/position_set.h"
#include "core/board/keywords.h"
#include "core/text.h"

#include <map>

namespace qsnake {
namespace {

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
        note(0, 0, std::nullopt);
        for (std::size_t work = 0; !m_open.empty();) {
            const auto best = m_open.begin();
            if (best->second.empty()) {
                m_open.erase(best);
                continue;
            }
            const std::uint32_t number = best->second.back();
            best->second.pop_back();
            --m_waiting;
            const ai::PositionSet::Entry entry = m_seen[number];
            if (entry.moves + entry.leastLeft < best->first) // a shorter way has been here since
                continue;
            if (const std::optional<Direction> last = expand(number, entry))
                return {Solution::Result::Solved, movesTo(number, *last), m_seen.size()};

            constexpr std::size_t workBetweenChecks = 1 << 14;
            work += entry.size;
            if (work > workBetweenChecks) {
                work = 0;
                if (m_seen.bytes() + 2 * m_waiting * sizeof(number) > m_limits.bytes
                    || !m_limits.goesOn(m_seen.size()))
                    return {Solution::Result::Unknown, {}, m_seen.size()};
            }
        }
        return {Solution::Result::Unsolvable, {}, m_seen.size()};
    }

private:
    /// Gives the move that wins, if there is one.
    std::optional<Direction> expand(std::uint32_t number, const ai::PositionSet::Entry &entry)
    {
        m_game.setPosition(entry.position());
        QVarLengthArray<Direction, allDirections.size()> allowed;
        for (const Direction direction : allDirections) {
            if (m_game.allowsMove(direction))
                allowed.append(direction);
        }
        for (const Direction direction : allowed) {
            if (direction != allowed.front())
                m_game.setPosition(entry.position());
            m_events.clear();
            m_game.makeMove(direction, m_events);
            if (m_game.outcome() == Outcome::Won)
                return direction;
            const bool pushed = std::ranges::any_of(m_events, [](const Event &event) {
                return std::holds_alternative<event::CratePushed>(event);
            });
            note(number, entry.moves + 1, pushed ? std::nullopt : std::optional(entry.leastLeft));
        }
        return std::nullopt;
    }

    /// Takes in the game's position. One that is not won needs another move, so the first win that
    /// turns up is a shortest one.
    void note(std::uint32_t parent, int moves, std::optional<int> knownLeastLeft)
    {
        m_game.writePosition(m_position);
        const auto [number, isNew] = m_seen.insert(m_position);
        ai::PositionSet::Entry &entry = m_seen[number];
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

    std::vector<Direction> movesTo(std::uint32_t number, Direction last)
    {
        std::vector<Direction> moves{last};
        for (; number != 0; number = m_seen[number].parent) {
            moves.push_back(*std::ranges::find_if(allDirections, [&](Direction direction) {
                m_game.setPosition(m_seen[m_seen[number].parent].position());
                if (!m_game.allowsMove(direction))
                    return false;
                m_events.clear();
                m_game.makeMove(direction, m_events);
                m_game.writePosition(m_position);
                return m_position == m_seen[number].position();
            }));
        }
        std::ranges::reverse(moves);
        return moves;
    }

    Game m_game;
    const SolverLimits &m_limits;
    std::optional<ai::CrateBound> m_bound;
    ai::PositionSet m_seen;
    std::map<int, std::vector<std::uint32_t>> m_open;
    std::size_t m_waiting = 0;
    std::string m_position;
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
        return {Solution::Result::Solved};
    return PuzzleSearch(std::move(game), limits).run();
}

QString movesText(const std::vector<Direction> &moves)
{
    QString text;
    for (const Direction move : moves)
        text += letterOf(move);
    return text;
}

} // namespace qsnake
