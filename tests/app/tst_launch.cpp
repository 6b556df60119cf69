#include "app/commands.h"
#include "core/storage/files.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"

#include <QApplication>
#include <QDir>
#include <QTest>
#include <QTimer>

using namespace qsnake;

namespace {

QString firstSight;

/// Notes what the windows say once they are up, and closes them.
void glanceAndClose()
{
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
        if (!m_folders.configFolder.startsWith(QDir::tempPath()))
            QSKIP("This system does not let a test have a home folder of its own.");
        QFile::remove(m_folders.settingsFile());
    }

    void aBadFileGetsAWindowOnlyOnRequest_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("level") << "<b>.snake";
        QTest::newRow("replay") << "<b>.snakereplay";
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

    void aLastLevelThatIsAPipeIsNotWaitedFor()
    {
        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        makePipe(scratch.path("pipe"));
        QVERIFY(!saveFileWithFolder(m_folders.settingsFile(),
                                    "[window]\nlevel=" + scratch.path("pipe").toUtf8()));
        QCOMPARE(launch({}), ExitStatus::Fine);
        QVERIFY2(firstSight.contains("Open Field"), qPrintable(firstSight));
    }

    void unreadableSettingsAreReported()
    {
        QVERIFY(!saveFileWithFolder(m_folders.settingsFile(), QByteArray(2 << 20, '\n')));
        QCOMPARE(launch({}), ExitStatus::Fine);
        QVERIFY2(firstSight.contains("larger than 1 MiB"), qPrintable(firstSight));
    }

    void whatAKilledSaveLeftIsRemoved()
    {
        QFile stray(m_folders.scoresFile() + ".xKqPzA");
        QVERIFY(!saveFileWithFolder(stray.fileName(), "{") && stray.open(QIODevice::Append));
        QVERIFY(stray.setFileTime(QDateTime::currentDateTime().addDays(-2),
                                  QFile::FileModificationTime));
        stray.close();
        QCOMPARE(launch({}), ExitStatus::Fine);
        QVERIFY(!stray.exists());
    }

private:
    UserFolders m_folders;
};

QSNAKE_TEST(TestLaunch, NoApplication)
#include "tst_launch.moc"
