#include "core/board/starts.h"

#include "core/board/reach.h"
#include "core/text.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace qsnake {
namespace {

/// The floor with no placed food or piece on it. Under gravity an exit is empty space.
Grid<bool> bareFloor(const Level &level, const Terrain &terrain)
{
    Grid<bool> bare(terrain.size());
    for (const Cell cell : terrain.cells())
        bare[cell] = terrain.isFloor(cell);
    for (const Food &food : level.foods) {
        if (bare.contains(food.cell))
            bare[food.cell] = false;
    }
    const bool exitsAreBare = hasGravity(level);
    for (const Piece &piece : level.pieces) {
        if (bare.contains(piece.cell) && (!exitsAreBare || piece.kind != PieceKind::Exit))
            bare[piece.cell] = false;
    }
    return bare;
}

int straightRun(const Grid<bool> &open, Cell from, Direction direction, int most)
{
    int run = 0;
    for (Cell cell = adjacent(from, direction); run < most && open.contains(cell) && open[cell];
         cell = adjacent(cell, direction)) {
        ++run;
    }
    return run;
}

/// The connected floor with the most fair cells, and those cells alone if it has any.
std::vector<Cell> largestRoom(const Terrain &terrain)
{
    Grid<bool> seen(terrain.size());
    std::vector<std::vector<Cell>> rooms;
    std::vector<Start> entrances;
    for (const Cell cell : terrain.cells()) {
        if (auto room = floodFloor(terrain, cell, seen); !room.empty()) {
            rooms.push_back(std::move(room));
            entrances.push_back({cell});
        }
    }

    const Grid<Reach> reach = mapReach(terrain, entrances);
    std::vector<Cell> largest;
    for (std::vector<Cell> fair : rooms) {
        std::erase_if(fair, [&reach](Cell cell) { return reach[cell] != Reach::Fair; });
        if (fair.size() > largest.size())
            largest = std::move(fair);
    }
    return largest.empty() && !rooms.empty() ? rooms.front() : largest;
}

} // namespace

std::vector<std::vector<Cell>> layBodies(const Level &level, const Terrain &terrain, int count)
{
    const auto starts = std::span(level.starts).first(count);
    Grid<bool> free = bareFloor(level, terrain);
    for (const Start &start : starts) {
        for (const Cell cell : cellsOf(start)) {
            if (free.contains(cell))
                free[cell] = false;
        }
    }

    std::vector<std::vector<Cell>> bodies;
    for (const Start &start : starts) {
        std::vector<Cell> &body = bodies.emplace_back();
        if (!terrain.isFloor(start.head))
            continue;
        if (!start.path.empty()) {
            body = cellsOf(start);
            const auto isFloor = [&terrain](Cell cell) { return terrain.isFloor(cell); };
            body.erase(std::ranges::find_if_not(body, isFloor), body.end());
            continue;
        }
        const Direction back = opposite(start.heading);
        body.push_back(start.head);
        for (int left = straightRun(free, start.head, back, start.length - 1); left > 0; --left) {
            body.push_back(adjacent(body.back(), back));
            free[body.back()] = false;
        }
    }
    return bodies;
}

std::optional<Start> chooseRoomyStart(const Level &level)
{
    constexpr int comfortableRun = 8;
    const Terrain terrain(level);
    const Grid<bool> bare = bareFloor(level, terrain);

    const auto merit = [&](const Start &start) {
        const int ahead = straightRun(bare, start.head, start.heading, comfortableRun);
        const int behind = straightRun(bare, start.head, opposite(start.heading), start.length - 1);
        const int offCentre =
            std::abs(start.head.x - bare.width() / 2) + std::abs(start.head.y - bare.height() / 2);
        return std::tuple(ahead > 0, behind, ahead, start.heading == Direction::Right, -offCentre);
    };

    std::optional<Start> best;
    decltype(merit({})) bestMerit;
    for (const Cell cell : largestRoom(terrain)) {
        if (!bare[cell])
            continue;
        for (const Direction heading : allDirections) {
            const Start start{cell, heading};
            if (const auto startMerit = merit(start); !best || startMerit > bestMerit) {
                best = start;
                bestMerit = startMerit;
            }
        }
    }
    return best;
}

