#pragma once

#include "core/ai/driver.h"

#include <utility>

namespace qsnake {

/// The computer players of one game, each asked at the right moments.
class Crew
{
public:
    void add(int snake, std::unique_ptr<Driver> driver);
    /// One for each of the setup's rivals.
    void addRivals(const Game &game, Strength strength);

    /// Call it before each advance(). `press(snake, direction)` steers `game`.
    template <typename Press>
    void steer(const Game &game, Press press)
    {
        for (Seat &seat : m_seats) {
            const Snake &snake = game.snakes()[seat.snake];
            if (snake.isAlive() && std::exchange(seat.askedAtMove, snake.moves) != snake.moves)
                press(seat.snake, seat.driver->choose(game));
        }
    }

private:
    struct Seat
    {
        int snake;
        std::unique_ptr<Driver> driver;
        int askedAtMove = -1;
    };

    std::vector<Seat> m_seats;
};

/// Ends a game that nobody watches and that leads nowhere.
class Patience
{
public:
    static constexpr int movesPerCell = 10;

    /// Whether the first snake has gone too long without eating. Ask before each advance().
    bool hasRunOut(const Game &game);

private:
    int m_eaten = -1;
    int m_lastMealMove = 0;
};

} // namespace qsnake
