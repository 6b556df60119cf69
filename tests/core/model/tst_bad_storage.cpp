#include "core/storage/drafts.h"
#include "core/storage/level_library.h"
#include "tests/core/model/sitting.h"
#include "tests/support/campaign.h"
#include "tests/support/extremes.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace qsnake;

/// Stored files that are damaged, newer, past a limit or left over, and disks that take nothing.
class TestBadStorage : public QObject
{
    Q_OBJECT

private slots:
    void damagedFilesAreSetAsideAndToldOnce()
    {
        const Scratch scratch;
        scratch.write("data/scores.json.damaged", "earlier");
        scratch.write("data/scores.json",
                      R"({"format":"qsnake scores","version":1,"tables":{"a":7}})");
        scratch.write("data/saved.snakereplay", "{\"format\":");
        Sitting sitting(scratch);
        sitting.session.play({lane()});
        sitting.crashAfter(11s);
        QCOMPARE(sitting.notices.size(), 2);
        QCOMPARE(contentsOf(scratch.path("data/scores.json.damaged")), "earlier");
        QVERIFY(contentsOf(scratch.path("data/scores.json.damaged-2")).contains("\"a\":7"));
        QCOMPARE(contentsOf(scratch.path("data/saved.snakereplay.damaged")), "{\"format\":");
        QCOMPARE(laneTable(scratch).entries.size(), 1U);
    }

    void newerFilesAreLeftAlone()
    {
        const Scratch scratch;
        const QByteArray scores = R"({"format":"qsnake scores","version":3})";
        const QByteArray saved = R"({"format":"qsnake replay","version":2})";
        scratch.write("data/scores.json", scores);
        scratch.write("data/saved.snakereplay", saved);
        Sitting sitting(scratch);
        sitting.session.play({lane()});
        sitting.crashAfter(11s);
        QVERIFY(sitting.wasTold("scores.json” is left alone")
                && sitting.wasTold("snakereplay” is left alone"));
        QCOMPARE(contentsOf(scratch.folders().scoresFile()), scores);
        QCOMPARE(contentsOf(scratch.folders().savedGameFile()), saved);
        QCOMPARE(recentGames(scratch.folders()).size(), 1U);
        QCOMPARE(filesIn(scratch.path("data/replays/records")), 0);
    }

    void onAFullDiskPlayGoesOnAndNothingIsLost()
    {
        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        Sitting sitting(scratch, onLane());
        sitting.crashAfter(150ms);
        sitting.session.newGame();
        const QByteArray scores = contentsOf(scratch.folders().scoresFile());
        {
            const FullDisk fullDisk(200);
            sitting.crashAfter(25s);
        }
        QCOMPARE(sitting.model.game().snakes().front().moves, 178);
        QVERIFY(sitting.wasTold("Your games cannot be kept") && sitting.wasTold("scores.json"));
        QCOMPARE(contentsOf(scratch.folders().scoresFile()), scores);
        QVERIFY(!sitting.session.status().place);
    }

    void withAFolderThatCannotBeWrittenPlayGoesOn()
    {
        const Scratch scratch;
        scratch.write("data", "a file in its place, which stops root too");
        Sitting sitting(scratch, onLane());
        sitting.crashAfter(11s);
        QCOMPARE(sitting.model.game().snakes().front().score, 20);
        QVERIFY(sitting.wasTold("Your games cannot be kept") && sitting.wasTold("scores.json"));
    }

    void jsonPastALimitIsNotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("leftAlone"); // the others are damaged
        const QStringList shared{"scores.json", "campaign.json", "progress.json"};
        QTest::newRow("8 GiB") << QByteArray() << shared + QStringList{"saved.snakereplay"};
        QTest::newRow("deep") << QByteArray(100'000, '[') << QStringList();
        QTest::newRow("deep and wide") << deepAndWideJson() << shared;
        QTest::newRow("a number past any type")
            << QByteArray(R"({"version":1e999})") << QStringList();
    }
    void jsonPastALimitIsNotRead()
    {
        SKIP_WITHOUT_POSIX();
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, leftAlone);
        const Scratch scratch;
        const QStringList names{"scores.json", "campaign.json", "progress.json",
                                "saved.snakereplay"};
        for (const QString &name : names) {
            if (const QString path = scratch.write("data/" + name, bytes); bytes.isEmpty())
                makeHugeFile(path);
        }

        const ScarceMemory scarce;
        Notices notices;
        QVERIFY(ProgressFile(scratch.folders()).read(notices).wins.isEmpty());
        QVERIFY(ScoreBook(scratch.folders()).tables(notices).empty());
        QVERIFY(!GameArchive(scratch.folders()).resumeSaved(notices));
        for (const QString &name : names) {
            const bool stays = leftAlone.contains(name);
            QCOMPARE(notices.filter(name + (stays ? "” is left alone" : "” was damaged")).size(),
                     1);
            QCOMPARE(QFile::exists(scratch.path("data/" + name)), stays);
            QCOMPARE(QFile::exists(scratch.path("data/" + name + ".damaged")), !stays);
        }
    }

