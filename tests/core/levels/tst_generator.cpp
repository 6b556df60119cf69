#include "core/board/generator.h"
#include "core/board/level_check.h"
#include "core/formats/level_writer.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QCryptographicHash>
#include <QSet>

using namespace qsnake;

namespace {

bool isFloor(const Level &level, Cell cell)
{
    return level.map.contains(cell) && level.map[cell] == Tile::Floor;
}

/// Whether a block of 2×2 cells can slide from any place to any other, and over all of the floor.
bool isTwoWideEverywhere(const Level &level)
{
    const auto blockAt = [](Cell cell) {
        return std::array{cell, Cell{cell.x + 1, cell.y}, Cell{cell.x, cell.y + 1},
                          Cell{cell.x + 1, cell.y + 1}};
    };
    Level folders{.map = Grid<Tile>(level.map.size(), Tile::Wall)};
    Cell anyPlace;
    for (const Cell cell : level.map.cells()) {
        if (std::ranges::all_of(blockAt(cell), [&](Cell part) { return isFloor(level, part); })) {
            folders.map[cell] = Tile::Floor;
            anyPlace = cell;
        }
    }

    Grid<bool> seen(level.map.size());
    Grid<Tile> swept(level.map.size(), Tile::Wall);
    for (const Cell place : floodFloor(Terrain(folders), anyPlace, seen)) {
        for (const Cell part : blockAt(place))
            swept[part] = Tile::Floor;
    }
    return swept == level.map;
}

QString faultOf(const Level &level, QSize size)
{
    const LevelReport report = checkLevel(level);
    if (!report.problems.empty())
        return summaryOf(report.problems);
    if (level.map.size() != size)
        return "wrong size";
    if (!cellsWith(report.reach, Reach::DeadEnd).empty())
        return "dead end";
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] != level.map[{size.width() - 1 - cell.x, size.height() - 1 - cell.y}])
            return "not symmetric";
    }
    if (size.width() >= 12 && size.height() >= 10 && level.map == Grid<Tile>(size))
        return "no walls";
    return isTwoWideEverywhere(level) ? QString() : "narrow passage";
}

void addLayoutRows()
{
    QTest::addColumn<WallPattern>("layout");
    QTest::newRow("maze") << WallPattern::Maze;
    QTest::newRow("rooms") << WallPattern::Rooms;
    QTest::newRow("scattered") << WallPattern::Scattered;
}

} // namespace

class TestGenerator : public QObject
{
    Q_OBJECT

private slots:
    void playsWellAtAnySize_data() { addLayoutRows(); }
    void playsWellAtAnySize()
    {
        QFETCH(WallPattern, layout);
        QList<QSize> sizes{{256, 256}, {255, 255}};
        for (const Cell cell : CellRange({21, 21}))
            sizes.append({limits::minSide + cell.x, limits::minSide + cell.y});
        for (int side = 25; side <= limits::maxSide; ++side) {
            const QSize size(side, limits::minSide + side % 31);
            sizes.append(side % 4 < 2 ? size : size.transposed());
        }

        for (std::uint64_t seed = 0; const QSize size : sizes) {
            const Level level = generateLevel(layout, size, ++seed);
            const QString fault = faultOf(level, size);
            QVERIFY2(fault.isEmpty(), qPrintable(fault + '\n' + writeLevel(level)));
        }
    }

    void seedsGiveDifferentWalls_data() { addLayoutRows(); }
    void seedsGiveDifferentWalls()
    {
        QFETCH(WallPattern, layout);
        QSet<QByteArray> levels;
        for (std::uint64_t seed = 1; seed <= 20; ++seed)
            levels.insert(writeLevel(generateLevel(layout, {24, 18}, seed)));
        QCOMPARE(levels.size(), 20);
    }

    /// Players share levels by their seed, so these values must never change.
    void outputIsPinned_data()
    {
        QTest::addColumn<WallPattern>("layout");
        QTest::addColumn<QByteArray>("digest");
        QTest::newRow("maze") << WallPattern::Maze << QByteArray("eded0f5546a1e792");
        QTest::newRow("rooms") << WallPattern::Rooms << QByteArray("b7a4e5418804b610");
        QTest::newRow("scattered") << WallPattern::Scattered << QByteArray("88a5cb97425ec898");
    }
    void outputIsPinned()
    {
        QFETCH(WallPattern, layout);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const QSize size : {QSize(9, 14), QSize(24, 18), QSize(31, 21), QSize(80, 45)}) {
            for (const std::uint64_t seed : {0ULL, 1ULL, 20'270'101ULL, ~0ULL})
                hash.addData(writeLevel(generateLevel(layout, size, seed)));
        }
        QTEST(hash.result().toHex().left(16), "digest");
    }
};

QSNAKE_TEST(TestGenerator, QCoreApplication)
#include "tst_generator.moc"
