#include "core/board/generator.h"

#include "core/board/starts.h"
#include "core/random.h"

#include <QRect>

#include <algorithm>
#include <numeric>

namespace qsnake {
namespace {

constexpr int narrowestPassage = 2;

Cell halfTurned(Cell cell, QSize size)
{
    return {size.width() - 1 - cell.x, size.height() - 1 - cell.y};
}

QRect halfTurned(const QRect &area, QSize size)
{
    const Cell corner = halfTurned(Cell{area.right(), area.bottom()}, size);
    return {QPoint(corner.x, corner.y), area.size()};
}

/// Fills `area`, and the area that a half-turn of the board takes it to.
void fillTwice(Grid<Tile> &map, const QRect &area, Tile tile)
{
    for (const Cell offset : CellRange(area.size())) {
        const Cell cell{area.x() + offset.x, area.y() + offset.y};
        map[cell] = map[halfTurned(cell, map.size())] = tile;
    }
}

bool isAllFloor(const Grid<Tile> &map, const QRect &area)
{
    for (const Cell offset : CellRange(area.size())) {
        const Cell cell{area.x() + offset.x, area.y() + offset.y};
        if (!map.contains(cell) || map[cell] == Tile::Wall)
            return false;
    }
    return true;
}

/// A stretch of floor along one axis.
struct Band
{
    int first;
    int length;
};

/// Cuts an axis into a symmetric row of bands, `least` long or more, with walls between them.
std::vector<Band> cutIntoBands(int side, int least)
{
    int count = std::max(1, (side + 1) / (least + 1));
    if (count % 2 == 0 && side % 2 == 0) {
        // An even side has no middle cell for a wall. A thick wall is still better than none.
        if (count == 2)
            return {{0, side / 2 - 1}, {side / 2 + 1, side / 2 - 1}};
        --count;
    }
    const int floor = side - (count - 1);
    const int spare = floor % count;

    std::vector<Band> bands;
    for (int index = 0, first = 0; index < count; ++index) {
        const bool isOuter = std::min(index, count - 1 - index) < spare / 2;
        const bool isMiddle = spare % 2 == 1 && index == count / 2;
        bands.push_back({first, floor / count + (isOuter || isMiddle ? 1 : 0)});
        first += bands.back().length + 1;
    }
    return bands;
}

/// A lattice of chambers, and which of the walls between them have a way through.
class Chambers
{
public:
    /// The wall to the right of a chamber, or below it.
    struct Partition
    {
        Cell chamber;
        Direction side;
    };

    Chambers(QSize board, int leastWidth, int leastHeight)
        : m_columns(cutIntoBands(board.width(), leastWidth))
        , m_rows(cutIntoBands(board.height(), leastHeight))
        , m_exits({static_cast<int>(m_columns.size()), static_cast<int>(m_rows.size())})
        , m_groups(m_columns.size() * m_rows.size())
    {
        std::iota(m_groups.begin(), m_groups.end(), 0);
    }

    CellRange all() const { return m_exits.cells(); }

    QRect floorOf(Cell chamber) const
    {
        const Band column = m_columns[chamber.x];
        const Band row = m_rows[chamber.y];
        return {column.first, row.first, column.length, row.length};
    }

    QRect cellsOf(Partition partition) const
    {
        const QRect floor = floorOf(partition.chamber);
        const QRect beyond = floorOf(adjacent(partition.chamber, partition.side));
        if (partition.side == Direction::Right)
            return {floor.topRight() + QPoint(1, 0), beyond.bottomLeft() - QPoint(1, 0)};
        return {floor.bottomLeft() + QPoint(0, 1), beyond.topRight() - QPoint(0, 1)};
    }

