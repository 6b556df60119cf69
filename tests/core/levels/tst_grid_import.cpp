#include "core/editing/drawing_text.h"
#include "core/formats/text_grid.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

const QString yard = "###### #.>..# #..#.# ######";

/// `|` ends a line.
LevelReading readGrid(QString text, const ImportChoices &choices = {})
{
    return readLevel(text.replace('|', '\n').toUtf8(), "Grid", choices);
}

QString cellsRead(const LevelReading &reading)
{
    return reading.level ? writeDrawing(*reading.level).simplified()
                         : reading.problems.front().message;
}

/// The lines of its warnings about the reading itself.
QString linesNoted(const LevelReading &reading)
{
    QStringList lines;
    for (const Problem &problem : reading.problems) {
        if (problem.code == ProblemCode::ImportChange)
            lines << QString::number(problem.line.value_or(0));
    }
    lines.sort();
    return lines.join(' ');
}

} // namespace

class TestGridImport : public QObject
{
    Q_OBJECT

private slots:
    void theSameYard_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("noted");
        const auto row = [](const char *name, const QString &text, const char *noted) {
            QTest::newRow(name) << text << noted;
        };
        const QString letters = "XXXXXX|X @  X|X  X X|XXXXXX";
        const QString commas = "1,1,1,1,1,1|1,0,@,0,0,1|1,0,0,1,0,1|1,1,1,1,1,1";
        const QString emoji = "🧱🧱🧱🧱🧱🧱|🧱⬜@⬜⬜🧱|🧱⬜\ufe0f⬜🧱⬜🧱|🧱🧱🧱🧱🧱🧱";
        row("a plain drawing needs no word", "######|#.@..#|#..#.#|######", "");
        row("letters", letters, "1");
        row("ones and zeros", QString(commas).remove(','), "1");
        row("emoji", emoji, "1");
        row("emoji, indented and spaced out", "  " + QString(emoji).replace("|", "||  "), "1");
        row("commas", commas, "1");
        row("commas after each row", QString(commas).replace("|", ",|"), "1");
        row("commas and blanks", QString(commas).replace(",", ", "), "1");
        row("semicolons", QString(commas).replace(',', ';'), "1");
        row("decimals", QString(commas).replace("0", "0.0").replace("1", "1.0"), "1");
        row("some decimals", QString(commas).replace("|1,0,", "|1.00,-0.0,"), "1");
        row("decimal commas", QString(commas).replace(',', ';').replace("1", "1,0"), "1");
        row("many empty rows of a sheet", commas + QString("|,,,,,").repeated(5), "1");
        row("tabs", QString(commas).replace(',', '\t'), "1");
        row("blanks", QString(commas).replace(',', ' '), "1");
        row("spaced", "# # # # # #|# . @ . . #|# . . # . #|# # # # # #", "1");
        row("spaced, with blank floor", "# # # # # #|#   @     #|#     #   #|# # # # # #", "1");
        row("empty cells", QString(commas).remove('0'), "1");
        row("quoted", QString(commas).replace("1", "\"w\""), "1");
        row("an array", "[" + QString(commas).replace("|", "],|[") + "]", "1");
        row("empty rows of a sheet", ",,,,,|" + commas + "|,,,,,|", "2");
        row("a title", "My yard||" + letters, "1 3");
        row("a title as wide as the grid", "Yard 1|" + letters, "1 2");
        row("a title in a sheet", "My yard,,,,,|" + commas, "1 2");
        row("a heading of letters", "A,B,C,D,E,F|" + commas, "1 2");
        row("an underlined title", "Yard 1|======|" + letters, "1 3");
        row("numbered rows", ",A,B,C,D,E,F|1,w,w,w,w,w,w|2,w,.,@,.,.,w|3,w,.,.,w,.,w|4,w,w,w,w,w,w",
            "1 2 2");
        row("a size", "6 4|" + letters, "1 2");
        row("a size of ones and zeros", "10|" + QString(commas).remove(','), "1 2");
        row("keys round a drawing", "name=A|######|#.@..#|#..#.#|######|end", "1 6");
    }

    void theSameYard()
    {
        QFETCH(QString, text);
        QFETCH(QString, noted);
        const LevelReading reading = readGrid(text);
        QCOMPARE(cellsRead(reading), yard);
        QCOMPARE(linesNoted(reading), noted);
    }

    void aGridWithNoWallIsALevel()
    {
        for (const char *text : {"0000|00@0|0000|0000", "----|--@-|----|----"})
            QCOMPARE(cellsRead(readGrid(text)), ".... ..>. .... ....");
    }

    void pillarsAreNotTakenForSpacing()
    {
        QCOMPARE(readGrid("# # # #|       |# # # #|       |# # # #").level->map.size(),
                 QSize(7, 5));
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QString &text, const char *problem,
                            const QString &words) {
            QTest::newRow(name) << text << problem << words;
        };
        const QString rows = "1,1,1,1|1,0,0,1|1,0,0,1|1,1,1,1";
        row("three symbols", "4 6|######|#    #|#  & #|######", "bad-row@4", "“#”, blank, “&”,");
        row("ragged, with letters", "########|#|#  S  F|#  ##|########", "bad-row@3", "“S”, “F”");
        row("no plain floor", "1111|1221|1221|1111", "bad-row@2", "“1”, “2”");
        row("two plain floors", "0000|0..0|0..0|0000", "bad-row@2", "“0”, “.”");
        row("commas as cells", "######|#,,,,#|#,,,,#|#,,,,#|#,,,,#|######", "bad-row@2",
            "“#”, “,”");
        row("a short row", "11111|10001|1001|10001|11111", "bad-row@3", "width is 4");
        row("a short last row", "11111|10001|10001|10001|1111", "bad-row@5", "width is 4");
        row("two levels", "XXXX|X  X|XXXX|Level two|XXXX|X  X|XXXX", "bad-row@4", "inside");
        const QString small = "XXXXX|X   X|X   X|XXXXX";
        const QString large = "XXXXXXX|X     X|X     X|XXXXXXX";
        row("two mazes with sizes", "4 5|" + small + "|4 7|" + large, "too-many@7", "second grid");
        row("the larger maze first", large + "|Next|" + small, "too-many@6", "second grid");
        row("two mazes alike", small + "||" + small, "too-many@6", "second grid");
        row("two numbered mazes", small + "|2|" + small, "too-many@6", "second grid");
        row("two drawings", QString(small + "||" + large).replace('X', '#'), "too-many@6",
            "second grid");
        row("two tables", rows + "|,,,|" + rows, "too-many@6", "second grid");
        row("too small", "101|010", "bad-size@1", "3×2");
        row("a level without its header", "map:|" + rows, "not-a-level@1", "qsnake level 1");
        row("a Tiled map", "<map>|<data>|" + rows + "|</data>|</map>", "not-a-level@1",
            "text grids and pictures");
        row("JSON", "{\"data\": [|" + rows + "|]}", "not-a-level@1", "text grids and pictures");
        row("a zip", QString::fromLatin1("PK\3\4\24\0\0\0\10\0", 10), "bad-encoding@1",
            "text grids and pictures");
    }

    void saysWhatIsWrong()
    {
        QFETCH(QString, text);
        QFETCH(QString, problem);
        QFETCH(QString, words);
        const LevelReading reading = readGrid(text);
        QCOMPARE(summaryOf(reading.problems), problem);
        QVERIFY2(cellsRead(reading).contains(words), qPrintable(cellsRead(reading)));
    }

    void choicesSettleIt()
    {
        const QString text = "+----+|!.&$.!|!. +.!|+----+";
        QVERIFY(readGrid(text).takesChoices());
        QCOMPARE(cellsRead(readGrid(text, {symbolsNamedBy("+-!"), "&"})), yard);
        QCOMPARE(cellsRead(readGrid("######|# &  #|#  # #|######", {.start = "&"})), yard);
        QCOMPARE(
            cellsRead(readGrid("12,12,12,12,12,12|12,1,7,2,1,12|12,1,1,-1,1,12|12,12,12,12,12,12",
                               {symbolsNamedBy("12,-1"), "7"})),
            yard);
        QVERIFY(!readGrid(text, {symbolsNamedBy("X")}).level);
        QCOMPARE(cellsRead(readGrid("1.0 1.0 1.0 1.0 1.0 1.0|1.0 0.0 2.0e+00 0.0 0.0 1.0|"
                                    "1.0 0.0 0.0 1.0 0.0 1.0|1.0 1.0 1.0 1.0 1.0 1.0",
                                    {symbolsNamedBy("1.0"), symbolNamedBy(u"2.0")})),
                 yard);
    }
};

QSNAKE_TEST(TestGridImport, QCoreApplication)
#include "tst_grid_import.moc"
