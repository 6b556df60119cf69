#include "core/game/snake.h"

namespace qsnake {

Snake Snake::atStart(const Start &start, const std::vector<Cell> &cells)
{
    Body body({cells.back(), start.heading});
    for (auto cell = cells.rbegin() + 1; cell != cells.rend(); ++cell)
        body.pushHead({*cell, start.heading});
    const int owed = start.length - body.length();
    return {.body = std::move(body), .heading = start.heading, .owed = owed};
}

} // namespace qsnake
