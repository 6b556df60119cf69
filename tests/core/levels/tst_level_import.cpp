#include "core/formats/level_reader.h"
#include "core/formats/level_writer.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

/// Reads text in which | ends a line.
LevelReading readText(QString text)
{
    return readLevel(text.replace('|', '\n').toUtf8(), "File");
}

/// The level as it would be saved, without the header, and with | for the line ends.
QString savedText(const LevelReading &reading)
{
    if (!reading.level)
        return {};
    return QString::fromUtf8(writeLevel(*reading.level))
        .trimmed()
        .replace('\n', '|')
        .section('|', 1);
}

/// The rows of an empty Nibbles level, with some texts written over them from x,y on.
QStringList nibblesRows(const QList<std::pair<Cell, QString>> &texts)
{
    QStringList rows(66, QString(92, '.'));
    for (const auto &[cell, text] : texts)
        rows[cell.y].replace(cell.x, text.size(), text);
    return rows;
}

void addImportColumns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("saved");
    QTest::addColumn<QString>("problems");
}

void verifyImport(LevelFormat format)
{
    QFETCH(QString, text);
    for (const char *lineEnd : {"\n", "\r\n"}) {
        const LevelReading reading = readText(QString(text).replace('|', lineEnd));
        QTEST(savedText(reading), "saved");
        QTEST(summaryOf(reading.problems), "problems");
        QCOMPARE(reading.format, format);
    }
}

} // namespace

class TestLevelImport : public QObject
{
    Q_OBJECT

private slots:
    void nsnake_data()
    {
        addImportColumns();
        const QString room = "start: 3,1 right 3|map:|######|#....#|#....#|######";
        QTest::newRow("keys and comments") << "# ours|; too|name = A = B|Author=Zoë|date = "
                                              "today|comment= Hi ||start|######|#  @ #|"
                                              "#    #|######|end|; more"
                                           << "name: A = B|author: Zoë|comment: Hi|" + room << "";
        QTest::newRow("trimmed, blank lines skipped")
            << " start |  ######||  #  @ #  |\t#    #|######|end"
            << "name: File|" + room << "";
        QTest::newRow("anything else is floor") << "start|######|#x.@o#|#-=+;#|######|end"
                                                << "name: File|" + room << "";
        QTest::newRow("the ring is always wall") << "start|......|...@..|......|......|end"
                                                 << "name: File|" + room << "";
        QTest::newRow("a title") << "My level|start|######|#  @ #|#    #|######|end"
                                 << "name: File|" + room << "";
        QTest::newRow("the last head counts") << "start|######|#@ @ #|#    #|######|end"
                                              << "name: File|" + room << "";
        QTest::newRow("the first row sets the width")
            << "start|######|#  @ ####|# .|######|end"
            << "name: File|" + room << "import-change@3 import-change@4";
        QTest::newRow("no head") << "start|######|#    #|#    #|######|end"
                                 << "name: File|start: 1,1 right 3|map:|######|#....#|#....#|######"
                                 << "no-start start-lacks-room";
        QTest::newRow("wrap joins sealed floor")
            << "start|#########|#  @ #  #|#    #  #|#    #  #|#    #  #|#########|end"
            << "name: File|wrap: both|start: 2,0 right 3|map:|....#..|....#..|....#..|....#.."
            << "import-change@2";
        QTest::newRow("wrap would not help")
            << "start|##########|#  @ #####|#    # ###|#    #####|#    #####|##########|end"
            << "name: File|start: 3,1 right 3|map:|##########|#....#####|#....#.###|#....#####|"
               "#....#####|##########"
            << "sealed-floor@4";
    }
    void nsnake() { verifyImport(LevelFormat::Nsnake); }

    void drawing_data()
    {
        addImportColumns();
        const QString head = "name: File|start: 2,1 right 3|map:|";
        QTest::newRow("three kinds of floor")
            << "##..|  @-|-.\u00a0.|##.." << head + "##..|....|....|##.."
            << "";
        QTest::newRow("leading blanks and short rows")
            << "||    ##|..@|.|    ##||" << head + "....##|......|......|....##"
            << "";
        QTest::newRow("stray blanks do not widen it")
            << "  |##..  |..@. |....|##..| " << head + "##..|....|....|##.."
            << "";
        QTest::newRow("nor do blanks after every row")
            << "##.. |..@. |.... |##.. " << head + "##..|....|....|##.."
            << "";
        QTest::newRow("blanks that square it off count")
            << "##    |  @   |      |      " << head + "##....|......|......|......"
            << "";
        QTest::newRow("an empty line") << "##..|..@.||##.." << head + "##..|....|....|##.."
                                       << "import-change@3";
        QTest::newRow("several starts") << "....|..@.|..@.|...."
                                        << "name: File|start: 2,1 right 3|start: 2,2 right 3|map:|"
                                           "....|....|....|...."
                                        << "";
        QTest::newRow("no start") << "####|....|....|####"
                                  << "name: File|start: 2,2 right 3|map:|"
                                     "####|....|....|####"
                                  << "no-start";
    }
    void drawing() { verifyImport(LevelFormat::Drawing); }

