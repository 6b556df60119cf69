#include "core/ai/push_space.h"

#include "core/bits.h"

namespace qsnake::ai {
namespace {

bool keepsNoTrace(Tile tile)
{
    return tile == Tile::Floor || tile == Tile::Wall || tile == Tile::Bare || arrowOf(tile);
}

Board withoutSnakeOrCrates(const Game &game)
{
    Board board = game.board();
    board.removeBody(game.snakes().front().body);
    board.setChanges({});
    return board;
}

} // namespace

bool PushSpace::suits(const Game &game)
{
    const Level &level = game.level();
    const Snake &snake = game.snakes().front();
    const auto isCrateOrPlate = [](const Piece &piece) {
        return piece.kind == PieceKind::Crate || piece.kind == PieceKind::Plate;
    };
    for (const Cell cell : level.map.cells()) {
        if (!keepsNoTrace(level.map[cell]))
            return false;
    }
    return level.objective == Objective::Crates && !progressOf(game, 0).isMet()
           && std::ranges::all_of(level.pieces, isCrateOrPlate) && level.foods.empty()
           && snake.body.length() == 1 && snake.tailMovesOn();
}

PushSpace::PushSpace(const Game &game)
    : m_board(withoutSnakeOrCrates(game))
    , m_bound(game)
    , m_floor(m_board)
    , m_spotBits(bitsFor(m_floor.size()))
    , m_hasCrate(m_floor.size())
    , m_arrivals(m_floor.size())
{
    for (const Cell crate : game.board().cellsOfLoose(PieceKind::Crate))
        m_crates.append(m_floor.spotOf(crate));
    m_packed.resize(BitWriter::roomFor((m_crates.size() + 1) * m_spotBits));
    m_start = Position(pack(m_floor.spotOf(game.snakes().front().body.head().cell), m_crates));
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
            const Spot next = m_floor.step(spot, direction);
            if (next == FloorPlan::noSpot || m_arrivals[next].steps >= 0)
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
    const Spot beyond = m_floor.step(m_floor.step(from, direction), direction);
    if (beyond == FloorPlan::noSpot || m_bound.isFatal(m_floor.cellOf(beyond)))
        return true;
    const Cell behind = m_floor.cellOf(from);
    m_board.putSegment(behind, 0, 0); // a portal could lead the crate there
    const std::optional<Cell> head = passage(m_board, behind, direction);
    m_board.removeSegment(behind);
    if (!head)
        return true;

    m_events.clear();
    enterCell(m_board, *head, direction, m_events);
    const bool goesOn =
        afterPush(Push{from, direction, m_floor.spotOf(*head), m_arrivals[from].steps + 1});
    const Cell target = std::get<event::CratePushed>(m_events.front()).to;
    m_board.set(target, m_board[target].withoutLoosePiece());
    m_board.set(*head, m_board[*head].withPiece(PieceKind::Crate));
    return goesOn;
}

void PushSpace::expand(std::string_view position, Explorer &explorer)
{
    tryPushes(position, [&](const Push &push) {
        // No push is left exactly when there is a crate on every plate.
        if (const std::optional<int> pushes = m_bound.pushesLeft(m_board.changedCells()))
            explorer.visit({packLeastImage(push), push.moves, *pushes});
        return explorer.spend(8 * m_crates.size());
    });
    explorer.spend(m_reached.size());
}

/// Plays the path from the true start, since it may be made of mirror images.
std::vector<Move> PushSpace::movesThrough(std::span<const std::string_view> path)
{
    std::vector<Move> moves;
    Position from = m_start;
    for (const std::string_view to : path) {
        // The first push that leads there has the shortest walk.
        tryPushes(from.bytes(), [&](const Push &push) {
            if (packLeastImage(push) != to)
                return true;
            from = Position(pack(push.head, crateSpots()));
            moves.push_back({0, push.direction});
            for (Spot spot = push.from; m_arrivals[spot].steps > 0; spot = m_arrivals[spot].from)
                moves.push_back({0, m_arrivals[spot].direction});
            std::reverse(moves.end() - push.moves, moves.end());
            return false;
        });
    }
    return moves;
}

/// Puts the crates on the board, and gives the head's spot.
PushSpace::Spot PushSpace::layOut(std::string_view position)
{
    for (const Spot crate : m_crates)
        m_hasCrate[crate] = 0;
    BitReader reader(position);
    const Spot head = reader.takeInt(m_spotBits);
    QVarLengthArray<Board::Change, 32> changes;
    for (Spot &crate : m_crates) {
        crate = reader.takeInt(m_spotBits);
        m_hasCrate[crate] = 1;
        const Cell cell = m_floor.cellOf(crate);
        changes.append({cell, m_board.layout().base(cell).withPiece(PieceKind::Crate)});
    }
    m_board.setChanges(changes);
    return head;
}

/// As the crates lie on the board now, in reading order.
PushSpace::Spots PushSpace::crateSpots() const
{
    Spots spots(m_crates.size());
    std::ranges::transform(m_board.changedCells(), spots.begin(),
                           [this](Cell cell) { return m_floor.spotOf(cell); });
    return spots;
}

std::string_view PushSpace::pack(Spot head, const Spots &crates)
{
    BitWriter writer(m_packed.data());
    writer.put(head, m_spotBits);
    for (const Spot crate : crates)
        writer.put(crate, m_spotBits);
    return writer.finish();
}

/// Of all the images of the position after a push, the one whose spots come first stands for all.
std::string_view PushSpace::packLeastImage(const Push &push)
{
    const Spots crates = crateSpots();
    if (m_floor.symmetries().size() == 1)
        return pack(push.head, crates);

    Spot leastHead = push.head;
    for (const FloorPlan::Symmetry &images : m_floor.symmetries())
        leastHead = std::min(leastHead, images[push.head]);
    Spots leastCrates;
    for (const FloorPlan::Symmetry &images : m_floor.symmetries()) {
        if (images[push.head] != leastHead)
            continue;
        Spots image = crates;
        for (Spot &crate : image)
            crate = images[crate];
        std::ranges::sort(image);
        if (leastCrates.isEmpty() || image < leastCrates)
            leastCrates = image;
    }
    return pack(leastHead, leastCrates);
}

} // namespace qsnake::ai
