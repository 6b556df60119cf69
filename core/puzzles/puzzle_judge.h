#pragma once

#include "core/puzzles/recipes.h"

namespace qsnake::puzzles {

class PositionGraph;
class Survey;

struct Rating
{
    int score = 0;
    int moves = 0;
    bool isFit = false; ///< It has the length, the grade and the crux, and nothing is idle.
};

/// Tells how good a puzzle is for a recipe and a grade, and counts the work that this takes.
class PuzzleJudge
{
public:
    static constexpr int anyScore = std::numeric_limits<int>::min();

    PuzzleJudge(const Recipe &recipe, PuzzleGrade grade);

    /// Gives nothing if the sketch is not sound, has no solution or too many positions, or scores
    /// less than `leastScore`. The higher that is, the sooner it can tell.
    std::optional<Rating> rate(const Sketch &sketch, int leastScore = anyScore);

    /// In positions tried, with a fixed number for each other job.
    qint64 effort() const { return m_effort; }

private:
    int scoreOfSolution(const Sketch &sketch, const PositionGraph &graph, Survey &survey) const;
    int faultsOfGrade(Survey &survey);
    int faultsOfCrux(const Sketch &sketch);
    int faultsOfIdleProps(const Sketch &sketch, int moves);
    /// The length of its shortest solution, `Survey::never` if there is none of up to `mostMoves`,
    /// and nothing if there are too many positions to tell.
    std::optional<int> shortestOf(const Sketch &sketch, int mostMoves);

    const Recipe &m_recipe;
    PuzzleGrade m_grade;
    qint64 m_effort = 0;
};

} // namespace qsnake::puzzles
