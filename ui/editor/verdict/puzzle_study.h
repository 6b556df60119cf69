#pragma once

#include "core/model/intended_solution.h"
#include "core/model/puzzle_analyst.h"
#include "ui/editor/verdict/live_solution.h"

namespace qsnake {

/// What is known of a puzzle, beyond one shortest solution.
struct PuzzleFacts
{
    std::optional<int> shortest;
    std::optional<Explanation> explanation;
    std::optional<IntendedSolution> intended;
    /// The moves of a test play's win that is not the designer's solution yet.
    std::optional<int> newWin;

    bool isSearching = false;
    std::optional<HarderChanges> harder;
    /// The cells of those changes after which the designer's solution still wins.
    Cells sparingIntended;

    /// There are none until it is known what they would gain.
    std::vector<HarderChange> suggestions() const
    {
        return harder && shortest ? harder->best : std::vector<HarderChange>();
    }
};

/// Keeps the facts about the puzzle in view up to date.
class PuzzleStudy : public QObject
{
    Q_OBJECT

public:
    PuzzleStudy(LevelDocument &document, const LiveSolution &solution, QObject *parent = nullptr);

    const PuzzleFacts &facts() const { return m_facts; }
    PuzzleAnalyst &analyst() { return m_analyst; }

    /// Does nothing unless the level is a puzzle that the solver takes, free of errors.
    void findHarderChanges();

    /// Of a test play. It counts for as long as the board stays as it is, and only if it wins
    /// there.
    void noteWin(std::span<const Move> moves);
    /// Makes that win the designer's solution.
    void keepWin();

signals:
    void changed();

private:
    void followSolution();
    void followDocument();
    void takeAnswers();

    LevelDocument &m_document;
    const LiveSolution &m_solution;
    PuzzleFacts m_facts;
    std::optional<Level> m_board; ///< What the facts are about, without its description.
    QString m_intended;
    QString m_win;
    PuzzleAnalyst m_analyst;
};

} // namespace qsnake
