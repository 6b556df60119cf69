#pragma once

#include "core/game/events.h"
#include "core/game/food_area.h"

#include <functional>

namespace qsnake {

/// The bonus that lies on the board. It is among the game's foods too.
struct Bonus
{
    static constexpr int mealsApart = 5;
    static constexpr int movesToSpare = 12;

    Cell cell;
    Millis appeared;
    Millis expires; ///< A move at this time still gets it.

    int pointsAt(Millis time) const;

    friend bool operator==(const Bonus &, const Bonus &) = default;
};

/// Random food number `number` (from 0) of a game, on any empty fair cell. There has to be one.
/// Its kind is as it was drawn, even if the rules have switched that kind off.
Food drawFood(std::uint64_t seed, std::uint64_t number, const Board &board);

/// Decides where food and bonuses appear in a game, and keeps the list of those that lie there.
class FoodSupply
{
public:
    /// With the food that the level places.
    explicit FoodSupply(const Board &board);

    /// Oldest first.
    const std::vector<Food> &all() const { return m_foods; }
    /// Those of them that the level placed.
    std::span<const Food> placed() const { return std::span(m_foods).first(m_placedCount); }
    const std::optional<Bonus> &bonus() const { return m_bonus; }

    /// Makes the list anew from the placed food that is still on the board.
    void recount(const Board &board);

    /// Takes a food off the board because it is eaten.
    void take(Board &board, Cell cell);
    /// The same for one that is not, with an event.
    void withdraw(Board &board, Cell cell, Events &events);

    /// Adds food until there is as much as the rules ask for, or no room is left.
    void replenish(Board &board, std::span<const Snake> snakes, Events &events);
    /// Withdraws each random food that has become a trap, if there is a safe cell to replace it.
    void withdrawFromTraps(Board &board, std::span<const Snake> snakes, Events &events);
    /// Adds the bonus for meal number `meal` of the game, unless one lies there already, or `eater`
    /// has no free way to a cell for it.
    void addBonus(Board &board, std::span<const Snake> snakes, const Snake &eater, int meal,
                  Events &events);

private:
    bool mayAppearOn(const Board &board, Cell cell) const;
    void add(Board &board, Food food, Events &events);
    bool addAmong(const std::vector<Cell> &cells, Board &board, int length, Events &events);
    void withdrawIf(Board &board, const std::function<bool(Cell)> &isUnfit, Events &events);

    std::vector<Food> m_foods;
    std::size_t m_placedCount = 0;
    std::uint64_t m_drawnCount = 0;
    std::optional<Bonus> m_bonus;
    std::optional<FoodArea> m_area; ///< Only with pieces. Without, it is all the fair cells.
};

} // namespace qsnake
