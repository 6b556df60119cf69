#include "core/editing/edits.h"
#include "core/editing/level_kind.h"
#include "core/formats/level_writer.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"
#include "ui/editor/panels/level_panel.h"
#include "ui/editor/share_check_dialog.h"
#include "ui/editor/verdict/verdict_panel.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTreeWidget>

using namespace qsnake;

namespace {

/// Three moves. A wall at 2,0 makes that five, and another at 3,1 shuts the exit in.
const QString shortWay = ">..X .... .... ....";
const QString puzzleKeys = "rule: turn-based=on\nrule: foods=0\n";

LevelPack packOfLevels(const std::vector<Level> &levels)
{
    LevelPack pack;
    for (const Level &level : levels)
        pack.levels.push_back({writeLevel(level)});
    return pack;
}

QString rowsOf(const ShareCheckDialog &dialog)
{
    const auto &table = *dialog.findChild<QTreeWidget *>();
    QStringList rows;
    for (int row = 0; row < table.topLevelItemCount(); ++row) {
        const QTreeWidgetItem &item = *table.topLevelItem(row);
        rows << item.text(1) + '|' + item.text(2) + '|' + item.text(3);
    }
    return rows.join('\n');
}

} // namespace

class TestEditorVerdict : public QObject
{
    Q_OBJECT

private slots:
    void thePanelShowsWhatTheKindUses()
    {
        EditorDriver editor("o>..... ...f... ....... ....... ....... X....<o", "goal: 5");
        auto &panel = *editor.window.findChild<LevelPanel *>();
        const auto shown = [&panel] {
            QStringList labels;
            for (const char *label : {"Rivals:", "Par:", "Seed:", "Hint:"}) {
                if (visibleText(panel).contains(label))
                    labels << label;
            }
            return labels.join(' ');
        };
        QCOMPARE(shown(), "Par: Seed:");
        QVERIFY(editor.verdict().contains("It is played alone"));
        click(buttonNamed(panel, "Match"));
        QCOMPARE(shown(), "Rivals: Par: Seed:");
        QVERIFY(writeLevel(editor.level()).contains("rivals: 1 normal"));
        click(buttonNamed(panel, "Puzzle"));
        QCOMPARE(shown(), "Par: Hint:");
        QCOMPARE(fieldLabelled<QComboBox>(panel, "To win,").currentText(),
                 "eat all the placed food");
        QVERIFY(visibleText(panel).contains("and then reach the exit."));
        QTRY_VERIFY(editor.level().par);

        editor.keys("Ctrl+Z Ctrl+Z");
        QVERIFY(!editor.window.isWindowModified() && buttonNamed(panel, "Arcade").isChecked());
    }

