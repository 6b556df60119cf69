#include "core/model/game_model.h"
#include "tests/support/boards.h"
#include "tests/support/manual_clock.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QSignalSpy>

using namespace qsnake;

namespace {

/// A snake that can run to the right for ever, and hits a wall if it turns down.
struct Treadmill
{
    explicit Treadmill(const QString &rules = {})
        : model({drawnLevel("f... .... o>.. ####", "wrap: horizontal"), rulesWith(rules)},
                std::unique_ptr<Clock>(clock))
    {
    }

    const Snake &snake() const { return model.game().snakes().front(); }

    ManualClock *clock = new ManualClock;
    GameModel model;
};

} // namespace

class TestGameModel : public QObject
{
    Q_OBJECT

private slots:
    void aNewGameWaitsUntilItIsSteered()
    {
        Treadmill run;
        run.clock->pass(1h);
        QCOMPARE(run.model.phase(), Phase::Waiting);
        QVERIFY(!run.clock->hasAlarm());

        run.model.steer(0, Direction::Left); // dropped, but it starts the game
        run.clock->pass(139ms);
        QCOMPARE(run.snake().moves, 0);
        run.clock->pass(1ms);
        QCOMPARE(run.snake().moves, 1);
    }

    void aPauseFreezesTimeAndAResumeWaits300Ms()
    {
        Treadmill run;
        run.model.togglePause();
        run.clock->pass(200ms);
        run.model.togglePause();
        QVERIFY(!run.clock->hasAlarm());
        run.clock->pass(1h);
        QCOMPARE(run.model.time(), 200ms);

        run.model.steer(0, Direction::Up);
        QCOMPARE(run.model.phase(), Phase::Playing);
        run.clock->pass(299ms);
        run.model.steer(0, Direction::Left);
        QVERIFY(!run.model.isTimeRunning());
        QCOMPARE(run.model.time(), 200ms);
        QCOMPARE(run.snake().turns.size(), 2);

        run.clock->pass(80ms);
        QCOMPARE(run.snake().moves, 1);
        run.clock->pass(1ms);
        QCOMPARE(run.snake().heading, Direction::Up);
    }

    void theResultStandsFor500Ms()
    {
        Treadmill run;
        QSignalSpy phases(&run.model, &GameModel::phaseChanged);
        run.model.steer(0, Direction::Down);
        run.clock->pass(140ms + 499ms);
        run.model.steer(0, Direction::Up);
        run.model.togglePause();
        QCOMPARE(run.model.phase(), Phase::Finished);
        QCOMPARE(phases.size(), 2);
        QVERIFY(!run.clock->hasAlarm());
        QVERIFY(!run.model.mayRestart());
        run.clock->pass(1ms);
        QVERIFY(run.model.mayRestart());
    }

    void anInstantTurnMovesTheAlarm()
    {
        Treadmill run("instant-turns=on");
        run.model.togglePause();
        run.clock->pass(70ms);
        run.model.steer(0, Direction::Up);
        run.clock->pass(1ms);
        QCOMPARE(run.snake().moves, 1);
    }

    void lateAlarmsDoNotAddUp()
    {
        Treadmill run;
        run.model.togglePause();
        Random random(1);
        while (run.clock->now() < 10min) {
            run.clock->stall(Millis(random.below(25)));
            run.clock->pass(0ms);
        }
        QCOMPARE(run.snake().moves, int(run.clock->now() / 140ms));
    }

    void aStallCausesNoBurst()
    {
        Treadmill run;
        run.model.togglePause();
        run.clock->stall(5s);
        run.clock->pass(139ms);
        QCOMPARE(run.snake().moves, 1);
        run.clock->pass(1ms);
        QCOMPARE(run.snake().moves, 2);
    }

    void aPressDuringAStallSteersTheOverdueMove()
    {
        Treadmill run;
        run.model.togglePause();
        run.clock->stall(1s);
        run.model.steer(0, Direction::Up);
        run.clock->pass(0ms);
        QCOMPARE(run.snake().body.head().cell, (Cell{1, 1}));
    }

    void theSystemClockRings()
    {
        SystemClock clock;
        QSignalSpy rang(&clock, &Clock::rang);
        clock.setAlarm(5ms);
        QVERIFY(rang.wait());
        QCOMPARE_GE(clock.now(), 4ms);
    }
};

QSNAKE_TEST(TestGameModel, QCoreApplication)
#include "tst_game_model.moc"
