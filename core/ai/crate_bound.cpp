#include "core/ai/crate_bound.h"

namespace qsnake::ai {
namespace {

constexpr std::size_t keptAnswers = 1 << 12;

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
    : m_terrain(game.terrain())
    , m_plates(game.layout().cellsOf(PieceKind::Plate).size())
    , m_isPerPlate(game.board().cellsOfLoose(PieceKind::Crate).size() <= mostMatched)
    , m_isFrozen(game.terrain().size())
    , m_crates(game.board().cellsOfLoose(PieceKind::Crate).size())
{
    const std::vector<Cell> &plates = game.layout().cellsOf(PieceKind::Plate);
    if (!m_isPerPlate) {
        m_pushesTo.push_back(pushesToPlates(plates, game, unreachable));
        return;
    }
    for (const Cell plate : plates)
        m_pushesTo.push_back(pushesToPlates({plate}, game, unreachable));
    m_answers.resize(keptAnswers * (m_crates + 1), -1);
}

std::optional<int> CrateBound::pushesLeft(std::span<const Cell> crates)
{
    if (crates.size() < m_plates)
        return std::nullopt;
    const int pushes = m_isPerPlate ? recalledPushes(crates) : nearestPushes(crates);
    return pushes < unreachable ? std::optional(pushes) : std::nullopt;
}

int CrateBound::recalledPushes(std::span<const Cell> crates)
{
    std::array<int, mostMatched> key;
    std::uint64_t hash = 0;
    for (std::size_t index = 0; index < m_crates; ++index) {
        key[index] = index < crates.size() ? m_isFrozen.indexOf(crates[index]) : -1;
        hash = (hash + key[index]) * 0x9e3779b97f4a7c15;
    }
    int *row = &m_answers[(hash >> 40U) % keptAnswers * (m_crates + 1)];
    if (row[0] < 0 || !std::equal(row + 1, row + 1 + m_crates, key.begin())) {
        std::copy_n(key.begin(), m_crates, row + 1);
        row[0] = matchedPushes(crates);
    }
    return row[0];
}

int CrateBound::matchedPushes(std::span<const Cell> crates)
{
    findFrozen(crates);
    m_costs.resize(m_plates * crates.size());
    bool anyStuck = false;
    for (std::size_t crate = 0; crate < crates.size(); ++crate) {
        const Cell cell = crates[crate];
        const bool isFrozen = std::exchange(m_isFrozen[cell], 0) != 0;
        int least = unreachable;
        for (std::size_t plate = 0; plate < m_plates; ++plate) {
            const int pushes = m_pushesTo[plate][cell];
            least = std::min(least, m_costs[plate * crates.size() + crate] =
                                        isFrozen && pushes > 0 ? unreachable : pushes);
        }
        anyStuck = anyStuck || least == unreachable;
    }
    return anyStuck && crates.size() == m_plates ? unreachable : cheapestMatching(crates.size());
}

/// Lets each of the nearest crates go to its nearest plate.
int CrateBound::nearestPushes(std::span<const Cell> crates)
{
    m_costs.clear();
    for (const Cell crate : crates)
        m_costs.push_back(m_pushesTo.front()[crate]);
    std::ranges::sort(m_costs);
    m_costs.resize(m_plates);
    if (m_costs.back() == unreachable)
        return unreachable;
    const std::int64_t pushes = std::accumulate(m_costs.begin(), m_costs.end(), std::int64_t{0});
    return static_cast<int>(std::min<std::int64_t>(pushes, unreachable - 1));
}

/// A push needs room on two opposite sides of a crate: one for the head, and one for the crate.
/// Crates that deny each other that room can never move again, and are marked as frozen.
void CrateBound::findFrozen(std::span<const Cell> crates)
{
    const auto hasRoom = [&](Cell crate, Direction side) {
        const Step step = m_terrain.neighbour(crate, side);
        return step.isOpen() && m_isFrozen[step.cell] == 0;
    };
    for (const Cell crate : crates)
        m_isFrozen[crate] = 1;
    for (bool thawed = true; std::exchange(thawed, false);) {
        for (const Cell crate : crates) {
            if (m_isFrozen[crate] != 0
                && ((hasRoom(crate, Direction::Up) && hasRoom(crate, Direction::Down))
                    || (hasRoom(crate, Direction::Left) && hasRoom(crate, Direction::Right)))) {
                m_isFrozen[crate] = 0;
                thawed = true;
            }
        }
    }
}

/// The Hungarian method: each plate in turn gets a crate, by the cheapest chain of exchanges.
/// Index 0 stands for the plate that is being added.
int CrateBound::cheapestMatching(std::size_t crates)
{
    using Row = std::array<int, mostMatched + 1>;
    constexpr int endless = std::numeric_limits<int>::max();
    Row platePrice{};
    Row cratePrice{};
    std::array<std::uint8_t, mostMatched + 1> plateOf{};
    std::array<std::uint8_t, mostMatched + 1> cameFrom{};
    for (std::size_t added = 1; added <= m_pushesTo.size(); ++added) {
        plateOf[0] = static_cast<std::uint8_t>(added);
        Row slack;
        std::fill_n(slack.begin(), crates + 1, endless);
        std::bitset<mostMatched + 1> isInChain;
        std::size_t crate = 0;
        while (plateOf[crate] != 0) {
            isInChain[crate] = true;
            const std::size_t plate = plateOf[crate];
            std::size_t nearest = 0;
            for (std::size_t other = 1; other <= crates; ++other) {
                if (isInChain[other])
                    continue;
                const int cost = m_costs[(plate - 1) * crates + other - 1] - platePrice[plate]
                                 - cratePrice[other];
                cameFrom[other] =
                    cost < slack[other] ? static_cast<std::uint8_t>(crate) : cameFrom[other];
                slack[other] = std::min(slack[other], cost);
                nearest = nearest == 0 || slack[other] < slack[nearest] ? other : nearest;
            }
            const int rise = slack[nearest];
            for (std::size_t other = 0; other <= crates; ++other) {
                const int held = rise * int{isInChain[other]};
                platePrice[plateOf[other]] += held;
                cratePrice[other] -= held;
                slack[other] -= rise - held;
            }
            crate = nearest;
        }
        for (; crate != 0; crate = cameFrom[crate])
            plateOf[crate] = plateOf[cameFrom[crate]];
    }
    return -cratePrice[0];
}

} // namespace qsnake::ai
