#include "core/editing/crates.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"
#include "ui/editor/panels/level_panel.h"
#include "ui/editor/tools/palette_bar.h"

#include <QClipboard>
#include <QComboBox>

using namespace qsnake;

namespace {

const QString flatShore = "...... ...... o>...X ######";
const QString gravityKey = "rule: gravity=on\n";

} // namespace

class TestEditorGravity : public QObject
{
    Q_OBJECT

private slots:
    void aNewLevelBecomesAGravityPuzzleInOneStep()
    {
        EditorDriver editor;
        click(buttonNamed(editor.window, "Gravity"));
        QTRY_VERIFY(editor.verdict().contains("It can be solved") && editor.level().par);
        QCOMPARE(editor.level().map.size(), QSize(14, 10));
        const QString panel = visibleText(*editor.window.findChild<LevelPanel *>());
        QVERIFY(panel.contains("lead every snake") && panel.contains("Hint:"));
        QVERIFY(!panel.contains("Wrap:") && !panel.contains("Seed:"));
        const auto &palette = *editor.window.findChild<PaletteBar *>();
        QVERIFY(buttonNamed(palette, "Spike").isVisible());
        QVERIFY(!buttonNamed(palette, "Plate").isVisible()
                && !visibleText(palette).contains("Arrow"));
        QVERIFY(buttonNamed(palette, "Spike").x()
                > buttonNamed(palette, "Wall").geometry().right());
        for (const char *name : {"Ground", "Play with Rivals"})
            QVERIFY(!actionNamed(editor.window, name).isVisible());

        editor.keys("Ctrl+Z");
        QVERIFY(!editor.window.isWindowModified() && editor.window.document().undoName().isEmpty());
        QVERIFY(actionNamed(editor.window, "Ground").isVisible());
    }

    void listsNameWhatIsOnTheBoard()
    {
        EditorDriver editor(flatShore, gravityKey);
        const auto &scenery = fieldLabelled<QComboBox>(editor.window, "Scenery:");
        QCOMPARE(scenery.currentText(), "Meadow");
        QCOMPARE(scenery.findText("Plain"), -1);

        QString replaced;
        whenDialogOpens([&replaced](QWidget &dialog) {
            replaced = fieldLabelled<QComboBox>(dialog, "Replace:").itemText(1);
            dialog.close();
        });
        editor.keys("Ctrl+H");
        QCOMPARE(replaced, "Air");

        click(buttonNamed(editor.window, "Puzzle"));
        QCOMPARE(scenery.currentText(), "Plain");
    }

    void theStatusBarSaysWhatAKindHasCost()
    {
        EditorDriver editor(flatShore, gravityKey);
        editor.keys("W");
        editor.click({3, 3});
        QCOMPARE(editor.level().map[(Cell{3, 3})], Tile::Spike);
        click(buttonNamed(editor.window, "Arcade"));
        QVERIFY(editor.notice().startsWith("Spikes became walls."));
        editor.click({0, 0}); // the spike is no longer on offer
        QCOMPARE(editor.level().map[(Cell{0, 0})], Tile::Wall);
    }

    void cratesAreDrawnExtendedAndMoved()
    {
        EditorDriver editor(flatShore, gravityKey);
        editor.keys("K K K");
        editor.drag({{2, 2}, {2, 1}});
        editor.click({3, 2});
        editor.drag({{2, 1}, {1, 1}});
        editor.click({4, 0}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.drawing().section("5,2 ", 1).section(" snake", 0, 0),
                 "crate: 2,2 2,1 1,1 4,0 crate: 3,2");

        editor.click({3, 2}, Qt::RightButton);
        editor.keys("S");
        editor.drag({{1, 1}, {2, 1}});
        QVERIFY(editor.drawing().contains("crate: 3,2 3,1 2,1 5,0"));
        QVERIFY(visibleText(editor.window).contains("Crate of 4 cells"));
    }

