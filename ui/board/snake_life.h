#pragma once

#include "ui/board/board_picture.h"

namespace qsnake {

// What a living snake does, as functions of its game. All of it costs the same at any length.

/// It looks at the nearest food, and opens its mouth for one that lies just ahead.
Face faceOf(const Game &game, const Snake &snake, const Glide &glide);

/// For a snake on the move: its tongue, the streaks of a boost, and a bulge for each of
/// `mealMoves`, which are its counts of moves at its last few meals.
void appendFlourishes(std::vector<Flourish> &flourishes, const Game &game, int index,
                      const Glide &glide, std::span<const int> mealMoves);

inline constexpr Millis dazeTime = 1400ms;

/// For Glide::recoil, so long after a crash.
double recoilAfter(Millis time);
/// Stars that circle the head for `dazeTime`.
Flourish dazeOf(const Snake &snake, Millis time);

} // namespace qsnake
