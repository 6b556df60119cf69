#include "core/ai/walk.h"
#include "core/model/puzzle_coach.h"
#include "tests/core/model/sitting.h"
#include "tests/support/gravity_boards.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

/// Each snake walks right to the exit, the last one first. The first can also step off the pier.
GamePlan pierPlan()
{
    Level level = gravityLevel("......... ......... ..1>2>3fX ..#######");
    level.par = 12;
    return {level};
}
const QString pierSolution = "3RR2RRRR1RRRRRR";

/// Takes directions and snakes' numbers, N and P for the next and the previous snake, and Z, Y and
/// ! for undo, redo and restart.
void steerSnakes(Sitting &sitting, const QString &steps)
{
    for (const QChar step : steps) {
        PuzzleGame &puzzle = *sitting.model.puzzle();
        if (const std::optional<Direction> direction = directionFromLetter(step))
            puzzle.steer(puzzle.activeSnake(), *direction);
        else if (step.isDigit())
            puzzle.chooseSnake(step.digitValue() - 1);
        else if (step == 'N' || step == 'P')
            puzzle.chooseNextSnake(step == 'P');
        else if (step == '!')
            puzzle.restart();
        else
            step == 'Z' ? puzzle.undo() : puzzle.redo();
    }
    sitting.settle();
}

qint64 gamesInTotals(const Scratch &scratch)
{
    Notices notices;
    return TotalsFile(scratch.folders()).read(notices).games;
}

} // namespace

class TestGravityPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void theActiveSnakeFollowsThePlay_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("number");
        const auto row = [](const char *name, const char *steps, int number) {
            QTest::newRow(name) << QString(steps) << number;
        };
        row("next", "N", 2);
        row("round the end", "P", 3);
        row("no such snake", "26", 2);
        row("one has left", "3RR", 1);
        row("it cannot be chosen", "3RR23", 2);
        row("and is skipped", "3RRP", 2);
        row("undo", "3RR2Z", 3);
        row("redo", "3R2RZ1Y", 2);
        row("restart", "3R!", 1);
        row("undoing a restart", "3R!Z", 3);
        row("not once it is lost", "LN", 1);
    }

    void theActiveSnakeFollowsThePlay()
    {
        QFETCH(QString, steps);
        QFETCH(int, number);
        const Scratch scratch;
        Sitting sitting(scratch, pierPlan());
        steerSnakes(sitting, steps);
        QCOMPARE(sitting.model.puzzle()->activeSnake() + 1, number);
    }

    void starsAndScoresCountTheMovesOfAllSnakes()
    {
        const Scratch scratch;
        Sitting sitting(scratch, pierPlan());
        steerSnakes(sitting, "NNN" + pierSolution);
        QCOMPARE(sitting.model.phase(), Phase::Finished);
        QCOMPARE(sitting.profile.progress().current().wins.first().moves, 12);
        Notices notices;
        const ScoreTable table =
            ScoreBook(scratch.folders()).table(sitting.model.game().setup(), notices);
        QCOMPARE(table.entries.at(0).moves, 12);
        QCOMPARE(table.entries.at(0).score, sitting.model.game().snakes()[2].score);
        QCOMPARE(gamesInTotals(scratch), 1);
    }

    void aLostPuzzleWaitsAndCountsForNothing()
    {
        const Scratch scratch;
        Sitting sitting(scratch, pierPlan());
        PuzzleCoach coach(sitting.model);
        coach.setWatchesForDeadEnds(false);
        steerSnakes(sitting, "3R1LU");
        QVERIFY(sitting.model.puzzle()->isLost() && sitting.model.isUnderWay());
        QVERIFY(coach.isAtDeadEnd() && !coach.canHint());
        QCOMPARE(sitting.model.puzzle()->history().toString(), "3R1L|");
        QCOMPARE(gamesInTotals(scratch), 0);
        QVERIFY(recentGames(scratch.folders()).empty());

        steerSnakes(sitting, "!Z");
        QVERIFY(!sitting.model.game().isOver() && !coach.isAtDeadEnd());
        QCOMPARE(sitting.model.game().puzzleMoves(), 1);
    }

    void aLostPuzzleReopensBeforeItsLastMove()
    {
        const Scratch scratch;
        {
            Sitting first(scratch, pierPlan());
            steerSnakes(first, "3R2R1L");
        }
        Sitting second(scratch);
        for (int visit = 0; visit < 2; ++visit) {
            QCOMPARE(second.model.puzzle()->history().toString(), "3R2R|1L");
            QCOMPARE(second.model.puzzle()->activeSnake(), 1);
            steerSnakes(second, "Y");
            QVERIFY(second.model.puzzle()->isLost());
            second.session.play(onLane());
            second.session.play(pierPlan());
        }
        QCOMPARE(second.notices, QStringList());
    }

    void aHintChoosesItsSnake()
    {
        const Scratch scratch;
        // The first snake can move only once the second is out of its way.
        Sitting sitting(scratch, GamePlan{gravityLevel("1#.. 2.X. #### ####")});
        PuzzleCoach coach(sitting.model);
        coach.askForHint();
        QTRY_COMPARE(coach.hint(), PuzzleCoach::Hint::Step);
        QCOMPARE(sitting.model.puzzle()->activeSnake(), 1);
    }

    void aWalkNeverEndsInAFall()
    {
        const Game game =
            gravityGame(gravityLevel("X...... ....... ....... >>1.... ####..# ####**#"));
        QCOMPARE(movesText(findWalk(game, 0, {5, 3})), "RRR");
        QCOMPARE(movesText(findWalk(game, 0, {6, 3})), "RRRR");
        QVERIFY(findWalk(game, 0, {3, 0}).empty());

        int walks = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const Game start = gravityGame(randomGravityLevel(seed));
            for (const Cell target : start.level().map.cells()) {
                GravityBoard board = *start.gravity();
                const std::vector<Move> way = findWalk(start, 0, target);
                Events events;
                for (const Move move : way) {
                    QVERIFY(board.allows(move));
                    board.makeMove(move, &events);
                }
                walks += int{!way.empty()};
                QVERIFY(board.outcome() != Outcome::Lost);
                for (const Event &event : events) {
                    const auto *shifted = std::get_if<event::BodyShifted>(&event);
                    QVERIFY(!shifted || shifted->cause == Shift::Portal);
                }
            }
        }
        QVERIFY(walks > 0);
    }

    void neitherAMatchNorAModeTakesAGravityLevel()
    {
        const Scratch scratch;
        Sitting sitting(scratch, onLane());
        QVERIFY(sitting.session.startMatch({.players = 2}, pierPlan()));
        QVERIFY(!sitting.session.startMatch({.players = 1, .rivals = 1},
                                            GamePlan::ofPreset(Preset::Standard)));
        GamePlan plan = pierPlan();
        plan.mode = modeWithId(u"blitz").value();
        sitting.session.play(plan);
        QVERIFY(sitting.model.isPuzzle() && !sitting.model.game().setup().isMatch());
        QVERIFY(!sitting.session.status().plan.isMatch());
        QVERIFY(sitting.session.status().plan.mode.isClassic());
    }

    void aReplayOfSeveralSnakesCanBeRacedAndTakenOver()
    {
        const Scratch scratch;
        Sitting sitting(scratch, pierPlan());
        steerSnakes(sitting, pierSolution);
        const RecordedGame won = sitting.model.recordedGame();
        sitting.session.playAlone(GamePlan::raceAgainst(won));
        steerSnakes(sitting, "3R");
        sitting.session.putAside();

        sitting.session.takeOver(Timeline(won).untilMoveAt(won.game().time() / 4));
        QCOMPARE(sitting.model.puzzle()->history().toString(), "3RR2R|");
        QCOMPARE(sitting.model.puzzle()->activeSnake(), 1);
    }
};

QSNAKE_TEST(TestGravityPuzzles, QCoreApplication)
#include "tst_gravity_puzzles.moc"
