#pragma once

#include "core/ai/driver.h"

#include <utility>

namespace qsnake {

/// The computer players of one game, each asked at the right moments.
class Crew
{
public:
    /// Without a driver, the snake is left to a person.
    void seat(int snake, std::unique_ptr<Driver> driver);
    bool drives(int snake) const { return m_seats.at(snake).driver != nullptr; }
    /// One for each of the setup's rivals.
    void addRivals(const Game &game, Strength strength);

    /// Call it before each advance(). `press(snake, direction)` steers `game`. Drivers whose snakes
    /// are not due by `latest` are asked at a later call.
    template <typename Press>
    void steer(const Game &game, Press press, Millis latest = Millis::max())
    {
        for (int index = 0; index < std::ssize(game.snakes()); ++index) {
            Seat &seat = m_seats[index];
            const Snake &snake = game.snakes()[index];
            if (seat.driver && snake.isAlive() && snake.due <= latest
                && std::exchange(seat.askedAtMove, snake.tries()) != snake.tries())
                press(index, seat.driver->choose(game));
        }
    }

private:
    struct Seat
    {
        std::unique_ptr<Driver> driver;
        int askedAtMove = -1;
    };

    std::array<Seat, limits::maxStarts> m_seats;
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
