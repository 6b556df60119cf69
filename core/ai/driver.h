#pragma once

#include "core/game/game.h"

#include <utility>

namespace qsnake {

/// A computer player for one snake of one game. It sees what a person sees, never the seed, and
/// the same game always gets the same answers. It may take over at any moment.
class Driver
{
public:
    virtual ~Driver();

    /// Ask once before each move of its snake, at any time after the move before.
    /// Pass the answer to Game::press(), which drops it if the snake is going that way anyhow.
    virtual Direction choose(const Game &game) = 0;
};

/// Plays to win in few moves. Among other snakes it is a hard rival.
std::unique_ptr<Driver> makeAutopilot(const Game &game, int snake);

std::unique_ptr<Driver> makeRival(const Game &game, int snake, Strength strength);

/// The drivers of one game, each asked once before each move of its snake.
class ComputerPlayers
{
public:
    /// Without a driver, the snake is left to a person.
    void setDriver(int snake, std::unique_ptr<Driver> driver);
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

} // namespace qsnake
