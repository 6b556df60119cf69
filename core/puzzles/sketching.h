#pragma once

#include "core/puzzles/recipes.h"
#include "core/random.h"

namespace qsnake::puzzles {

// What these give need not be sound.

/// Rooms or islands, with the recipe's props strewn over them.
Sketch roughSketch(const Recipe &recipe, const PuzzleOrder &order, Random &random);

/// With one small change to its land or its props.
Sketch varied(Sketch sketch, Random &random);

/// With other ground in one area. Under gravity, snakes and crates follow the ground.
Sketch withGround(Sketch sketch, const QRect &area, Tile tile);

} // namespace qsnake::puzzles
