#include "core/board/gravity_scene.h"

#include "core/board/starts.h"

namespace qsnake {

GravityScene::GravityScene(const Level &level)
    : m_stride(level.map.width() + 2)
    , m_snakeCount(static_cast<int>(level.starts.size()))
    , m_foodsLeft(static_cast<int>(level.foods.size()))
    , m_spots(static_cast<std::size_t>(m_stride) * (level.map.height() + 2))
{
    const auto set = [this](Cell cell, Space space) {
        m_spots[placeOf(cell)].space = space;
        return placeOf(cell);
    };
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Spike)
            set(cell, Space::Spike);
        else
            set(cell, level.map[cell] == Tile::Wall ? Space::Wall : Space::Empty);
    }

    Fixed fixed{.bounds = {{}, level.map.size()}};
    if (!level.portals.empty())
        fixed.portals = {placeOf(level.portals.front().first),
                         placeOf(level.portals.front().second)};
    for (const auto &[cell, kind] : level.foods)
        fixed.items.push_back({set(cell, Space::Food), kind});
    for (const auto &[cell, kind, colour, group] : level.pieces) {
        if (kind == PieceKind::Key)
            fixed.items.push_back({set(cell, Space::Key), std::nullopt, colour});
        else if (kind == PieceKind::Door)
            fixed.doors[static_cast<std::size_t>(colour)].push_back(set(cell, Space::Wall));
        else if (kind == PieceKind::Exit)
            set(cell, Space::Exit);
    }
    m_fixed = std::make_shared<const Fixed>(std::move(fixed));

    const auto snakes = layBodies(level, Terrain(level), m_snakeCount);
    for (const std::vector<Cell> &snake : snakes)
        m_longestSnake = std::max(m_longestSnake, static_cast<int>(snake.size()) + m_foodsLeft);
    for (const std::vector<Cell> &snake : snakes)
        addBody(snake, m_longestSnake);
    for (const std::vector<Cell> &crate : cratesOf(level))
        addBody(crate, crate.size());
    setCheckpoint();
}

void GravityScene::addBody(std::span<const Cell> cells, std::size_t room)
{
    m_bodies.push_back({static_cast<int>(m_places.size()), static_cast<int>(cells.size())});
    for (const Cell cell : cells)
        m_places.push_back(placeOf(cell));
    m_places.resize(m_bodies.back().first + room);
    putDown(bodyCount() - 1);
}

std::vector<GravityScene::Place> GravityScene::doors() const
{
    std::vector<Place> all;
    for (const std::vector<Place> &ofColour : m_fixed->doors)
        all.insert(all.end(), ofColour.begin(), ofColour.end());
    return all;
}

/// Takes an item, or puts it back.
void GravityScene::toggle(int item)
{
    const bool taken = !isTaken(item);
    const auto [place, food, colour] = items()[item];
    if (food) {
        m_spots[place].space = taken ? Space::Empty : Space::Food;
        m_foodsLeft += taken ? -1 : 1;
        return;
    }
    m_spots[place].space = taken ? Space::Empty : Space::Key;
    const auto index = static_cast<std::size_t>(colour);
    m_keysTaken[index] += taken ? 1 : -1;
    for (const Place door : m_fixed->doors[index])
        m_spots[door].space = m_keysTaken[index] > 0 ? Space::Empty : Space::Wall;
}

inline bool GravityScene::standsOnGround(int body) const
{
    const Space weakest = isSnake(body) ? Space::Wall : Space::Spike;
    for (const Place place : placesOf(body)) {
        if (const Space below = spaceAt(place + m_stride); below >= Space::Food && below <= weakest)
            return true;
    }
    return false;
}

GravityScene::Bodies GravityScene::unheldBodies() const
{
    Bodies unheld;
    bool anyLiesOnAnother = false;
    for (int body = 0; body < bodyCount(); ++body) {
        if (!isOnBoard(body) || standsOnGround(body))
            continue;
        unheld.append(body);
        for (const Place place : placesOf(body)) {
            const int below = bodyAt(place + m_stride);
            anyLiesOnAnother |= below != noBody && below != body;
        }
    }
    if (anyLiesOnAnother)
        removeThoseHeldByBodies(unheld);
    return unheld;
}

/// Support spreads upwards from the ground, so bodies that only hold each other never get any.
void GravityScene::removeThoseHeldByBodies(Bodies &unheld) const
{
    QVarLengthArray<bool, 64> lacksSupport(bodyCount());
    std::ranges::fill(lacksSupport, false);
    for (const int body : unheld)
        lacksSupport[body] = true;
    Bodies held;
    for (int body = 0; body < bodyCount(); ++body) {
        if (isOnBoard(body) && !lacksSupport[body])
            held.append(body);
    }
    for (qsizetype next = 0, left = unheld.size(); next < held.size() && left > 0; ++next) {
        for (const Place place : placesOf(held[next])) {
            const int above = bodyAt(place - m_stride);
            if (above != noBody && std::exchange(lacksSupport[above], false)) {
                held.append(above);
                --left;
            }
        }
    }
    qsizetype kept = 0;
    for (const int body : unheld) {
        unheld[kept] = body;
        kept += int{lacksSupport[body]};
    }
    unheld.resize(kept);
}

void GravityScene::setCheckpoint()
{
    for (const auto &[body, before] : m_changedBodies)
        m_bodies[body].hasChanged = false;
    m_changedBodies.clear();
    m_changedItems.clear();
    m_placesBefore = m_places;
}

void GravityScene::returnToCheckpoint()
{
    for (const auto &[body, before] : m_changedBodies)
        lift(body);
    for (const auto &[body, before] : m_changedBodies) {
        m_bodies[body] = before;
        for (int index = before.first; index < before.first + before.length; ++index)
            m_places[index] = m_placesBefore[index];
        if (before.isOnBoard)
            putDown(body);
    }
    for (const int item : m_changedItems)
        toggle(item);
    m_changedBodies.clear();
    m_changedItems.clear();
}

} // namespace qsnake
