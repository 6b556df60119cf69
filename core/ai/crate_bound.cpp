#include "core/ai/crate_bound.h"

namespace qsnake::ai {
namespace {

/// Pulls a lone crate away from the plates, every way that it could have been pushed.
Grid<int> pushesToPlates(std::vector<Cell> cells, const Game &game, int unreachable)
{
    const Terrain &terrain = game.terrain();
    const Grid<Tile> &map = game.level().map;
    Grid<int> pushes(terrain.size(), unreachable);
    for (const Cell plate : cells)
        pushes[plate] = 0;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Cell to = cells[next];
        for (const Direction push : allDirections) {
            const Step from = terrain.neighbour(to, opposite(push));
            if (!from.isOpen() || pushes[from.cell] != unreachable
                || isAgainstArrow(map[from.cell], push, map[to])
                || !terrain.neighbour(from.cell, opposite(push)).isOpen())
                continue;
            pushes[from.cell] = pushes[to] + 1;
            cells.push_back(from.cell);
        }
    }
    return pushes;
}

} // namespace

CrateBound::CrateBound(const Game &game)
    : m_plates(game.layout().cellsOf(PieceKind::Plate).size())
    , m_spots(game.terrain().size())
    , m_matching(0)
{
    const std::vector<Cell> &plates = game.layout().cellsOf(PieceKind::Plate);
    const auto crates =
        static_cast<std::size_t>(game.board().cellsOfLoose(PieceKind::Crate).size());
    const Grid<int> nearest = pushesToPlates(plates, game, unreachable);
    for (const Cell cell : m_spots.cells()) {
        m_spots[cell].nearestPlate = nearest[cell];
        m_spots[cell].isFatal = crates <= m_plates && nearest[cell] == unreachable;
    }
    if (crates > mostMatched || crates < m_plates)
        return;

    // A push needs room on two opposite sides of a crate: one for the head, and one for the crate.
    for (const Cell cell : m_spots.cells()) {
        for (const Direction side : {Direction::Up, Direction::Left}) {
            const Step one = game.terrain().neighbour(cell, side);
            const Step other = game.terrain().neighbour(cell, opposite(side));
            if (one.isOpen() && other.isOpen() && !(isFatal(one.cell) && isFatal(other.cell)))
                m_spots[cell].axes.append({one.cell, other.cell});
        }
    }
    for (const Cell plate : plates)
        m_pushesTo.push_back(pushesToPlates({plate}, game, unreachable));
    m_rows.resize(crates);
    m_matching = Matching(static_cast<int>(crates));
    for (int row = 0; row < std::ssize(m_rows); ++row)
        setRow(row, {});
}

std::optional<int> CrateBound::pushesLeft(std::span<const Cell> crates)
{
    if (crates.size() < m_plates)
        return std::nullopt;
    const int pushes = m_rows.empty() ? nearestPushes(crates) : matchedPushes(crates);
    return pushes < unreachable ? std::optional(pushes) : std::nullopt;
}

/// Lets the nearest crates each go to their nearest plate.
int CrateBound::nearestPushes(std::span<const Cell> crates) const
{
    std::vector<int> pushes;
    pushes.reserve(crates.size());
    for (const Cell crate : crates)
        pushes.push_back(m_spots[crate].nearestPlate);
    const auto end = pushes.begin() + static_cast<std::ptrdiff_t>(m_plates);
    std::ranges::nth_element(pushes, end);
    if (std::find(pushes.begin(), end, unreachable) != end)
        return unreachable;
    const std::int64_t sum = std::accumulate(pushes.begin(), end, std::int64_t{0});
    return static_cast<int>(std::min<std::int64_t>(sum, unreachable - 1));
}

/// Gives each plate a crate of its own. Crates that lie as they did last time keep their rows, so
/// there is little to work out anew.
int CrateBound::matchedPushes(std::span<const Cell> crates)
{
    findFrozen(crates);
    std::bitset<mostMatched> isKept;
    QVarLengthArray<Row, mostMatched> moved;
    bool anyIsStuck = false;
    for (const Cell cell : crates) {
        Spot &spot = m_spots[cell];
        const bool isFrozen = std::exchange(spot.isFrozen, false);
        anyIsStuck = anyIsStuck || (isFrozen && spot.nearestPlate > 0);
        if (spot.row != noRow && m_rows[spot.row] == Row{cell, isFrozen})
            isKept[spot.row] = true;
        else
            moved.append({cell, isFrozen});
    }
    if (anyIsStuck && crates.size() == m_plates)
        return unreachable;

    for (int row = 0, next = 0; row < std::ssize(m_rows); ++row) {
        if (!isKept[row])
            setRow(row, next < moved.size() ? moved[next++] : Row());
    }
    return m_matching.leastCost();
}

/// Crates that deny each other the room for a push can never move again.
void CrateBound::findFrozen(std::span<const Cell> crates)
{
    const auto isFree = [this](const std::pair<Cell, Cell> &axis) {
        return !m_spots[axis.first].isFrozen && !m_spots[axis.second].isFrozen;
    };
    for (const Cell crate : crates)
        m_spots[crate].isFrozen = true;
    for (bool thawed = true; std::exchange(thawed, false);) {
        for (const Cell crate : crates) {
            Spot &spot = m_spots[crate];
            if (spot.isFrozen && std::ranges::any_of(spot.axes, isFree)) {
                spot.isFrozen = false;
                thawed = true;
            }
        }
    }
}

/// The columns past the plates are for crates to spare, and cost nothing.
void CrateBound::setRow(int row, Row crate)
{
    m_rows[row] = crate;
    const std::span<int> costs = m_matching.changeRow(row);
    for (std::size_t plate = 0; plate < m_plates; ++plate) {
        const int pushes = crate.cell ? m_pushesTo[plate][*crate.cell] : unreachable;
        costs[plate] = crate.isFrozen && pushes > 0 ? unreachable : pushes;
    }
    if (crate.cell)
        m_spots[*crate.cell].row = row;
}

} // namespace qsnake::ai
