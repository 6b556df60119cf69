#include "core/editing/edits.h"
#include "core/game/puzzle_history.h"
#include "core/puzzles/puzzle_generator.h"
#include "core/storage/files.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"
#include "ui/editor/files/document_file.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QDir>
#include <QSpinBox>

using namespace qsnake;

namespace {

const QString straightRun = ">..X .... .... ....";
const QString flatKeys = "rule: turn-based=on\nrule: foods=0\n";

Cells badgedCells(const EditorDriver &editor, CellBadge::Kind kind)
{
    Cells cells;
    for (const CellBadge &badge : editor.view.badges()) {
        if (badge.kind == kind)
            cells.push_back(badge.cell);
    }
    return cells;
}

/// As the window for test play reports it.
void testPlay(EditorDriver &editor, const QString &moves)
{
    editor.window.showTrace(
        PlayTrace::of(puzzleAfter(*makeSetup({.level = editor.level()}), parseMoves(moves))));
}

void keepSolution(EditorDriver &editor, const QString &moves)
{
    testPlay(editor, moves);
    click(buttonNamed(editor.window, "Keep as My Solution"));
}

} // namespace

class TestEditorStudy : public QObject
{
    Q_OBJECT

private slots:
    void theVerdictCountsGradesAndMarksWhatIsIdle()
    {
        EditorDriver editor(">... ...X .... c...", flatKeys);
        QTRY_VERIFY(editor.verdict().contains("Grade: Easy. It has 4 shortest solutions."));
        QVERIFY(editor.verdict().contains("1 thing plays no part"));
        QVERIFY((badgedCells(editor, CellBadge::Kind::Idle) == Cells{{0, 3}}));
        // Not by a click, during which the next answer might already arrive.
        editor.window.findChild<LevelDocument *>()->edit("Erase",
                                                         withErased(editor.level(), {{0, 3}}));
        QVERIFY(editor.view.badges().empty() && !editor.verdict().contains("Grade"));
        editor.click({3, 0});
        QTRY_VERIFY(editor.verdict().contains("It has 3 shortest solutions."));
    }

    void aSuggestionIsTakenByAClickOrByKeys()
    {
        EditorDriver editor(straightRun, flatKeys + "par: 3");
        editor.keys("O F9"); // whatever is chosen in the palette
        QTRY_VERIFY(editor.verdict().contains("Wall at 1,0 makes it 5 moves."));
        QVERIFY(std::ranges::count(editor.view.badges(),
                                   CellBadge{{2, 0}, CellBadge::Kind::Harder, Tile::Wall, 2}));
        editor.click({2, 0});
        QCOMPARE(editor.drawing(), ">.#. .... .... .... exit: 3,0");
        QCOMPARE(editor.window.document().undoName(), "Make It Harder");

        QTRY_VERIFY(editor.verdict().contains("Wall at 2,1 makes it 7 moves.")); // it looks again
        editor.keys("F9 Space");
        QTRY_COMPARE(editor.level().par, 7);
        editor.keys("Ctrl+Z Ctrl+Z");
        QVERIFY(!editor.window.isWindowModified() && editor.view.badges().empty());
    }

    void anArcadeLevelHasNothingToStepThroughOrHarden()
    {
        EditorDriver editor;
        const BoardPicture level = editor.view.picture();
        editor.keys(". F9");
        QVERIFY(editor.view.picture() == level && !editor.verdict().contains("Trying"));
    }

    void escapeHidesTheSuggestions()
    {
        EditorDriver editor(straightRun, flatKeys);
        editor.keys("F9");
        QTRY_VERIFY(!badgedCells(editor, CellBadge::Kind::Harder).empty());
        editor.keys("Esc O");
        editor.click({2, 0});
        QCOMPARE(editor.drawing(), ">.f. .... .... .... exit: 3,0");
    }

