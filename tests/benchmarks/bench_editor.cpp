#include "core/editing/edits.h"
#include "core/formats/level_writer.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"
#include "ui/editor/pack/level_strip.h"

#include <QApplication>
#include <QScrollBar>

using namespace qsnake;

namespace {

/// The largest board, with walls on `percent` of its cells.
Level hugeLevel(int percent, int starts)
{
    Level level = blankLevel({limits::maxSide, limits::maxSide});
    Random random(1);
    Cells walls;
    for (const Cell cell : level.map.cells()) {
        if (random.below(100) < percent)
            walls.push_back(cell);
    }
    level = withErased(withWalls(level, walls), areaCells({50, 120, 30, 16}));
    for (int index = 1; index < starts; ++index)
        level = *withStartAdded(level, {{64, 128 + index}});
    return level;
}

/// Its levels all differ, and one in fifty is of the largest size.
QString writePackOf(const Scratch &scratch, int count)
{
    const Level huge = hugeLevel(30, 1);
    LevelPack pack{.name = "Many"};
    for (int number = 1; number <= count; ++number) {
        Level level = number % 50 == 0 ? huge : withBorder(newLevel({24, 18}, {}));
        level.name = QString::number(number);
        pack.levels.push_back({writeLevel(level)});
    }
    return scratch.write("many.snakepack", *writePack(pack));
}

} // namespace

class BenchEditor : public QObject
{
    Q_OBJECT

private slots:
    void mouseMove_data()
    {
        QTest::addColumn<int>("wallPercent");
        QTest::addColumn<int>("starts");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<bool>("dragging");
        QTest::newRow("brush, empty board") << 0 << 1 << "" << true;
        QTest::newRow("brush, 30% walls") << 30 << 1 << "" << true;
        QTest::newRow("brush, mirrored both ways, six starts") << 30 << 6 << "M M M" << true;
        QTest::newRow("filled rectangle") << 30 << 1 << "R R" << true;
        QTest::newRow("moving a selection of everything") << 30 << 1 << "Ctrl+A" << true;
        QTest::newRow("preview of the brush") << 30 << 1 << "" << false;
        QTest::newRow("preview of a fill") << 30 << 1 << "F" << false;
    }

    /// One move to another cell: the tool, the repaint, and showing the check's latest report.
    void mouseMove()
    {
        QFETCH(int, wallPercent);
        QFETCH(int, starts);
        QFETCH(QString, keys);
        QFETCH(bool, dragging);

        EditorDriver editor;
        editor.window.resize(1920, 1080);
        QVERIFY(!saveLevel(editor.path(), hugeLevel(wallPercent, starts)));
        editor.window.openLevel(editor.path());
        editor.keys(keys);
        QApplication::processEvents();
        if (dragging)
            editor.press({140, 4});

        // To and fro in long jumps, a row lower each time, so that every move paints.
        int move = 0;
        QBENCHMARK {
            ++move;
            editor.moveTo({move % 2 == 0 ? 150 : 190, 5 + move % 240});
            QApplication::processEvents();
        }
        QCOMPARE(editor.window.isWindowModified(), dragging);
    }

    void openPack_data()
    {
        QTest::addColumn<int>("levels");
        QTest::newRow("10 levels") << 10;
        QTest::newRow("1,000 levels") << 1'000;
    }

    /// Up to the first paint.
    void openPack()
    {
        QFETCH(int, levels);
        EditorDriver editor;
        const QString path = writePackOf(editor.scratch, levels);
        QBENCHMARK {
            editor.window.openLevel(path);
            editor.window.repaint();
        }
        QCOMPARE(editor.window.document().pack().size(), levels);
    }

    void scrollStrip_data() { openPack_data(); }

    /// One page further, while the pictures of the pages before are being made.
    void scrollStrip()
    {
        QFETCH(int, levels);
        EditorDriver editor;
        editor.window.openLevel(writePackOf(editor.scratch, levels));
        QApplication::processEvents();
        QScrollBar &bar = *editor.window.findChild<LevelStrip *>()->verticalScrollBar();
        QVERIFY(bar.maximum() > 0);
        QBENCHMARK {
            bar.setValue(bar.value() == bar.maximum() ? 0 : bar.value() + bar.pageStep());
            QApplication::processEvents();
        }
    }

    void check_data()
    {
        QTest::addColumn<int>("wallPercent");
        QTest::addColumn<int>("starts");
        QTest::newRow("empty board") << 0 << 1;
        QTest::newRow("30% walls, six starts") << 30 << 6;
    }

    /// What runs on another thread during a drag, and once more when the button is released.
    void check()
    {
        QFETCH(int, wallPercent);
        QFETCH(int, starts);
        const Level level = hugeLevel(wallPercent, starts);
        QBENCHMARK {
            QVERIFY(!hasErrors(checkLevel(level).problems));
        }
    }
};

QSNAKE_TEST(BenchEditor, QApplication)
#include "bench_editor.moc"
