#include "core/editing/drawing_text.h"
#include "core/editing/edits.h"
#include "core/editing/materials.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"

using namespace qsnake;

class TestEditorPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void onlyACrateOrAStartSharesAPlate()
    {
        const Cells row{{0, 0}, {1, 0}, {2, 0}, {3, 0}};
        const Level level =
            *withPieces(drawnLevel(">ck~ .... .... ...."), row, PieceKind::Plate, Colour::Blue);
        QCOMPARE(
            std::tuple(countOf(level, PieceKind::Plate), level.pieces.size(), level.starts.size()),
            std::tuple(4, std::size_t{5}, std::size_t{1}));
        QVERIFY(!hasErrors(checkLevel(level).problems));
        QCOMPARE(withGround(level, row, Tile::Fragile), level);
        QCOMPARE(withWalls(level, row).pieces.size(), 1U);
    }

    void arrowsTurnAndMirror()
    {
        const Level level = drawnLevel("E... .>.. .... ...k");
        const Level turned = Canvas(level, boardOf(level))
                                 .transformed(CellTransform::turnRight(boardOf(level)))
                                 ->level();
        QCOMPARE(turned.map[(Cell{3, 0})], Tile::ArrowDown);
        QCOMPARE(turned.pieces.at(0).cell, (Cell{0, 3}));

        const Level mirrored =
            *withMaterial(level, {{0, 2}}, Tile::ArrowRight, Symmetry::LeftRight);
        QCOMPARE(mirrored.map[(Cell{0, 2})], Tile::ArrowRight);
        QCOMPARE(mirrored.map[(Cell{3, 2})], Tile::ArrowLeft);
    }

    void theClipboardHoldsThemAll()
    {
        for (int seed = 0; seed < 100; ++seed) {
            const Level level = randomPieceLevel(seed, 1, 8, {});
            const Level again = *readDrawing(writeDrawing(level), 1);
            QVERIFY(again.map == level.map && again.pieces == level.pieces);
            QVERIFY(std::ranges::is_permutation(again.foods, level.foods));
        }
        QVERIFY(!readDrawing("....\nkey: 9,9", 1));
    }
};

QSNAKE_TEST(TestEditorPuzzles, QApplication)
#include "tst_editor_puzzles.moc"
