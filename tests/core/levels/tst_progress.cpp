#include "core/game/ranking.h"
#include "core/model/profile.h"
#include "core/storage/level_file.h"
#include "tests/support/campaign.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QThread>

using namespace qsnake;

class TestProgress : public QObject
{
    Q_OBJECT

private slots:
    void starsFollowPar()
    {
        QCOMPARE(starsFor(101, 101), 3);
        QCOMPARE(starsFor(102, 101), 2);
        QCOMPARE(starsFor(151, 101), 2);
        QCOMPARE(starsFor(152, 101), 1);
    }

    void theBestOfEachFigureIsKept()
    {
        const Scratch scratch;
        const QString level = campaignLevels().at(2);
        QCOMPARE(storeWin(scratch.folders(), level, {true, 50, 90, 9s}), Notices());
        QCOMPARE(storeWin(scratch.folders(), level, {true, 70, 120, 8s}), Notices());
        QCOMPARE(storeWin(scratch.folders(), level, {}), Notices());
        const LevelRecord record = storedWin(scratch.folders(), level).value();
        QCOMPARE(std::tuple(record.score, record.moves, record.time),
                 std::tuple(70, 90, Millis(8s)));
        QCOMPARE(record.stars(90), 3);
        QVERIFY(!storedWin(scratch.folders(), campaignLevels().at(1)));
    }

    void aWinFollowsItsLevel()
    {
        const Scratch scratch;
        storeWin(scratch.folders(), scratch.write("a.snakepack", typedPack(3)) + "#1");
        const auto isWonIn = [&](const QByteArray &pack, int number) {
            const QString file = scratch.write("other.snakepack", pack);
            return storedWin(scratch.folders(), LevelAddress{file, number}.toString()).has_value();
        };
        LevelPack reordered = readPack(typedPack(3), {});
        std::ranges::reverse(reordered.levels);
        QVERIFY(isWonIn(*writePack(reordered), 3));
        QVERIFY(!isWonIn(*writePack(reordered), 1));
        QVERIFY(isWonIn(typedPack(3).replace("L1", "Renamed").replace("par: 2", "par: 9"), 1));
        QVERIFY(!isWonIn(typedPack(3).replace("4,1", "5,1"), 1));
        QVERIFY(isWonIn(typedPack(3, "name: Six\n"), 1));
        QVERIFY(
            storedWin(scratch.folders(), scratch.write("alone.snake", reordered.levels[2].text)));
    }

    void twoPacksOfOneNameKeepTheirOwnPlaces()
    {
        const Scratch scratch;
        const QString first = scratch.write("first.snakepack", typedPack(4));
        const QString second = scratch.write("second.snakepack", typedPack(4));
        const auto leftOffIn = [&scratch](const QString &path) {
            return Profile(scratch.folders()).progress().leftOffIn(loadPack(path));
        };
        Profile(scratch.folders()).progress().noteOpened(*GamePlan::ofFile(first + "#3"));
        QCOMPARE(leftOffIn(second), 1);
        Profile(scratch.folders()).progress().noteOpened(*GamePlan::ofFile(second + "#2"));
        QCOMPARE(leftOffIn(first), 3);
        QCOMPARE(leftOffIn(second), 2);

        scratch.write("first.snakepack", typedPack(4, "name: Another Name\n"));
        QCOMPARE(leftOffIn(first), 3);
        QVERIFY(QFile::rename(second, scratch.path("renamed.snakepack")));
        QCOMPARE(leftOffIn(scratch.path("renamed.snakepack")), 2);
    }

