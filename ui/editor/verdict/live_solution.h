#pragma once

#include "core/model/puzzle_adviser.h"
#include "ui/editor/level_document.h"

namespace qsnake {

/// Solves the puzzle in view after every change, and keeps its par right.
///
/// No file says whether a par follows the shortest solution. It does unless it was higher than that
/// solution before the step. Only a step changes a par: opening, viewing and undoing never do.
class LiveSolution : public QObject
{
    Q_OBJECT

public:
    explicit LiveSolution(LevelDocument &document, QObject *parent = nullptr);

    /// The level in view without its description, if it is for the solver.
    const std::optional<Level> &board() const { return m_shown.board; }
    /// Nothing while it is being solved, and for a level that is not for the solver.
    const std::optional<Solution> &solution() const { return m_shown.solution; }
    std::optional<int> shortest() const { return m_shown.shortest(); }
    /// What the solution is about. It has to be free of errors.
    GameSetup setup() const;

signals:
    /// The solution has gone, or a new one has come.
    void changed();

private:
    struct Puzzle
    {
        std::optional<Level> board; ///< Without its description.
        std::optional<Solution> solution;

        std::optional<int> shortest() const;
    };

    void followLevel();
    void followBasis();
    void setBasis(Puzzle puzzle);
    void keepPar();
    static void startSolving(Puzzle &puzzle, PuzzleAdviser &adviser);

    LevelDocument &m_document;
    Puzzle m_shown;
    /// The puzzle for which the present par was set. It is solved only if an edit comes before its
    /// solution does.
    Puzzle m_basis;
    bool m_isSolvingBasis = false;
    Level m_committed;
    bool m_isStepComing = false;
    bool m_cameByStep = false;
    PuzzleAdviser m_adviser;
    PuzzleAdviser m_basisAdviser;
};

} // namespace qsnake
