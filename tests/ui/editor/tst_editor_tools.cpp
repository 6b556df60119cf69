#include "core/board/generator.h"
#include "core/editing/edits.h"
#include "core/formats/level_writer.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QSpinBox>

using namespace qsnake;

namespace {

const char *const emptyRoom = "...... ...... ...... ...... oo>...";
const char *const emptyRoomLetters = "...... ...... ...... ...... ..>...";

void turnWheel(const EditorDriver &editor, QPoint point, int notches)
{
    QWheelEvent event(point, editor.view.viewport()->mapToGlobal(point), {}, {0, 120 * notches},
                      Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(editor.view.viewport(), &event);
    QApplication::processEvents();
}

/// Some keys, and a drag that may end just off the board.
void actAtRandom(EditorDriver &editor, Random &random)
{
    static const QStringList keys =
        QString("B,E,L,R,F,S,H,H,O,K,G,I,P,M,S,X,Y,Z,Ctrl+Left,Ctrl+Down,Ctrl+X,Ctrl+C,Ctrl+C "
                "Ctrl+V,Del,"
                "Ctrl+A,Ctrl+B,Ctrl+Z,Ctrl+Shift+Z,Esc,Space,Shift+Right,Shift+Space,Down")
            .split(',');
    const auto anyCell = [&](int beyond) {
        const QSize size = editor.level().map.size();
        return Cell{random.below(size.width() + beyond), random.below(size.height() + beyond)};
    };
    const auto anyKeys = [&] { editor.keys(keys[random.below(static_cast<int>(keys.size()))]); };

    const Qt::MouseButton button = random.below(4) == 0 ? Qt::RightButton : Qt::LeftButton;
    const Qt::KeyboardModifiers modifiers =
        random.below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
    anyKeys();
    editor.press(anyCell(0), button, modifiers);
    if (random.below(4) == 0) // in mid-stroke
        anyKeys();
    editor.release(anyCell(1), button, modifiers);
    takeWarning(); // a paste can be refused
}

} // namespace

class TestEditorTools : public QObject
{
    Q_OBJECT

private slots:
    void oneDragIsOneNamedStep_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("expected");
        QTest::newRow("brush") << ""
                               << "Paint Walls"
                               << "####.. ...#.. ...#.. ...... ..>...";
        QTest::newRow("line") << "L"
                              << "Draw Line"
                              << "##.... .##... ..##.. ...... ..>...";
        QTest::newRow("hollow") << "R"
                                << "Draw Rectangle"
                                << "####.. #..#.. ####.. ...... ..>...";
        QTest::newRow("filled") << "R R"
                                << "Draw Rectangle"
                                << "####.. ####.. ####.. ...... ..>...";
        QTest::newRow("fill") << "F"
                              << "Fill"
                              << "###### ###### ###### ###### ##>###";
        QTest::newRow("start")
            << "H"
            << "Place Start"
            << "...... ...... ...v.. ...... ...... snake: 3,2 3,1 3,0 2,0 1,0 0,0";
        QTest::newRow("food") << "O"
                              << "Place Food"
                              << "ffff.. ...f.. ...f.. ...... ..>...";
        QTest::newRow("reverse") << "O O O"
                                 << "Place Food"
                                 << "rrrr.. ...r.. ...r.. ...... ..>...";
        QTest::newRow("portals") << "P"
                                 << "Place Portals"
                                 << "A..... ...... ...A.. ...... ..>...";
        QTest::newRow("mirrored") << "M"
                                  << "Paint Walls"
                                  << "###### ..##.. ..##.. ...... ..>...";
        QTest::newRow("half-turn") << "L M M M M"
                                   << "Draw Line"
                                   << "##.... .##... ..##.. ...##. ..>.##";
    }

    void oneDragIsOneNamedStep()
    {
        QFETCH(QString, keys);
        QFETCH(QString, step);
        EditorDriver editor(emptyRoom);
        editor.keys(keys);
        editor.drag({{0, 0}, {3, 0}, {3, 2}});
        QTEST(editor.drawing(), "expected");
        QVERIFY(actionNamed(editor.window, "Undo " + step).isEnabled());

        editor.keys("Ctrl+Z");
        QCOMPARE(editor.drawing(), emptyRoomLetters);
        QVERIFY(!editor.window.isWindowModified());
        editor.keys("Ctrl+Shift+Z");
        QTEST(editor.drawing(), "expected");
    }

    void rightButtonErasesWithAnyTool()
    {
        for (const char *tool : {"B", "E", "L", "R", "F", "S", "H", "O", "P"}) {
            EditorDriver editor("#.f.1. ...... ....1. oo>...");
            editor.keys(tool);
            for (const int x : {0, 2, 4})
                editor.click({x, 0}, Qt::RightButton);
            QCOMPARE(editor.drawing(), "...... ...... ...... ..>...");
        }
    }

    void dragPastTheEdgeStaysOnTheBoard()
    {
        EditorDriver editor(emptyRoom);
        editor.keys("R");
        editor.drag({{3, 1}, {7, 5}});
        QCOMPARE(editor.drawing(), "...... ...### ...#.# ...#.# ..>###");
    }

