#include "core/ai/push_space.h"

#include "core/bits.h"

namespace qsnake::ai {

bool PushSpace::suits(const Game &game)
{
    const Level &level = game.level();
    const Snake &snake = game.snakes().front();
    const auto isCrateOrPlate = [](const Piece &piece) {
        return piece.kind == PieceKind::Crate || piece.kind == PieceKind::Plate;
    };
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Fragile)
            return false;
    }
    return level.objective == Objective::Crates && !progressOf(game, 0).isMet()
           && std::ranges::all_of(level.pieces, isCrateOrPlate) && level.foods.empty()
           && snake.body.length() == 1 && snake.tailMovesOn();
}

PushSpace::PushSpace(const Game &game)
    : m_board(game.board())
    , m_bound(game)
    , m_spots(game.terrain().size(), noSpot)
{
    const auto crates = m_board.cellsOfLoose(PieceKind::Crate);
    m_board.removeBody(game.snakes().front().body);
    m_board.setChanges({});

    for (const Cell cell : m_spots.cells()) {
        if (game.terrain().isFloor(cell)) {
            m_spots[cell] = static_cast<Spot>(m_floor.size());
            m_floor.push_back(cell);
        }
    }
    for (const Cell cell : m_floor) {
        std::ranges::transform(allDirections, m_steps.emplace_back().begin(), [&](Direction way) {
            const std::optional<Cell> next = passage(m_board, cell, way);
            return next ? m_spots[*next] : noSpot;
        });
    }
    m_hasCrate.resize(m_floor.size());
    m_arrivals.resize(m_floor.size());

    m_spotBits = bitsFor(m_floor.size());
    m_packed.resize(BitWriter::roomFor((crates.size() + 1) * m_spotBits));
    m_crates.assign(crates.begin(), crates.end());
    m_start = Position(pack(m_spots[game.snakes().front().body.head().cell], m_crates));
}

/// Walks breadth first, and tries a push wherever a crate is in the way.
template <typename AfterPush>
void PushSpace::tryPushes(std::string_view from, AfterPush afterPush)
{
    for (const Spot spot : m_reached)
        m_arrivals[spot].steps = -1;
    m_reached.assign(1, layOut(from));
    m_arrivals[m_reached.front()] = {0};

    for (std::size_t index = 0; index < m_reached.size(); ++index) {
        const Spot spot = m_reached[index];
        for (const Direction direction : allDirections) {
            const Spot next = m_steps[spot][static_cast<std::size_t>(direction)];
            if (next == noSpot || m_arrivals[next].steps >= 0)
                continue;
            if (m_hasCrate[next] == 0) {
                m_arrivals[next] = {m_arrivals[spot].steps + 1, spot, direction};
                m_reached.push_back(next);
            } else if (!tryPush(spot, direction, afterPush)) {
                return;
            }
        }
    }
}

/// Returns whether to go on. It leaves the board as it was.
template <typename AfterPush>
bool PushSpace::tryPush(Spot from, Direction direction, AfterPush afterPush)
{
    m_board.putSegment(m_floor[from], 0, 0); // a portal could lead the crate there
    const std::optional<Cell> head = passage(m_board, m_floor[from], direction);
    m_board.removeSegment(m_floor[from]);
    if (!head)
        return true;
    m_events.clear();
    enterCell(m_board, *head, direction, m_events);
    m_pushedCrates = m_board.changedCells();

    const Cell target = std::get<event::CratePushed>(m_events.front()).to;
    m_board.set(*head, m_board[*head].withPiece(PieceKind::Crate));
    m_board.set(target, m_board[target].withoutLoosePiece());

    // No push is left exactly when there is a crate on every plate.
    const std::optional<int> pushes = m_bound.pushesLeft(m_pushedCrates);
    return !pushes
           || afterPush(
               Successor{pack(m_spots[*head], m_pushedCrates), m_arrivals[from].steps + 1, *pushes},
               from, direction);
}

void PushSpace::expand(std::string_view position, const Visitor &visit)
{
    tryPushes(position, [&visit](const Successor &next, Spot, Direction) { return visit(next); });
}

std::vector<Move> PushSpace::movesThrough(std::span<const std::string_view> path)
{
    std::vector<Move> moves;
    std::string_view from = m_start.bytes();
    for (const std::string_view to : path) {
        tryPushes(std::exchange(from, to), [&](const Successor &next, Spot spot, Direction push) {
            if (next.position != to)
                return true;
            moves.push_back({0, push});
            for (; m_arrivals[spot].steps > 0; spot = m_arrivals[spot].from)
                moves.push_back({0, m_arrivals[spot].direction});
            std::reverse(moves.end() - next.moves, moves.end());
            return false;
        });
    }
    return moves;
}

/// Puts the crates on the board, and gives the head's spot.
PushSpace::Spot PushSpace::layOut(std::string_view position)
{
    for (const Cell crate : m_crates)
        m_hasCrate[m_spots[crate]] = 0;
    BitReader reader(position);
    const Spot head = reader.takeInt(m_spotBits);
    QVarLengthArray<Board::Change, 32> changes;
    for (Cell &crate : m_crates) {
        const Spot spot = reader.takeInt(m_spotBits);
        m_hasCrate[spot] = 1;
        crate = m_floor[spot];
        changes.append({crate, m_board.layout().base(crate).withPiece(PieceKind::Crate)});
    }
    m_board.setChanges(changes);
    return head;
}

std::string_view PushSpace::pack(Spot head, std::span<const Cell> crates)
{
    BitWriter writer(m_packed.data());
    writer.put(head, m_spotBits);
    for (const Cell crate : crates)
        writer.put(m_spots[crate], m_spotBits);
    return writer.finish();
}

} // namespace qsnake::ai
