#include "core/editing/drawing_text.h"
#include "core/editing/edits.h"
#include "core/editing/resize.h"
#include "core/editing/selection.h"
#include "core/editing/things.h"
#include "core/formats/level_writer.h"
#include "core/storage/drafts.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDir>

using namespace qsnake;

namespace {

Level sketch(QString rows)
{
    return *readDrawing(rows.replace(' ', '\n'), 3);
}

QString lettersOf(const Level &level)
{
    return writeDrawing(level).simplified();
}

template <typename T>
QString messageOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

} // namespace

class TestEditing : public QObject
{
    Q_OBJECT

private slots:
    void blankLevelsOfAnySizePlay()
    {
        for (const QSize size : {QSize(4, 4), QSize(5, 5), QSize(4, 256), QSize(256, 256)})
            QCOMPARE(summaryOf(checkLevel(blankLevel(size)).problems), "");
    }

    void linesHaveNoGapAndNoDetour()
    {
        const Cell from{7, 7};
        for (const Cell to : CellRange({15, 15})) {
            const Cells line = lineCells(from, to);
            QCOMPARE(line.front(), from);
            QCOMPARE(line.back(), to);
            QCOMPARE(std::ssize(line), std::abs(to.x - from.x) + std::abs(to.y - from.y) + 1);
            for (std::size_t index = 1; index < line.size(); ++index) {
                const Cell cell = line[index];
                QCOMPARE(
                    std::abs(cell.x - line[index - 1].x) + std::abs(cell.y - line[index - 1].y), 1);
            }
        }
        QCOMPARE(lettersOf(withWalls(sketch("...... ...... ......"), lineCells({0, 0}, {5, 2}))),
                 "##.... .####. ....##");
    }

    void symmetry_data()
    {
        QTest::addColumn<Symmetry>("symmetry");
        QTest::addColumn<QString>("expected");
        QTest::newRow("none") << Symmetry::None << "#.#.. ..... .....";
        QTest::newRow("left-right") << Symmetry::LeftRight << "#.#.# ..... .....";
        QTest::newRow("top-bottom") << Symmetry::TopBottom << "#.#.. ..... #.#..";
        QTest::newRow("both") << Symmetry::Both << "#.#.# ..... #.#.#";
        QTest::newRow("half-turn") << Symmetry::HalfTurn << "#.#.. ..... ..#.#";
    }

    void symmetry()
    {
        QFETCH(Symmetry, symmetry);
        QFETCH(QString, expected);
        const Cells cells = withMirrorImages(Cells{{0, 0}, {2, 0}, {-1, 0}}, {5, 3}, symmetry);
        QCOMPARE(lettersOf(withWalls(sketch("..... ..... ....."), cells)), expected);
        QCOMPARE(std::ssize(cells), expected.count('#'));
    }

    void regionStopsAtDiagonalWalls()
    {
        const Level level = sketch("..#. .#.. #...");
        QCOMPARE(lettersOf(withWalls(level, regionCells(level.map, {0, 0}))), "###. ##.. #...");
    }

    void wallsReplaceFoodAndGoRoundTheRest()
    {
        const Level level = sketch(">fA.A.");
        QCOMPARE(lettersOf(withWalls(level, areaCells(boardOf(level)))), ">#A#A#");
    }

    void erasingKeepsOnlyTheLastStart()
    {
        const Level level = sketch(">f#A<.A");
        QCOMPARE(lettersOf(withErased(level, areaCells({0, 0, 4, 1}))), "....<..");
        QCOMPARE(lettersOf(withErased(level, areaCells(boardOf(level)))), ">......");
    }