    void scoresNeverGrowPastWhatCanBeRead_data()
    {
        QTest::addColumn<int>("values");
        QTest::addColumn<QString>("notice");
        QTest::newRow("just under the limit") << 999'980 << "would be too large";
        QTest::newRow("over the limit") << 1'000'000 << "is too large";
    }
    void scoresNeverGrowPastWhatCanBeRead()
    {
        QFETCH(int, values);
        QFETCH(QString, notice);
        const Scratch scratch;
        const QByteArray bytes = R"({"format":"qsnake scores","version":2,"tables":{},"more":[)"
                                 + QByteArray("0,").repeated(values) + "0]}";
        const QString path = scratch.write("data/scores.json", bytes);
        Notices notices;
        QVERIFY(ScoreBook(scratch.folders()).enter(crashedAfter(3), "x", notices).failed);
        QVERIFY(notices.back().contains(notice));
        QVERIFY(contentsOf(path) == bytes);
    }

    void aHugeNumberInTheScoresIsNeverCutToFit()
    {
        const QString good = contentsOf(fixture("kept-1/scores.json"));
        for (const QString key : {"score", "length", "timeMs", "interval", "foods"}) {
            const Scratch scratch;
            const QString huge = key == "timeMs" ? "18446744073709551716" : "4294967396";
            scratch.write(
                "data/scores.json",
                QString(good)
                    .replace(QRegularExpression(R"((")" + key + R"(":) \d+)"), "\\1" + huge)
                    .toUtf8());
            Notices notices;
            QVERIFY2(ScoreBook(scratch.folders()).tables(notices).empty(), qPrintable(key));
            QCOMPARE(notices.filter("was damaged").size(), 1);
        }
    }

    void hugeNumbersInTheSettingsFallBack()
    {
        for (const QByteArray huge : {"4294967346", "18446744073709551666", "1e999"}) {
            QByteArray text = "volume=" + huge + "\n[rules]\n";
            for (const RuleInfo &rule : allRules())
                text += rule.name.data() + ('=' + huge) + '\n';
            const Scratch scratch;
            scratch.write("config/qsnake.conf", text);
            QVERIFY(Profile(scratch.folders()).settings() == Settings());
        }
    }

    void hugeSettingsAndDraftsAreLeftAlone()
    {
        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        const UserFolders folders = scratch.folders();
        makeHugeFile(folders.settingsFile(), "volume=5\n");
        makeHugeFile(folders.draftsFolder() + "/a.snake");
        makeHugeFile(folders.replaysFolder() + "/20270101-000000000-1.snakereplay");

        const ScarceMemory scarce;
        SettingsFile settings(folders.settingsFile());
        QVERIFY(settings.readError().value().message.contains("larger than 1 MiB"));
        QVERIFY(settings.store({{"volume", 6}}).value().message.contains("is left alone"));
        QCOMPARE(QFileInfo(folders.settingsFile()).size(), qint64{8} << 30);
        QVERIFY(DraftFile::claimOrphan(folders).value().read().error().message.contains("1 MiB"));
        QVERIFY(recentGames(folders).empty());
    }

