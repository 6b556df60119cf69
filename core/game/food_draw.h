#pragma once

#include "core/game/occupancy.h"

#include <functional>

namespace qsnake {

/// Food number `number` (from 0) of a game, before the rules switch its kind off.
/// The board must have an empty fair cell.
Food drawFood(std::uint64_t seed, std::uint64_t number, const Occupancy &occupancy);

/// The same on one of these cells, if any is free.
std::optional<Food> drawFoodAmong(const std::vector<Cell> &cells, std::uint64_t seed,
                                  std::uint64_t number, const std::function<bool(Cell)> &isFree);

} // namespace qsnake
