#include "core/storage/campaign.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QThread>

using namespace qsnake;

namespace {

const QByteArray typedLevel =
    "; mine\r\nqsnake level 1\r\nName = Yard\r\nstart: 2,1\r\nmap:\r\n....\r\n....\r\n....\r\n....";

QStringList fileNames(QStringList paths)
{
    for (QString &path : paths)
        path = QFileInfo(path).fileName();
    return paths;
}

} // namespace

class TestLevelLibrary : public QObject
{
    Q_OBJECT

private slots:
    void listsLevelsAsPeopleCount()
    {
        const Scratch scratch;
        const QStringList levels{"a.gnl",     "a.snake",     "a copy.snake", "B 02.SNAKE",
                                 "b 9.snake", "b 10.nsnake", "c.txt"};
        for (const QString &name : levels + QStringList{"a.png", "d.snake/e.snake", ".f.snake"})
            scratch.write(name, {});
        QCOMPARE(fileNames(levelsIn(scratch.path())), levels);
        QCOMPARE(levelsIn(scratch.path("missing")), QStringList());
    }

    void importCopiesOurFormatAndReplacesNothing()
    {
        const Scratch scratch;
        const QString taken = scratch.write("data/levels/yard.snake", "older");
        const Result<ImportedLevel> imported =
            importLevel(scratch.folders(), scratch.write("yard.txt", typedLevel));
        QCOMPARE(imported->path, scratch.path("data/levels/yard 2.snake"));
        QCOMPARE(contentsOf(imported->path), typedLevel);
        QCOMPARE(contentsOf(taken), "older");
    }

    void importConvertsOtherFormatsAndTellsWhatChanged()
    {
        const Scratch scratch;
        const QString original = scratch.write(".hidden", "#...\n..@.\n\n....");
        const Result<ImportedLevel> imported = importLevel(scratch.folders(), original);
        QCOMPARE(levelsIn(scratch.folders().levelsFolder()), {imported->path});
        QCOMPARE(summaryOf(imported->changes), "import-change@3");
        QCOMPARE(loadLevel(imported->path).format, LevelFormat::Snake);
        QCOMPARE(loadLevel(imported->path).level->map, loadLevel(original).level->map);
    }

    void duplicatesGetNamesOfTheirOwn()
    {
        const Scratch scratch;
        const QString original = ":/levels/classic/lime.snake";
        Level expected = loadLevel(original).level.value();
        expected.name = "Lime (copy)";
        for (const QString name : {"lime copy.snake", "lime copy 2.snake"}) {
            QCOMPARE(*duplicateLevel(scratch.folders(), original),
                     scratch.path("data/levels/" + name));
            QCOMPARE(loadLevel(scratch.path("data/levels/" + name)).level.value(), expected);
        }
    }

    void aFailureAddsNothing()
    {
        const Scratch scratch;
        const QString letter = scratch.write("letter.txt", "Dear Sam");
        const QString good = scratch.write("yard.snake", typedLevel);
        QVERIFY(importLevel(scratch.folders(), letter).error().message.startsWith("letter.txt:1:"));
        QVERIFY(!importLevel(scratch.folders(), scratch.path("missing")));
        QVERIFY(!duplicateLevel(scratch.folders(), letter));
        QVERIFY(moveLevelToTrash(scratch.path("missing")));
        SKIP_WITHOUT_POSIX();
        {
            const FullDisk full;
            QVERIFY(!importLevel(scratch.folders(), good));
        }
        QCOMPARE(levelsIn(scratch.folders().levelsFolder()), QStringList());
    }

    void progressIsKept()
    {
        const Scratch scratch;
        const QStringList levels = campaignLevels();
        Progress progress(scratch.folders());
        QCOMPARE(progress.firstOpenLevel(), levels[0]);
        QVERIFY(!progress.markWon(levels[0]));
        QVERIFY(!progress.markWon(levels[2]));
        QVERIFY(!progress.markWon(levels[2]));

        const Progress later(scratch.folders());
        QVERIFY(later.isWon(levels[2]));
        QVERIFY(!later.isWon(levels[1]));
        QCOMPARE(later.wonCount(), 2);
        QCOMPARE(later.firstOpenLevel(), levels[1]);
        QCOMPARE(later.notices(), QStringList());
    }

    void aNamesakeOutsideTheCampaignDoesNotCount()
    {
        const Scratch scratch;
        const QString namesake = scratch.path(QFileInfo(campaignLevels()[0]).fileName());
        Progress progress(scratch.folders());
        QVERIFY(!progress.markWon(namesake));
        QCOMPARE(progress.wonCount(), 0);
        QVERIFY(!progress.markWon(campaignLevels()[0]));
        QVERIFY(!progress.isWon(namesake));
    }

    void twoRunningCopiesBothKeepTheirWins()
    {
        const Scratch scratch;
        const QStringList levels = campaignLevels();
        const auto winEveryOther = [&](qsizetype first) {
            Progress progress(scratch.folders());
            for (qsizetype index = first; index < levels.size(); index += 2)
                std::ignore = progress.markWon(levels[index]);
        };
        const std::unique_ptr<QThread> other(QThread::create(winEveryOther, 1));
        other->start();
        winEveryOther(0);
        other->wait();

        const Progress progress(scratch.folders());
        QCOMPARE(progress.wonCount(), levels.size());
        QCOMPARE(progress.firstOpenLevel(), levels[0]);
    }

    void damagedProgressIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray head = "{\"format\": \"qsnake campaign\", \"version\": 1";
        QTest::newRow("cut short") << head;
        QTest::newRow("no list") << head + '}';
        QTest::newRow("a number in the list") << head + ", \"won\": [\"pillars\", 3]}";
    }
    void damagedProgressIsSetAside()
    {
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        const QString path = scratch.write("data/campaign.json", bytes);
        Progress progress(scratch.folders());
        QCOMPARE(progress.notices().size(), 1);
        QVERIFY(!progress.markWon(campaignLevels()[0]));
        QCOMPARE(contentsOf(path + ".damaged"), bytes);
        QCOMPARE(Progress(scratch.folders()).wonCount(), 1);
    }

    void newerProgressIsLeftAlone()
    {
        const Scratch scratch;
        const QByteArray bytes = "{\"format\": \"qsnake campaign\", \"version\": 2}";
        const QString path = scratch.write("data/campaign.json", bytes);
        Progress progress(scratch.folders());
        QVERIFY(progress.markWon(campaignLevels()[0]).value().message.contains("newer"));
        QVERIFY(progress.isWon(campaignLevels()[0]));
        QCOMPARE(contentsOf(path), bytes);
    }

    void winsOfUnknownLevelsAreKept()
    {
        const Scratch scratch;
        const QString path =
            scratch.write("data/campaign.json", "{\"format\": \"qsnake campaign\", \"version\": 1, "
                                                "\"won\": [\"pillars\", \"future\"]}");
        Progress progress(scratch.folders());
        QVERIFY(!progress.markWon(campaignLevels()[0]));
        QCOMPARE(progress.wonCount(), 2);
        QVERIFY(contentsOf(path).contains("future"));
    }
};

QSNAKE_TEST(TestLevelLibrary, QCoreApplication)
#include "tst_level_library.moc"
