#pragma once

#include "core/puzzles/survey.h"

#include <set>

namespace qsnake::puzzles {

/// What a player meets along a shortest solution.
struct Journey
{
    int movesAway = 0;     ///< After which the win looks farther.
    int twists = 0;        ///< Runs of those.
    int longestStroll = 0; ///< The most moves between two of them after which it looks nearer.
    int forcedMoves = 0;
    bool beginsWithMeal = false; ///< Within two moves, so that the food is no part of the puzzle.
    int slips = 0; ///< Positions with a move that looks right and loses, though not plainly.
    /// The numbers of tasks left at which going straight for the next one gets it done, and loses.
    std::set<int> baits;
    /// How many kinds of things happen that few players would first think of, such as a crate that
    /// is pushed back the way it came, or a portal that is blocked on purpose.
    int feats = 0;
};

/// The puzzle has to have a solution.
Journey journeyThrough(const GameSetup &setup, const PositionGraph &graph, Survey &survey);

} // namespace qsnake::puzzles
