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

    for (const std::vector<Cell> &snake : layBodies(level, Terrain(level), m_snakeCount))
        addBody(snake, level.foods.size());
    for (const std::vector<Cell> &crate : cratesOf(level))
        addBody(crate, 0);
}

void GravityScene::addBody(std::span<const Cell> cells, std::size_t roomToGrow)
{
    m_bodies.push_back({static_cast<int>(m_places.size()), static_cast<int>(cells.size())});
    for (const Cell cell : cells)
        m_places.push_back(placeOf(cell));
    m_places.resize(m_places.size() + roomToGrow);
    putDown(bodyCount() - 1);
}

void GravityScene::lift(int body)
{
    m_bodies[body].isOnBoard = false;
    for (const Place place : placesOf(body))
        m_spots[place].body = noBody;
}

void GravityScene::putDown(int body)
{
    m_bodies[body].isOnBoard = true;
    for (const Place place : placesOf(body))
        m_spots[place].body = static_cast<std::int16_t>(body);
}

void GravityScene::shift(int body, int step)
{
    for (Place &place : std::span(m_places).subspan(m_bodies[body].first, m_bodies[body].length))
        place += step;
}

std::span<GravityScene::Place> GravityScene::reshape(int snake, int length)
{
    m_bodies[snake].length = length;
    return std::span(m_places).subspan(m_bodies[snake].first, length);
}

void GravityScene::setTaken(int item, bool taken)
{
    if (taken == isTaken(item))
        return;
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

bool GravityScene::standsOnGround(int body) const
{
    const Space weakest = isSnake(body) ? Space::Wall : Space::Spike;
    return std::ranges::any_of(placesOf(body), [this, weakest](Place place) {
        const Space below = spaceAt(place + m_stride);
        return below >= Space::Food && below <= weakest;
    });
}

GravityScene::Bodies GravityScene::unheldBodies() const
{
    Bodies unheld;
    Bodies held;
    for (int body = 0; body < bodyCount(); ++body) {
        if (isOnBoard(body))
            (standsOnGround(body) ? held : unheld).append(body);
    }
    if (unheld.isEmpty() || held.isEmpty())
        return unheld;

    // Support spreads upwards from the ground, so bodies that only hold each other never get any.
    QVarLengthArray<bool, 16> lacksSupport(bodyCount());
    std::ranges::fill(lacksSupport, false);
    for (const int body : unheld)
        lacksSupport[body] = true;
    for (qsizetype next = 0; next < held.size(); ++next) {
        for (const Place place : placesOf(held[next])) {
            const int above = bodyAt(place - m_stride);
            if (above != noBody && std::exchange(lacksSupport[above], false))
                held.append(above);
        }
    }
    unheld.removeIf([&lacksSupport](int body) { return !lacksSupport[body]; });
    return unheld;
}

} // namespace qsnake
