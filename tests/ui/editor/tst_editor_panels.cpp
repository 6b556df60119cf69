#include "core/ai/trial.h"
#include "core/board/generator.h"
#include "core/editing/edits.h"
#include "core/formats/level_writer.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>
#include <QSpinBox>

using namespace qsnake;

namespace {

const QString openRoom = "...... .oo>.. ...... ......";
/// The snake starts in a blind alley, whose last cell is 4,0.
const QString blindAlley = "oo>..# .##### ...... ......";
constexpr int patienceMs = 60'000;

class TrialDriver : public EditorDriver
{
public:
    using EditorDriver::EditorDriver;

    VerdictPanel &panel = *window.findChild<VerdictPanel *>();

    bool isRunning() const { return panel.findChild<QProgressBar *>()->isVisibleTo(&panel); }
    bool says(const QString &text) const { return verdict().contains(text); }

    bool runTrial()
    {
        keys("F6");
        return QTest::qWaitFor([this] { return !isRunning(); }, patienceMs);
    }

    /// A board that would take the autopilot days to fill.
    bool startEndlessTrial()
    {
        if (saveLevel(path(), blankLevel({limits::maxSide, limits::maxSide})))
            return false;
        window.openLevel(path());
        keys("F6");
        const auto *bar = panel.findChild<QProgressBar *>();
        return QTest::qWaitFor([bar] { return !bar->text().endsWith("eaten: 0"); }, patienceMs);
    }

    QImage pictureOf(Cell cell) const
    {
        return view.viewport()->grab(view.cellRect(cell).toRect()).toImage();
    }
};

bool always(const Game & /*game*/)
{
    return true;
}

} // namespace

class TestEditorPanels : public QObject
{
    Q_OBJECT

private slots:
    void propertiesAreUndoneFieldByField()
    {
        EditorDriver editor;
        auto &author = fieldLabelled<QLineEdit>(editor.window, "Author:");
        editor.keys("Alt+N");
        QTest::keyClicks(QApplication::focusWidget(), "Two Rooms ");
        editor.keys("Tab");
        QTest::keyClicks(&author, "<b>Bee");
        editor.keys("Alt+W Down Alt+O Tab 1 5");
        const QString text = writeLevel(editor.level());
        QVERIFY2(text.contains("name: Two Rooms\nauthor: <b>Bee\nwrap: horizontal\ngoal: 15\n"),
                 qPrintable(text));

        editor.keys("Ctrl+Z Ctrl+Z Alt+A Ctrl+Z");
        QCOMPARE(author.text(), "");
        QVERIFY(writeLevel(editor.level()).contains("name: Two Rooms\ngoal: 10\nstart"));
        editor.keys("Ctrl+Z");
        QVERIFY(!editor.window.isWindowModified());
    }

    void resizeSaysWhatIsCutOff()
    {
        EditorDriver editor("....## .....f ...... oo>...");
        whenDialogOpens([](QWidget &dialog) {
            const QString untouched = visibleText(dialog);
            fieldLabelled<QSpinBox>(dialog, "Width:").setValue(4);
            click(*dialog.findChildren<QRadioButton *>().first());
            const QString cut = visibleText(dialog);
            click(buttonNamed(dialog, "OK"));
            QVERIFY(untouched.contains("Nothing is cut off"));
            QVERIFY(cut.contains("Walls cut off: 2\nFood cut off: 1"));
        });
        editor.keys("Ctrl+R");
        QCOMPARE(editor.drawing(), ".... .... .... ..>.");
    }