    void aDragDrawsExactlyItsCells()
    {
        for (const Cells &drawn :
             {Cells{{2, 1}, {3, 1}}, Cells{{3, 1}, {2, 1}}, Cells{{3, 2}, {3, 1}},
              Cells{{2, 1}, {3, 1}, {4, 1}}, Cells{{2, 1}, {3, 1}, {3, 0}}}) {
            EditorDriver editor(flatShore, gravityKey);
            editor.keys("H");
            editor.drag(drawn);
            QCOMPARE(editor.level().starts.size(), 1U);
            QCOMPARE(cellsOf(editor.level().starts.front()), Cells(drawn.rbegin(), drawn.rend()));
        }
    }

    void theStartToolSaysHowToAddASnake()
    {
        EditorDriver editor(flatShore, gravityKey);
        editor.keys("H");
        QVERIFY(visibleText(editor.window).contains("Shift+drag adds another snake."));
        click(buttonNamed(editor.window, "Arcade"));
        QVERIFY(!visibleText(editor.window).contains("another snake"));
    }

    void whatFloatsIsMarked()
    {
        EditorDriver editor(flatShore, gravityKey);
        const auto cell = [&editor] {
            return editor.view.viewport()->grab(editor.view.cellRect({3, 1}).toRect()).toImage();
        };
        editor.keys("K K K");
        editor.click({3, 1});
        editor.moveTo({0, 0});
        QVERIFY(editor.verdict().contains("Nothing holds up the crate at 3,1"));
        QCOMPARE(
            std::ranges::count(editor.view.badges(), CellBadge{{3, 1}, CellBadge::Kind::Floats}),
            1);
        const QImage marked = cell();
        editor.view.setBadges({});
        QVERIFY(cell() != marked);

        editor.click({3, 2});
        QCOMPARE(
            std::ranges::count(editor.view.badges(), CellBadge::Kind::Floats, &CellBadge::kind), 0);
    }

    void theStepperMovesEverySnake()
    {
        EditorDriver editor(flatShore, gravityKey);
        editor.keys("H");
        editor.click({4, 2}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.level().starts.size(), 2U);
        QTRY_VERIFY(editor.verdict().contains("solved in 4 moves")); // one pushes the other home
        const BoardPicture start = editor.view.picture();
        editor.keys(". . .");
        QVERIFY(editor.verdict().contains("Move 3 of 4") && editor.view.picture() != start);
        editor.keys("Esc");
        QVERIFY(editor.view.picture() == start);
    }

    void theVerdictMendsWhatWasPastedFromAnotherKind()
    {
        EditorDriver editor(flatShore, "goal: all");
        QGuiApplication::clipboard()->setText("*");
        editor.keys("Ctrl+V");
        click(buttonNamed(editor.window, "Turn Gravity On"));
        QGuiApplication::clipboard()->setText(".~");
        editor.keys("Down Ctrl+V");
        click(buttonNamed(editor.window, "Remove the Misfits"));
        QVERIFY(editor.notice().contains("Removed: Fragile floor."));
        QVERIFY(editor.drawing().startsWith("*..... ......"));
        QTRY_VERIFY(editor.verdict().contains("solved in 4 moves"));
    }

    void aSnakefallLinkIsPastedAsALevel()
    {
        QGuiApplication::clipboard()->setText(
            "https://example.org/#level=HyRr4JK1&4&5?00000000000000411111/s0?11&10/");
        EditorDriver editor;
        editor.keys("Ctrl+V");
        QVERIFY(hasGravity(editor.level()) && editor.level().map.size() == QSize(5, 4));
        takeWarning();

        auto &document = *editor.window.findChild<LevelDocument *>();
        document.turnIntoPack("Mine", {});
        editor.keys("Ctrl+V");
        QCOMPARE(std::pair(document.pack().size(), document.index()), std::pair(2, 1));
    }
};

QSNAKE_TEST(TestEditorGravity, QApplication)
#include "tst_editor_gravity.moc"
