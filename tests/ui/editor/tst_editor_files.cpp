#include "core/formats/level_writer.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"
#include "ui/common/level_files.h"
#include "ui/editor/files/draft_saver.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QSpinBox>

using namespace qsnake;

namespace {

const char *const smallRoom = "...... oo>... ...... ......";
const char *const smallRoomWithWall = "#..... ..>... ...... ......";
const char *const changedElsewhere = "qsnake level 1\nname: Theirs\nstart: 2,1\nmap:\n"
                                     "....\n....\n....\n####\n";

/// Saves under `path`, and answers the question that follows the file dialog.
void answerFileDialogAndQuestion(const QString &path, const QString &question,
                                 const QString &button)
{
    whenDialogOpens([=](QWidget &dialog) {
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        answerQuestion(question, button);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

/// Lets the wait for the next draft end now, if it is one of at most five seconds.
void letDraftBeWritten(const EditorWindow &window)
{
    auto *delay = window.findChild<DraftSaver *>()->findChild<QTimer *>();
    QVERIFY(delay->isActive());
    QVERIFY(delay->interval() <= 5'000);
    const int interval = delay->interval();
    delay->start(0);
    QTRY_VERIFY(!delay->isActive());
    delay->setInterval(interval);
}

QStringList draftFiles(const Scratch &scratch)
{
    return QDir(scratch.folders().draftsFolder()).entryList(QDir::Files);
}

/// What an editor leaves behind that never gets to close.
void leaveDraft(const Scratch &scratch, const Draft &draft)
{
    QVERIFY(!DraftFile(scratch.folders()).write(draft));
}

} // namespace

class TestEditorFiles : public QObject
{
    Q_OBJECT

private slots:
    void paintSaveReopenAndPlay()
    {
        EditorDriver editor;
        QCOMPARE(editor.window.windowTitle(), "Untitled[*] — Level Editor");
        QCOMPARE(editor.level().map.size(), QSize(24, 18));
        QVERIFY(editor.window.document().report().problems.empty());
        editor.click({3, 3});
        QCOMPARE(editor.drawing().count('#'), 1);
        QVERIFY(editor.window.isWindowModified());

        const QSignalSpy saved(&editor.window, &EditorWindow::levelSaved);
        const QString path = editor.scratch.path("my maze.snake");
        answerFileDialog(editor.scratch.path("my maze"));
        editor.keys("Ctrl+S");
        QCOMPARE(saved, QList<QVariantList>{{path}});
        QCOMPARE(editor.window.windowTitle(), "my maze.snake[*] — Level Editor");
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(editor.level().name, "my maze");

        EditorDriver other;
        answerFileDialog(path);
        other.keys("Ctrl+O");
        const QSignalSpy played(&other.window, &EditorWindow::playRequested);
        other.keys("F5");
        QCOMPARE(played.size(), 1);
        QCOMPARE(played[0][0].value<GamePlan>().level, editor.level());
    }

    void anUnsavedLevelIsCalledByItsName()
    {
        EditorDriver editor;
        Level named = editor.level();
        named.name = "Left/Right";
        editor.window.findChild<LevelDocument *>()->edit("Name", named);
        QCOMPARE(editor.window.windowTitle(), "Left/Right[*] — Level Editor");
        QString offered;
        whenDialogOpens([&offered](QWidget &dialog) {
            offered = dialog.findChild<QLineEdit *>("fileNameEdit")->text();
            dialog.close();
        });
        editor.keys("Ctrl+S");
        QCOMPARE(offered, "Left-Right.snake");
    }

    void testPlayNamesTheLevelAndChangesNothing()
    {
        EditorDriver editor;
        editor.click({1, 1});
        const Level before = editor.level();
        const QSignalSpy played(&editor.window, &EditorWindow::playRequested);
        editor.keys("F5");
        QCOMPARE(played.at(0).at(0).value<GamePlan>().level.name, "Untitled");
        QCOMPARE(played.at(0).at(0).value<GamePlan>().level.map, before.map);
        QCOMPARE(editor.level(), before);
        QCOMPARE(editor.window.document().undoName(), "Paint Walls");
    }

    void levelWithErrorsIsSavedAndOpenedButNotPlayed()
    {
        EditorDriver editor(smallRoom);
        editor.keys("F");
        editor.click({5, 3});
        const QSignalSpy played(&editor.window, &EditorWindow::playRequested);
        editor.keys("F5");
        QVERIFY(takeWarning().contains("no room"));
        QVERIFY(played.isEmpty());

        editor.keys("Ctrl+S");
        EditorDriver other;
        other.window.openLevel(editor.path());
        QCOMPARE(other.drawing(), "###### ##>### ###### ######");
    }

    void newAsksForASize()
    {
        EditorDriver editor(smallRoom);
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QSpinBox>(dialog, "Width:").setValue(5);
            fieldLabelled<QSpinBox>(dialog, "Height:").setValue(4);
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+N");
        QCOMPARE(editor.drawing(), "..... ..... ..>.. .....");
        QCOMPARE(editor.window.windowTitle(), "Untitled[*] — Level Editor");
    }

    void brokenFileLeavesTheLevelOpen()
    {
        EditorDriver editor(smallRoom);
        const Level before = editor.level();
        editor.window.openLevel(editor.scratch.write("bad.snake", "qsnake level 1\nwrap: up\n"));
        QVERIFY(takeWarning().contains("bad.snake:2"));
        QCOMPARE(editor.level(), before);
    }

    void closingAsks_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<bool>("saves");
        QTest::newRow("save") << "Save" << true << true;
        QTest::newRow("discard") << "Discard" << true << false;
        QTest::newRow("cancel") << "Cancel" << false << false;
    }

    void closingAsks()
    {
        QFETCH(QString, button);
        QFETCH(bool, closes);
        QFETCH(bool, saves);
        EditorDriver editor(smallRoom);
        editor.click({0, 0});
        letDraftBeWritten(editor.window);

        answerQuestion("drawn.snake", button);
        QCOMPARE(editor.window.close(), closes);
        QCOMPARE(contentsOf(editor.path()).contains('#'), saves);
        QCOMPARE(draftFiles(editor.scratch).isEmpty(), closes);
    }

    void failedSaveKeepsFileWorkAndWindow()
    {
        SKIP_WITHOUT_POSIX();
        EditorDriver editor(smallRoom);
        const QByteArray before = contentsOf(editor.path());
        editor.click({0, 0});
        bool closed = false;
        {
            const FullDisk full;
            answerQuestion("drawn.snake", "Save");
            closed = editor.window.close();
        }
        QVERIFY(!closed);
        QVERIFY(takeWarning().startsWith("Cannot save"));
        QCOMPARE(contentsOf(editor.path()), before);
        QCOMPARE(editor.drawing(), smallRoomWithWall);
        QVERIFY(editor.window.isWindowModified());
    }

    void openingAsksAboutUnsavedWork()
    {
        EditorDriver editor(smallRoom);
        editor.click({0, 0});
        answerQuestion("Save the changes", "Cancel");
        editor.window.openLevel(presetLevelPath(Preset::Ink));
        QCOMPARE(editor.drawing(), smallRoomWithWall);
    }

    void remembersItsSize()
    {
        EditorDriver editor;
        QVERIFY(editor.window.minimumSizeHint().height() < 600);
        editor.window.resize(700, 500);
        QVERIFY(editor.window.close());
        QCOMPARE(EditorWindow(editor.profile).size(), QSize(700, 500));
    }

    void builtInLevelGetsANewName()
    {
        EditorDriver editor;
        editor.window.openLevel(presetLevelPath(Preset::Lime));
        answerFileDialog(editor.scratch.path("copy.snake"));
        editor.keys("Ctrl+S");
        QCOMPARE(contentsOf(editor.scratch.path("copy.snake")),
                 writeLevel(presetLevel(Preset::Lime)));
    }

    void importedLevelGetsANewNameAndShowsWhatChanged()
    {
        EditorDriver editor;
        const QByteArray drawing = "######\n#    #\n#    #\n######\n";
        const QString original = editor.scratch.write("drawing.txt", drawing);
        editor.window.openLevel(original);
        const auto &problems = editor.remarks();
        QCOMPARE(problems.findItems("has no start", Qt::MatchContains).size(), 1);

        answerFileDialog(editor.scratch.path("mine"));
        editor.keys("Ctrl+S");
        QCOMPARE(contentsOf(original), drawing);
        QCOMPARE(contentsOf(editor.scratch.path("mine.snake")), writeLevel(editor.level()));
        QCOMPARE(problems.findItems("has no start", Qt::MatchContains).size(), 0);
    }

    void opensRecentAndDroppedFiles()
    {
        EditorDriver editor(smallRoom);
        const QUrl file = QUrl::fromLocalFile(editor.scratch.write("b.snake", changedElsewhere));
        dropOn(*editor.window.windowHandle(), {file}, editor.pointOf({1, 1}));
        QTRY_COMPARE(editor.level().name, "Theirs");

        emit editor.window.findChild<RecentLevelsMenu *>()->aboutToShow();
        actionNamed(editor.window, "2  drawn.snake").trigger();
        QCOMPARE(editor.level().name, "Drawn");
    }

    void addedExtensionNeverOverwritesUnasked()
    {
        EditorDriver editor;
        const QString taken = editor.scratch.write("taken.snake", "precious");
        answerFileDialogAndQuestion(editor.scratch.path("taken"), "already exists", "Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(contentsOf(taken), "precious");

        answerFileDialogAndQuestion(editor.scratch.path("taken"), "already exists", "Replace");
        editor.keys("Ctrl+S");
        QCOMPARE(contentsOf(taken), writeLevel(editor.level()));
    }

    void commentsSurviveASave()
    {
        EditorDriver editor;
        const QString path =
            editor.scratch.write("typed.snake", QByteArray("; my notes\n") + changedElsewhere);
        editor.window.openLevel(path);
        editor.click({0, 0});
        editor.keys("Ctrl+S");
        QCOMPARE(contentsOf(path), writeLevel(editor.level()));
        QVERIFY(contentsOf(path).contains("\n; my notes\n"));
    }

    void changedFileIsReloadedWhenNothingIsUnsaved()
    {
        EditorDriver editor(smallRoom);
        // Twice, since saving by renaming ends a plain watch.
        for (const char *name : {"First", "Second"}) {
            Level theirs = editor.level();
            theirs.name = name;
            QVERIFY(!saveLevel(editor.path(), theirs));
            QTRY_COMPARE(editor.level(), theirs);
            QVERIFY(!editor.window.isWindowModified());
        }
    }

    void changedFileAsksWhenWorkIsUnsaved_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("name");
        QTest::newRow("keep") << "Keep Mine"
                              << "Drawn";
        QTest::newRow("reload") << "Reload"
                                << "Theirs";
    }

    void changedFileAsksWhenWorkIsUnsaved()
    {
        QFETCH(QString, button);
        QFETCH(QString, name);
        EditorDriver editor(smallRoom);
        editor.click({0, 0});
        bool asked = false;
        answerQuestion("Another program", button, [&asked] { asked = true; });
        editor.scratch.write("drawn.snake", changedElsewhere);
        QTRY_VERIFY(asked);
        QCOMPARE(editor.level().name, name);
        QCOMPARE(editor.window.isWindowModified(), name == "Drawn");

        if (name == "Theirs")
            editor.keys("Ctrl+Z");
        editor.keys("Ctrl+S");
        QCOMPARE(writeDrawing(*loadLevel(editor.path()).level).simplified(), smallRoomWithWall);
    }

    void fileThatBreaksIsNotOverwrittenUnasked()
    {
        EditorDriver editor(smallRoom);
        editor.scratch.write("drawn.snake", "qsnake level 1\nhalf a thought");
        QTRY_VERIFY(editor.notice().startsWith("Not reloaded"));
        answerQuestion("Another program", "Cancel");
        editor.keys("Ctrl+S");
        QVERIFY(contentsOf(editor.path()).endsWith("thought"));

        editor.scratch.write("drawn.snake", changedElsewhere);
        QTRY_COMPARE(editor.level().name, "Theirs");
    }

    void deletedFileCountsAsUnsaved()
    {
        EditorDriver editor(smallRoom);
        QVERIFY(QFile::remove(editor.path()));
        QTRY_VERIFY(editor.window.isWindowModified());
        editor.keys("Ctrl+S");
        QCOMPARE(contentsOf(editor.path()), writeLevel(editor.level()));
    }

    void draftComesBackAfterACrash()
    {
        EditorDriver editor(smallRoom);
        {
            EditorWindow crashing(editor.profile);
            crashing.openLevel(editor.path());
            actionNamed(crashing, "Add Border").trigger();
            letDraftBeWritten(crashing);
            QVERIFY(!hasOrphanedDrafts(editor.profile.folders()));
            editor.window.offerDrafts(); // a running editor's draft is not on offer
        }
        QVERIFY(hasOrphanedDrafts(editor.profile.folders()));

        answerQuestion("drawn.snake", "Restore");
        editor.window.offerDrafts();
        QCOMPARE(editor.drawing(), "###### #.>..# #....# ######");
        QVERIFY(editor.window.isWindowModified());
        QVERIFY(!draftFiles(editor.scratch).isEmpty());
        QVERIFY(!hasOrphanedDrafts(editor.profile.folders()));

        editor.keys("Ctrl+S");
        QCOMPARE(contentsOf(editor.path()), writeLevel(editor.level()));
        QCOMPARE(draftFiles(editor.scratch), QStringList());
    }

    void draftCanWaitOrBeDiscarded()
    {
        EditorDriver editor;
        leaveDraft(editor.scratch, {drawnLevel(smallRoom)});
        answerQuestion("Restore the draft", "Later");
        editor.window.offerDrafts();
        QVERIFY(hasOrphanedDrafts(editor.profile.folders()));
        answerQuestion("Restore the draft", "Discard");
        editor.window.offerDrafts();
        QCOMPARE(draftFiles(editor.scratch), QStringList());
        QCOMPARE(editor.level().map.size(), QSize(24, 18));
    }

    void draftOfAFileThatChangedSinceAsks()
    {
        EditorDriver editor;
        const QString path = editor.scratch.write("theirs.snake", changedElsewhere);
        leaveDraft(editor.scratch, {drawnLevel(smallRoom), path, "older"});
        answerQuestion("theirs.snake", "Restore");
        editor.window.offerDrafts();
        bool asked = false;
        answerQuestion("Another program", "Keep Mine", [&asked] { asked = true; });
        QTRY_VERIFY(asked);
        QCOMPARE(editor.level().map.size(), QSize(6, 4));
    }

    void undoingEverythingDropsTheDraft()
    {
        EditorDriver editor(smallRoom);
        editor.click({0, 0});
        letDraftBeWritten(editor.window);
        QVERIFY(!draftFiles(editor.scratch).isEmpty());
        editor.keys("Ctrl+Z");
        QCOMPARE(draftFiles(editor.scratch), QStringList());
    }

    void exportsAPicture()
    {
        EditorDriver editor(smallRoomWithWall);
        answerFileDialog(editor.scratch.path("picture"));
        editor.keys("Ctrl+Shift+E");
        const QImage picture(editor.scratch.path("picture.png"));
        QCOMPARE(picture, renderLevel(editor.level(), editor.view.theme(), 32));
    }
};

QSNAKE_TEST(TestEditorFiles, QApplication)
#include "tst_editor_files.moc"
