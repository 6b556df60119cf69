#include "core/editing/level_kind.h"
#include "core/formats/level_writer.h"
#include "core/storage/drafts.h"
#include "tests/support/campaign.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"
#include "ui/editor/pack/level_strip.h"

#include <QClipboard>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeWidget>

using namespace qsnake;

namespace {

QString levelNamesIn(const LevelPack &pack)
{
    QStringList names;
    for (const PackLevel &level : pack.levels)
        names << level.read(0).level.value_or(Level{.name = "?"}).name;
    return names.join(' ');
}

struct PackEditor : EditorDriver
{
    QString file;
    LevelDocument &document = *window.findChild<LevelDocument *>();
    LevelStrip &strip = *window.findChild<LevelStrip *>();

    explicit PackEditor(const QByteArray &bytes, const QString &name = "p.snakepack")
        : file(scratch.write(name, bytes))
    {
        window.openLevel(file);
        QApplication::processEvents();
    }

    QString names() const { return levelNamesIn(document.pack().toPack()); }
    QPoint card(int row) const { return strip.visualRect(strip.model()->index(row, 0)).center(); }
    QString spoken(int row) const { return spokenCard(window, row); }
};

/// As release 0.2 wrote it for a level of typedPack().
void leaveDraftOfOneLevel(const PackEditor &editor, int number)
{
    const QByteArray text = readPack(typedPack(number), {}).levels.back().text;
    editor.scratch.write("data/drafts/old.snake",
                         "; draft "
                             + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex()
                             + ' ' + editor.file.toUtf8() + "%23" + QByteArray::number(number)
                             + '\n' + QByteArray(text).replace("name: L", "name: Draft"));
}

} // namespace

class TestEditorPacks : public QObject
{
    Q_OBJECT

private slots:
    void aSecondLevelAsksWhereThePackGoes()
    {
        EditorDriver editor("...... oo>... ...... ......");
        const QByteArray single = contentsOf(editor.path());
        editor.click({0, 0});
        whenDialogOpens([](QWidget &dialog) { dialog.close(); });
        editor.keys("Ctrl+D");
        QVERIFY(!editor.window.document().isPack());

        answerFileDialog(editor.scratch.path("For Zoë"));
        editor.keys("Ctrl+D");
        editor.keys("Ctrl+S");
        const PackFile pack = loadPack(editor.scratch.path("For Zoë.snakepack"));
        QCOMPARE(pack.name, "For Zoë");
        QCOMPARE(levelNamesIn(pack), "Drawn Drawn (copy)");
        QCOMPARE(contentsOf(editor.path()), single);

        editor.keys("Ctrl+Z Ctrl+Z Ctrl+S");
        QCOMPARE(loadPack(pack.path).size(), 1);
        QCOMPARE(loadPack(pack.path).levels.front().text, single);
    }

    void oneHistoryLeadsToEachLevelThatItChanges()
    {
        PackEditor editor(typedPack(3));
        editor.click({0, 0});
        editor.keys("Ctrl+PgDown Ctrl+Shift+PgDown");
        QCOMPARE(editor.names(), "L1 L3 L2");
        QTest::mouseClick(editor.strip.viewport(), Qt::LeftButton, {}, editor.card(1));
        editor.keys("F4 Del Ctrl+C Ctrl+V");
        QCOMPARE(editor.names(), "L1 L2 L2");
        QTest::mousePress(editor.strip.viewport(), Qt::LeftButton, {}, editor.card(0));
        QTest::mouseMove(editor.strip.viewport(), editor.card(2));
        QTest::mouseRelease(editor.strip.viewport(), Qt::LeftButton, {}, editor.card(2));
        QCOMPARE(editor.names(), "L2 L2 L1");

        for (const char *inView : {"L1", "L2", "L3", "L2", "L1"}) {
            QVERIFY(editor.window.isWindowModified());
            editor.keys("Ctrl+Z");
            QCOMPARE(editor.level().name, inView);
            QCOMPARE(editor.strip.currentIndex().row(), editor.document.index());
        }
        QVERIFY(!editor.window.isWindowModified());
        editor.keys("Ctrl+Y Ctrl+Y Ctrl+Y Ctrl+Y Ctrl+Y");
        QCOMPARE(editor.names(), "L2 L2 L1");
        QCOMPARE(editor.drawing().count('#'), 1);
    }