    void aStoppedSearchSaysWhatItLeftOut()
    {
        EditorDriver editor;
        Level large = drawnLevel(straightRun, flatKeys);
        large.map = Grid<Tile>({200, 200});
        editor.window.findChild<LevelDocument *>()->reset(large);
        QTRY_VERIFY(editor.verdict().contains("solved in 3 moves"));
        editor.keys("F9");
        click(buttonNamed(editor.window, "Stop"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.verdict().contains("could not be tried"), 120'000);
    }

    void theDesignersSolutionIsWatched()
    {
        EditorDriver editor(">.#X .... .... ....", flatKeys);
        testPlay(editor, "RD");
        QVERIFY(!editor.verdict().contains("You won"));
        keepSolution(editor, "RDRRU");
        QTRY_VERIFY(editor.verdict().contains("works, and none is shorter"));

        editor.click({2, 1});
        QTRY_VERIFY(editor.verdict().contains("solved in 7 moves, but not your way"));
        QVERIFY(editor.verdict().contains("blocked at move 3 of 5"));
        QVERIFY((badgedCells(editor, CellBadge::Kind::Breaks) == Cells{{2, 1}}));
        click(buttonNamed(editor.window, "Mine"));
        editor.keys(". . .");
        QVERIFY(editor.verdict().contains("Move 2 of 2"));

        editor.keys("Esc Ctrl+Z");
        editor.click({2, 0}, Qt::RightButton);
        QTRY_VERIFY(editor.verdict().contains("solved in 3 moves, which beats your way"));
        editor.keys("F9");
        QTRY_VERIFY(
            editor.verdict().contains("Wall at 2,0 makes it 5 moves. Your solution still works."));

        editor.keys("Esc");
        actionNamed(editor.window, "Forget My Solution").trigger();
        QVERIFY(!editor.verdict().contains("beats your way"));
        editor.keys("Ctrl+Z");
        QVERIFY(editor.verdict().contains("beats your way"));
    }

    void theStripWatchesTheDesignersSolutionToo()
    {
        EditorDriver editor(">.#X .... .... ....", flatKeys);
        keepSolution(editor, "RDRRU");
        QTRY_VERIFY(spokenCard(editor.window, 0).endsWith("no problems found"));
        editor.click({2, 0}, Qt::RightButton);
        QTRY_VERIFY(spokenCard(editor.window, 0).endsWith("a shorter solution than yours"));
        editor.click({2, 1});
        QTRY_VERIFY(spokenCard(editor.window, 0).endsWith("your solution no longer works"));
        actionNamed(editor.window, "Forget My Solution").trigger();
        QTRY_VERIFY(spokenCard(editor.window, 0).endsWith("no problems found"));

        const QString pack = editor.scratch.path("mine.snakepack");
        answerFileDialog(pack);
        editor.keys("Ctrl+Z Ctrl+Shift+N");
        editor.keys("Ctrl+Shift+PgUp Ctrl+S");
        EditorWindow later(editor.profile);
        later.openLevel(pack); // its second level has not been in view
        QTRY_VERIFY(spokenCard(later, 1).endsWith("your solution no longer works"));
    }

    void aCopyWithoutASolutionLeavesItsTwinsStored()
    {
        EditorDriver editor;
        const QByteArray text = writeLevel(drawnLevel(straightRun, flatKeys));
        const QString pack = editor.scratch.write(
            "twins.snakepack", *writePack({.name = "Twins", .levels = {{text}, {text}}}));
        editor.window.openLevel(pack);
        editor.keys("Ctrl+PgDown Ctrl+PgUp");
        keepSolution(editor, "RRR");

        EditorWindow later(editor.profile);
        later.openLevel(pack);
        QCOMPARE(later.document().solution(), "RRR");
    }

    void aSolutionMayEndInAFallOrMissItsSnake()
    {
        EditorDriver editor("...... ...... >.>..X ######", "rule: gravity=on");
        keepSolution(editor, "2RRR1RRRRR");
        editor.click({4, 3}, Qt::RightButton);
        QVERIFY(editor.verdict().contains("loses at move 2 of 8"));
        editor.click({2, 2}, Qt::RightButton);
        QVERIFY(editor.verdict().contains("blocked at move 1 of 8"));
    }

    void aSolutionStaysWithItsLevelAndOutOfItsFile()
    {
        EditorDriver editor(straightRun, flatKeys);
        const LevelDocument &document = editor.window.document();
        keepSolution(editor, "DRRRU");
        QVERIFY(!editor.window.isWindowModified());
        const QString pack = editor.scratch.path("mine.snakepack");
        answerFileDialog(pack);
        editor.keys("Ctrl+Shift+N");
        QCOMPARE(document.solution(), "");
        editor.keys("Ctrl+Shift+PgUp Ctrl+PgDown");
        editor.click({0, 3});
        QTRY_VERIFY(editor.level().par);
        editor.keys("Ctrl+S");
        QCOMPARE(document.solution(), "DRRRU");
        QVERIFY(!contentsOf(pack).contains("DRRRU"));

        EditorWindow later(editor.profile);
        for (const QString &path : {editor.path(), LevelAddress{pack, 2}.toString()}) {
            later.openLevel(path);
            QCOMPARE(later.document().solution(), "DRRRU");
        }
        EditorDriver somebodyElse;
        somebodyElse.window.openLevel(LevelAddress{pack, 2}.toString());
        const LevelDocument &theirs = somebodyElse.window.document();
        QVERIFY(theirs.index() == 1 && theirs.solution().isEmpty());
    }

    void aStoredSolutionIsNamedAfterItsLevelsText()
    {
        EditorDriver editor;
        const QByteArray text = "qsnake level 2\nname: Kept\nrule: foods=0\nrule: turn-based=on\n"
                                "start: 0,0 right 1\nexit: 3,0\nmap:\n....\n....\n....\n....";
        const QString name = QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
        QVERIFY(!saveFileWithFolder(
            editor.scratch.folders().dataFolder + "/solutions/" + name + ".txt", "RRR\r\n"));
        editor.window.openLevel(editor.scratch.write("kept.snake", text + '\n'));
        QCOMPARE(editor.window.document().solution(), "RRR");
    }

    void aSolutionOutlastsNewWordsFromATextEditor()
    {
        EditorDriver editor(straightRun, flatKeys);
        keepSolution(editor, "DRRRU");
        const auto solutionAfter = [&editor](const QByteArray &before, const QByteArray &after) {
            QByteArray text = contentsOf(editor.path());
            EditorWindow later(editor.profile);
            later.openLevel(editor.scratch.write("typed.snake", text.replace(before, after)));
            return later.document().solution();
        };
        QCOMPARE(solutionAfter("name: Drawn", "; A note\nname: Typed"), "DRRRU");
        QCOMPARE(solutionAfter("....\n", "#...\n"), "");

        actionNamed(editor.window, "Forget My Solution").trigger();
        QCOMPARE(solutionAfter("name: Drawn", "name: Drawn"), "");
    }

    void aDraftHasItsSolutionAndLeavesNoneBehind()
    {
        EditorDriver editor(straightRun, flatKeys);
        const QString stored = editor.scratch.folders().dataFolder + "/solutions";
        editor.click({0, 3});
        keepSolution(editor, "RRR");
        for (const Cell cell : {Cell{1, 3}, Cell{2, 3}}) {
            editor.click(cell);
            editor.window.keepDraft();
            QCOMPARE(QDir(stored).entryList(QDir::Files).size(), 1);
        }
        EditorWindow later(editor.profile);
        later.findChild<DocumentFile *>()->restore({editor.level(), editor.path()});
        QCOMPARE(later.document().solution(), "RRR");
    }

    void generateMakesAPuzzleOfTheLevelsKind()
    {
        EditorDriver editor(">..X #### #### ####", "rule: gravity=on");
        keepSolution(editor, "RRR");
        whenDialogOpens([](QWidget &dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(buttonNamed(dialog, "OK").isEnabled(), 120'000);
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+G");
        Level expected = *generatePuzzle({1, PuzzleGrade::Easy, true});
        expected.name = "Drawn";
        QCOMPARE(editor.level(), expected);
        QCOMPARE(editor.window.document().solution(), "");
        editor.keys("Ctrl+Z");
        QVERIFY(!editor.window.isWindowModified() && editor.window.document().solution() == "RRR");
    }

    void generatedWallsLeaveAFlatPuzzlesGoal()
    {
        EditorDriver editor(straightRun, flatKeys);
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QComboBox>(dialog, "Layout:").setCurrentText("Rooms");
            fieldLabelled<QSpinBox>(dialog, "Width:").setValue(12);
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+G");
        QCOMPARE(editor.level().map.width(), 12);
        QVERIFY(!editor.level().goal);
    }

    void generatingCanBeCancelled()
    {
        EditorDriver editor(straightRun);
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QComboBox>(dialog, "Layout:").setCurrentText("Flat puzzle");
            fieldLabelled<QComboBox>(dialog, "Difficulty:").setCurrentText("Hard");
            const bool waits = !buttonNamed(dialog, "OK").isEnabled();
            click(buttonNamed(dialog, "Cancel"));
            QVERIFY(waits);
        });
        editor.keys("Ctrl+G");
        QVERIFY(!editor.window.isWindowModified());
    }
};

QSNAKE_TEST(TestEditorStudy, QApplication)
#include "core/formats/level_writer.h"
#include "tst_editor_study.moc"
