#pragma once

#include "core/ai/pathfinder.h"

namespace qsnake::ai {

struct Errand
{
    Place next;
    bool wins; ///< It ends on an open exit, so nothing that comes after it matters.
};

/// On a level with pieces: the first step to an open exit, or else to the nearest key or food.
std::optional<Errand> nextErrand(const Game &game, int snake, const Timetable &timetable,
                                 const Roads &roads, Pathfinder &pathfinder);

} // namespace qsnake::ai
