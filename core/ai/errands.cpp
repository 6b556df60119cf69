#include "core/ai/errands.h"

namespace qsnake::ai {

std::optional<Errand> nextErrand(const Game &game, int snake, const Timetable &timetable,
                                 const Roads &roads, Pathfinder &pathfinder)
{
    const PieceBoard &board = *game.pieces();
    const auto stepTo = [&](const auto &isWanted) -> std::optional<Place> {
        const std::optional<Place> goal = pathfinder.search(
            timetable, roads, timetable.head(), timetable.now(), [&](Place place, int /*move*/) {
                return isWanted(roads.cellOf(place)) ? Pathfinder::Verdict::Stop
                                                     : Pathfinder::Verdict::GoOn;
            });
        if (!goal)
            return std::nullopt;
        Route route;
        pathfinder.appendWayTo(*goal, route);
        return route.front();
    };

    const GoalProgress progress = progressOf(game, snake);
    if (progress.isMet()) {
        if (const auto next =
                stepTo([&](Cell cell) { return board[cell].fixture == PieceKind::Exit; }))
            return Errand{*next, true};
    }
    // Food that does not serve the goal would only keep it from the keys.
    const bool wantsAnyFood = !progress.isMet() && progress.kind != GoalProgress::Kind::PlacedFood;
    const std::optional<Place> next = stepTo([&](Cell cell) {
        return board[cell].fixture == PieceKind::Key
               || (game.occupancy().hasFood(cell) && game.occupancy().isFair(cell)
                   && (wantsAnyFood
                       || std::ranges::count(game.placedFoods(), cell, &Food::cell) > 0));
    });
    return next ? std::optional(Errand{*next, false}) : std::nullopt;
}

} // namespace qsnake::ai