    void drawingOfNibblesSizeIsADrawing()
    {
        const LevelReading reading = readText(nibblesRows({{{5, 5}, "##"}}).join('|'));
        QVERIFY(reading.isPlayable());
        QCOMPARE(reading.format, LevelFormat::Drawing);
    }

    void nibblesWallsAndStarts_data()
    {
        QTest::addColumn<QString>("walls");
        QTest::addColumn<QString>("heads");
        QTest::newRow("today's letters") << "+┃━┗┛┏┓┻┣┫┳╋."
                                         << "▲◀▼▶";
        QTest::newRow("older letters") << "abcdefghijkla"
                                       << "mnop";
    }
    void nibblesWallsAndStarts()
    {
        QFETCH(QString, walls);
        QFETCH(QString, heads);
        const LevelReading reading = readText(nibblesRows({{{0, 65}, walls},
                                                           {{80, 10}, heads[0]},
                                                           {{10, 20}, heads[1]},
                                                           {{30, 20}, heads[2]},
                                                           {{10, 30}, heads[3]}})
                                                  .join('|'));

        Level expected{.name = "File",
                       .wrap = Wrap::Both,
                       .starts = {{{80, 6}, Direction::Up, 5}, // each mark is a tail
                                  {{6, 20}, Direction::Left, 5},
                                  {{30, 24}, Direction::Down, 5},
                                  {{14, 30}, Direction::Right, 5}},
                       .map = Grid<Tile>({92, 66})};
        for (int x = 1; x <= 11; ++x)
            expected.map[{x, 65}] = Tile::Wall;
        QCOMPARE(summaryOf(reading.problems), "");
        QCOMPARE(reading.format, LevelFormat::Nibbles);
        QCOMPARE(reading.level.value(), expected);
    }

    void nibblesWarps_data()
    {
        QTest::addColumn<QString>("ends");
        QTest::addColumn<bool>("isPortal");
        QTest::addColumn<QString>("change");
        QTest::newRow("two capitals") << "RR" << true << "2×2";
        QTest::newRow("one way") << "Zz" << true << "one-way";
        QTest::newRow("one way, exit first") << "sS" << true << "one-way";
        QTest::newRow("a lone capital") << "Q." << false << "random";
        QTest::newRow("a lone exit") << "t." << false << "No warp";
    }
    void nibblesWarps()
    {
        QFETCH(QString, ends);
        QFETCH(bool, isPortal);
        QFETCH(QString, change);
        const LevelReading reading = readText(
            nibblesRows(
                {{{9, 0}, "▶"}, {{3, 3}, "++"}, {{3, 4}, "+" + ends.first(1)}, {{51, 40}, ends[1]}})
                .join('|'));

        QCOMPARE(summaryOf(reading.problems), "import-change@5");
        QVERIFY(reading.problems.front().message.contains(change));
        const std::vector<Portal> pair{{{4, 4}, {51, 40}}};
        QCOMPARE(reading.level->portals, isPortal ? pair : std::vector<Portal>());
        QCOMPARE(reading.level->map, Grid<Tile>({92, 66}));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problems");
        const QString map = "########|#......#|#......#|#......#|#......#|########";
        QTest::newRow("empty") << ""
                               << "not-a-level@1";
        QTest::newRow("blanks") << "     |     |     |     "
                                << "not-a-level@1";
        QTest::newRow("prose") << "Dear Sam,||the snake is back.|Yours|Kim"
                               << "not-a-level@1";
        QTest::newRow("markdown") << "# Title|-----||## Part|- one|- two"
                                  << "not-a-level@1";
        QTest::newRow("a rule") << "-----"
                                << "not-a-level@1";
        QTest::newRow("a program") << "to boil an egg|start|heat|wait|cool|peel|end"
                                   << "not-a-level@1";
        QTest::newRow("a list") << "start|stop|pause|play|rewind"
                                << "not-a-level@1";
        QTest::newRow("no header") << "name: A|start: 3,2|map:|" + map << "not-a-level@1";
        QTest::newRow("map: alone") << "map:|" + map << "not-a-level@1";
        QTest::newRow("no version") << "|qsnake level|map:|" + map << "not-a-level@2";
        QTest::newRow("a typo") << "qsnake levle 1|map:|" + map << "not-a-level@1";
        QTest::newRow("a typo, and no colon") << "qsnak level 1|map|" + map << "not-a-level@1";

        QTest::newRow("drawing: a letter") << map + "|#..x...#"
                                           << "bad-row@7";
        QTest::newRow("drawing: a tab") << "#\t#|" + map << "bad-row@1";
        QTest::newRow("drawing: small") << "###|#.#|###"
                                        << "bad-size@1";
        QTest::newRow("drawing: wide") << map + '|' + QString(257, '#') << "bad-size@1";
        QTest::newRow("drawing: seven starts") << map + "|@@@@@@@#"
                                               << "too-many@7";

        QTest::newRow("nSnake: cut short") << "name=A|start|" + map << "no-map@2";

        QTest::newRow("nSnake: two grids") << "start|" + map + "|end|start|" + map + "|end"
                                           << "too-many@9";
        QTest::newRow("nSnake: no rows") << "start|end"
                                         << "bad-size@1";
        QTest::newRow("nSnake: wide") << "start|" + QString(257, '#') + '|' + map + "|end"
                                      << "bad-size@1";

        const QStringList rows = nibblesRows({{{9, 0}, "▶"}});
        QTest::newRow("Nibbles: cut short") << rows.first(60).join('|') << "bad-size@60";
        QTest::newRow("Nibbles: a short row") << rows.join('|').chopped(1) << "bad-row@66";
        QTest::newRow("Nibbles: another size") << "┏━━┓|┃▶.┃|┃..┃|┗━━┛"
                                               << "bad-row@1";
        QTest::newRow("Nibbles: a strange letter")
            << nibblesRows({{{9, 0}, "▶"}, {{0, 7}, "?"}}).join('|') << "bad-row@8";
        QTest::newRow("Nibbles: seven starts")
            << nibblesRows({{{0, 2}, "▲▲▲▲▲▲▲"}}).join('|') << "too-many@3";
        QTest::newRow("Nibbles: a warp with three ends")
            << nibblesRows({{{0, 2}, "R...R...r"}}).join('|') << "too-many@3";
    }
    void refuses()
    {
        QFETCH(QString, text);
        const LevelReading reading = readText(text);
        QTEST(summaryOf(reading.problems), "problems");
        QVERIFY(!reading.level);
    }