    void shiftClickDrawsALine()
    {
        EditorDriver editor(emptyRoom);
        editor.click({1, 0});
        editor.click({4, 0}, Qt::LeftButton, Qt::ShiftModifier);
        editor.click({4, 2}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.drawing(), ".####. ....#. ....#. ...... ..>...");
    }

    void hoveringPreviewsAndChangesNothing()
    {
        EditorDriver editor(emptyRoom);
        editor.keys("M");
        const QColor floor = colorAt(editor, {4, 1});
        editor.moveTo({1, 1});
        const QColor previewed = colorAt(editor, {4, 1});
        QVERIFY(previewed != floor);
        QVERIFY(!editor.window.isWindowModified());
        QVERIFY(visibleText(editor.window).contains("Cell 1,1"));

        editor.click({1, 1});
        QVERIFY(colorAt(editor, {4, 1}) != previewed);
    }

    void escapeCancelsAStrokeAndKeepsRedo()
    {
        EditorDriver editor(emptyRoom);
        editor.click({5, 0});
        editor.keys("Ctrl+Z");
        editor.press({0, 0});
        editor.moveTo({3, 0});
        QCOMPARE(editor.drawing().count('#'), 4);
        editor.keys("Esc");
        editor.release({3, 3});
        QCOMPARE(editor.drawing(), emptyRoomLetters);
        editor.keys("Ctrl+Shift+Z");
        QCOMPARE(editor.drawing(), ".....# ...... ...... ...... ..>...");
    }

    void undoInMidStrokeTakesBackThatStroke()
    {
        EditorDriver editor(emptyRoom);
        editor.press({0, 0});
        editor.moveTo({2, 0});
        editor.keys("Ctrl+Z");
        editor.release({2, 3});
        QCOMPARE(editor.drawing(), emptyRoomLetters);
        editor.keys("Ctrl+Shift+Z");
        QCOMPARE(editor.drawing(), "###... ...... ...... ...... ..>...");
    }

    void startTakesHeadingAndLength()
    {
        EditorDriver editor(emptyRoom);
        editor.keys("H H");
        fieldLabelled<QSpinBox>(editor.window, "Length:").setValue(2);
        editor.click({1, 1});
        QVERIFY((editor.level().starts == std::vector<Start>{{{1, 1}, Direction::Down, 2}}));
        editor.press({4, 2}, Qt::LeftButton, Qt::ShiftModifier);
        editor.release({4, 1});
        QCOMPARE(editor.drawing(), "...... .v.... ....^. ...... ......");
    }

    void portalPairTakesTwoClicks()
    {
        EditorDriver editor(emptyRoom);
        editor.keys("P");
        editor.click({2, 4});
        QVERIFY(editor.notice().contains("already"));
        editor.drag({{0, 0}, {3, 3}, {2, 4}});
        editor.click({0, 0});
        editor.moveTo({3, 3});
        QCOMPARE(editor.drawing(), emptyRoomLetters);
        editor.click({4, 1});
        QCOMPARE(editor.drawing(), "A..... ....A. ...... ...... ..>...");
    }

    void halfAPortalPairIsNeverKept()
    {
        for (const char *interruption : {"B", "Ctrl+S", "F5", "Esc"}) {
            EditorDriver editor(emptyRoom);
            editor.keys("P");
            editor.click({0, 0});
            editor.moveTo({3, 3});
            editor.keys(interruption);
            QCOMPARE(editor.drawing(), emptyRoomLetters);
        }
    }

