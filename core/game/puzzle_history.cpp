#include "core/game/puzzle_history.h"

namespace qsnake {
namespace {

constexpr QChar restartMark = u'!';
constexpr QChar undoneMark = u'|';
constexpr QChar hintMark = u'?';

/// `snake` is the one that the text has moved last.
void appendMove(QString &text, int &snake, Move move)
{
    if (std::exchange(snake, move.snake) != move.snake)
        text += QString::number(move.snake + 1);
    text += letterOf(move.direction);
}

/// The reverse, a character at a time. A digit only changes `snake`.
std::optional<Move> takeMove(QChar letter, int &snake)
{
    if (letter.digitValue() > 0)
        snake = letter.digitValue() - 1;
    const std::optional<Direction> direction = directionFromLetter(letter);
    return direction ? std::optional(Move{snake, *direction}) : std::nullopt;
}

} // namespace

QString movesText(std::span<const Move> moves)
{
    QString text;
    int snake = 0;
    for (const Move move : moves)
        appendMove(text, snake, move);
    return text;
}

std::vector<Move> parseMoves(QStringView text)
{
    std::vector<Move> moves;
    int snake = 0;
    for (const QChar letter : text) {
        if (const std::optional<Move> move = takeMove(letter, snake))
            moves.push_back(*move);
    }
    return moves;
}

PuzzleHistory::PuzzleHistory(const std::vector<Move> &moves)
    : m_steps(moves.begin(), moves.end())
    , m_done(moves.size())
{
}

std::vector<Move> PuzzleHistory::moves() const
{
    std::vector<Move> sinceRestart;
    for (const Step &step : std::span(m_steps).first(m_done)) {
        if (step)
            sinceRestart.push_back(*step);
        else
            sinceRestart.clear();
    }
    return sinceRestart;
}

void PuzzleHistory::restart()
{
    if (!canRestart())
        return;
    if (m_hintedAttempts.contains(attempt() + 1)) // a restart always begins a clean attempt
        dropUndoneSteps();
    addStep(std::nullopt);
}

void PuzzleHistory::undo()
{
    m_done -= int{canUndo()};
}

std::optional<Move> PuzzleHistory::redo()
{
    return canRedo() ? m_steps[m_done++] : std::nullopt;
}

void PuzzleHistory::addStep(Step step)
{
    if (!canRedo() || m_steps[m_done] != step) {
        dropUndoneSteps();
        m_steps.push_back(step);
    }
    ++m_done;
}

void PuzzleHistory::dropUndoneSteps()
{
    m_steps.resize(m_done);
    m_hintedAttempts.erase(m_hintedAttempts.upper_bound(attempt()), m_hintedAttempts.end());
}

int PuzzleHistory::attempt() const
{
    return static_cast<int>(std::ranges::count(std::span(m_steps).first(m_done), Step()));
}

QString PuzzleHistory::toString() const
{
    int restarts = 0;
    const auto opening = [&] {
        return m_hintedAttempts.contains(restarts++) ? QString(hintMark) : QString();
    };
    QString text = opening();
    int snake = 0;
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        if (index == m_done)
            text += undoneMark;
        if (m_steps[index])
            appendMove(text, snake, *m_steps[index]);
        else
            text += restartMark + opening();
    }
    return canRedo() ? text : text + undoneMark;
}

PuzzleHistory PuzzleHistory::fromString(const QString &text)
{
    PuzzleHistory history;
    int snake = 0;
    int restarts = 0;
    for (const QChar letter : text) {
        restarts += int{letter == restartMark};
        if (letter == hintMark)
            history.m_hintedAttempts.insert(restarts);
        else if (letter == undoneMark)
            history.m_done = history.m_steps.size();
        else if (letter == restartMark)
            history.m_steps.emplace_back();
        else if (const Step move = takeMove(letter, snake))
            history.m_steps.push_back(move);
    }
    return history;
}

RecordedGame puzzleAfter(const GameSetup &setup, std::span<const Move> moves)
{
    RecordedGame game(setup);
    for (const Move move : moves) {
        if (game.game().allows(move)) {
            game.press(move.snake, move.direction);
            game.advance();
        }
    }
    return game;
}

std::vector<Move> movesOf(const Recording &recording)
{
    std::vector<Move> moves;
    moves.reserve(recording.presses.size());
    for (const Press &press : recording.presses)
        moves.push_back({press.snake, press.direction});
    return moves;
}

} // namespace qsnake
