#include "core/model/game_model.h"

namespace qsnake {

GameModel::GameModel(std::unique_ptr<Clock> clock, QObject *parent)
    : GameFeed(parent)
    , m_clock(std::move(clock))
{
}

GameModel::GameModel(GameSetup setup, std::unique_ptr<Clock> clock, QObject *parent)
    : GameModel(std::move(clock), parent)
{
    newGame(std::move(setup));
}

void GameModel::newGame(GameSetup setup)
{
    setGame(RecordedGame(std::move(setup)), {}, {});
}

void GameModel::setGame(RecordedGame recorded, const Opponents &opponents, PuzzleHistory history)
{
    setAutopilot(false);
    m_clock->cancelAlarm();
    if (recorded.game().rules().turnBased) {
        m_played = std::make_unique<PuzzleGame>(std::move(recorded), std::move(history), *m_clock);
        connect(puzzle(), &PuzzleGame::stateChanged, this, &GameModel::puzzleChanged);
        connect(puzzle(), &PuzzleGame::activeSnakeChanged, this, &GameModel::activeSnakeChanged);
    } else {
        m_played = std::make_unique<TimedGame>(std::move(recorded), opponents, *m_clock);
        connect(timed(), &TimedGame::autopilotChanged, this, &GameModel::autopilotChanged);
    }

    const GameFeed *played = m_played.get();
    connect(played, &GameFeed::advanced, this, [this](const Events &events) {
        m_lastMoveInstant = m_clock->now();
        emit advanced(events);
    });
    connect(played, &GameFeed::gameReplaced, this, &GameFeed::gameReplaced);
    connect(played, &GameFeed::ghostMoved, this, &GameFeed::ghostMoved);
    connect(played, &GameFeed::steered, this, &GameFeed::steered);
    connect(played, &GameFeed::phaseChanged, this, &GameFeed::phaseChanged);

    emit gameReplaced();
    emit gameSet();
    emit phaseChanged(played->phase());
}

bool GameModel::mayRestart() const
{
    constexpr Millis restartDelay = 500ms;
    return phase() == Phase::Finished
           && (isPuzzle() || m_clock->now() >= m_lastMoveInstant + restartDelay);
}

void GameModel::togglePause()
{
    if (phase() == Phase::Playing)
        m_played->pause();
    else
        m_played->resume();
}

int GameModel::count() const
{
    return timed() ? timed()->count() : 0;
}

bool GameModel::hasAutopilot() const
{
    return timed() && timed()->hasAutopilot();
}

void GameModel::setAutopilot(bool on)
{
    if (timed())
        timed()->setAutopilot(on);
}

bool GameModel::rivalsPlayOn() const
{
    return timed() && timed()->rivalsPlayOn();
}

void GameModel::skipToEnd()
{
    if (timed())
        timed()->skipToEnd();
}

} // namespace qsnake
