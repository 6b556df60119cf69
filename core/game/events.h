#pragma once

#include "core/game/snake.h"

namespace qsnake {

/// What happened at an instant of a game, for displays and sounds. `snake` is an index.
namespace event {

struct Moved
{
    int snake;
};

struct Ate
{
    int snake;
    Food food;
    int points;
};

struct Reversed
{
    int snake;
};

struct Crashed
{
    int snake;
    Crash crash;
};

struct FoodAppeared
{
    Food food;
};

} // namespace event

using Event =
    std::variant<event::Moved, event::Ate, event::Reversed, event::Crashed, event::FoodAppeared>;
using Events = std::vector<Event>;

} // namespace qsnake
