#include "core/formats/fingerprint.h"
#include "core/storage/level_file.h"
#include "core/storage/replay_file.h"
#include "tests/core/model/sitting.h"
#include "tests/support/campaign.h"
#include "tests/support/test_main.h"

#include <QDirIterator>

using namespace qsnake;

namespace {

/// A data folder as release 0.2.0 left it, with one of its two saved games in place.
void plantSecondRelease(const Scratch &scratch, const QString &savedGame = {})
{
    const QDir kept(fixture("kept-2"));
    for (QDirIterator files(kept.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString name = kept.relativeFilePath(files.next());
        scratch.write("data/" + (name == savedGame ? "saved.snakereplay" : name),
                      contentsOf(kept.filePath(name)));
    }
}

} // namespace

/// What release 0.2.0 stored opens whole.
class TestOldFiles : public QObject
{
    Q_OBJECT

private slots:
    void thePackOpensAndIsWrittenBackTheSame()
    {
        const QString path = fixture("kept-2/levels/garden.snakepack");
        const PackFile pack = loadPack(path);
        QCOMPARE(QStringList({pack.name, pack.author, pack.comment}),
                 QStringList({"Zoë’s Garden", "Zoë", "Three small ones."}));
        QStringList names;
        for (int number = 1; number <= pack.size(); ++number) {
            QVERIFY(pack.read(number).isPlayable());
            names << pack.read(number).level->name;
        }
        QCOMPARE(names, QStringList({"Snack", "Dash", "Shed"}));
        QCOMPARE(*writePack(pack), contentsOf(path));
    }

    void progressOpensAndOutlastsTheNextSave()
    {
        const Scratch scratch;
        plantSecondRelease(scratch);
        const PackFile pack = loadPack(scratch.path("data/levels/garden.snakepack"));
        for (int run = 0; run < 2; ++run) {
            const LevelRecord dash = storedWin(scratch.folders(), pack.pathOf(2)).value();
            QCOMPARE(std::tuple(dash.stars(3), dash.score, dash.moves, dash.time),
                     std::tuple(3, 10, 3, Millis(420)));
            QCOMPARE(storedWin(scratch.folders(), pack.pathOf(1)).value().moves, 2);
            QVERIFY(!storedWin(scratch.folders(), pack.pathOf(3)));

            Notices notices;
            const Progress progress = ProgressFile(scratch.folders()).read(notices);
            QCOMPARE(notices, {});
            QCOMPARE(progress.bookmarkIn(pack).number, 3);
            QCOMPARE(progress.bookmarkIn(pack).levelKey, levelKey(*pack.read(3).level));
            const DayRecord day = progress.days.value({2026, 12, 30});
            QCOMPARE(std::tuple(day.won, day.playedOnTheDay, day.result.score, day.result.moves,
                                day.result.time),
                     std::tuple(false, true, 10, 10, Millis(1540)));

            QCOMPARE(storeWin(scratch.folders(), campaignLevels().at(0)), Notices());
        }
    }

    void scoresOpenWithTheirReplays()
    {
        const Scratch scratch;
        plantSecondRelease(scratch);
        Notices notices;
        QStringList entries;
        for (const ScoreTable &table : ScoreBook(scratch.folders()).tables(notices)) {
            const ScoreEntry &entry = table.entries.at(0);
            entries << QString("%1: %2 %3 %4")
                           .arg(table.levelName, entry.name)
                           .arg(entry.score)
                           .arg(entry.time.count());
            const Game game = loadReplay(entry.replayPath).game.value().game();
            QCOMPARE(scoreTableKey(game.setup()), table.key);
            QCOMPARE(game.snakes().front().moves, entry.moves);
        }
        QCOMPARE(notices, {});
        QCOMPARE(entries, QStringList({"Snack: Zoë 10 280", "Daily 2026-12-30: Zoë 10 1540",
                                       "Dash: Zoë 10 420"}));
    }

    void aSavedGameFindsItsPackInACopiedFolder()
    {
        const Scratch scratch;
        plantSecondRelease(scratch);
        const QString pack = scratch.path("data/levels/garden.snakepack");
        const Level shed = *loadLevel(pack + "#3").level;
        for (const QString home : {"/home/zoë/.local/share", "C:/Users/Zoë/AppData/Roaming"}) {
            QVERIFY(!saveReplay(scratch.folders().savedGameFile(),
                                RecordedGame(*makeSetup({.level = shed})),
                                {{"levelPath", home + "/qsnake/levels/garden.snakepack#3"}}));
            Sitting sitting(scratch);
            sitting.settle();
            QCOMPARE(sitting.session.plan().path, pack + "#3");
            QCOMPARE(sitting.session.plan().number, 3);
        }
        const QString gone = "/media/stick/qsnake/levels/other.snake";
        QCOMPARE(scratch.folders().relocated(gone), gone);
    }

    void aSavedPuzzleGoesOnWithItsHistory()
    {
        const Scratch scratch;
        plantSecondRelease(scratch, "saved-puzzle.snakereplay");
        Sitting sitting(scratch);
        sitting.settle();
        QCOMPARE(sitting.notices, {});
        QCOMPARE(sitting.session.plan().level.name, "Not Just Yet");
        QCOMPARE(sitting.session.plan().number, 2);
        QCOMPARE(sitting.model.puzzle()->history().toString(), "R!?RRU|R");
        QVERIFY(sitting.model.puzzle()->history().isHinted());
        QVERIFY(!sitting.session.status().plan.level.hint.isEmpty());
        QCOMPARE(sitting.model.game().snakes().front().body.head().cell, (Cell{3, 1}));
        sitting.model.puzzle()->redo();
        QCOMPARE(sitting.model.game().snakes().front().body.head().cell, (Cell{4, 1}));
    }

    void aSavedMatchGoesOnInItsSecondRound()
    {
        const Scratch scratch;
        plantSecondRelease(scratch, "saved-match.snakereplay");
        Sitting sitting(scratch);
        sitting.settle();
        QCOMPARE(sitting.notices, {});
        QCOMPARE(sitting.model.phase(), Phase::Paused);
        QCOMPARE(sitting.model.time(), 677ms);
        QCOMPARE(sitting.model.game().level().name, "Courtyard");
        QVERIFY(sitting.session.plan().match == (Match{1, 1, Strength::Normal, 3}));
        QVERIFY(sitting.session.status().rounds == (Rounds{0, 1}));
    }
};

QSNAKE_TEST(TestOldFiles, QCoreApplication)
#include "tst_old_files.moc"
