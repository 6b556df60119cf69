// QSNAKE_SEED chooses the first seed, QSNAKE_SEEDS how many follow one another, and QSNAKE_STEPS
// the length of each run. Threads and Qt's own timers also have a say in a run, so a failure may
// take a few tries to come back.

#include "app/desktop.h"
#include "core/formats/level_writer.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/storage/replay_file.h"
#include "core/storage/score_book.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/random_user.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/editor/editor_window.h"
#include "ui/editor/level_document.h"
#include "ui/play/main_window.h"
#include "ui/play/replay_panel.h"

#include <QDesktopServices>
#include <QDirIterator>
#include <QRegularExpression>

using namespace qsnake;

namespace {

const QStringList everyKindOfWindow{
    "MainWindow",   "a match",        "a replay",     "MatchPage",        "SettingsDialog",
    "MakePage",     "RecordsPage",    "EditorWindow", "HowToPlayDialog",  "NewLevelDialog",
    "ResizeDialog", "GenerateDialog", "QMenu",        "TestPlayWindow",   "QMessageBox",
    "QFileDialog",  "HomePage",       "MapPage",      "ModesPage",        "DailyPage",
    "PackDialog",   "ImportDialog",   "LevelPicker",  "EditorHelpDialog", "PuzzlesPage",
    "EndlessPage"};

int numberFromEnvironment(const char *name, int otherwise)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

QByteArray smallLevel(int goal)
{
    Level level = drawnLevel("........ .oo>.... ........ ...##... ........ ........");
    level.name = "Small";
    level.goal = goal;
    return writeLevel(level);
}

RandomUser::Belongings belongingsIn(const Scratch &scratch)
{
    return {{scratch.write("data/levels/small.snake", smallLevel(2)),
             scratch.write(legalName("files/<b>%1 & [*].snake"), "; A comment\n" + smallLevel(1)),
             scratch.write("files/drawing.txt", "#######\n#.>...#\n#.....#\n#######\n"),
             scratch.write("data/levels/own.snakepack", typedPack(3)),
             scratch.write("files/revised.snakepack", typedPack(4)),
             scratch.write("files/shed.xsb", "#######\n#@ $ .#\n#     #\n#######\n"),
             scratch.write("files/unclear.txt", "XXXXXX\nX.o..X\nX..&.X\nXXXXXX\n"),
             scratch.write("files/nonsense.txt", "Not a level"),
             scratch.write("files/game.snakereplay",
                           contentsOf(fixture("replays-1/standard.snakereplay"))),
             scratch.write("files/match.snakereplay",
                           contentsOf(fixture("replays-1/match.snakereplay"))),
             scratch.path("files/new"), scratch.path("files/new.snake")},
            {"#A.f\n.>.A\n#s.r", "####", "<b>שלום</b> & %1 [*]\t🐍", " two\nlines ", "17", "",
             QString::fromUtf8(smallLevel(3))}};
}

/// No menu leads there, and clicks alone would take thousands of steps to find it.
void openEndless()
{
    if (auto *game = visibleWindow<MainWindow>(); game && RandomUser::canUse(*game))
        game->goTo(Destination::Endless);
}

/// The program, started again whenever its last window has closed, in the hands of a RandomUser.
class RandomSitting : public QObject
{
public:
    RandomSitting(const Scratch &scratch, quint32 seed)
        : m_scratch(scratch)
        , m_seed(seed)
        , m_user(seed, belongingsIn(scratch))
    {
        connect(&m_user, &RandomUser::aboutToUse, this, &RandomSitting::observe);
        m_user.addHabit(
            14, [this] { m_clocks.pass(Millis(m_user.below(m_user.oneIn(8) ? 6000 : 600))); });
        m_user.addHabit(2, [this] { checkHistory(); });
        m_user.addHabit(1, [this] { meddleWithFile(); });
        m_user.addHabit(1, openEndless);
        qApp->installEventFilter(this);
    }

    /// A short run goes on until it has been everywhere.
    void run(int steps)
    {
        const auto isOver = [this, steps] {
            constexpr int mostExtraSteps = 20'000;
            return QTest::currentTestFailed()
                   || m_user.steps() >= steps + (m_unvisited.isEmpty() ? 0 : mostExtraSteps);
        };
        while (!isOver()) {
            Profile profile(m_scratch.folders());
            Desktop desktop(profile, m_clocks.maker(), m_scratch.path("no pads"));
            if (m_user.oneIn(3))
                desktop.showEditor();
            else
                desktop.showGame({}, m_user.oneIn(2) ? std::optional<std::uint64_t>(m_seed)
                                                     : std::nullopt);

            // Now and then it ends with windows open, which leaves the editor's draft behind.
            const int lastStep = m_user.steps() + 200 + m_user.below(2000);
            m_user.run([&] {
                return isOver() || m_user.steps() >= lastStep || !visibleWindow<QMainWindow>();
            });
            checkHistory();
        }
    }

    int steps() const { return m_user.steps(); }
    const QStringList &unvisited() const { return m_unvisited; }

protected:
    /// A part that is shown before it has a parent flashes up as a window of its own.
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const auto *widget = qobject_cast<QWidget *>(watched);
        if (event->type() == QEvent::Show && widget && widget->windowType() == Qt::Window
            && !widget->inherits("QMainWindow"))
            qWarning() << "A stray window:" << widget;
        return false;
    }

private:
    /// As another program would.
    void meddleWithFile()
    {
        if (m_user.oneIn(4))
            QFile::remove(m_scratch.path("data/levels/small.snake"));
        else
            m_scratch.write("data/levels/small.snake", smallLevel(1 + m_user.below(5)));
    }