    void thingsClearTheirCellButNeverShareOne()
    {
        const Level level = sketch(">#f.A.A<");
        QCOMPARE(lettersOf(*withFood(level, areaCells(boardOf(level)), FoodKind::Speed)),
                 ">sssAsA<");
        QCOMPARE(lettersOf(*withPortal(level, {{1, 0}, {2, 0}})), ">BB.A.A<");
        QCOMPARE(lettersOf(*withStartsMoved(level, {{{1, 0}, Direction::Up}})), ".^f.A.A<");
        QCOMPARE(lettersOf(*withStartsMoved(level, {{{7, 0}, Direction::Up}})), ">#f.A.A^");
        QCOMPARE(lettersOf(*withStartAdded(level, {{2, 0}, Direction::Up})), ">#^.A.A<");
        QVERIFY(messageOf(withStartsMoved(level, {Start{{4, 0}}})).contains("already"));
        QVERIFY(messageOf(withPortal(level, {{3, 0}, {0, 0}})).contains("already"));
        QVERIFY(messageOf(withPortal(level, {{3, 0}, {8, 0}})).contains("off the board"));
    }

    void placingTheSameFoodAgainChangesNothing()
    {
        const Level level = sketch(">fsf");
        QCOMPARE(*withFood(level, {{1, 0}}, FoodKind::Plain), level);
    }

    void limitsAreKept()
    {
        QVERIFY(messageOf(withStartAdded(sketch(">>>>>>."), {{6, 0}})).contains("at most 6"));
        const Level wide = blankLevel({100, 40});
        QVERIFY(withFood(wide, areaCells({0, 0, 100, 10}), FoodKind::Plain));
        QVERIFY(!withFood(wide, areaCells({0, 0, 91, 11}), FoodKind::Plain));
        const Level full = sketch("ABCDEFGHIJKLMNOP. ABCDEFGHIJKLMNOP.");
        QVERIFY(messageOf(withPortal(full, {{16, 0}, {16, 1}})).contains("at most 16"));
    }

