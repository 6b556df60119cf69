#pragma once

#include "core/game/game.h"

namespace qsnake {

/// A short way for a puzzle's snake to `target`, on which nothing but the snake changes. Only the
/// last step may eat, press or take what lies there, and none pushes anything or makes it fall.
/// It is empty if there is no such way. The rules have to be solvable: see whyNotSolvable().
std::vector<Move> findWalk(const Game &game, int snake, Cell target);

} // namespace qsnake
