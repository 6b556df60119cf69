#include "core/game/food_supply.h"

#include "core/game/piece_rules.h"
#include "core/random.h"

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

Cell drawCell(Random &random, const std::vector<Cell> &cells)
{
    return cells[random.below(static_cast<int>(cells.size()))];
}

/// The same draws as drawFood(), but for any cells, and so in time linear in their number.
std::optional<Food> drawFoodAmong(const std::vector<Cell> &cells, Random random,
                                  const std::function<bool(Cell)> &isFree)
{
    if (cells.empty())
        return std::nullopt;
    const FoodKind kind = drawKind(random);
    if (const Cell firstChoice = drawCell(random, cells); isFree(firstChoice))
        return Food{firstChoice, kind};
    std::vector<Cell> free = cells;
    std::erase_if(free, std::not_fn(isFree));
    return free.empty() ? std::nullopt : std::optional(Food{drawCell(random, free), kind});
}

/// Of the longest living snake, once it has grown for one more meal.
int lengthAfterMeal(const Board &board, std::span<const Snake> snakes)
{
    int longest = 0;
    for (const Snake &snake : snakes) {
        if (snake.isAlive())
            longest = std::max(longest, snake.body.length() + snake.owed);
    }
    return longest + board.layout().setup().rules.growth;
}

struct NearbyCell
{
    Cell cell;
    int moves;
};

/// The empty cells to which a head has a free way, nearest first.
std::vector<NearbyCell> emptyCellsNear(const Board &board, Cell head)
{
    // On a large board, this keeps a bonus within sight and the search short.
    constexpr std::size_t mostCells = 1024;
    std::vector<NearbyCell> found{{head, 0}};
    Grid<bool> seen(board.terrain().size());
    for (std::size_t next = 0; next < found.size() && found.size() <= mostCells; ++next) {
        const NearbyCell from = found[next];
        for (const Direction direction : allDirections) {
            const std::optional<Cell> cell = passage(board, from.cell, direction);
            if (cell && !seen[*cell] && board.isEmpty(*cell)) {
                seen[*cell] = true;
                found.push_back({*cell, from.moves + 1});
            }
        }
    }
    found.erase(found.begin());
    return found;
}

} // namespace

int Bonus::pointsAt(Millis time) const
{
    constexpr int least = 10;
    const int most = infoOf(FoodKind::Bonus).points;
    return most - static_cast<int>((most - least) * (time - appeared) / (expires - appeared));
}

Food drawFood(std::uint64_t seed, std::uint64_t number, const Board &board)
{
    Random random = Random::forItem(seed, number);
    const FoodKind kind = drawKind(random);

    // The first choice ignores the snakes, so two games with one seed mostly see the same food.
    // Together with the second it is still uniform among the empty cells.
    if (const Cell firstChoice = drawCell(random, board.layout().fairCells());
        board.isEmpty(firstChoice))
        return {firstChoice, kind};
    return {board.emptyFairCell(random.below(board.emptyFairCellCount())), kind};
}

FoodSupply::FoodSupply(const Board &board)
{
    const Rules &rules = board.layout().setup().rules;
    if (board.layout().hasPieces() && (rules.foods > 0 || rules.bonusFood))
        m_area.emplace();
    recount(board);
}

void FoodSupply::recount(const Board &board)
{
    m_foods.clear();
    for (const Food &food : board.layout().setup().level.foods) {
        if (const std::optional<FoodKind> kind = board[food.cell].food())
            m_foods.push_back({food.cell, *kind});
    }
    m_placedCount = m_foods.size();
}

void FoodSupply::take(Board &board, Cell cell)
{
    const auto food = std::ranges::find(m_foods, cell, &Food::cell);
    if (food - m_foods.begin() < std::ssize(placed()))
        --m_placedCount;
    m_foods.erase(food);
    if (m_bonus && m_bonus->cell == cell)
        m_bonus.reset();
    board.set(cell, board[cell].withoutFood());
}

void FoodSupply::withdraw(Board &board, Cell cell, Events &events)
{
    take(board, cell);
    events.emplace_back(event::FoodVanished{cell});
}

