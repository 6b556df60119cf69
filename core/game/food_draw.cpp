#include "core/game/food_draw.h"

#include "core/random.h"

#include <algorithm>

namespace qsnake {

namespace {

FoodKind drawKind(Random &random)
{
    int percentile = random.below(100);
    return std::ranges::find_if(
               allFoods(),
               [&percentile](const FoodInfo &food) { return (percentile -= food.odds) < 0; })
        ->kind;
}

} // namespace

std::optional<Food> drawFoodAmong(const std::vector<Cell> &cells, std::uint64_t seed,
                                  std::uint64_t number, const std::function<bool(Cell)> &isFree)
{
    if (cells.empty())
        return std::nullopt;
    Random random = Random::forItem(seed, number);
    const FoodKind kind = drawKind(random);
    if (const Cell firstChoice = cells[random.below(static_cast<int>(cells.size()))];
        isFree(firstChoice))
        return Food{firstChoice, kind};
    std::vector<Cell> empty = cells;
    std::erase_if(empty, std::not_fn(isFree));
    if (empty.empty())
        return std::nullopt;
    return Food{empty[random.below(static_cast<int>(empty.size()))], kind};
}

Food drawFood(std::uint64_t seed, std::uint64_t number, const Occupancy &occupancy)
{
    Random random = Random::forItem(seed, number);
    const FoodKind kind = drawKind(random);

    // The first choice ignores the snakes, so two games with one seed mostly see the same food.
    // Together with the second it is still uniform among the empty cells.
    const std::vector<Cell> &fair = occupancy.fairCells();
    const Cell firstChoice = fair[random.below(static_cast<int>(fair.size()))];
    if (occupancy.isEmpty(firstChoice))
        return {firstChoice, kind};
    return {occupancy.emptyFairCell(random.below(occupancy.emptyFairCellCount())), kind};
}

} // namespace qsnake
