#pragma once

#include "core/game/game_setup.h"
#include "core/puzzles/recipes.h"

namespace qsnake::puzzles {

class PositionGraph;
class Survey;

struct Rating
{
    int score = 0; ///< For how it plays, less its clutter.
    int moves = 0;
    int positions = 0;
    int clutter = 0;
    bool isFit = false; ///< It has the length, the grade and the crux, and nothing is idle.

    int scoreForPlay() const { return score + clutter; }
};

/// Tells how good a puzzle is for a recipe and a grade, and counts the work that this takes.
class PuzzleJudge
{
public:
    PuzzleJudge(const Recipe &recipe, PuzzleGrade grade);

    /// Gives nothing if the sketch is not sound, or has no solution or many positions.
    std::optional<Rating> rate(const Sketch &sketch);
    /// The same for a variation of another sketch. It also gives nothing if this one's score is
    /// lower by more than `setback`, and can often tell so early.
    std::optional<Rating> rateAgainst(const Sketch &sketch, const Rating &other, int setback);

    /// In positions tried, with a fixed number for each other job.
    qint64 effort() const { return m_effort; }

private:
    struct Bar
    {
        int leastScore = std::numeric_limits<int>::min();
        int leastMoves = 0;
        int mostPositions = 0;
        int mostClutter = std::numeric_limits<int>::max();
    };

    std::optional<Rating> rate(const Sketch &sketch, const Bar &bar);
    int scoreOfPlay(const GameSetup &setup, const PositionGraph &graph, Survey &survey) const;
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