    void aMatchSaysWhereItsRivalsStart()
    {
        EditorDriver editor("o>..... ....... ....... ....... ....... .......", "goal: 5");
        click(buttonNamed(editor.window, "Match"));
        QVERIFY(editor.verdict().contains("each rival that has no start"));
        editor.keys("H");
        editor.click({3, 4}, Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(!editor.verdict().contains("each rival that has no start"));
    }

    void problemsThatDifferOnlyInTheirCellShareALine()
    {
        const EditorDriver editor(
            shortWay, puzzleKeys + "door: 0,3 red\ndoor: 1,3 red\ndoor: 2,3 red\nkey: 3,3 blue");
        QCOMPARE(editor.verdict().count("The door at"), 1);
        QVERIFY(
            editor.verdict().contains("0,3 has no key or plate of its colour. (2 more like it)"));
        QVERIFY(editor.verdict().contains("The key or plate at 3,3"));
    }

    void notesAreTheFilesComments()
    {
        EditorDriver editor(shortWay, "; old");
        auto &notes = fieldLabelled<QPlainTextEdit>(editor.window, "Your notes");
        QCOMPARE(notes.toPlainText(), "old");
        notes.setFocus();
        editor.keys("End Return N E W Ctrl+S");
        QVERIFY(contentsOf(editor.path()).contains("; old\n; new\n"));
    }

    void parFollowsAndGoesWithTheSolution()
    {
        EditorDriver editor(shortWay, puzzleKeys + "par: 3");
        QTRY_VERIFY(editor.verdict().contains("solved in 3 moves"));
        QTest::qWait(50); // the palette has changed with the level, and is laid out later
        const QSize board = editor.view.size();
        editor.click({2, 0});
        QTRY_COMPARE(editor.level().par, 5);
        editor.click({3, 1});
        QTRY_VERIFY(editor.verdict().contains("no solution"));
        QVERIFY(!editor.level().par && !editor.verdict().contains("plays"));
        QCOMPARE(editor.view.size(), board);

        editor.keys("Ctrl+Z");
        QCOMPARE(editor.level().par, 5);
        editor.click({2, 0}, Qt::RightButton);
        QTRY_COMPARE(editor.level().par, 3);
        editor.keys("Ctrl+Z Ctrl+Z");
        QTRY_VERIFY(editor.verdict().contains("solved in 3 moves"));
        QVERIFY(!editor.window.isWindowModified() && editor.window.document().undoName().isEmpty());
    }

    void anEditBeforeTheFirstSolutionKnowsWhoseParItIs_data()
    {
        QTest::addColumn<int>("before");
        QTest::addColumn<int>("after");
        QTest::newRow("too low") << 4 << 3;
        QTest::newRow("following") << 5 << 3;
        QTest::newRow("the designer's") << 6 << 6;
    }

    void anEditBeforeTheFirstSolutionKnowsWhoseParItIs()
    {
        QFETCH(int, before);
        EditorDriver editor;
        auto &document = *editor.window.findChild<LevelDocument *>();
        const QString keys = puzzleKeys + "par: " + QString::number(before);
        document.reset(drawnLevel(">.#X .... .... ....", keys));
        document.edit("Erase", drawnLevel(shortWay, keys));
        QTRY_VERIFY(editor.verdict().contains("solved in 3 moves"));
        QFETCH(int, after);
        QTRY_COMPARE(editor.level().par, after);
        QTest::qWait(50);
        QCOMPARE(editor.level().par, after);
    }

    void aHigherParStaysUntilTheSolutionPassesIt()
    {
        EditorDriver editor(shortWay, puzzleKeys + "par: 3");
        fieldLabelled<QSpinBox>(editor.window, "Par:").setFocus();
        editor.keys("Ctrl+A 1 2 Ctrl+S");
        QVERIFY(contentsOf(editor.path()).contains("par: 12"));
        editor.keys("Ctrl+A 4 Return");
        editor.click({0, 3});
        QTRY_VERIFY(editor.verdict().contains("1 move to spare"));
        editor.click({2, 0});
        QTRY_COMPARE(editor.level().par, 5);
    }

    void lookingAtAPuzzleChangesNothing()
    {
        EditorDriver editor(shortWay, puzzleKeys + "par: 2");
        QTRY_VERIFY(editor.verdict().contains("Par is 2, but the shortest solution takes 3"));
        editor.keys("Ctrl+A Esc");
        QVERIFY(!editor.window.isWindowModified());
        click(buttonNamed(editor.window, "Set Par to 3"));
        QCOMPARE(editor.level().par, 3);
    }

    void aNewParLeavesASelectionFloating()
    {
        EditorDriver editor(">..X ..#. ..#. ....", puzzleKeys + "par: 3");
        editor.window.findChild<LevelDocument *>()->select({2, 2, 1, 1});
        editor.keys("Ctrl+Up Ctrl+Up");
        QTRY_COMPARE(editor.level().par, 7);
        editor.keys("Ctrl+Down Ctrl+Down");
        QTRY_COMPARE(editor.level().par, 3);
        QCOMPARE(editor.drawing().count('#'), 2);
    }

    void theSolutionIsSteppedThroughOnTheBoard()
    {
        EditorDriver editor(shortWay, puzzleKeys + "scenery: snow");
        QTRY_VERIFY(editor.verdict().contains("solved in 3 moves"));
        const BoardPicture level = editor.view.picture();
        editor.keys(". . . ,");
        QVERIFY(editor.verdict().contains("Move 2 of 3"));
        QCOMPARE(editor.view.picture().slices.front().cell, (Cell{2, 0}));
        QCOMPARE(editor.view.picture().scenery, "snow");

        editor.click({0, 3}); // it only goes back
        QVERIFY(editor.view.picture() == level && !editor.window.isWindowModified());

        editor.keys("F6 End");
        QVERIFY(editor.verdict().contains("Move 3 of 3"));
        editor.keys("Esc");
        QVERIFY(editor.view.picture() == level && editor.view.hasFocus());
    }

    void noLineJoinsAKeyAndADoorThatAreGone()
    {
        EditorDriver editor(shortWay, puzzleKeys + "key: 1,0 red\ndoor: 1,3 red");
        QTRY_VERIFY(editor.verdict().contains("solved in 3 moves"));
        const auto between = [&editor] {
            return editor.view.viewport()->grab(editor.view.cellRect({1, 2}).toRect()).toImage();
        };
        const QImage joined = between();
        editor.keys(". .");
        QVERIFY(between() != joined);
        editor.keys("Esc");
        QCOMPARE(between(), joined);
    }

    void aBadRowLeadsToItsLevelAndEnterDoesNotShare()
    {
        Level broken = drawnLevel(shortWay);
        broken.map[{3, 0}] = Tile::Wall;
        ShareCheckDialog dialog(
            packOfLevels({drawnLevel("...... .o>f.. ...... ......", "goal: 1"),
                          drawnLevel(">.#X ...# .... ....", puzzleKeys + "par: 42"),
                          drawnLevel(shortWay, puzzleKeys + "par: 2"), broken}));
        const QSignalSpy chosen(&dialog, &ShareCheckDialog::levelChosen);
        showActive(dialog);
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(dialog).contains("3 levels need another"), 60'000);
        QCOMPARE(rowsOf(dialog), "Can be won|–|Easy\nCannot be won|42|–\nCan be won|2|–\n"
                                 "Cannot be played|–|–");
        QVERIFY(visibleText(dialog).contains("no solution"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(chosen, QList<QVariantList>{{1}});
        QVERIFY(!dialog.isVisible() && dialog.result() == QDialog::Rejected);
    }

    void sharingTellsOfNotesAndMissingNames()
    {
        Level level = drawnLevel(shortWay, puzzleKeys + "par: 3");
        level.name.clear();
        for (const int notes : {0, 1}) {
            level.notes = QStringList(notes, "secret");
            ShareCheckDialog dialog(packOfLevels({level, level}));
            showActive(dialog);
            QTRY_VERIFY(visibleText(dialog).contains("Every level can be won."));
            QCOMPARE(visibleText(dialog).count("Your notes are sent too"), notes);
            QCOMPARE(dialog.findChild<QTreeWidget *>()->topLevelItem(1)->text(0), "Level 2");
        }
    }

    void enterSharesAGoodPack()
    {
        ShareCheckDialog dialog(packOfLevels({drawnLevel(shortWay, puzzleKeys + "par: 3")}));
        showActive(dialog);
        QTRY_VERIFY(visibleText(dialog).contains("Every level can be won."));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(dialog.result(), QDialog::Accepted);
    }

    void anUncheckedPackTakesAClick()
    {
        ShareCheckDialog dialog(packOfLevels(std::vector(50, blankLevel({200, 200}))));
        showActive(dialog);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        click(buttonNamed(dialog, "Stop"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(dialog.isVisible() && visibleText(dialog).contains("50 levels not checked"));
        click(buttonNamed(dialog, "Share Anyway"));
        QCOMPARE(dialog.result(), QDialog::Accepted);
    }
};

QSNAKE_TEST(TestEditorVerdict, QApplication)
#include "tst_editor_verdict.moc"