    void resize_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<Qt::Alignment>("anchor");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QList<int>>("cut"); // walls, starts, foods, portals
        const Qt::Alignment centre = Qt::AlignCenter;
        QTest::newRow("grow") << QSize(6, 3) << centre << ".#A.f. ..>... .#.A#."
                              << QList{0, 0, 0, 0};
        QTest::newRow("top left") << QSize(3, 2) << (Qt::AlignTop | Qt::AlignLeft) << "#.. .>."
                                  << QList{2, 0, 1, 1};
        QTest::newRow("start moves") << QSize(2, 4) << (Qt::AlignBottom | Qt::AlignRight)
                                     << ".. .f >. .#" << QList{2, 1, 0, 1};
    }

    void resize()
    {
        QFETCH(QSize, size);
        QFETCH(Qt::Alignment, anchor);
        const Level level = sketch("#A.f .>.. #.A#");
        const QRect area = resizedArea(level.map.size(), size, anchor);
        QTEST(lettersOf(resizedTo(level, area)), "expected");
        const CutOff cut = cutOffBy(level, area);
        QTEST((QList{cut.walls, cut.starts, cut.foods, cut.portals}), "cut");
    }

    void selectionFlipsAndTurnsWithItsThings()
    {
        const QRect area(0, 0, 3, 3);
        const Canvas canvas(sketch("##A. .>.. f..A"), area);
        const auto after = [&](const CellTransform &transform) {
            return lettersOf(canvas.transformed(transform)->level());
        };
        QCOMPARE(after(CellTransform::flipLeftRight(area)), "A##. .<.. ..fA");
        QCOMPARE(after(CellTransform::flipTopBottom(area)), "f... .>.. ##AA");
        QCOMPARE(after(CellTransform::turnRight(area)), "f.#. .v#. ..AA");
        QCOMPARE(after(CellTransform::turnLeft(area)), "A... #^.. #.fA");
    }

    void fourTurnsBringAnySelectionBack()
    {
        const Level level = randomLevel(7, 2);
        for (const Cell corner : CellRange({4, 4})) {
            for (const auto turn : {&CellTransform::turnLeft, &CellTransform::turnRight}) {
                Canvas canvas(level, areaBetween({}, corner));
                for (int count = 0; count < 4; ++count)
                    canvas = *canvas.transformed(turn(canvas.selection()));
                QCOMPARE(canvas.level(), level);
            }
        }
    }

    void floatingSelectionGivesBackWhatItCovered()
    {
        Canvas canvas(sketch("#s.f#.>"), {0, 0, 2, 1});
        const auto shift = [&canvas](int right) {
            canvas = *canvas.transformed(CellTransform::shift(right, 0));
            return lettersOf(canvas.level());
        };
        QCOMPARE(shift(3), "...#s.>");
        QCOMPARE(shift(-4), "s..f#.>");
        QCOMPARE(shift(7), "...f#.>"); // the only start is never covered
        QCOMPARE(shift(-5), ".#sf#.>");
        QVERIFY(!canvas.transformed(CellTransform::shift(6, 0)));
    }

    void pastedStartReplacesAnOnlyStart()
    {
        const Clipping drawing{sketch("#^")};
        QCOMPARE(lettersOf(Canvas::pasted(sketch(">.f#"), drawing, {2, 0})->level()), "..#^");
        QCOMPARE(lettersOf(Canvas::pasted(sketch("><f#"), drawing, {2, 0})->level()), "><#^");
        QVERIFY(!Canvas::pasted(sketch(">>>>>>.."), drawing, {6, 0}));
    }

    void readsDrawings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("every letter") << "#.^>v<\nfsrA.A\n"
                                      << "#.^>v< fsrA.A";
        QTest::newRow("typed") << "\r\n  ##\r\n#-@\r\n\r\n#\r\n\r\n"
                               << "..## #.>. .... #...";
        QTest::newRow("whole file")
            << QString(writeLevel(blankLevel({4, 4}))) << ".... .... ..>. ....";
        QTest::newRow("nothing") << " \n"
                                 << "There is no drawing in the text.";
        QTest::newRow("prose")
            << "##\n#x"
            << "Line 2: This map row has “x” in it. Write walls as “#” and floor as “.”.";
        QTest::newRow("tab") << "#\t#"
                             << "Line 1: This map row has a tab in it. Write floor as “.”.";
        QTest::newRow("lone portal") << "#B"
                                     << "“B” marks a portal pair, so it has to stand twice.";
        QTest::newRow("starts") << "@@@@@@@"
                                << "A level has at most 6 starts.";
        QTest::newRow("wide") << QString(257, '#') << "The drawing is larger than 256×256.";
        QTest::newRow("tall") << QString("#\n").repeated(257)
                              << "The drawing is larger than 256×256.";
    }

    void readsDrawings()
    {
        QFETCH(QString, text);
        const Result<Level> drawing = readDrawing(text, 3);
        QTEST(drawing ? lettersOf(*drawing) : drawing.error().message, "expected");
    }

    void draftSurvivesWithItsOrigin()
    {
        const Scratch scratch;
        Draft draft{randomLevel(3, 2), "/odd place/100% “mine”\nreally.snake",
                    QByteArray("\0 \n", 3)};
        std::get<Level>(draft.content).name.clear();
        QVERIFY(!DraftFile(scratch.folders()).write(draft));

        const DraftFile orphan = DraftFile::claimOrphan(scratch.folders()).value();
        QVERIFY(*orphan.read() == draft);
        QVERIFY(loadLevel(orphan.path()).isPlayable());

        QVERIFY(!saveFile(orphan.path(),
                          "\xef\xbb\xbf" + contentsOf(orphan.path()).replace('\n', "\r\n")));
        QVERIFY(*orphan.read() == draft);
    }

    void draftsAreClaimedOneAtATime()
    {
        const Scratch scratch;
        scratch.write("data/drafts/a.snake", "");
        scratch.write("data/drafts/b.snake", "");
        const DraftFile first = DraftFile::claimOrphan(scratch.folders()).value();
        const QString second = DraftFile::claimOrphan(scratch.folders()).value().path();
        QVERIFY(second != first.path());
        QVERIFY(!DraftFile::claimOrphan(scratch.folders(), {second}));
    }

    void heldDraftIsNobodyElses()
    {
        const Scratch scratch;
        QVERIFY(!hasOrphanedDrafts(scratch.folders()));
        {
            DraftFile held(scratch.folders());
            DraftFile other(scratch.folders());
            QVERIFY(!held.write({randomLevel(1)}));
            QVERIFY(!other.write({randomLevel(2)}));
            QVERIFY(!hasOrphanedDrafts(scratch.folders()));
            other.discard();
            QCOMPARE(std::get<Level>(held.read()->content).map, randomLevel(1).map);
        }
        const std::optional<DraftFile> claimed = DraftFile::claimOrphan(scratch.folders());
        QVERIFY(claimed);
        QVERIFY(!hasOrphanedDrafts(scratch.folders()));
    }

    void damagedDraftSaysWhy()
    {
        for (const char *bytes :
             {"", "; draft ", "; draft 00 a\n", "; draft 00\nqsnake level 1\n"}) {
            const Scratch scratch;
            scratch.write("data/drafts/damaged.snake", bytes);
            QVERIFY(!messageOf(DraftFile::claimOrphan(scratch.folders()).value().read()).isEmpty());
        }
    }

    void aWholeBoardTurns()
    {
        Level level = sketch("#A.f. .>..A");
        level.wrap = Wrap::Horizontal;
        const Canvas turned =
            *Canvas(level, boardOf(level)).transformed(CellTransform::turnRight(boardOf(level)));
        QCOMPARE(lettersOf(turned.level()), ".# vA .. .f A.");
        QCOMPARE(turned.level().wrap, Wrap::Vertical);
        QCOMPARE(turned.transformed(CellTransform::turnLeft(turned.selection()))->level(), level);
    }

    void aSelectionComesRoundAWrap()
    {
        Level level = sketch("..#f >..#");
        level.wrap = Wrap::Horizontal;
        const Canvas all = *Canvas(level, boardOf(level)).transformed(CellTransform::shift(1, 0));
        QCOMPARE(lettersOf(all.level()), "f..# #>..");
        QCOMPARE(all.selection(), boardOf(level));

        const Canvas part = *Canvas(level, {2, 0, 2, 1}).transformed(CellTransform::shift(1, 0));
        QCOMPARE(lettersOf(part.level()), "f..# >..#");
        QVERIFY(part.selects({0, 0}) && part.selects({3, 0}) && !part.selects({2, 0}));
        QCOMPARE(lettersOf(part.copied().drawing), "#f");
        QCOMPARE(lettersOf(part.cut().first), ".... >..#");
        QCOMPARE(part.transformed(CellTransform::shift(3, 0))->level(), level);
    }

    /// Whatever is done to a selection, each thing is still there or is counted as lost.
    void noThingGoesUncounted()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Level level = randomLevel(round, 2);
            const auto anyCell = [&] {
                return Cell{random.below(level.map.width()), random.below(level.map.height())};
            };
            Canvas canvas(level, areaBetween(anyCell(), anyCell()));
            const QRect area = canvas.selection();
            const std::array changes{
                CellTransform::turnLeft(area), CellTransform::flipLeftRight(area),
                CellTransform::shift(random.below(5) - 2, random.below(5) - 2)};
            const auto [rest, clipping] = canvas.cut();
            const Result<Canvas> after =
                round % 4 == 3 ? Canvas::pasted(rest, clipping, {area.left(), area.top()})
                               : canvas.transformed(changes.at(round % 4));
            if (!after)
                continue;
            CutOff lost = after->lost().value_or(CutOff());
            lost.walls = 0;
            QVERIFY(thingsLost(level, after->level()) == lost);
            QVERIFY(round % 4 != 3 || lost.isEmpty());
            QVERIFY(!summaryOf(checkLevel(after->level()).problems)
                         .contains(QRegularExpression("off-map|in-wall|overlap")));
        }
    }

    void blankLinesAmongADrawingsPiecesDoNotCount()
    {
        const Result<Level> drawing = readDrawing("....\n....\n\nkey: 1,1\n   \nexit: 2,0\n ", 3);
        QVERIFY(drawing);
        QCOMPARE(drawing->map.size(), QSize(4, 2));
        QCOMPARE(drawing->pieces.size(), 2U);
    }
};

QSNAKE_TEST(TestEditing, QCoreApplication)
#include "tst_editing.moc"
