#pragma once

#include "core/puzzles/puzzle_generator.h"
#include "core/puzzles/sketch.h"

namespace qsnake::puzzles {

/// What a puzzle is about.
struct Recipe
{
    std::vector<Role> roles; ///< The first is a snake.
    /// The puzzle has no solution without a prop of this role, or without its special power.
    std::optional<Role> crux;
    const char *hint; ///< The crux makes it true.
    PuzzleGrade leastGrade = PuzzleGrade::Easy;
    PuzzleGrade mostGrade = PuzzleGrade::Hard;
};

/// Those that suit the order, whatever its seed.
std::vector<Recipe> recipesFor(const PuzzleOrder &order);

} // namespace qsnake::puzzles
