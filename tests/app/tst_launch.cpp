#include "app/commands.h"
#include "app/desktop.h"
#include "app/program.h"
#include "app/termination_watcher.h"
#include "core/storage/drafts.h"
#include "core/storage/files.h"
#include "core/storage/replay_file.h"
#include "tests/support/doomed_child.h"
#include "tests/support/play_rig.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/editor/editor_window.h"

#include <QApplication>
#include <QDir>
#include <QStyle>
#include <QTest>
#include <QTimer>

#include <csignal>

using namespace qsnake;

namespace {

QString firstSight;
bool isGlancing = true;

/// Notes what the windows say once they are up, and closes them.
void glanceAndClose()
{
    if (!isGlancing)
        return;
    QTimer::singleShot(0, QCoreApplication::instance(), [] {
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (window->isVisible())
                firstSight += window->windowTitle() + '\n' + visibleText(*window);
        }
        QApplication::closeAllWindows();
    });
}

/// Runs `qsnake ARGUMENTS` inside this process, as main() would.
ExitStatus launch(QByteArrayList arguments)
{
    arguments.prepend("qsnake");
    std::vector<char *> argv;
    for (QByteArray &argument : arguments)
        argv.push_back(argument.data());
    auto argc = static_cast<int>(argv.size());
    argv.push_back(nullptr);

    firstSight.clear();
    Program program(argc, argv.data());
    return runPlay(program);
}

} // namespace

class TestLaunch : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qAddPreRoutine(glanceAndClose); }

    void init()
    {
        QCoreApplication::setApplicationName("qsnake");
        m_folders = UserFolders::standard();
        for (const QString &folder : {m_folders.configFolder, m_folders.dataFolder})
            QVERIFY2(folder.startsWith(QDir::tempPath() + "/qsnake-test-"), qPrintable(folder));
        QFile::remove(m_folders.settingsFile());
    }

    void aBadFileGetsAWindowOnlyOnRequest_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("level") << legalName("<b>.snake");
        QTest::newRow("replay") << legalName("<b>.snakereplay");
    }

    void aBadFileGetsAWindowOnlyOnRequest()
    {
        QFETCH(const QString, name);
        const Scratch scratch;
        const QByteArray path = QFile::encodeName(scratch.write(name, "nonsense"));
        QCOMPARE(launch({path}), ExitStatus::BadFile);
        QCOMPARE(firstSight, "");
        QCOMPARE(launch({"--errors-in-window", path}), ExitStatus::BadFile);
        QVERIFY2(firstSight.contains(name), qPrintable(firstSight));
    }

    void aPlainStartShowsHomeAndAnOptionTheBoard()
    {
        QCOMPARE(launch({}), ExitStatus::Fine);
        QVERIFY2(firstSight.contains("press an arrow"), qPrintable(firstSight));
        for (const QByteArray option : {"--seed=1", "--mode=classic", "--preset=standard"}) {
            QCOMPARE(launch({option}), ExitStatus::Fine);
            QVERIFY2(firstSight.startsWith("Open Field — qsnake"), qPrintable(firstSight));
        }
    }

    void unreadableSettingsAreReported()
    {
        QVERIFY(!saveFileWithFolder(m_folders.settingsFile(), QByteArray(2 << 20, '\n')));
        QCOMPARE(launch({}), ExitStatus::Fine);
        QVERIFY2(firstSight.contains("larger than 1 MiB"), qPrintable(firstSight));
    }

    void aFileThatLooksTemporaryIsLeftAlone()
    {
        QFile stray(m_folders.scoresFile() + ".xKqPzA");
        QVERIFY(!saveFileWithFolder(stray.fileName(), "{") && stray.open(QIODevice::Append));
        QVERIFY(stray.setFileTime(QDateTime::currentDateTime().addDays(-2),
                                  QFile::FileModificationTime));
        stray.close();
        QCOMPARE(launch({}), ExitStatus::Fine);
        QVERIFY(stray.exists());
    }

    void qtsOwnOptionsAreLeftToQt()
    {
        QCOMPARE(launch({"-session", "1a_2b", "-platform", "offscreen", "--style=fusion",
                         "-reverse", "--preset", "ink"}),
                 ExitStatus::Fine);
        QVERIFY2(firstSight.contains("Ink"), qPrintable(firstSight));
        QCOMPARE(launch({"-style", "fusion", "edit"}), ExitStatus::Fine);
        QVERIFY2(firstSight.contains("Level Editor"), qPrintable(firstSight));
        QCOMPARE(launch({"-style", "fusion", "-nonsense"}), ExitStatus::WrongCall);
    }

#ifdef Q_OS_UNIX
    void aSignalKeepsTheGameAndTheDraft_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("SIGINT") << SIGINT;
    }
    void aSignalKeepsTheGameAndTheDraft()
    {
        QFETCH(const int, number);
        const Scratch scratch;
        const ChildEnd end = runDoomed({}, [&] {
            std::signal(number, SIG_DFL);

            isGlancing = false;
            int argc = 1;
            QByteArray name = "qsnake";
            std::array<char *, 2> argv{name.data()};
            const QApplication application(argc, argv.data());
            Profile profile(scratch.folders());
            ManualClocks clocks;
            Desktop desktop(profile, clocks.maker(), ":/none");
            const TerminationWatcher watcher;
            connect(&watcher, &TerminationWatcher::aboutToTerminate, &desktop, &Desktop::keepWork);
            desktop.showEditor();
            actionNamed(*visibleWindow<EditorWindow>(), "Add Border").trigger();
            desktop.showGame();
            showActive(*visibleWindow<MainWindow>());
            pressKey(Qt::Key_Right);
            clocks.pass(300ms);
            std::raise(number);
            QTest::qWait(30'000);
            return true;
        });
        QCOMPARE(end, ChildEnd::Crashed); // it still ends by the signal
        QCOMPARE(loadReplay(scratch.folders().savedGameFile()).game.value().game().time(), 300ms);
        const Result<Draft> draft = DraftFile::claimOrphan(scratch.folders()).value().read();
        QCOMPARE((std::get<Level>(draft->content).map[{0, 0}]), Tile::Wall);
    }
#endif

private:
    UserFolders m_folders;
};

QSNAKE_TEST(TestLaunch, NoApplication)
#include "tst_launch.moc"
