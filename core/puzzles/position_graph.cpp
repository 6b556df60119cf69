#include "core/puzzles/position_graph.h"

namespace qsnake::puzzles {
namespace {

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
    return growth * (m_bytes.size() + m_depths.size() * 16 + m_moves.size() * sizeof(int))
           + m_slots.size() * sizeof(int);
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

template <typename Board, typename MakeMove>
void PositionGraph::tryMoves(Board &board, int snakes, MakeMove makeMove)
{
    const Position position(bytesOf(expanded()));
    const int depth = m_depths[expanded()] + 1;
    board.setPosition(position);
    QVarLengthArray<Move, limits::maxStarts * allDirections.size()> moves;
    for (int snake = 0; snake < snakes; ++snake) {
        for (const Direction direction : allDirections) {
            if (board.allows({snake, direction}))
                moves.append({snake, direction});
        }
    }

    for (const Move move : moves) {
        if (move != moves.front())
            board.setPosition(position);
        makeMove(move);
        const Outcome outcome = board.outcome();
        if (outcome == Outcome::Playing) {
            m_moves.push_back(numberOf(board.position(), depth));
        } else if (outcome == Outcome::Won) {
            m_moves.push_back(won);
            m_shortest = m_shortest.value_or(depth);
        }
    }
    m_firstMoves.push_back(static_cast<std::uint32_t>(m_moves.size()));
}

void PositionGraph::expandNext(Game &game)
{
    m_unseenEvents.clear();
    tryMoves(game, 1, [&](Move move) { game.makeMove(move, m_unseenEvents); });
}

void PositionGraph::expandNext(GravityBoard &board)
{
    tryMoves(board, board.snakeCount(), [&board](Move move) { board.makeMove(move); });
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
