#include "core/game/bonus.h"

#include "core/board/terrain.h"
#include "core/game/game.h"
#include "core/game/game_setup.h"
#include "core/random.h"

namespace qsnake {

int Bonus::pointsAt(Millis time) const
{
    constexpr int least = 10;
    const int most = infoOf(FoodKind::Bonus).points;
    return most - static_cast<int>((most - least) * (time - appeared) / (expires - appeared));
}

std::optional<Bonus> drawBonus(const Game &game, int meal, const Snake &eater)
{
    const GameSetup &setup = game.setup();
    const Terrain &terrain = game.terrain();
    const Occupancy &occupancy = game.occupancy();
    const PieceBoard *pieces = game.pieces();
    // On a large board it stays within sight, and the search stays short.
    constexpr std::size_t mostCells = 1024;
    struct Reached
    {
        Cell cell;
        int moves;
    };

    std::vector<Reached> reached{{eater.body.head().cell, 0}};
    Grid<bool> seen(terrain.size());
    for (std::size_t next = 0; next < reached.size() && reached.size() <= mostCells; ++next) {
        const Reached from = reached[next];
        for (const Direction direction : allDirections) {
            const auto [cell, obstacle] = terrain.neighbour(from.cell, direction);
            if (obstacle == Obstacle::None && !seen[cell] && occupancy.isEmpty(cell)
                && (!pieces || pieces->allows(from.cell, direction, cell, terrain, occupancy))) {
                seen[cell] = true;
                reached.push_back({cell, from.moves + 1});
            }
        }
    }
    std::erase_if(reached, [&game](const Reached &place) {
        return place.moves == 0 || !game.bearsFood(place.cell) || game.isTrap(place.cell);
    });
    if (reached.empty())
        return std::nullopt;

    Random random = Random::forItem(setup.seed ^ streams::bonus, meal);
    const auto [cell, moves] = reached[random.below(static_cast<int>(reached.size()))];
    const Millis interval = setup.rules.intervalAfter(eater.eaten);
    return Bonus{cell, eater.lastMove, eater.due + (moves - 1 + Bonus::movesToSpare) * interval};
}

} // namespace qsnake
