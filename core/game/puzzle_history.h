#pragma once

#include "core/game/recorded_game.h"

#include <set>

namespace qsnake {

/// Such as "RRU2LL1D": a letter for each move, and a snake's number, from 1, where that changes.
QString movesText(std::span<const Move> moves);
/// Reads that back, and skips any other character.
std::vector<Move> parseMoves(QStringView text);

/// A player's moves and restarts in a puzzle, each of which can be undone and redone. The restarts
/// divide it into attempts.
class PuzzleHistory
{
public:
    PuzzleHistory() = default;
    explicit PuzzleHistory(const std::vector<Move> &moves);

    /// The moves that led to the present position: those since the last restart that are not
    /// undone.
    std::vector<Move> moves() const;
    bool isEmpty() const { return m_steps.empty() && m_hintedAttempts.empty(); }
    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_steps.size(); }
    bool canRestart() const { return isHinted() || (canUndo() && m_steps[m_done - 1].has_value()); }

    /// Whether a move has been shown in the present attempt. Undoing moves does not change that.
    bool isHinted() const { return m_hintedAttempts.contains(attempt()); }
    void noteHint() { m_hintedAttempts.insert(attempt()); }

    /// A new step drops those that were undone, unless it is the very one that redo() would make.
    void add(Move move) { addStep(move); }
    void restart();
    void undo();
    /// Returns the step if it is a move.
    std::optional<Move> redo();

    /// As movesText(), such as "?RRU!RD|DL". `!` is a restart, `?` begins a hinted attempt, and
    /// what follows `|` is undone.
    QString toString() const;
    static PuzzleHistory fromString(const QString &text);

private:
    /// A move, or nothing for a restart.
    using Step = std::optional<Move>;

    void addStep(Step step);
    void dropUndoneSteps();
    /// The present one, from 0.
    int attempt() const;

    std::vector<Step> m_steps;
    std::size_t m_done = 0;
    std::set<int> m_hintedAttempts;
};

/// The puzzle after these moves, less any that it refuses.
RecordedGame puzzleAfter(const GameSetup &setup, std::span<const Move> moves);

std::vector<Move> movesOf(const Recording &recording);

} // namespace qsnake
