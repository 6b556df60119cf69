// The part of Game that eats food, and puts down what a meal brings.

#include "core/game/food_draw.h"
#include "core/game/game.h"
#include "core/game/reversal.h"

namespace qsnake {

bool Game::swapsAfter(FoodKind kind) const
{
    return infoOf(kind).swaps || (rules().twin && infoOf(kind).isMeal);
}

void Game::eat(const Move &move, bool boosted, Events &events)
{
    Snake &snake = m_snakes[move.snake];
    const FoodInfo &food = infoOf(*move.food);
    const int points = move.isMeal ? food.points * (boosted ? 2 : 1) : m_bonus->pointsAt(m_time);
    snake.score += points;
    removeFood(move.step.cell);
    events.emplace_back(event::Ate{move.snake, {move.step.cell, food.kind}, points});
    if (!move.isMeal)
        return;

    ++snake.eaten;
    snake.owed += rules().growth - 1;
    if (move.snake == 0 && rules().sprint > 0 && snake.eaten % mealsASplit == 0) {
        m_splits.push_back(m_time);
        events.emplace_back(event::Split{});
    }
    if (food.boosts)
        snake.boostLeft = rules().boostMoves;
    if (food.shrinks)
        shrink(move.snake, events);
    if (swapsAfter(food.kind) && snake.body.length() > 1 && swapEnds(move.snake))
        events.emplace_back(event::Reversed{move.snake});
}

void Game::shrink(int index, Events &events)
{
    Snake &snake = m_snakes[index];
    snake.shed += std::exchange(snake.owed, 0);
    for (int left = snake.body.length() / 2; left > 0; --left, ++snake.shed) {
        snake.vacated = snake.body.popTail();
        vacate(snake.vacated->cell);
        events.emplace_back(event::Shrank{index, snake.vacated->cell});
    }
}

bool Game::swapEnds(int index)
{
    Snake swapped = m_snakes[index];
    swapped.body.reverse();
    const std::optional<Direction> heading =
        rules().turnBased ? swapped.body.head().entered
                          : headingAfterSwap(terrain(), m_occupancy, pieces(), swapped);
    if (!heading)
        return false;

    swapped.heading = *heading;
    swapped.turns.clear();
    if (!rules().twin)
        swapped.boostLeft = 0;
    swapped.holding = !rules().turnBased;
    m_occupancy.renumber(swapped.body);
    m_snakes[index] = std::move(swapped);
    return true;
}

/// Walls come first, so that none can block the way to a bonus of the same instant.
void Game::followMeals(const Moves &moves, Events &events)
{
    const Snake *earnsBonus = nullptr;
    for (const Move &move : moves) {
        if (!move.isMeal)
            continue;
        if (++m_meals % Bonus::mealsApart == 0 && rules().bonusFood)
            earnsBonus = &m_snakes[move.snake];
        if (!m_wallGrowth || m_meals % WallGrowth::mealsApart != 0)
            continue;
        if (const std::optional<Cell> site = m_wallGrowth->draw(*this)) {
            m_terrain.raiseWall(*site);
            m_occupancy.putWall(*site);
            m_newWalls.push_back(*site);
            events.emplace_back(event::WallRose{*site});
        }
    }
    if (!earnsBonus || m_bonus)
        return;
    if (m_pasture)
        tendPasture(events);
    m_bonus = drawBonus(*this, m_meals, *earnsBonus);
    if (m_bonus) {
        addFood({m_bonus->cell, FoodKind::Bonus});
        events.emplace_back(event::FoodAppeared{m_foods.back()});
        setTimer();
    }
}

void Game::addFood(Food food)
{
    food.kind = servedAs(food.kind, rules());
    m_foods.push_back(food);
    m_occupancy.putFood(food);
}

/// Leaves the cell's occupant to the caller.
void Game::removeFood(Cell cell)
{
    const auto food = std::ranges::find(m_foods, cell, &Food::cell);
    if (food - m_foods.begin() < std::ssize(placedFoods()))
        --m_placedFoods;
    m_foods.erase(food);
    if (m_bonus && m_bonus->cell == cell) {
        m_bonus.reset();
        setTimer();
    }
}

bool Game::isTrap(Cell cell) const
{
    if (!m_safeLengths)
        return false;
    const int safeLength = (*m_safeLengths)[cell];
    return std::ranges::any_of(m_snakes, [&](const Snake &snake) {
        return snake.isAlive() && snake.body.length() + snake.owed + rules().growth > safeLength;
    });
}

std::optional<Food> Game::drawAmong(const std::vector<Cell> &cells)
{
    const auto isEmpty = [this](Cell cell) { return m_occupancy.isEmpty(cell); };
    const auto isSafe = [&](Cell cell) { return isEmpty(cell) && !isTrap(cell); };
    std::optional<Food> food = drawFoodAmong(cells, setup().seed, m_foodsDrawn, isSafe);
    if (!food)
        food = drawFoodAmong(cells, setup().seed, m_foodsDrawn, isEmpty);
    m_foodsDrawn += int{food.has_value()};
    return food;
}

/// A food that was safe when it appeared may no longer be, now that a snake has grown.
void Game::takeFoodOutOfTraps(Events &events)
{
    const auto isSafe = [this](Cell cell) {
        return m_occupancy.isEmpty(cell) && bearsFood(cell) && !isTrap(cell);
    };
    for (std::size_t index = m_foods.size(); index-- > m_placedFoods;) {
        if (const Cell cell = m_foods[index].cell;
            isTrap(cell) && std::ranges::any_of(m_occupancy.fairCells(), isSafe)) {
            removeFood(cell);
            m_occupancy.clear(cell);
            events.emplace_back(event::FoodVanished{cell});
        }
    }
}

/// Keeps up the food on a board that changes.
void Game::tendPasture(Events &events)
{
    if (std::ranges::none_of(m_snakes, &Snake::isAlive))
        return;
    if (m_pasture->keepUpWith(*this)) {
        for (std::size_t index = m_foods.size(); index-- > m_placedFoods;) {
            if (const Cell cell = m_foods[index].cell; !bearsFood(cell)) {
                removeFood(cell);
                m_occupancy.clear(cell);
                events.emplace_back(event::FoodVanished{cell});
            }
        }
    }
    auto count = std::ranges::count_if(m_foods, [this](const Food &food) {
        return infoOf(food.kind).isMeal && m_pasture->isOpen(food.cell);
    });
    for (; count < rules().foods; ++count) {
        const std::optional<Food> food = drawAmong(m_pasture->cells());
        if (!food)
            return;
        addFood(*food);
        events.emplace_back(event::FoodAppeared{m_foods.back()});
    }
}

void Game::replenishFood(Events &events)
{
    if (m_pasture) {
        tendPasture(events);
        return;
    }
    const int wanted = rules().foods + (m_bonus ? 1 : 0);
    while (m_occupancy.foodsOnFairCells() < wanted && m_occupancy.emptyFairCellCount() > 0) {
        addFood(m_safeLengths ? *drawAmong(m_occupancy.fairCells())
                              : drawFood(setup().seed, m_foodsDrawn++, m_occupancy));
        events.emplace_back(event::FoodAppeared{m_foods.back()});
    }
}

} // namespace qsnake
