#include "core/game/piece_board.h"

namespace qsnake {

void PieceBoard::Spot::add(const Piece &piece)
{
    if (piece.kind == PieceKind::Crate) {
        hasCrate = true;
    } else {
        fixture = piece.kind;
        colour = piece.colour;
    }
}

PieceBoard::PieceBoard(const Level &level)
    : m_spots(level.map.size())
{
    Layout layout;
    for (const Cell cell : level.map.cells()) {
        m_spots[cell].tile = level.map[cell];
        if (level.map[cell] == Tile::Fragile)
            layout.fragile.push_back(cell);
    }
    for (const Piece &piece : level.pieces) {
        const auto colour = static_cast<std::size_t>(piece.colour);
        switch (piece.kind) {
        case PieceKind::Key:
            layout.keys.push_back(piece);
            break;
        case PieceKind::Door:
            layout.doors.at(colour).push_back(piece.cell);
            break;
        case PieceKind::Plate:
            layout.plates.at(colour).push_back(piece.cell);
            ++layout.plateCount;
            break;
        case PieceKind::Exit:
            layout.exits.push_back(piece.cell);
            break;
        case PieceKind::Crate:
            continue;
        }
        m_spots[piece.cell].add(piece);
    }
    m_layout = std::make_shared<const Layout>(std::move(layout));
    for (const Piece &piece : level.pieces) {
        if (piece.kind == PieceKind::Crate)
            addCrate(piece.cell);
    }
}

std::vector<Piece> PieceBoard::remainingOf(const Level &level) const
{
    std::vector<Piece> pieces = level.pieces;
    std::erase_if(pieces,
                  [this](const Piece &piece) { return m_spots[piece.cell].fixture != piece.kind; });
    std::vector<Cell> crates = m_crates;
    std::ranges::sort(crates, {}, [this](Cell cell) { return m_spots.indexOf(cell); });
    for (const Cell cell : crates)
        pieces.push_back({cell, PieceKind::Crate});
    return pieces;
}

std::vector<Cell> PieceBoard::holes() const
{
    std::vector<Cell> cells = layout().fragile;
    std::erase_if(cells, [this](Cell cell) { return m_spots[cell].tile != Tile::Hole; });
    return cells;
}

bool PieceBoard::platesAreHeld(Colour colour, const Occupancy &occupancy) const
{
    const std::vector<Cell> &plates = layout().plates[static_cast<std::size_t>(colour)];
    return !plates.empty() && std::ranges::all_of(plates, [&](Cell plate) {
        return m_spots[plate].hasCrate || occupancy.hasSnake(plate);
    });
}

Colours PieceBoard::heldOpen(const Occupancy &occupancy) const
{
    Colours held;
    for (std::size_t colour = 0; colour < held.size(); ++colour) {
        const std::vector<Cell> &doors = layout().doors[colour];
        if (!doors.empty() && m_spots[doors.front()].fixture)
            held[colour] = platesAreHeld(allColours[colour], occupancy);
    }
    return held;
}

bool PieceBoard::isShutDoor(Cell cell, const Occupancy &occupancy) const
{
    const Spot &spot = m_spots[cell];
    return spot.fixture == PieceKind::Door && !spot.hasCrate && !occupancy.hasSnake(cell)
           && !platesAreHeld(spot.colour, occupancy);
}

std::optional<CrashCause> PieceBoard::hazardOf(Cell from, Direction direction, Cell to,
                                               const Occupancy &occupancy) const
{
    if (isAgainstArrow(m_spots[from].tile, direction, m_spots[to].tile))
        return CrashCause::Arrow;
    if (m_spots[to].tile == Tile::Hole)
        return CrashCause::Hole;
    return isShutDoor(to, occupancy) ? std::optional(CrashCause::Door) : std::nullopt;
}

std::optional<Cell> PieceBoard::pushTarget(Cell crate, Direction direction, const Terrain &terrain,
                                           const Occupancy &occupancy) const
{
    const Step step = terrain.neighbour(crate, direction);
    if (!step.isOpen())
        return std::nullopt;
    const Spot &spot = m_spots[step.cell];
    const bool isTaken = spot.hasCrate || spot.fixture == PieceKind::Key
                         || spot.fixture == PieceKind::Exit || occupancy.hasSnake(step.cell)
                         || occupancy.hasFood(step.cell);
    if (isTaken
        || hazardOf(crate, direction, step.cell, occupancy).value_or(CrashCause::Hole)
               != CrashCause::Hole)
        return std::nullopt;
    return step.cell;
}

bool PieceBoard::allows(Cell from, Direction direction, Cell to, const Terrain &terrain,
                        const Occupancy &occupancy) const
{
    return !hazardOf(from, direction, to, occupancy)
           && (!m_spots[to].hasCrate || pushTarget(to, direction, terrain, occupancy));
}

void PieceBoard::addCrate(Cell cell)
{
    m_crates.push_back(cell);
    m_spots[cell].hasCrate = true;
    m_cratesOnPlates += int{m_spots[cell].fixture == PieceKind::Plate};
    ++m_revision;
}

void PieceBoard::removeCrate(Cell cell)
{
    m_crates.erase(std::ranges::find(m_crates, cell));
    m_spots[cell].hasCrate = false;
    m_cratesOnPlates -= int{m_spots[cell].fixture == PieceKind::Plate};
    ++m_revision;
}

void PieceBoard::removeCrates()
{
    for (const Cell cell : m_crates)
        m_spots[cell].hasCrate = false;
    m_crates.clear();
    m_cratesOnPlates = 0;
    ++m_revision;
}

void PieceBoard::setTile(Cell cell, Tile tile)
{
    m_spots[cell].tile = tile;
    ++m_revision;
}

void PieceBoard::takeKey(Cell cell)
{
    m_spots[cell].fixture.reset();
    for (const Cell door : layout().doors[static_cast<std::size_t>(m_spots[cell].colour)])
        m_spots[door].fixture.reset();
    ++m_revision;
}

void PieceBoard::lockAll()
{
    if (layout().keys.empty())
        return;
    for (const Piece &key : layout().keys)
        m_spots[key.cell].fixture = PieceKind::Key;
    for (const std::vector<Cell> &doors : layout().doors) {
        for (const Cell door : doors)
            m_spots[door].fixture = PieceKind::Door;
    }
    ++m_revision;
}

} // namespace qsnake