    void generatingIsOneStepThatKeepsTheName()
    {
        EditorDriver editor(openRoom);
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QSpinBox>(dialog, "Width:").setValue(30);
            fieldLabelled<QSpinBox>(dialog, "Height:").setValue(20);
            fieldLabelled<QComboBox>(dialog, "Layout:").setCurrentText("Rooms");
            click(buttonNamed(dialog, "Another"));
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+G");
        Level expected = generateLevel(WallPattern::Rooms, {30, 20}, 2);
        expected.name = "Drawn";
        QCOMPARE(editor.level(), expected);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.drawing(), "...... ...>.. ...... ......");
    }

    void problemsAreLiveShadedAndLeadToTheirCell()
    {
        EditorDriver editor("...... ...... ...... ...... oo>...", "goal: 3");
        QListWidget &list = editor.remarks();
        const QColor floor = colorAt(editor, {5, 0});
        QVERIFY(editor.verdict().startsWith("The level plays.\n"));

        editor.press({4, 0});
        editor.moveTo({4, 1});
        const QColor deadEnd = colorAt(editor, {5, 0});
        editor.moveTo({5, 1});
        QVERIFY(editor.verdict().startsWith("The level plays, with 1 warning."));
        QCOMPARE(list.item(0)->text(), checkLevel(editor.level()).problems.at(0).message);
        editor.release({5, 1});
        const QColor sealed = colorAt(editor, {5, 0});
        QVERIFY(floor != deadEnd && deadEnd != sealed && sealed != floor);

        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(0)).center());
        QVERIFY(visibleText(editor.window).contains("Cell 5,0"));
    }

    void checkOfALargeBoardCatchesUpDuringTheStroke()
    {
        EditorDriver editor;
        QVERIFY(!saveLevel(editor.path(), blankLevel({100, 80})));
        editor.window.openLevel(editor.path());
        const LevelDocument &document = editor.window.document();

        editor.press({10, 0});
        editor.moveTo({10, 10});
        editor.moveTo({0, 10});
        QTRY_VERIFY(document.report().reach == checkLevel(editor.level()).reach);
        QCOMPARE((document.report().reach[{0, 0}]), Reach::Sealed);

        editor.moveTo({5, 20});
        editor.keys("Esc");
        QCOMPARE(summaryOf(document.report().problems), "");
    }

    void everyControlHasAName()
    {
        const EditorDriver editor;
        for (const QAbstractButton *button : editor.window.findChildren<QAbstractButton *>()) {
            if (button->isVisible())
                QVERIFY(!(button->text() + button->accessibleName()).isEmpty());
        }
    }

    void offersAWinOfTheUnsavedLevelByTheRulesThatEarnStars()
    {
        TrialDriver editor(openRoom, "goal: 3");
        Settings settings = editor.profile.settings();
        settings.rules = rulesWith("interval=90 reverse-food=off");
        editor.profile.setSettings(settings);
        editor.click({0, 3});

        QVERIFY(editor.runTrial());
        QVERIFY(editor.says("the autopilot won 20 of 20 games."));
        QVERIFY(!editor.says("autopilot’s crashes"));
        QVERIFY(editor.view.hasFocus());

        std::vector<RecordedGame> watched;
        connect(&editor.window, &EditorWindow::watchRequested, this,
                [&watched](const RecordedGame &game) { watched.push_back(game); });
        click(buttonNamed(editor.panel, "Watch a Win"));
        QCOMPARE(watched.size(), 1U);
        const Game &game = watched.front().game();
        QCOMPARE(game.level(), editor.level());
        QCOMPARE(game.rules(), Rules());

        Playback playback(game.setup(), watched.front().recording());
        playback.advanceTo(game.time());
        QCOMPARE(playback.game().outcome(), Outcome::Won);
        QCOMPARE(playback.game().snakes(), game.snakes());

        int fewestMoves = mostMovesKept;
        for (std::uint64_t seed = 1; seed <= trialSeeds; ++seed) {
            const auto other = playTrialGame({editor.level(), {}, seed}, always);
            fewestMoves = std::min(fewestMoves, other->run->game().snakes().front().moves);
        }
        QCOMPARE(game.snakes().front().moves, fewestMoves);
    }

    void marksCrashesUntilPlayWouldChange_data()
    {
        QTest::addColumn<QString>("change");
        for (const char *change : {"wall", "goal", "rules", "opening"})
            QTest::newRow(change) << change;
    }

    void marksCrashesUntilPlayWouldChange()
    {
        QFETCH(QString, change);
        TrialDriver editor(blindAlley, "goal: 3");
        const QImage unmarked = editor.pictureOf({4, 0});
        const QImage beside = editor.pictureOf({3, 3});
        QVERIFY(editor.runTrial());
        QVERIFY(editor.says("The autopilot found no win in 20 games. There may still be one."));
        QVERIFY(editor.says("The autopilot’s crashes: 20"));
        QVERIFY(!editor.says("gave up"));
        QVERIFY(!buttonNamed(editor.panel, "Watch a Win").isVisible());

        QTest::keyClicks(&fieldLabelled<QLineEdit>(editor.window, "Name:"), "Alley");
        editor.keys("Ctrl+A Esc B"); // neither a name nor a selection changes play
        QVERIFY(editor.level().name.contains("Alley"));
        QVERIFY(editor.pictureOf({4, 0}) != unmarked);
        QCOMPARE(editor.pictureOf({3, 3}), beside);

        if (change == "wall") {
            editor.click({5, 3});
        } else if (change == "goal") {
            QTest::keyClick(&fieldSpokenAs<QSpinBox>(editor.window, "Foods to eat"), Qt::Key_Up);
        } else if (change == "rules") {
            editor.addRule("Twin");
        } else {
            editor.window.findChild<LevelDocument *>()->reset(editor.level());
        }
        QCOMPARE(editor.pictureOf({4, 0}), unmarked);
        QVERIFY(!editor.says("autopilot’s crashes"));
    }

    void refusesALevelWithErrors()
    {
        TrialDriver editor("#### #o># #### ####");
        editor.keys("F6");
        QVERIFY(!takeWarning().isEmpty());
        QVERIFY(!editor.isRunning() && editor.says("cannot be played yet"));
    }

    /// The window's end waits for the thread, so a game that went on would hang these tests.
    void endsOnTheLargestBoard_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("stop") << "Alt+S"
                              << "Stopped. Wins so far: 0 of 0.";
        QTest::newRow("edit") << "Ctrl+B"
                              << "Press F6";
        QTest::newRow("close") << "Ctrl+W"
                               << "";
    }

    void endsOnTheLargestBoard()
    {
        QFETCH(QString, keys);
        QFETCH(QString, verdict);
        TrialDriver editor;
        QVERIFY(editor.startEndlessTrial());
        QVERIFY(editor.isRunning());
        editor.keys(keys);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.isRunning(), patienceMs);
        QVERIFY(editor.says(verdict));
    }

    void aNewTrialTakesNoGameFromTheOneBefore()
    {
        TrialRunner runner;
        runner.start(TrialPlan::of(drawnLevel(blindAlley)));
        while (runner.percentDone() < 50) // lets games pile up in the event queue
            QThread::yieldCurrentThread();

        runner.start(TrialPlan::of(drawnLevel(openRoom, "goal: 1")));
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isRunning(), patienceMs);
        QCOMPARE(runner.findings().games, trialSeeds);
        QCOMPARE(std::ssize(runner.findings().wins), trialSeeds);
    }

    void countsAWinThatIsTooLongToKeep()
    {
        const GameSetup setup{drawnLevel(openRoom, "goal: 3"), {}};
        const int moves = playTrialGame(setup, always)->run->game().snakes().front().moves;
        QVERIFY(playTrialGame(setup, always, Strength::Normal, moves)->run);

        TrialFindings findings;
        findings.add(*playTrialGame(setup, always, Strength::Normal, moves - 1));
        QCOMPARE(findings.wins.size(), 1U);
        QVERIFY(!findings.shortestWin);
    }

    void generateKeepsTheGoalAndSaysWhenItSetsOne()
    {
        EditorDriver editor("...... .oo>.. ...... ......", "goal: 2\nwrap: both");
        whenDialogOpens([](QWidget &dialog) {
            QVERIFY(!buttonNamed(dialog, "Set the goal to 5 foods").isChecked());
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+G");
        QCOMPARE(editor.level().goal, 2);
        QCOMPARE(editor.level().wrap, Wrap::Both);
    }

    void theWarningOfNoStartGoesOnceOneIsPlaced()
    {
        EditorDriver editor;
        editor.window.openLevel(editor.scratch.write("a.txt", "......\n......\n......\n......\n"));
        QVERIFY(editor.verdict().contains("has no start"));
        editor.keys("H");
        editor.click({2, 0});
        QVERIFY(!editor.verdict().contains("has no start"));
    }

    void aRuleIsFixedAndTheTrialPlaysByIt()
    {
        EditorDriver editor("...... .oo>.. ...... ......", "goal: 2\nseed: 4");
        editor.keys("F7");
        QVERIFY(buttonNamed(editor.window, "Add a Rule").hasFocus());
        editor.addRule("Twin");
        QCOMPARE(editor.level().rules.valueOf(ruleFor(&Rules::twin)), 1);

        GameSetup setup;
        connect(&editor.window, &EditorWindow::watchRequested, this,
                [&setup](const RecordedGame &win) { setup = win.game().setup(); });
        editor.keys("F6");
        QTRY_VERIFY(visibleText(editor.window).contains("won 1 of 1 game"));
        click(buttonNamed(editor.window, "Watch a Win"));
        QVERIFY(setup.rules.twin && setup.seed == 4);

        editor.keys("Ctrl+Z");
        QVERIFY(editor.level().rules.isEmpty() && !buttonNamed(editor.window, "Twin").isVisible());
    }

    void anUnfillableBoardIsMarkedAndGetsAGoalThatIsWon()
    {
        TrialDriver editor("#oo>.. ...... ...... ...... ...... .....#");
        const QImage plain = editor.pictureOf({1, 2});
        QVERIFY(editor.runTrial());
        QVERIFY(editor.says("no snake can fill this board") && editor.says("too many are marked"));
        QVERIFY(editor.pictureOf({1, 2}) != plain);

        for (QPushButton *button : editor.panel.findChildren<QPushButton *>()) {
            if (button->text().startsWith("Set the Goal"))
                click(*button);
        }
        QVERIFY(editor.level().goal);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.isRunning(), patienceMs);
        QVERIFY2(editor.says("It can be won") && editor.says("Easy: a player"),
                 qPrintable(editor.verdict()));
        QVERIFY(!editor.says("too many are marked"));
    }

    void aNewProblemLeavesTheFocusAndTheBoardAlone()
    {
        EditorDriver editor(openRoom);
        editor.keys("F8");
        QVERIFY(editor.remarks().hasFocus());
        const QSize board = editor.view.size();
        editor.press({4, 1});
        QVERIFY(editor.verdict().contains("faces a wall"));
        QCoreApplication::processEvents();
        QCOMPARE(editor.view.size(), board);
        QVERIFY(editor.view.hasFocus());
        editor.moveTo({4, 2});
        editor.release({4, 2});
        QCOMPARE(editor.drawing(), "...... ...>#. ....#. ......");
    }
};

QSNAKE_TEST(TestEditorPanels, QApplication)
#include "tst_editor_panels.moc"
