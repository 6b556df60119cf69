#include "core/puzzles/position_graph.h"

#include "core/ai/try_moves.h"

namespace qsnake::puzzles {
namespace {

constexpr int directionCount = allDirections.size();
constexpr int emptySlot = -1;
constexpr std::size_t firstSlotCount = 1 << 10;

PositionGraph::Rulebook rulebookFor(const GameSetup &setup)
{
    if (setup.rules.gravity)
        return GravityBoard(setup.level, setup.rules);
    return Game(setup);
}

} // namespace

PositionGraph::PositionGraph(const GameSetup &setup)
    : m_board(rulebookFor(setup))
    , m_slots(firstSlotCount, emptySlot)
{
    numberOf(std::visit([](const auto &board) { return board.position(); }, m_board), 0);
}

std::size_t PositionGraph::memory() const
{
    // A vector that grows holds its old and its new block for a moment.
    constexpr std::size_t growth = 3;
    return growth * (m_bytes.size() + m_depths.size() * 16 + m_moves.size() * 5)
           + m_slots.size() * sizeof(int);
}

Move PositionGraph::moveBetween(int position, int next) const
{
    const std::span<const int> moves = movesFrom(position);
    const int code =
        m_moveCodes[m_firstMoves[position] + (std::ranges::find(moves, next) - moves.begin())];
    return {code / directionCount, allDirections.at(code % directionCount)};
}

int PositionGraph::countShortestSolutions(int most) const
{
    std::vector<int> ways(m_depths.size());
    ways.front() = 1;
    int solutions = 0;
    for (int position = 0; position < expanded() && m_depths[position] < m_shortest; ++position) {
        for (const int next : movesFrom(position)) {
            if (next == won)
                solutions = std::min(solutions + ways[position], most);
            else if (m_depths[next] > m_depths[position])
                ways[next] = std::min(ways[next] + ways[position], most);
        }
    }
    return solutions;
}

const PositionGraph::Rulebook &PositionGraph::boardAt(int position)
{
    std::visit([&](auto &board) { board.setPosition(Position(bytesOf(position))); }, m_board);
    return m_board;
}

template <typename Board>
void PositionGraph::addMove(Move move, const Board &after)
{
    const Outcome outcome = after.outcome();
    if (outcome == Outcome::Lost)
        return;
    const int depth = m_depths[expanded()] + 1;
    if (outcome == Outcome::Won)
        m_shortest = m_shortest.value_or(depth);
    m_moves.push_back(outcome == Outcome::Won ? won : numberOf(after.position(), depth));
    m_moveCodes.push_back(
        static_cast<std::uint8_t>(move.snake * directionCount + static_cast<int>(move.direction)));
}

void PositionGraph::expandNext()
{
    const Position from(bytesOf(expanded()));
    const auto addMovesOn = [this](const auto &board) {
        return [this, &board](Move move) {
            this->addMove(move, board);
            return true;
        };
    };
    if (auto *game = std::get_if<Game>(&m_board))
        ai::tryMoves(*game, from, m_unseenEvents, addMovesOn(*game));
    else if (auto *board = std::get_if<GravityBoard>(&m_board))
        ai::tryMoves(*board, from, addMovesOn(*board));
    m_firstMoves.push_back(static_cast<std::uint32_t>(m_moves.size()));
}

std::string_view PositionGraph::bytesOf(int position) const
{
    return {m_bytes.data() + m_firstBytes[position], m_bytes.data() + m_firstBytes[position + 1]};
}

int PositionGraph::numberOf(const Position &position, int depth)
{
    const std::string_view bytes = position.bytes();
    int &slot = slotFor(bytes);
    if (slot != emptySlot)
        return slot;

    slot = size();
    m_depths.push_back(depth);
    m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end());
    m_firstBytes.push_back(m_bytes.size());
    if (m_depths.size() * 2 > m_slots.size()) {
        m_slots.assign(m_slots.size() * 4, emptySlot);
        for (int known = 0; known < size(); ++known)
            slotFor(bytesOf(known)) = known;
    }
    return size() - 1;
}

int &PositionGraph::slotFor(std::string_view bytes)
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t index = std::hash<std::string_view>()(bytes) & mask;
    while (m_slots[index] != emptySlot && bytesOf(m_slots[index]) != bytes)
        index = (index + 1) & mask;
    return m_slots[index];
}

} // namespace qsnake::puzzles