    void anAddedLevelIsOfTheSameKindAndReadyToDrawOn()
    {
        PackEditor editor(typedPack(1));
        click(buttonNamed(editor.window, "Puzzle"));
        fieldLabelled<QLineEdit>(editor.window, "Name:").setFocus();
        click(buttonNamed(editor.window, "Add a Level"));
        QCOMPARE(editor.document.index(), 1);
        QVERIFY(kindOf(editor.level()) == LevelKind::Puzzle);
        QCOMPARE(editor.window.focusWidget(), &editor.view);
    }

    void aNewLevelJoinsTheOpenPackUnlessToldOtherwise()
    {
        PackEditor editor(typedPack(2));
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QSpinBox>(dialog, "Width:").setValue(9);
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+N");
        QCOMPARE(editor.document.pack().size(), 3);
        QCOMPARE(editor.level().map.width(), 9);

        editor.keys("Ctrl+Z");
        whenDialogOpens([](QWidget &dialog) {
            buttonNamed(dialog, "Add it to this pack").setChecked(false);
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+N");
        QVERIFY(!editor.document.isPack());
    }

    void aNewLevelIsOfTheKindThatWasAskedFor_data()
    {
        QTest::addColumn<bool>("addsToPack");
        QTest::newRow("in the pack") << true;
        QTest::newRow("alone") << false;
    }

    void aNewLevelIsOfTheKindThatWasAskedFor()
    {
        QFETCH(bool, addsToPack);
        PackEditor editor(typedPack(1));
        whenDialogOpens([addsToPack](QWidget &dialog) {
            fieldLabelled<QComboBox>(dialog, "Kind:").setCurrentText("Gravity");
            buttonNamed(dialog, "Add it to this pack").setChecked(addsToPack);
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+N");
        QCOMPARE(editor.level().map.size(), QSize(14, 10));
        QTRY_VERIFY(hasGravity(editor.level()) && editor.verdict().contains("It can be solved"));

        whenDialogOpens([](QWidget &dialog) {
            auto &kind = fieldLabelled<QComboBox>(dialog, "Kind:");
            const QString suggested = kind.currentText();
            fieldLabelled<QSpinBox>(dialog, "Width:").setValue(9);
            kind.setCurrentText("Puzzle");
            click(buttonNamed(dialog, "OK"));
            QCOMPARE(suggested, "Gravity");
        });
        editor.keys("Ctrl+N");
        QCOMPARE(editor.level().map.size(), QSize(9, 10));
        QVERIFY(kindOf(editor.level()) == LevelKind::Puzzle && isEmptyBoard(editor.level()));
    }

    void tabGoesDownADialogsForm_data()
    {
        QTest::addColumn<QString>("key");
        for (const char *key : {"Ctrl+N", "Ctrl+G", "Ctrl+R"})
            QTest::newRow(key) << key;
    }

    void tabGoesDownADialogsForm()
    {
        QFETCH(QString, key);
        PackEditor editor(typedPack(1));
        std::vector<int> tops;
        whenDialogOpens([&tops](QWidget &dialog) {
            fieldLabelled<QSpinBox>(dialog, "Width:").setFocus();
            const auto *buttons = dialog.findChild<QDialogButtonBox *>();
            while (!buttons->isAncestorOf(dialog.focusWidget()) && tops.size() < 20) {
                tops.push_back(dialog.focusWidget()->mapTo(&dialog, QPoint()).y());
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            }
            dialog.close();
        });
        editor.keys(key);
        QVERIFY(tops.size() > 2); // each has fields below the size
        QVERIFY(std::ranges::is_sorted(tops));
    }

    void aLineDoesNotBeginInAnotherLevel()
    {
        PackEditor editor(typedPack(2));
        editor.click({0, 0});
        editor.keys("Ctrl+PgDown");
        editor.click({3, 0}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.drawing().count('#'), 1);
    }

    void theStripKeepsItsCardsFromOneSceneryToTheNext()
    {
        PackEditor editor(typedPack(2).replace("seed: 2", "scenery: snow"));
        QTRY_COMPARE(editor.spoken(0), "Level 1, L1, no problems found");
        editor.keys("Ctrl+PgDown");
        QCOMPARE(editor.view.theme().sceneryId(), "snow");
        editor.document.goTo(0);
        QCOMPARE(editor.spoken(0), "Level 1, L1, no problems found");
    }

    void anAuthorIsAskedForAndThenSignsNewLevels()
    {
        PackEditor editor(typedPack(1, "name: Ours\n"));
        const auto checkText = [&editor] {
            QString text;
            whenDialogOpens([&text](QWidget &dialog) {
                text = visibleText(dialog);
                dialog.close();
            });
            editor.keys("Ctrl+Shift+C");
            return text;
        };
        QVERIFY(checkText().contains("has no author"));
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QLineEdit>(dialog, "Author:").setText("Dee");
            click(buttonNamed(dialog, "OK"));
        });
        click(buttonNamed(editor.window, "Ours"));
        QVERIFY(!checkText().contains("has no author"));
        editor.keys("Ctrl+Shift+N");
        QCOMPARE(editor.level().author, "Dee");
    }

    void amendingIsNoStep()
    {
        PackEditor editor(typedPack(2));
        editor.document.amendPar(9);
        QVERIFY(!editor.window.isWindowModified());

        editor.click({0, 0});
        editor.click({1, 0});
        editor.keys("Ctrl+Z Ctrl+S");
        editor.document.amendPar(9);
        QVERIFY(editor.window.isWindowModified());
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.level().par, 2);
        editor.keys("Ctrl+Y");
        QCOMPARE(editor.level().par, 9);
        editor.keys("Ctrl+Y");
        QCOMPARE(editor.drawing().count('#'), 2);
    }

    void untouchedLevelsAreSavedAsTheyWere()
    {
        PackEditor editor(typedPack(3, "; for later\nname: Mine\nmood: calm\n")
                              .replace("seed: 2", "; hm\nSEED:   2")
                              .replace("seed: 3", "seed: three ; broken"));
        const PackFile before = loadPack(editor.file);
        editor.click({0, 0});
        editor.keys("Ctrl+PgDown Ctrl+PgDown Ctrl+B Ctrl+S");
        const PackFile after = loadPack(editor.file);
        QVERIFY(after.levels[0].text.contains('#'));
        QCOMPARE(after.levels[1].text, before.levels[1].text);
        QCOMPARE(after.levels[2].text, before.levels[2].text);
        QCOMPARE(after.notes, before.notes);
        QVERIFY(after.unknownKeys == before.unknownKeys);
    }

    void aLevelThatCannotBeReadIsMendedAsText()
    {
        PackEditor editor(typedPack(2).replace("seed: 2", "seed: two"));
        editor.keys("Ctrl+PgDown");
        QVERIFY(visibleText(editor.window).contains("Line 3"));
        whenDialogOpens([](QWidget &dialog) {
            QVERIFY(!buttonNamed(dialog, "OK").isEnabled());
            auto *text = dialog.findChild<QPlainTextEdit *>();
            text->setPlainText(text->toPlainText().replace("two", "2"));
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Space");
        QCOMPARE(editor.names(), "L1 L2");
        QCOMPARE(editor.window.focusWidget(), &editor.view);
    }

    void eachLevelIsSpokenWithItsState()
    {
        PackEditor editor(typedPack(3).replace("seed: 2", "seed: two")
                          + "qsnake level 2\nname: Shut\nrule: turn-based=on\nrule: foods=0\n"
                            "goal: crates\nstart: 2,1 right 1\ncrate: 0,0\nplate: 3,3\n"
                            "map:\n....\n....\n....\n....\n");
        QTRY_COMPARE(editor.spoken(0), "Level 1, L1, no problems found");
        QTRY_COMPARE(editor.spoken(1), "Level 2, has errors");
        QTRY_COMPARE(editor.spoken(3), "Level 4, Shut, has no solution");
        editor.keys("F");
        editor.click({0, 0});
        QTRY_COMPARE(editor.spoken(0), "Level 1, L1, has errors");
    }

    void aFileThatCannotBeKeptWholeIsNeverSavedOver_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isSecondWhole");
        const QByteArray shed = "#####\n#@$.#\n#   #\n#####\n";
        QTest::newRow("cut short") << typedPack(2, "levels: 5\n") << "p.snakepack" << false;
        QTest::newRow("not UTF-8") << typedPack(2).replace("L2", "L\xe9") << "p.snakepack" << false;
        QTest::newRow("Sokoban") << QByteArray(shed + '\n' + shed) << "p.xsb" << true;
    }

    void aFileThatCannotBeKeptWholeIsNeverSavedOver()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, name);
        PackEditor editor(bytes, name);
        takeWarning();
        answerFileDialog(editor.scratch.path("new"));
        editor.keys("Ctrl+S");
        QCOMPARE(contentsOf(editor.file), bytes);
        const PackFile saved = loadPack(editor.scratch.path("new.snakepack"));
        QVERIFY(saved.read(1).isPlayable());
        QTEST(saved.read(2).isPlayable(), "isSecondWhole");
    }

