#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDirIterator>
#include <QImage>
#include <QMimeDatabase>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace qsnake;

/// Installs the build into a scratch prefix, and uses only what is there.
class TestInstall : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCOMPARE(QProcess::execute(QSNAKE_CMAKE, {"--install", QSNAKE_BUILD_DIR, "--prefix",
                                                  m_scratch.path("prefix")}),
                 0);
        QVERIFY(QDir::setCurrent(m_scratch.path()));
        qputenv("XDG_DATA_DIRS", QFile::encodeName(installed("share")));
    }

    void theProgramCarriesItsLevelsAndThemes()
    {
        QCOMPARE(run({"simulate", "--moves", "..U", "--record", "game.snakereplay"}).status, 0);
        QCOMPARE(run({"replay", "game.snakereplay", "--json"}).json().value(0)["timeMs"], 420);

        m_scratch.write("drawing.txt", "######\n#.@..#\n#....#\n######\n");
        QCOMPARE(run({"convert", "drawing.txt", "level.snake"}).status, 0);
        QCOMPARE(run({"convert", "level.snake", "level.png"}).status, 0);
        QVERIFY(!QImage("level.png").allGray());
    }

    void noHeaderOrLibraryIsOffered()
    {
        QDirIterator files(installed({}), {"*.h", "*.a", "*.lib"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY2(!files.hasNext(), qPrintable(files.next()));
    }

    void theManualsLinksLeadToInstalledFiles()
    {
        const QRegularExpression link(R"(\]\(([^):#]+)[)#])");
        int links = 0;
        QDirIterator pages(installed("share/doc"), {"*.md"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (pages.hasNext()) {
            const QFileInfo page = pages.nextFileInfo();
            const QString text = contentsOf(page.filePath());
            for (const QRegularExpressionMatch &match : link.globalMatch(text)) {
                QVERIFY2(page.dir().exists(match.captured(1)), qPrintable(match.captured(1)));
                ++links;
            }
        }
        QVERIFY(links > 0);
    }

#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    void theManualPageHasEveryOption()
    {
        const QString page = contentsOf(installed("share/man/man6/qsnake.6")).replace("\\-", "-");
        QStringList options;
        for (const QString command : {"", "edit", "check", "convert", "simulate", "replay"}) {
            QVERIFY(page.contains("qsnake " + command));
            const QString help = run((command + " --help").split(' ', Qt::SkipEmptyParts)).output;
            for (const auto &match : QRegularExpression("--[a-z-]+").globalMatch(help))
                options.append(match.captured());
        }
        QVERIFY(options.contains("--record"));
        for (const QString &option : options)
            QVERIFY2(page.contains(option), qPrintable(option));
    }

    void theDesktopKnowsLevelsAndReplays_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("type");
        QTest::newRow("level") << QSNAKE_SOURCE_DIR "/resources/levels/classic/lime.snake"
                               << "application/x-qsnake-level";
        QTest::newRow("pack") << QSNAKE_SOURCE_DIR
            "/resources/levels/campaign/1-first-steps.snakepack"
                              << "application/x-qsnake-pack";
        QTest::newRow("replay") << fixture("replays-1/ink.snakereplay")
                                << "application/x-qsnake-replay";
    }

    void theDesktopKnowsLevelsAndReplays()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, type);
        const QMimeDatabase types;
        QCOMPARE(types.mimeTypeForFile(path, QMimeDatabase::MatchExtension).name(), type);
        QCOMPARE(types.mimeTypeForFile(path, QMimeDatabase::MatchContent).name(), type);
        QVERIFY(launcher().contains(type + ';'));
        QVERIFY(metainfo().contains("<mediatype>" + type + '<'));
    }

    void theLauncherNamesWhatIsThere()
    {
        QVERIFY(metainfo().contains(">qsnake.desktop</launchable>"));
        QVERIFY(launcher().contains("\nIcon=qsnake\n"));
        QVERIFY(QFile::exists(installed("share/icons/hicolor/scalable/apps/qsnake.svg")));
        for (const int side : {48, 128}) {
            const QString icon = QString("share/icons/hicolor/%1x%1/apps/qsnake.png").arg(side);
            QCOMPARE(QImage(installed(icon)).size(), QSize(side, side));
        }

        const QStringList calls = launcher().split('\n').filter("Exec=qsnake ");
        QCOMPARE(calls.size(), 2);
        for (const QString &call : calls)
            QCOMPARE(run(call.split(' ').mid(1) << "--version").status, 0);
    }
#endif

private:
    QString installed(const QString &name) const { return m_scratch.path("prefix/" + name); }

    QString launcher() const { return contentsOf(installed("share/applications/qsnake.desktop")); }

    QString metainfo() const
    {
        return contentsOf(installed("share/metainfo/org.qsnake.qsnake.metainfo.xml"));
    }

    ProgramRun run(const QStringList &arguments) const
    {
        QProcess process;
        process.start(installed("bin/qsnake"), arguments);
        const bool ended =
            process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput()};
    }

    Scratch m_scratch;
};

QSNAKE_TEST(TestInstall, QCoreApplication)
#include "tst_install.moc"