    void observe(QWidget &window)
    {
        m_unvisited.removeAll(QString(window.metaObject()->className()).section("::", -1));
        for (const Page *page : window.findChildren<Page *>()) {
            if (page->isVisible())
                m_unvisited.removeAll(QString(page->metaObject()->className()).section("::", -1));
        }
        if (const auto *replay = window.findChild<ReplayPanel *>(); replay && replay->isVisible())
            m_unvisited.removeAll("a replay");
        if (qobject_cast<MainWindow *>(&window) && actionNamed(window, "Play Alone").isEnabled())
            m_unvisited.removeAll("a match");
        if (auto *editor = visibleWindow<EditorWindow>(); editor && editor != m_editor)
            follow(*editor);
        checkQuestions();
    }

    /// Keeps track of the levels that the editor's history starts from.
    void follow(EditorWindow &editor)
    {
        m_editor = &editor;
        m_opened.reset();
        const LevelDocument *document = &editor.document();
        const auto noteStart = [this, document] {
            if (document->undoName().isEmpty() && document->redoName().isEmpty())
                m_opened = document->pack().levels;
        };
        connect(document, &LevelDocument::packChanged, this, noteStart);
        noteStart();
    }

    void checkHistory()
    {
        if (!m_editor || !m_opened || !RandomUser::canUse(*m_editor))
            return;
        auto *document = m_editor->findChild<LevelDocument *>();
        document->finishStroke();
        const Level latest = document->level();
        const EditedPack latestPack = document->pack();
        const bool wasModified = m_editor->isWindowModified();
        QCOMPARE(readLevel(writeLevel(latest), {}).level.value_or(Level()), latest);

        int undone = 0;
        for (; !document->undoName().isEmpty(); ++undone)
            document->undo();
        QVERIFY(document->pack().levels == *m_opened);
        for (; undone > 0; --undone)
            document->redo();
        QVERIFY(document->pack() == latestPack);
        QCOMPARE(m_editor->isWindowModified(), wasModified);
    }

    /// An answer must not be about a level that a later question has replaced.
    void checkQuestions() const
    {
        if (!m_editor)
            return;
        const auto boxes = m_editor->findChildren<QMessageBox *>(Qt::FindDirectChildrenOnly);
        QVERIFY(std::ranges::count_if(boxes,
                                      [](const QMessageBox *box) {
                                          return box->isVisible() && !box->button(QMessageBox::Ok);
                                      })
                <= 1);
    }

    const Scratch &m_scratch;
    quint32 m_seed;
    RandomUser m_user;
    ManualClocks m_clocks;
    QStringList m_unvisited = everyKindOfWindow;
    QPointer<EditorWindow> m_editor;
    std::optional<std::vector<EditedLevel>> m_opened;
};

void checkStoredFiles(const Scratch &scratch)
{
    const UserFolders folders = scratch.folders();
    for (QDirIterator files(folders.dataFolder, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        QVERIFY2(!path.contains(".damaged") && !path.endsWith(".lock"), qPrintable(path));
        if (path.endsWith(".snake"))
            QVERIFY2(loadLevel(path).level, qPrintable(path));
        if (path.endsWith(packSuffix))
            QVERIFY2(loadPack(path).problems.empty(), qPrintable(path));
        if (path.endsWith(replaySuffix))
            QVERIFY2(loadReplay(path).game, qPrintable(path));
    }

    Notices notices;
    ProgressFile(folders).read(notices);
    for (const ScoreTable &table : ScoreBook(folders).tables(notices)) {
        for (const ScoreEntry &entry : table.entries) {
            const ReplayReading replay = loadReplay(entry.replayPath);
            QVERIFY2(replay.game, qPrintable(entry.replayPath));
            QCOMPARE(replay.game->game().snakes().front().score, entry.score);
        }
    }
    QCOMPARE(notices, Notices());
}

} // namespace

class TestRandomUse : public QObject
{
    Q_OBJECT

public slots:
    void openNothing(const QUrl & /*url*/) {}

private slots:
    void initTestCase()
    {
        QApplication::setQuitOnLastWindowClosed(false);
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QDesktopServices::setUrlHandler("file", this, "openNothing");
    }

    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void survives_data()
    {
        QTest::addColumn<int>("seed");
        const int first = numberFromEnvironment("QSNAKE_SEED", 1);
        for (int seed = first; seed < first + numberFromEnvironment("QSNAKE_SEEDS", 1); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void survives()
    {
        QFETCH(int, seed);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const Scratch scratch;
        RandomSitting sitting(scratch, seed);
        sitting.run(numberFromEnvironment("QSNAKE_STEPS", 1000));
        qInfo("%d steps", sitting.steps());
        if (QTest::currentTestFailed())
            return;
        QCOMPARE(sitting.unvisited(), QStringList());
        checkStoredFiles(scratch);
    }
};

QSNAKE_TEST(TestRandomUse, QApplication)
#include "tst_random_use.moc"
