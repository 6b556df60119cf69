#pragma once

#include "core/ai/driver.h"

#include <QJsonObject>

namespace qsnake {

/// The rounds that each snake has won.
using Rounds = std::array<int, limits::maxStarts>;

/// What a game of several snakes is decided by, short of being the last one left.
enum class Measure : std::uint8_t { Score, Meals, Length };

Measure measureOf(const Game &game);
/// How much of that measure a snake has.
int figureOf(const Game &game, int snake);

/// Of a game that is over. If it ended because the last person crashed, that is the rival who
/// leads.
std::optional<int> roundWinner(const Game &game);
void countRound(Rounds &rounds, const Game &game);

/// The game's snakes, the best first: by the rounds that they have won, and then by this game.
std::vector<int> standings(const Rounds &rounds, const Game &game);

/// Who plays, and for how many rounds. The default is a lone player.
struct Match
{
    static constexpr auto lengths = std::array{1, 3, 5};
    static constexpr auto livesOffered = std::array{1, 3, 5};
    static constexpr int longestName = 16;

    int players = 1;
    int rivals = 0;
    Strength strength = Strength::Normal;
    int roundsToWin = 0;                                         ///< With 0 it never ends.
    std::array<QString, limits::maxStarts> names;                ///< Empty where none was given.
    std::array<int, limits::maxStarts> colors{0, 1, 2, 3, 4, 5}; ///< Indexes into the theme's.
    std::optional<int> lives; ///< In each round. Without it, the player's rules say.
    bool rotatesArenas = false;

    /// What the first match that a player sets up begins as.
    static Match suggested()
    {
        return {.rivals = 2, .roundsToWin = 3, .lives = 3, .rotatesArenas = true};
    }

    static std::array<int, limits::maxStarts> colorsBeginningWith(int first)
    {
        std::array order = Match().colors;
        std::swap(order.front(), order.at(first));
        return order;
    }

    int snakes() const { return players + rivals; }

    /// More snakes get more food.
    int leastFoods() const { return snakes() / 2 + 1; }

    /// Nothing while the match goes on.
    std::optional<int> winner(const Rounds &rounds) const;
    bool isDecided(const Rounds &rounds) const { return winner(rounds).has_value(); }

    QJsonObject toJson() const;
    /// A part that is missing or bad keeps its default. There may be more snakes than can play.
    static Match fromJson(const QJsonObject &json);

    friend bool operator==(const Match &, const Match &) = default;
};

} // namespace qsnake