namespace {

constexpr int runToReact = 5;
constexpr int marginToWalls = 2;

/// Finds the best place for one more start.
class StartFinder
{
public:
    StartFinder(const Level &level, const Terrain &terrain, const Grid<Reach> &reach, int length,
                std::span<const Cell> taken)
        : m_terrain(terrain)
        , m_length(length)
        , m_free(terrain.size())
        , m_inTheWay(terrain.size())
    {
        for (const Cell cell : terrain.cells())
            m_free[cell] = reach[cell] == Reach::Fair;
        for (const Cell cell : taken)
            m_free[cell] = false;
        for (const Food &food : level.foods)
            m_free[food.cell] = false;
        for (const Piece &piece : level.pieces)
            m_free[piece.cell] = false;
        for (const Cell cell : level.map.cells()) {
            if (level.map[cell] != Tile::Wall && !infoOf(level.map[cell]).isFirm)
                m_free[cell] = false;
        }
        for (const auto &body : layBodies(level, terrain, static_cast<int>(level.starts.size()))) {
            for (const Cell cell : body)
                m_free[cell] = false;
        }
        std::vector<Cell> heads;
        for (const Start &start : level.starts) {
            markRun(start);
            heads.push_back(start.head);
        }
        m_distance = stepsFrom(std::move(heads), terrain, -1);
    }

    std::optional<Start> best() const
    {
        std::optional<Start> found;
        Merit foundMerit;
        for (const Cell cell : m_terrain.cells()) {
            if (!m_free[cell])
                continue;
            for (const Direction heading : allDirections) {
                const Start start{cell, heading, m_length};
                const std::optional<Merit> merit = meritOf(start);
                if (merit && (!found || *merit > foundMerit)) {
                    found = start;
                    foundMerit = *merit;
                }
            }
        }
        return found;
    }

private:
    using Merit = std::tuple<bool, int, int, int, int, int>;

    std::optional<Merit> meritOf(const Start &start) const
    {
        if (m_inTheWay[start.head] == Way::NextMove)
            return std::nullopt;
        const int ahead = run(start.head, start.heading, 2 * runToReact);
        if (ahead == 0)
            return std::nullopt;
        const int bodyRoom = std::min(start.length - 1, 2 * runToReact);
        const int behind = run(start.head, opposite(start.heading), bodyRoom);
        const int margin = std::min(run(start.head, leftOf(start.heading), marginToWalls),
                                    run(start.head, rightOf(start.heading), marginToWalls));
        const int distance = m_distance[start.head];
        // A cell of margin is worth more than the two moves of distance that it costs.
        return Merit(m_inTheWay[start.head] == Way::Clear, std::min(ahead, runToReact), behind,
                     std::min(distance, runToReact), distance + 3 * margin, ahead);
    }

    /// The free cells in a straight line that are in no other snake's way.
    int run(Cell from, Direction direction, int most) const
    {
        int count = 0;
        for (Cell cell = adjacent(from, direction);
             count < most && m_free.contains(cell) && m_free[cell]
             && m_inTheWay[cell] == Way::Clear;
             cell = adjacent(cell, direction)) {
            ++count;
        }
        return count;
    }

    void markRun(const Start &start)
    {
        Step step = m_terrain.neighbour(start.head, start.heading);
        for (int move = 0; move < runToReact && step.isOpen(); ++move) {
            m_inTheWay[step.cell] =
                std::max(m_inTheWay[step.cell], move == 0 ? Way::NextMove : Way::Soon);
            step = m_terrain.neighbour(step.cell, start.heading);
        }
    }

    enum class Way : std::uint8_t { Clear, Soon, NextMove };

    const Terrain &m_terrain;
    int m_length;
    Grid<bool> m_free;
    Grid<Way> m_inTheWay; ///< Of a snake that goes straight on from its start.
    Grid<int> m_distance; ///< Moves from the nearest start.
};

} // namespace

std::optional<Start> bestExtraStart(const Level &level, const Start &like,
                                    std::span<const Cell> taken)
{
    Level doorsShut = level; // so that nobody starts behind one
    for (const Piece &piece : level.pieces) {
        if (piece.kind == PieceKind::Door)
            doorsShut.map[piece.cell] = Tile::Wall;
    }
    const Terrain terrain(doorsShut);
    return StartFinder(level, terrain, mapReach(terrain, {&like, 1}), like.length, taken).best();
}

Result<Level> withStartsFor(Level level, int snakes)
{
    if (snakes > limits::maxStarts)
        return Error{Text::tr("At most %n snake(s) can play.", nullptr, limits::maxStarts)};
    if (std::ssize(level.starts) >= snakes)
        return level;

    while (std::ssize(level.starts) < snakes) {
        const std::optional<Start> start = bestExtraStart(level, level.starts.front());
        if (!start) {
            return Error{Text::tr("This level has no room for %n snake(s). The most that fit: %1.",
                                  nullptr, snakes)
                             .arg(level.starts.size())};
        }
        level.starts.push_back(*start);
    }
    return level;
}

} // namespace qsnake