    /// Joins all chambers, and gives each a second exit where it has a second neighbour. Returns
    /// one partition of each pair that a half-turn swaps.
    std::vector<Partition> connect(Random &random)
    {
        const std::vector<Partition> partitions = shuffledPartitions(random);
        std::vector<Partition> opened;
        const auto openWhere = [&](const auto &isWanted) {
            for (const Partition partition : partitions) {
                const Cell beyond = adjacent(partition.chamber, partition.side);
                if (!isOpen(partition) && isWanted(partition.chamber, beyond)) {
                    open(partition.chamber, partition.side);
                    open(halfTurned(partition.chamber, m_exits.size()), opposite(partition.side));
                    opened.push_back(partition);
                }
            }
        };
        openWhere([this](Cell here, Cell there) { return groupOf(here) != groupOf(there); });
        // Mending two blind alleys with one opening leaves more wall standing.
        openWhere([this](Cell here, Cell there) { return isBlind(here) && isBlind(there); });
        openWhere([this](Cell here, Cell there) { return isBlind(here) || isBlind(there); });
        return opened;
    }

private:
    std::vector<Partition> shuffledPartitions(Random &random) const
    {
        std::vector<Partition> partitions;
        for (const Cell chamber : all()) {
            for (const Direction side : {Direction::Right, Direction::Down}) {
                if (!m_exits.contains(adjacent(chamber, side)))
                    continue;
                partitions.push_back({chamber, side});
                const int place = random.below(static_cast<int>(partitions.size()));
                std::swap(partitions.back(), partitions[place]);
            }
        }
        return partitions;
    }

    bool isOpen(Partition partition) const
    {
        return m_exits[partition.chamber][static_cast<int>(partition.side)];
    }

    bool isBlind(Cell chamber) const { return std::ranges::count(m_exits[chamber], true) < 2; }

    void open(Cell chamber, Direction side)
    {
        const Cell beyond = adjacent(chamber, side);
        m_exits[chamber][static_cast<int>(side)] = true;
        m_exits[beyond][static_cast<int>(opposite(side))] = true;
        const int group = groupOf(chamber);
        m_groups[groupOf(beyond)] = group;
    }

    /// Chambers that are joined share a group.
    int groupOf(Cell chamber)
    {
        int index = m_exits.indexOf(chamber);
        while (m_groups[index] != index)
            index = m_groups[index] = m_groups[m_groups[index]];
        return index;
    }

