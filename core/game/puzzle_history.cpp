#include "core/game/puzzle_history.h"

#include "core/board/keywords.h"

namespace qsnake {

PuzzleHistory::PuzzleHistory(const std::vector<Direction> &moves)
{
    for (const Direction move : moves)
        add(move);
}

std::vector<Direction> PuzzleHistory::moves() const
{
    const QStringView done = QStringView(m_steps).first(m_done);
    std::vector<Direction> standing;
    for (const QChar step : done.sliced(done.lastIndexOf(restartMark) + 1))
        standing.push_back(*directionFromLetter(step));
    return standing;
}

void PuzzleHistory::add(Direction move)
{
    addStep(letterOf(move));
}

void PuzzleHistory::restart()
{
    if (canRestart())
        addStep(restartMark);
}

void PuzzleHistory::undo()
{
    m_done -= int{canUndo()};
}

std::optional<Direction> PuzzleHistory::redo()
{
    return canRedo() ? directionFromLetter(m_steps[m_done++]) : std::nullopt;
}

void PuzzleHistory::addStep(QChar step)
{
    if (!canRedo() || m_steps[m_done] != step) {
        m_steps.truncate(m_done);
        m_steps += step;
    }
    ++m_done;
}

QString PuzzleHistory::toString() const
{
    return QString(m_steps).insert(m_done, u'|');
}

PuzzleHistory PuzzleHistory::fromString(const QString &text)
{
    PuzzleHistory history;
    for (const QChar step : text) {
        if (step == u'|')
            history.m_done = history.m_steps.size();
        else if (step == restartMark || directionFromLetter(step))
            history.m_steps += step;
    }
    return history;
}

RecordedGame puzzleAfter(const GameSetup &setup, std::span<const Direction> moves)
{
    RecordedGame game(setup);
    for (const Direction move : moves) {
        if (game.press(0, move))
            game.advance();
    }
    return game;
}

std::vector<Direction> movesOf(const Recording &recording)
{
    std::vector<Direction> moves(recording.presses.size());
    std::ranges::transform(recording.presses, moves.begin(), &Press::direction);
    return moves;
}

} // namespace qsnake