    void selectionMovesFlipsAndTravelsAsText()
    {
        EditorDriver editor("##.... f..... ...... ...... oo>...");
        editor.keys("S");
        editor.drag({{0, 0}, {1, 1}});
        editor.drag({{0, 0}, {2, 1}});
        QCOMPARE(editor.drawing(), "...... ..##.. ..f... ...... ..>...");
        editor.keys("X Ctrl+Right Z");
        QCOMPARE(editor.drawing(), "...... ....#. ...f#. ...... ..>...");

        editor.keys("Ctrl+X");
        QCOMPARE(QApplication::clipboard()->text(), ".#\nf#\n");
        QCOMPARE(editor.drawing(), emptyRoomLetters);
        editor.moveTo({5, 0});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.drawing(), ".....# ....f# ...... ...... ..>...");
        editor.keys("Del");
        QCOMPARE(editor.drawing(), emptyRoomLetters);
    }

    void typedDrawingPastesInAndProseDoesNot()
    {
        EditorDriver editor(emptyRoom);
        QApplication::clipboard()->setText("hello");
        editor.keys("Ctrl+V");
        QVERIFY(takeWarning().contains("“h”"));

        QApplication::clipboard()->setText("#######\r\n#  @  #\r\n");
        editor.keys("PgUp Ctrl+V");
        QCOMPARE(editor.drawing(), "####### #..>..# ....... ....... .......");
        QVERIFY(editor.notice().contains("7×5"));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.drawing(), emptyRoomLetters);
    }

    void keyboardAloneDoesItAll()
    {
        EditorDriver editor(emptyRoom);
        editor.keys("Home PgUp Space Right Right Shift+Right Shift+Right Shift+Down");
        QCOMPARE(editor.drawing(), "#.###. ....#. ...... ...... ..>...");
        editor.keys("Del Home Down L Space Right Right Space");
        QCOMPARE(editor.drawing(), "#.###. ...... ###... ...... ..>...");
        editor.keys("S Shift+Left Ctrl+Down Esc End P Space Down Down Space");
        QCOMPARE(editor.drawing(), "#.###. ...... #....A .##... ..>..A");
        editor.keys("Alt+N Q Return B Up Space");
        QCOMPARE(editor.level().name, "q");
        QCOMPARE(editor.drawing(), "#.###. ...... #....A .##..# ..>..A");
    }

    void shiftAndArrowsGoOnWithASelection()
    {
        EditorDriver editor(emptyRoom);
        editor.keys("S Home PgUp Right Shift+Right Shift+Right Shift+Down");
        QCOMPARE(editor.window.document().canvas().selection(), QRect(1, 0, 3, 2));
        editor.keys("Down Shift+Left");
        QCOMPARE(editor.window.document().canvas().selection(), QRect(2, 2, 2, 1));
    }

    void zoomKeepsTheCellUnderTheCursorAndPanMovesIt()
    {
        EditorDriver editor;
        const QRectF fitted = editor.view.cellRect({3, 4});
        const QPoint point = fitted.center().toPoint();
        for (const int notches : {1, 3, -6, 4}) {
            const int before = editor.view.cellSize();
            turnWheel(editor, point, notches);
            QCOMPARE(editor.view.cellSize() > before, notches > 0);
            QCOMPARE(editor.view.cellAt(point), (Cell{3, 4}));
        }

        const QPoint target = editor.pointOf({6, 6});
        editor.press({3, 4}, Qt::MiddleButton);
        QTest::mouseMove(editor.window.windowHandle(), target);
        QTest::mouseRelease(editor.window.windowHandle(), Qt::MiddleButton, {}, target);
        QCOMPARE(editor.pointOf({3, 4}), target);
        QVERIFY(!editor.window.isWindowModified());

        editor.keys("Ctrl+0");
        QTRY_COMPARE(editor.view.cellRect({3, 4}), fitted);
    }

    void anyEditsCanBeSavedUndoneAndRedone()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            EditorDriver editor;
            Level first = randomLevel(seed, 1 + static_cast<int>(seed % 3));
            first.name = "Random";
            QVERIFY(!saveLevel(editor.path(), first));
            editor.window.openLevel(editor.path());
            QApplication::clipboard()->setText("#f\n");

            Random random(seed);
            for (int round = 0; round < 100; ++round) {
                actAtRandom(editor, random);
                const LevelReading reading = readLevel(writeLevel(editor.level()), {});
                QCOMPARE(reading.level.value(), editor.level());
                for (const Problem &problem : reading.problems) {
                    QVERIFY2(problem.code < ProblemCode::OffMap
                                 || problem.code > ProblemCode::Overlap,
                             qPrintable(problem.message));
                }
            }

            editor.keys("Esc");
            const Level last = editor.level();
            int steps = 0;
            for (; !editor.window.document().undoName().isEmpty(); ++steps)
                editor.keys("Ctrl+Z");
            QVERIFY(steps > 20);
            QCOMPARE(editor.level(), first);
            QVERIFY(!editor.window.isWindowModified());
            editor.keys(QString("Ctrl+Y ").repeated(steps));
            QCOMPARE(editor.level(), last);
        }
    }

    void cuttingAndPastingLosesNothing()
    {
        EditorDriver editor("1..... .ooo>. ...... o>...1");
        editor.keys("S");
        editor.drag({{4, 0}, {0, 1}});
        editor.keys("Ctrl+X");
        editor.moveTo({0, 1});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.drawing(), "...... A..... ....>. .>...A");
        QCOMPARE(editor.level().starts.back().length, 4);
        QCOMPARE(editor.notice(), "");
    }

    void whatAnEditRemovesIsSaid()
    {
        EditorDriver editor("1....# .oo>.f ...... .....1");
        editor.keys("Ctrl+A Ctrl+Right");
        QCOMPARE(editor.notice(),
                 "That removed 1 portal pair, 1 food, 1 wall. Undo takes it back.");
        editor.keys("Ctrl+Left");
        QCOMPARE(editor.notice(), "");
        editor.keys("E");
        editor.click({0, 0});
        QVERIFY(editor.notice().contains("1 portal pair"));
    }

    void undoCancelsHalfAPortalPair()
    {
        EditorDriver editor("...... .oo>.. ...... ......");
        editor.click({0, 0});
        editor.keys("P");
        editor.click({0, 3});
        editor.keys("Ctrl+Z");
        editor.click({5, 3});
        editor.click({5, 0});
        QCOMPARE(editor.drawing(), "#....A ...>.. ...... .....A");
    }
};

QSNAKE_TEST(TestEditorTools, QApplication)
#include "tst_editor_tools.moc"
