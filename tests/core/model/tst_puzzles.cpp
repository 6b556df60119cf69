#include "core/ai/walk.h"
#include "core/model/puzzle_coach.h"
#include "core/storage/pack_file.h"
#include "core/storage/replay_file.h"
#include "tests/core/model/sitting.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>

using namespace qsnake;

namespace {

const QString puzzleKeys = "rule: turn-based=on\nrule: foods=0\n";

/// "RR" solves it, and "URDD" pushes the crate to where it is lost.
GamePlan shedPlan()
{
    return {drawnLevel("..... >c.p. ..... .....", puzzleKeys + "goal: crates\npar: 2")};
}

/// Takes the letters of directions, and Z, Y and ! for undo, redo and restart.
void think(Sitting &sitting, const QString &steps)
{
    for (const QChar step : steps) {
        PuzzleGame &puzzle = *sitting.model.puzzle();
        if (const std::optional<Direction> direction = directionFromLetter(step))
            puzzle.steer(0, *direction);
        else if (step == '!')
            puzzle.restart();
        else
            step == 'Z' ? puzzle.undo() : puzzle.redo();
    }
}

QString historyIn(const Sitting &sitting)
{
    return sitting.model.puzzle()->history().toString();
}

int starsIn(Sitting &sitting)
{
    return sitting.profile.progress().current().wins.first().stars(2);
}

} // namespace

class TestPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void eachPuzzleReopensWhereItWasLeft()
    {
        const Scratch scratch;
        const GamePlan other = *GamePlan::ofPack(puzzlePacks().front(), 2);
        {
            Sitting first(scratch, shedPlan());
            think(first, "UR!DRZ");
            first.session.play(other);
            QCOMPARE(historyIn(first), "|");
            think(first, "R");
            first.session.play(other);
            QCOMPARE(historyIn(first), "R|");
            first.settle();
            QCOMPARE(first.notices, {});
        }
        Sitting second(scratch, shedPlan());
        QCOMPARE(historyIn(second), "UR!D|R");
        QCOMPARE(second.model.game().snakes().front().body.head().cell, (Cell{0, 2}));
        second.session.play(other);
        QCOMPARE(historyIn(second), "R|");
        second.session.newGame();
        QCOMPARE(historyIn(second), "R!|");
        second.settle();
        QCOMPARE(second.notices, {});
        QVERIFY(recentGames(scratch.folders()).empty());
    }

    void noSaveOfAPuzzleLagsBehindItsMoves()
    {
        const Scratch scratch;
        Sitting sitting(scratch, shedPlan());
        think(sitting, "U");
        sitting.model.puzzle()->noteHint();
        sitting.model.pause();
        think(sitting, QString("DU").repeated(50));
        sitting.profile.disk().wait();
        const ReplayReading saved = loadReplay(scratch.folders().savedGameFile());
        const PuzzleHistory history = PuzzleHistory::fromString(saved.resume["history"].toString());
        QVERIFY(history.isHinted());
        QVERIFY(history.moves() == movesOf(saved.game.value().recording()));
    }

    void aSolvedPuzzleOpensAfresh()
    {
        const Scratch scratch;
        Sitting sitting(scratch, shedPlan());
        think(sitting, "R");
        sitting.session.play(onLane());
        sitting.session.play(shedPlan());
        think(sitting, "R");
        sitting.session.play(shedPlan());
        QCOMPARE(historyIn(sitting), "|");
    }

    void randomFoodComesAsItDid()
    {
        const Scratch scratch;
        // The seed has to be drawn, so no food may turn the snake round.
        const GamePlan plan{drawnLevel("........ o>...... ........ ........",
                                       "rule: turn-based=on\nrule: reverse-food=off")};
        Sitting sitting(scratch, plan);
        think(sitting, "UR");
        const std::uint64_t seed = sitting.model.game().setup().seed;
        sitting.session.play(onLane());
        sitting.session.play(plan);
        QCOMPARE(historyIn(sitting), "UR|");
        QCOMPARE(sitting.model.game().setup().seed, seed);
    }

    void practiceLeavesTheOwnWorkAlone()
    {
        const Scratch scratch;
        Sitting sitting(scratch, shedPlan());
        think(sitting, "U");
        sitting.session.takeOver(
            puzzleAfter(sitting.model.game().setup(), {{{0, Direction::Right}}}));
        think(sitting, "R");
        sitting.session.play(shedPlan());
        QCOMPARE(historyIn(sitting), "U|");
    }

    void aWinCanBeUndoneAndCountsOnce()
    {
        const Scratch scratch;
        Sitting sitting(scratch, shedPlan());
        think(sitting, "RRZ");
        QVERIFY(sitting.model.isUnderWay());
        QCOMPARE(sitting.session.status().record->moves, 2);
        think(sitting, "Y");
        QCOMPARE(sitting.model.phase(), Phase::Finished);
        think(sitting, "!Z");
        QCOMPARE(historyIn(sitting), "R|!");
        QCOMPARE(starsIn(sitting), 3);
        const GameSetup setup = sitting.model.game().setup();
        QCOMPARE(sitting.profile.games().readScores(setup).result().current.entries.size(), 1U);
        QCOMPARE(sitting.profile.games().readTotals().result().games, 1);
        QCOMPARE(sitting.profile.games().readRecentGames().result().size(), 1U);
    }

    void aShownMoveCostsStarsForItsAttemptAlone()
    {
        const Scratch scratch;
        Sitting sitting(scratch, shedPlan());
        PuzzleCoach coach(sitting.model);
        coach.setLevelHasWords(true);
        coach.askForHint();
        coach.askForHint(); // a double click
        QCOMPARE(coach.hint(), PuzzleCoach::Hint::Words);

        sitting.clock->pass(1s);
        think(sitting, "URDD");
        coach.askForHint();
        QTRY_COMPARE(coach.hint(), PuzzleCoach::Hint::UndoFirst);
        QCOMPARE(coach.advice().undoFirst, 1);
        QCOMPARE(historyIn(sitting), "URDD|");

        think(sitting, "ZZZZ");
        coach.askForHint();
        QTRY_COMPARE(coach.hint(), PuzzleCoach::Hint::Step);
        think(sitting, "!");
        QVERIFY(!sitting.session.status().history.isHinted());
        think(sitting, "ZRR");
        QCOMPARE(starsIn(sitting), 1);
        think(sitting, "!RR");
        QCOMPARE(starsIn(sitting), 3);
    }

    void hintsAreKeptByAttempt()
    {
        PuzzleHistory history = PuzzleHistory::fromString("?R!U|!?D");
        QCOMPARE(history.toString(), "?R!U|!?D");
        QVERIFY(!history.isHinted());
        history.restart();
        QCOMPARE(history.toString(), "?R!U!|");
    }

    void aSavedHistoryHasAtMostAMillionLetters()
    {
        const GameSetup setup = makeSetupAnyhow({.level = drawnLevel("oo>. .... .... ....")});
        const auto kept = [&setup](int letters) {
            return !GameStatus::fromSaved({{"history", QString(letters, 'R')}}, setup)
                        .history.isEmpty();
        };
        QVERIFY(kept(1'000'000));
        QVERIFY(!kept(1'000'001));
    }

    void aDeadEndShowsAfterAFewMovesUntilItIsUndone()
    {
        const Scratch scratch;
        Sitting sitting(scratch, shedPlan());
        PuzzleCoach coach(sitting.model);
        think(sitting, "URDDRR");
        QVERIFY(QSignalSpy(&coach, &PuzzleCoach::changed).wait());
        QVERIFY(!coach.isAtDeadEnd());
        think(sitting, "R");
        QVERIFY(coach.isAtDeadEnd());
        coach.setWatchesForDeadEnds(false);
        QVERIFY(!coach.isAtDeadEnd());
        coach.setWatchesForDeadEnds(true);
        think(sitting, "ZZZ");
        QVERIFY(coach.isAtDeadEnd());
        think(sitting, "Z");
        QVERIFY(!coach.isAtDeadEnd());
        QVERIFY(!sitting.session.status().history.isHinted());
    }

    void walks_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::addColumn<QString>("way"); // to the top right corner
        QTest::newRow("straight") << "o>.. #### f..X"
                                  << "RR";
        QTest::newRow("round food") << "o>f. .... X###"
                                    << "DRRU";
        QTest::newRow("round a crate") << "o>c.. ....# Xf###"
                                       << "DRRUR";
        QTest::newRow("round a key") << "o>k. .... XfD#"
                                     << "DRRU";
        QTest::newRow("round a plate") << "o>p. .... XfD#"
                                       << "DRRU";
        QTest::newRow("round an open exit") << "o>X. .... ####"
                                            << "DRRU";
        QTest::newRow("over a shut exit") << "o>X. #### f..."
                                          << "RR";
        QTest::newRow("onto food") << "o>.f #### ...X"
                                   << "RR";
        QTest::newRow("through a portal") << "o>1#1. ###### f....X"
                                          << "R";
        QTest::newRow("not over fragile floor") << "o>~. #### f..X"
                                                << "";
        QTest::newRow("not onto a crate") << "o>.c #### f..X"
                                          << "";
    }
    void walks()
    {
        QFETCH(QString, drawing);
        drawing += ' ' + QString(drawing.indexOf(' '), '#'); // a board has four rows at least
        const Game game({drawnLevel(drawing, "goal: all"), rulesWith("turn-based=on foods=0")});
        QTEST(movesText(findWalk(game, 0, {game.terrain().size().width() - 1, 0})), "way");
    }

    void aKeyWaitsForTheWalkAndUndoStopsIt()
    {
        const Scratch scratch;
        Sitting sitting(scratch, shedPlan());
        think(sitting, "U");
        QVERIFY(sitting.model.puzzle()->goTo({4, 0}));
        sitting.clock->pass(140ms);
        think(sitting, "Z");
        sitting.clock->pass(1s);
        QCOMPARE(historyIn(sitting), "UR|R");
        QVERIFY(sitting.model.puzzle()->goTo({4, 0}));
        think(sitting, "D");
        QCOMPARE(historyIn(sitting), "URRRRD|");
    }
};

QSNAKE_TEST(TestPuzzles, QCoreApplication)
#include "tst_puzzles.moc"