    std::vector<Band> m_columns;
    std::vector<Band> m_rows;
    Grid<std::array<bool, allDirections.size()>> m_exits;
    std::vector<int> m_groups;
};

Grid<Tile> walledChambers(const Chambers &chambers, QSize size)
{
    Grid<Tile> map(size, Tile::Wall);
    for (const Cell chamber : chambers.all())
        fillTwice(map, chambers.floorOf(chamber), Tile::Floor);
    return map;
}

void removeLonePosts(Grid<Tile> &map)
{
    for (const Cell cell : map.cells()) {
        const bool touchesWall = std::ranges::any_of(allDirections, [&](Direction direction) {
            const Cell next = adjacent(cell, direction);
            return !map.contains(next) || map[next] == Tile::Wall;
        });
        if (!touchesWall)
            map[cell] = Tile::Floor;
    }
}

Grid<Tile> drawMaze(QSize size, Random &random)
{
    const int corridor = std::min(size.width(), size.height()) < 30 ? narrowestPassage : 3;
    Chambers chambers(size, corridor, corridor);
    Grid<Tile> map = walledChambers(chambers, size);
    for (const Chambers::Partition partition : chambers.connect(random))
        fillTwice(map, chambers.cellsOf(partition), Tile::Floor);
    removeLonePosts(map);
    return map;
}

/// In the middle of a wall or near one end, with some wall left on both sides.
QRect doorIn(const QRect &wall, Random &random)
{
    const int length = std::max(wall.width(), wall.height());
    const int width = narrowestPassage + (length > 5 ? length % 2 : 0);
    const std::array offsets{1, (length - width) / 2, (length - width) / 2, length - width - 1};
    const int offset = offsets[random.below(static_cast<int>(offsets.size()))];
    return wall.width() < wall.height() ? QRect(wall.x(), wall.y() + offset, wall.width(), width)
                                        : QRect(wall.x() + offset, wall.y(), width, wall.height());
}

Grid<Tile> drawRooms(QSize size, Random &random)
{
    const auto roomSide = [&random](int side) {
        const int wanted = 5 + side / 32 + random.below(3);
        return std::max(4, std::min(wanted, (side - 2) / 3)); // three abreast, if they fit
    };
    const int width = roomSide(size.width());
    const int height = roomSide(size.height());

    Chambers chambers(size, width, height);
    Grid<Tile> map = walledChambers(chambers, size);
    const std::vector<Chambers::Partition> opened = chambers.connect(random);
    for (const Chambers::Partition partition : opened) {
        const QRect wall = chambers.cellsOf(partition);
        const bool makesHall = opened.size() > 2 && random.below(6) == 0;
        fillTwice(map, makesHall ? wall : doorIn(wall, random), Tile::Floor);
    }
    removeLonePosts(map);
    return map;
}

/// A block, a bar, or two bars that meet as a corner, a tee or a cross, at the board's top left.
std::array<QRect, 2> randomObstacle(Random &random, int longestArm)
{
    const int across = 2 + random.below(longestArm - 1);
    const int down = 2 + random.below(longestArm - 1);
    const auto joint = [&random](int arm) {
        return arm % 2 == 1 ? random.below(3) * (arm / 2) : random.below(2) * (arm - 1);
    };
    const QRect row(0, joint(down), across, 1);
    const QRect column(joint(across), 0, 1, down);
    const QRect block(0, 0, 2, 2);

    switch (random.below(6)) {
    case 0:
        return {block, block};
    case 1:
        return {row, row};
    case 2:
        return {column, column};
    default:
        return {row, column};
    }
}

Grid<Tile> drawScattered(QSize size, Random &random)
{
    constexpr QMargins clearance(narrowestPassage, narrowestPassage, narrowestPassage,
                                 narrowestPassage);
    const int area = size.width() * size.height();
    const int longestArm = std::clamp(std::min(size.width(), size.height()) / 4, 2, 7);

    Grid<Tile> map(size);
    int pairsWanted = 1 + area / (25 * longestArm);
    for (int tries = 0; tries < area && pairsWanted > 0; ++tries) {
        const auto [first, second] = randomObstacle(random, longestArm);
        const Cell place = map.cellAt(random.below(area));
        const QRect bounds = (first | second).translated(place.x, place.y);
        const QRect surroundings = bounds + clearance;
        if (!isAllFloor(map, surroundings) || surroundings.intersects(halfTurned(bounds, size)))
            continue;
        for (const QRect &part : {first, second})
            fillTwice(map, part.translated(place.x, place.y), Tile::Wall);
        --pairsWanted;
    }
    return map;
}

Grid<Tile> drawLayout(WallPattern pattern, QSize size, Random &random)
{
    switch (pattern) {
    case WallPattern::Maze:
        return drawMaze(size, random);
    case WallPattern::Rooms:
        return drawRooms(size, random);
    case WallPattern::Scattered:
        break;
    }
    return drawScattered(size, random);
}

} // namespace

Level generateLevel(WallPattern pattern, QSize size, std::uint64_t seed)
{
    Q_ASSERT(limits::allowsSize(size));
    const Grid<Tile> empty(size);
    Level level{.map = empty};
    Random random(seed);
    // On a small board, chance may take away every wall.
    for (int tries = 0; tries < 8 && level.map == empty; ++tries)
        level.map = drawLayout(pattern, size, random);
    level.starts = {chooseRoomyStart(level).value()};
    // A round number of foods, which takes a few minutes at any size.
    level.goal = 5 * std::clamp(size.width() * size.height() / 80, 1, 8);
    return level;
}

} // namespace qsnake
