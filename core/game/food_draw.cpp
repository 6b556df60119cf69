#include "core/game/food_draw.h"

#include "core/random.h"

#include <algorithm>

namespace qsnake {

Food drawFood(std::uint64_t seed, std::uint64_t number, const Occupancy &occupancy)
{
    Random random = Random::forItem(seed, number);

    int percentile = random.below(100);
    const FoodKind kind = std::ranges::find_if(allFoods(), [&percentile](const FoodInfo &food) {
                              return (percentile -= food.odds) < 0;
                          })->kind;

    // The first choice ignores the snakes, so two games with one seed mostly see the same food.
    // Together with the second it is still uniform among the empty cells.
    const std::vector<Cell> &fair = occupancy.fairCells();
    const Cell firstChoice = fair[random.below(static_cast<int>(fair.size()))];
    if (occupancy.isEmpty(firstChoice))
        return {firstChoice, kind};
    return {occupancy.emptyFairCell(random.below(occupancy.emptyFairCellCount())), kind};
}

} // namespace qsnake
