#pragma once

#include "core/game/occupancy.h"

namespace qsnake {

/// Food number `number` (from 0) of a game, before the rules switch its kind off.
/// The board must have an empty fair cell.
Food drawFood(std::uint64_t seed, std::uint64_t number, const Occupancy &occupancy);

} // namespace qsnake