    void aPipeInAFilesPlaceIsNotWaitedFor()
    {
        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        const UserFolders folders = scratch.folders();
        const QStringList paths{folders.settingsFile(),
                                folders.scoresFile(),
                                folders.savedGameFile(),
                                scratch.path("data/campaign.json"),
                                scratch.path("data/progress.json"),
                                folders.draftsFolder() + "/a.snake",
                                folders.levelsFolder() + "/a.snake"};
        for (const QString &path : paths)
            makePipe(path);

        Sitting sitting(scratch);
        sitting.session.play({lane()});
        sitting.crashAfter(11s);
        QVERIFY(sitting.wasTold("scores.json” is left alone")
                && sitting.wasTold("snakereplay” is left alone") && sitting.wasTold("a pipe"));
        QVERIFY(sitting.profile.saveSettings({.muted = true}).value().message.contains("a pipe"));
        QVERIFY(storeWin(folders, campaignLevels().at(0)).join(' ').contains("a pipe"));
        QVERIFY(!hasOrphanedDrafts(folders) && levelsIn(folders.levelsFolder()).isEmpty());
        for (const QString &path : paths)
            QVERIFY(QFileInfo::exists(path) && !QFileInfo(path).isFile());
    }

    /// A kill or a power failure can come between making a lock file and writing to it.
    void anEmptyLockFileLocksNothing()
    {
        const Scratch scratch;
        Sitting(scratch, onLane()).runFor(1s);
        scratch.write("data/drafts/a.snake", "");
        for (const QString name : {"saved.snakereplay", "scores.json", "drafts/a.snake"})
            scratch.write("data/" + name + ".lock", "");

        Sitting sitting(scratch);
        QCOMPARE(sitting.model.time(), 1s);
        sitting.crashAfter(1s);
        QCOMPARE(sitting.session.status().place, 0);
        QVERIFY(hasOrphanedDrafts(scratch.folders()));
    }

    /// A name cannot tell what a save left behind from a copy that the user made.
    void strayFilesAreNeitherListedNorRemoved()
    {
        const Scratch scratch;
        const UserFolders folders = scratch.folders();
        const QStringList strays{"config/qsnake.conf.qWErty",
                                 "data/scores.json.AbCdEf",
                                 "data/levels/maze.snake.OLDver",
                                 "data/drafts/a.snake.ZZaZZa",
                                 "data/drafts/b.snake.lock.txt",
                                 "data/replays/20270101-000000000-1.snakereplay.aBcDeF",
                                 "data/replays/records/20270101-000000000-1.snakereplay.aBcDeF"};
        const QByteArray replay = contentsOf(fixture("kept-1/saved.snakereplay"));
        for (const QString &name : strays) {
            QFile file(scratch.write(name, replay));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-2),
                                     QFile::FileModificationTime));
        }
        QVERIFY(levelsIn(folders.levelsFolder()).isEmpty() && recentGames(folders).empty()
                && !hasOrphanedDrafts(folders));

        Sitting(scratch, onLane()).crashAfter(1s);
        for (const QString &name : strays)
            QVERIFY2(contentsOf(scratch.path(name)) == replay, qPrintable(name));
    }

    void settingsInAnotherEncodingAreLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("volume");
        const QString text = "[General]\nvolume=5\nplayer-name=Zoë\n";
        const auto utf16 = [&text](QStringConverter::Flags flags) -> QByteArray {
            return QStringEncoder(QStringConverter::Utf16LE, flags)(text);
        };
        QTest::newRow("Windows-1252") << text.toLatin1() << 5;
        QTest::newRow("UTF-16") << utf16(QStringConverter::Flag::WriteBom) << Settings().volume;
        QTest::newRow("bare UTF-16") << utf16({}).replace('\xeb', 'e') << Settings().volume;
    }
    void settingsInAnotherEncodingAreLeftAlone()
    {
        QFETCH(const QByteArray, bytes);
        const Scratch scratch;
        const QString path = scratch.write("config/qsnake.conf", bytes);
        Sitting sitting(scratch);
        QVERIFY(sitting.wasTold("not UTF-8"));
        QTEST(sitting.profile.settings().volume, "volume");
        QVERIFY(!sitting.profile.playerName().startsWith("Zo"));
        QVERIFY(sitting.profile.saveSettings({.muted = true}));
        QCOMPARE(contentsOf(path), bytes);
    }

    void typedSettingsAreReadAsTyped()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf",
                      "\xef\xbb\xbf[General]\r\nPlayer-Name = Smith, Jo\r\n[Rules]\r\nFOODS=3\r\n");
        QVERIFY(!Profile(scratch.folders()).saveSettings({.rules = {.foods = 3}, .muted = true}));
        const Profile profile(scratch.folders());
        QCOMPARE(profile.playerName(), "Smith, Jo");
        QCOMPARE(profile.settings().rules.foods, 3);
    }
};

QSNAKE_TEST(TestBadStorage, QCoreApplication)
#include "tst_bad_storage.moc"