    void winsUnderSeveralNamesOfVersion1AreJoined()
    {
        const Scratch scratch;
        scratch.write("data/progress.json", R"({"format": "qsnake progress", "version": 1,
            "days": {}, "packs": {
            "": {"wins": {"k": {"starred": true, "score": 9, "moves": 7, "timeMs": 50}}},
            "A": {"wins": {"k": {"starred": true, "score": 5, "moves": 4, "timeMs": 80}}}}})");
        Notices notices;
        const LevelRecord win = ProgressFile(scratch.folders()).read(notices).recordOf("k").value();
        QCOMPARE(std::tuple(win.score, win.moves, win.time), std::tuple(9, 4, Millis(50)));
    }

    void twoRunningCopiesBothKeepTheirWins()
    {
        const Scratch scratch;
        const QStringList levels = campaignLevels();
        const auto winEveryOther = [&](qsizetype first) {
            for (qsizetype index = first; index < levels.size(); index += 2)
                storeWin(scratch.folders(), levels[index]);
        };
        const std::unique_ptr<QThread> other(QThread::create(winEveryOther, 1));
        other->start();
        winEveryOther(0);
        other->wait();
        for (const QString &level : levels)
            QVERIFY(storedWin(scratch.folders(), level));
    }

    void theFirstReleasesWinsAndPathsCarryOver()
    {
        const Scratch scratch;
        const QByteArray bytes =
            R"({"format": "qsnake campaign", "version": 1, "won": ["pillars", "future", "the-keep"]})";
        const QString old = scratch.write("data/campaign.json", bytes);
        QCOMPARE(storeWin(scratch.folders(), campaignLevels().at(0)), Notices());
        QStringList won;
        for (const QString &path : campaignLevels()) {
            if (const std::optional<LevelRecord> record = storedWin(scratch.folders(), path)) {
                won << loadLevel(path).level->name;
                QCOMPARE(record->stars(100), 1);
            }
        }
        QCOMPARE(won, QStringList({"First Bite", "Pillars", "The Keep"}));
        QCOMPARE(contentsOf(old), bytes);
        QCOMPARE(GamePlan::ofFile(":/levels/campaign/27-the-keep.snake")->path,
                 campaignLevels().at(26));
    }

    void aDamagedFileIsSetAside_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray old = R"({"format": "qsnake campaign", "version": 1)";
        const QByteArray head = R"({"format": "qsnake progress", "version": 1)";
        QTest::newRow("old, cut short") << "campaign" << old;
        QTest::newRow("old, no list") << "campaign" << old + '}';
        QTest::newRow("old, a number") << "campaign" << old + R"(, "won": ["pillars", 3]})";
        QTest::newRow("cut short") << "progress" << head;
        QTest::newRow("no figures")
            << "progress" << head + R"(, "days": {}, "packs": {"a": {"wins": {"b": 1}}}})";
    }
    void aDamagedFileIsSetAside()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        const QString path = scratch.write("data/" + name + ".json", bytes);
        Notices notices;
        QVERIFY(ProgressFile(scratch.folders()).read(notices).wins.isEmpty());
        QCOMPARE(notices.size(), 1);
        QCOMPARE(storeWin(scratch.folders(), campaignLevels().at(0)), Notices());
        QCOMPARE(contentsOf(path + ".damaged"), bytes);
        QVERIFY(storedWin(scratch.folders(), campaignLevels().at(0)));
    }

    void aNewerFileIsLeftAlone()
    {
        const Scratch scratch;
        const QByteArray bytes = R"({"format": "qsnake progress", "version": 3})";
        const QString path = scratch.write("data/progress.json", bytes);
        QVERIFY(storeWin(scratch.folders(), campaignLevels().at(0)).join(' ').contains("newer"));
        QCOMPARE(contentsOf(path), bytes);
    }

    void aStreakCountsDaysPlayedOnTheDay()
    {
        const QDate day(2027, 3, 1);
        Progress progress;
        for (const int ago : {0, 1, 2, 3, 4})
            progress.days[day.addDays(-ago)].playedOnTheDay = ago != 3;
        QCOMPARE(progress.streak(day), 3);
        QCOMPARE(progress.streak(day.addDays(1)), 3);
        QCOMPARE(progress.streak(day.addDays(2)), 0);
    }
};

QSNAKE_TEST(TestProgress, QCoreApplication)
#include "tst_progress.moc"