void FoodSupply::replenish(Board &board, std::span<const Snake> snakes, Events &events)
{
    const GameSetup &setup = board.layout().setup();
    if (!m_area) {
        const int wanted = setup.rules.foods + (m_bonus ? 1 : 0);
        while (board.foodsOnFairCells() < wanted && board.emptyFairCellCount() > 0) {
            if (setup.avoidsTrapRooms)
                addAmong(board.layout().fairCells(), board, lengthAfterMeal(board, snakes), events);
            else
                add(board, drawFood(setup.seed, m_drawnCount++, board), events);
        }
        return;
    }

    if (std::ranges::none_of(snakes, &Snake::isAlive))
        return;
    if (m_area->update(board, snakes))
        withdrawIf(
            board, [this](Cell cell) { return !m_area->contains(cell); }, events);
    auto count = std::ranges::count_if(m_foods, [this](const Food &food) {
        return infoOf(food.kind).isMeal && m_area->isReachable(food.cell);
    });
    while (count < setup.rules.foods
           && addAmong(m_area->cells(), board, lengthAfterMeal(board, snakes), events))
        ++count;
}

void FoodSupply::withdrawFromTraps(Board &board, std::span<const Snake> snakes, Events &events)
{
    const BoardLayout &layout = board.layout();
    const int length = lengthAfterMeal(board, snakes);
    const auto isSafe = [&](Cell cell) {
        return board.isEmpty(cell) && mayAppearOn(board, cell) && !layout.isTrap(cell, length);
    };
    const auto isNeedlessTrap = [&](Cell cell) {
        return layout.isTrap(cell, length) && std::ranges::any_of(layout.fairCells(), isSafe);
    };
    if (layout.setup().avoidsTrapRooms)
        withdrawIf(board, isNeedlessTrap, events);
}

void FoodSupply::addBonus(Board &board, std::span<const Snake> snakes, const Snake &eater, int meal,
                          Events &events)
{
    if (m_bonus)
        return;
    if (m_area) // the meal's own move may have changed it
        replenish(board, snakes, events);
    const int length = lengthAfterMeal(board, snakes);
    std::vector<NearbyCell> nearby = emptyCellsNear(board, eater.body.head().cell);
    std::erase_if(nearby, [&](const NearbyCell &place) {
        return !mayAppearOn(board, place.cell) || board.layout().isTrap(place.cell, length);
    });
    if (nearby.empty())
        return;

    const GameSetup &setup = board.layout().setup();
    Random random = Random::forItem(setup.seed ^ streams::bonus, meal);
    const auto [cell, moves] = nearby[random.below(static_cast<int>(nearby.size()))];
    const Millis interval = setup.rules.intervalAfter(eater.eaten);
    m_bonus = Bonus{cell, eater.lastMove, eater.due + (moves - 1 + Bonus::movesToSpare) * interval};
    add(board, {cell, FoodKind::Bonus}, events);
}

bool FoodSupply::mayAppearOn(const Board &board, Cell cell) const
{
    return m_area ? m_area->contains(cell) : board.isFair(cell);
}

void FoodSupply::add(Board &board, Food food, Events &events)
{
    food.kind = servedAs(food.kind, board.layout().setup().rules);
    m_foods.push_back(food);
    board.set(food.cell, board[food.cell].withFood(food.kind));
    events.emplace_back(event::FoodAppeared{food});
}

/// Takes a cell that is a trap at this length only if no other is empty. False if none is.
bool FoodSupply::addAmong(const std::vector<Cell> &cells, Board &board, int length, Events &events)
{
    const Random random = Random::forItem(board.layout().setup().seed, m_drawnCount);
    const auto isEmpty = [&board](Cell cell) { return board.isEmpty(cell); };
    const auto isSafe = [&](Cell cell) {
        return isEmpty(cell) && !board.layout().isTrap(cell, length);
    };
    std::optional<Food> food = drawFoodAmong(cells, random, isSafe);
    if (!food)
        food = drawFoodAmong(cells, random, isEmpty);
    if (!food)
        return false;
    ++m_drawnCount;
    add(board, *food, events);
    return true;
}

/// Placed food always stays.
void FoodSupply::withdrawIf(Board &board, const std::function<bool(Cell)> &isUnfit, Events &events)
{
    for (std::size_t index = m_foods.size(); index-- > m_placedCount;) {
        if (const Cell cell = m_foods[index].cell; isUnfit(cell))
            withdraw(board, cell, events);
    }
}

} // namespace qsnake
