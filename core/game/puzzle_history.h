#pragma once

#include "core/game/recorded_game.h"

namespace qsnake {

/// A player's moves and restarts in a puzzle, each of which can be undone and redone.
class PuzzleHistory
{
public:
    PuzzleHistory() = default;
    explicit PuzzleHistory(const std::vector<Direction> &moves);

    /// Those that stand: since the last restart, and not undone.
    std::vector<Direction> moves() const;
    bool isEmpty() const { return m_steps.isEmpty(); }
    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_steps.size(); }
    bool canRestart() const { return canUndo() && m_steps[m_done - 1] != restartMark; }

    /// The same step as the next to be redone keeps those that follow it.
    void add(Direction move);
    void restart();
    void undo();
    /// Gives the step if it is a move.
    std::optional<Direction> redo();

    /// Such as "RRU!RD|DL": `!` is a restart, and what follows `|` is undone.
    QString toString() const;
    static PuzzleHistory fromString(const QString &text);

private:
    static constexpr QChar restartMark = u'!';

    void addStep(QChar step);

    QString m_steps;
    qsizetype m_done = 0;
};

/// The puzzle after these moves, less any that it refuses.
RecordedGame puzzleAfter(const GameSetup &setup, std::span<const Direction> moves);

std::vector<Direction> movesOf(const Recording &recording);

} // namespace qsnake