    void whatAChatDoesIsSaid_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problems");
        const QString keys = "qsnake level 1|start: 2,1|map:|";
        const QString level = keys + "####|....|....|####";
        const auto row = [](const char *name, const QString &text, const char *problems) {
            QTest::newRow(name) << text << problems;
        };
        row("fenced", "```|" + level + "|```", "skipped-text@9");
        row("in a message", "Look:|```text|" + level + "|```|Good luck!", "skipped-text@10");
        row("on the fences' lines", "```" + level + "```", "skipped-text@7");
        row("the closing fence alone", level + "|```", "skipped-text@8");
        row("a drawing", "```|####|..@.|....|####|```", "skipped-text@6");
        row("rows after the fence", level + "|```|```|####", "bad-row@8");
        row("two blocks", "```|" + level + "|```|```|" + level + "|```", "too-many@11");
        row("a mistake inside", "```|" + level + "#|```", "bad-row@8");
        row("an empty row", keys + "####|....||....|####", "skipped-text@6");
        row("empty lines round the map", keys + "|####|....|....|####||", "");
        row("dashes beside blanks", "----|. @.|.  .|----", "import-change@1");
        row("dashes alone", "####|--@-|----|####", "");
    }
    void whatAChatDoesIsSaid()
    {
        QFETCH(QString, text);
        const LevelReading reading = readText(text);
        QTEST(summaryOf(reading.problems), "problems");
        QVERIFY(!reading.level || reading.level->map.size() == QSize(4, 4));
        QVERIFY(!reading.level || reading.level->starts.at(0).head == (Cell{2, 1}));
    }

    void aBadByteCostsOnlyItsCharacter()
    {
        const QByteArray grid = "######\n#  @ #\n#    #\n######\n";
        const LevelReading nsnake = readLevel("name=Caf\xe9s\nstart\n" + grid + "end\n", {});
        QCOMPARE(nsnake.level.value().name, "Cafs");
        QCOMPARE(summaryOf(nsnake.problems), "import-change@1");
        QCOMPARE(readLevel("Caf\xe9 Royal\n" + grid, {}).level.value().map, nsnake.level->map);
    }

    void aNibblesWormStopsShortOfAWall()
    {
        const LevelReading reading = readText(nibblesRows({{{5, 5}, "┃▶..┃"}}).join('|'));
        QCOMPARE(reading.level.value().starts.at(0).head, (Cell{8, 5}));
    }
};

QSNAKE_TEST(TestLevelImport, QCoreApplication)
#include "tst_level_import.moc"
