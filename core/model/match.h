#pragma once

#include "core/ai/driver.h"

#include <QJsonObject>

namespace qsnake {

/// The rounds that each snake has won.
using Rounds = std::array<int, limits::maxStarts>;

/// Counts a round that is over for each snake that has won it.
void countRound(Rounds &rounds, const Game &game);

/// Who plays, and for how many rounds. The default is a lone player.
struct Match
{
    static constexpr std::array lengths{1, 3, 5};
    static constexpr int longestName = 16;

    int players = 1;
    int rivals = 0;
    Strength strength = Strength::Normal;
    int roundsToWin = 0;                                         ///< With 0 it never ends.
    std::array<QString, limits::maxStarts> names;                ///< Empty where none was given.
    std::array<int, limits::maxStarts> colors{0, 1, 2, 3, 4, 5}; ///< Indexes into the theme's.

    static std::array<int, limits::maxStarts> colorsBeginningWith(int first)
    {
        std::array order = Match().colors;
        std::swap(order.front(), order.at(first));
        return order;
    }

    int snakes() const { return players + rivals; }

    /// More snakes get more food.
    int leastFoods() const { return snakes() / 2 + 1; }

    /// Empty while the match goes on. Several rivals may win it together.
    std::vector<int> winners(const Rounds &rounds) const;
    bool isDecided(const Rounds &rounds) const { return !winners(rounds).empty(); }

    QJsonObject toJson() const;
    /// A part that is missing or bad keeps its default. The numbers of snakes are not checked.
    static Match fromJson(const QJsonObject &json);

    friend bool operator==(const Match &, const Match &) = default;
};

} // namespace qsnake
