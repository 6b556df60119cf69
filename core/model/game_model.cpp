#include "core/model/game_model.h"

namespace qsnake {
namespace {

constexpr Millis resumeDelay = 300ms;
constexpr Millis restartDelay = 500ms;
constexpr int firstCount = 3;
constexpr Millis countSpan = 800ms;

/// An alarm later than this was a stall, and game time does not catch up with it. It is less than
/// the shortest interval, so no snake ever makes two moves in a burst.
constexpr Millis longestCatchUp = 30ms;

} // namespace

GameModel::GameModel(GameSetup setup, std::unique_ptr<Clock> clock, QObject *parent)
    : GameFeed(std::move(clock), parent)
    , m_game(std::move(setup))
{
    connect(m_clock.get(), &Clock::rang, this, &GameModel::wake);
}

Millis GameModel::time() const
{
    if (m_phase != Phase::Playing)
        return game().time();
    if (isPuzzle()) // for its last move's glide
        return game().time()
               + std::min(m_clock->now() - m_baseInstant, game().rules().intervalAfter(0));
    // So a press that arrives before a late alarm still steers the move that nobody has seen yet.
    return std::min(unboundedTime(), game().nextDue() - 1ms);
}

bool GameModel::isTimeRunning() const
{
    return m_phase == Phase::Playing && m_clock->now() >= m_baseInstant;
}

int GameModel::count() const
{
    if (m_phase != Phase::Playing || !m_countsDown || m_baseTime > 0ms || isTimeRunning())
        return 0;
    return std::min(m_count + 1, firstCount);
}

bool GameModel::mayRestart() const
{
    return m_phase == Phase::Finished && m_clock->now() >= m_endInstant + restartDelay;
}

void GameModel::newGame(GameSetup setup)
{
    setGame(RecordedGame(std::move(setup)), {}, {});
}

void GameModel::setGame(RecordedGame recorded, const Opponents &opponents, PuzzleState puzzle)
{
    setAutopilot(false);
    m_clock->cancelAlarm();
    m_game = std::move(recorded);
    m_puzzle = isPuzzle() ? std::move(puzzle) : PuzzleState();
    if (isPuzzle()) {
        // A replay may have been left between a press and its move, or between two moves.
        std::vector<Move> moves = movesOf(m_game.recording());
        moves.resize(game().snakes().front().moves);
        m_game = puzzleAfter(game().setup(), moves);
        if (moves != m_puzzle.history.moves())
            m_puzzle.history = PuzzleHistory(moves);
    }
    const bool hasBegun = game().time() > 0ms || !m_puzzle.history.isEmpty() || m_puzzle.isHinted;
    m_phase = hasBegun ? Phase::Paused : Phase::Waiting;

    const GameSetup &setup = game().setup();
    m_countsDown = opponents.countsDown;
    m_computers = {};
    m_computers.addRivals(game(), opponents.rivals);
    m_ghost.reset();
    m_ghostEnd.reset();
    if (opponents.ghost && !isPuzzle())
        m_ghost.emplace(setup, *opponents.ghost).advanceTo(game().time());

    emit gameReplaced();
    emit phaseChanged(m_phase);
}

void GameModel::steer(int snake, Direction direction)
{
    if (m_phase == Phase::Finished)
        return;
    if (isPuzzle()) {
        steerInPuzzle(direction);
        return;
    }
    if (snake == 0)
        setAutopilot(false);
    m_game.advanceTo(time());
    const bool taken = m_game.press(snake, direction);
    if (m_phase == Phase::Playing)
        setAlarm();
    else
        run();
    if (taken)
        emit steered(snake);
}

void GameModel::togglePause()
{
    if (m_phase == Phase::Playing)
        pause();
    else if (m_phase != Phase::Finished && !isPuzzle())
        run();
}

void GameModel::pause()
{
    if (m_phase != Phase::Playing)
        return;
    if (!isPuzzle())
        m_game.advanceTo(time());
    m_clock->cancelAlarm();
    emit phaseChanged(m_phase = Phase::Paused);
}

void GameModel::setAutopilot(bool on)
{
    if (on == hasAutopilot() || (on && (m_phase == Phase::Finished || isPuzzle())))
        return;
    m_computers.setDriver(0, on ? makeAutopilot(game(), 0) : nullptr);
    emit autopilotChanged(on);
    if (on && m_phase != Phase::Playing)
        run();
}

void GameModel::run()
{
    m_baseTime = game().time();
    m_count = m_countsDown && m_baseTime == 0ms ? firstCount : 0;
    m_baseInstant = m_clock->now()
                    + std::max(m_count * countSpan, m_phase == Phase::Paused ? resumeDelay : 0ms);
    setAlarm();
    emit phaseChanged(m_phase = Phase::Playing);
}

void GameModel::countDown()
{
    const event::Countdown call{m_count--};
    setAlarm();
    emit advanced({call});
}

void GameModel::wake()
{
    if (m_count > 0) {
        countDown();
        return;
    }
    const Millis due = game().nextDue();
    if (unboundedTime() > due + longestCatchUp) {
        m_baseTime = due;
        m_baseInstant = m_clock->now();
    }
    if (unboundedTime() >= due)
        makeDueMoves();
    advanceGhost();

    if (game().isOver())
        emit phaseChanged(m_phase);
    else if (m_phase == Phase::Playing)
        setAlarm();
}

void GameModel::makeDueMoves()
{
    // Computer players press at the last moment, so a person who takes over finds no turn waiting.
    const Millis due = game().nextDue();
    m_game.advanceTo(due - 1ms);
    m_computers.steer(game(), std::bind_front(&RecordedGame::press, &m_game), due);

    const Events events = m_game.advance();
    if (game().isOver()) {
        m_endInstant = m_clock->now();
        m_phase = Phase::Finished;
        if (std::optional<Playback> rest = m_ghost) {
            rest->advanceTo(rest->recording().end);
            m_ghostEnd = rest->game();
        }
    }
    emit advanced(events);
}

void GameModel::advanceGhost()
{
    while (m_ghost && !m_ghost->atEnd() && m_ghost->nextStep() <= time()) {
        if (!m_ghost->step().empty())
            emit ghostMoved();
    }
}

void GameModel::setAlarm()
{
    Millis next = game().nextDue();
    if (m_ghost && !m_ghost->atEnd())
        next = std::min(next, m_ghost->nextStep());
    m_clock->setAlarm(m_baseInstant + (m_count > 0 ? -m_count * countSpan : next - m_baseTime));
}

Millis GameModel::unboundedTime() const
{
    return m_baseTime + std::max(m_clock->now() - m_baseInstant, 0ms);
}

} // namespace qsnake