    void filesAndPacksAreAddedInOneStep()
    {
        PackEditor editor(typedPack(1));
        dropOn(*editor.strip.parentWidget(),
               {QUrl::fromLocalFile(editor.scratch.write("pen.txt", "####\n..@.\n....\n####")),
                QUrl::fromLocalFile(editor.scratch.write("two.snakepack", typedPack(2)))});
        QTRY_COMPARE(editor.names(), "L1 pen L1 L2");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.names(), "L1");
    }

    void whatIsSharedIsWhatIsOnScreen()
    {
        PackEditor editor(typedPack(2));
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QLineEdit>(dialog, "Author:").setText("Zoë");
            click(buttonNamed(dialog, "OK"));
        });
        actionNamed(editor.window, "Pack’s Name and Author").trigger();
        editor.keys("Ctrl+D");

        QGuiApplication::clipboard()->clear();
        whenDialogOpens([](QWidget &check) {
            auto &table = *check.findChild<QTreeWidget *>();
            table.setCurrentItem(table.topLevelItem(2));
            click(buttonNamed(check, "Go to Level"));
        });
        editor.keys("Ctrl+Shift+C");
        QCOMPARE(editor.document.index(), 2);
        QCOMPARE(QGuiApplication::clipboard()->text(), "");

        whenDialogOpens([](QWidget &check) { static_cast<QDialog &>(check).accept(); });
        editor.keys("Ctrl+Shift+C");
        const LevelPack copied = LevelImport::ofText(QGuiApplication::clipboard()->text())->content;
        QCOMPARE(copied.author, "Zoë");
        QCOMPARE(levelNamesIn(copied), "L1 L1 (copy) L2");

        whenDialogOpens([&editor](QWidget &check) {
            static_cast<QDialog &>(check).accept();
            answerFileDialog(editor.scratch.path("gift"));
        });
        actionNamed(editor.window, "Export as One File").trigger();
        QCOMPARE(contentsOf(editor.scratch.path("gift.snakepack")), *writePack(copied));
        QCOMPARE(contentsOf(editor.file), typedPack(2));
        QVERIFY(editor.window.isWindowModified());
    }

    void thePickerFindsALevelInsideAPack()
    {
        EditorDriver editor;
        editor.scratch.write("data/levels/p.snakepack", typedPack(3).replace("L2", "Quagmire"));
        whenDialogOpens([](QWidget &dialog) {
            auto *search = dialog.findChild<QLineEdit *>();
            QTest::keyClicks(search, "quagm");
            const bool isFound = QTest::qWaitFor(
                [&] { return dialog.findChild<QTreeWidget *>()->topLevelItemCount() == 1; });
            QTest::keyClick(search, isFound ? Qt::Key_Return : Qt::Key_Escape);
        });
        editor.keys("Ctrl+L");
        QCOMPARE(editor.level().name, "Quagmire");
        QCOMPARE(editor.window.document().pack().size(), 3);
    }

    void openingALevelOfTheOpenPackKeepsTheWork()
    {
        PackEditor editor(typedPack(3));
        editor.keys("Ctrl+D");
        editor.window.openLevel(editor.file + "#3");
        QCOMPARE(editor.level().name, "L3");
        QCOMPARE(editor.document.pack().size(), 4);
    }

    void anOutsideChangeIsReloadedAndCanBeUndone()
    {
        PackEditor editor(typedPack(3));
        editor.keys("Ctrl+PgDown");
        editor.scratch.write("p.snakepack",
                             *writePack(withLevelRemoved(editor.document.pack(), 0).toPack()));
        QTRY_COMPARE(editor.names(), "L2 L3");
        QCOMPARE(editor.level().name, "L2");

        editor.click({0, 0});
        bool asked = false;
        answerQuestion("Another program", "Reload", [&asked] { asked = true; });
        editor.scratch.write("p.snakepack", typedPack(4));
        QTRY_VERIFY(asked);
        QCOMPARE(editor.names(), "L1 L2 L3 L4");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.names(), "L2 L3");
        QCOMPARE(editor.drawing().count('#'), 1);
    }

    void aWholePackComesBackAfterACrash_data()
    {
        QTest::addColumn<bool>("isFileGone");
        QTest::newRow("into its file") << false;
        QTest::newRow("without its file") << true;
    }

    void aWholePackComesBackAfterACrash()
    {
        QFETCH(bool, isFileGone);
        EditorDriver editor;
        const QString file =
            editor.scratch.write("p.snakepack", typedPack(3).replace("seed: 3", "seed: x"));
        EditedPack lost;
        {
            EditorWindow crashing(editor.profile);
            crashing.openLevel(file + "#2");
            actionNamed(crashing, "Add Border").trigger();
            actionNamed(crashing, "Duplicate Level").trigger();
            crashing.keepDraft();
            lost = crashing.document().pack();
        }
        if (isFileGone)
            QVERIFY(QFile::remove(file));
        answerQuestion("p.snakepack", "Restore");
        editor.window.offerDrafts();
        QVERIFY(editor.window.document().pack() == lost);
        QCOMPARE(editor.level().name, "L2 (copy)");

        if (isFileGone)
            answerFileDialog(file);
        editor.keys("Ctrl+S");
        QCOMPARE(levelNamesIn(loadPack(file)), "L1 L2 L2 (copy) ?");
        QVERIFY(QDir(editor.scratch.folders().draftsFolder()).isEmpty());
    }

    void anOldDraftOfOneLevelFindsItsPlace()
    {
        PackEditor editor(typedPack(3).replace("name: L1", "name: L0")
                          + readPack(typedPack(1), {}).levels[0].text);
        leaveDraftOfOneLevel(editor, 1);
        answerQuestion("p.snakepack", "Restore");
        editor.window.offerDrafts();
        editor.keys("Ctrl+S");
        QCOMPARE(levelNamesIn(loadPack(editor.file)), "L0 L2 L3 Draft1");
    }

    void anOldDraftOfARemovedLevelReplacesNoOther()
    {
        PackEditor editor(typedPack(3).replace("name: L2", "name: Other"));
        leaveDraftOfOneLevel(editor, 2);
        answerQuestion("p.snakepack", "Restore");
        editor.window.offerDrafts();
        answerFileDialog(editor.scratch.path("mine"));
        editor.keys("Ctrl+S");
        QCOMPARE(levelNamesIn(loadPack(editor.file)), "L1 Other L3");
        QCOMPARE(loadLevel(editor.scratch.path("mine.snake")).level.value().name, "Draft2");
    }
};

QSNAKE_TEST(TestEditorPacks, QApplication)
#include "tst_editor_packs.moc"
