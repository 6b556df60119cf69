#pragma once

#include "core/model/game_status.h"

namespace qsnake {

/// What the card over the board says once a game is over. Any of the texts may be empty.
struct ResultText
{
    QString title;
    std::optional<int> stars;
    QString figure;  ///< The one that counts, where there are no stars.
    QString details; ///< The other figures.
    QString remark;
    bool isGoodNews = false; ///< The remark is.
    std::optional<Skin> newSkin;
    QString nextStep;
    bool offersRetry = false; ///< The next step leads to another level.
    QString shareText;        ///< To copy, after a daily challenge or puzzle.
};

QString crashText(CrashCause cause);

/// Whether the game has solved a day's puzzle. There is no other that day, so Endless comes next.
bool leadsToEndless(const Game &game, const GameStatus &status);

ResultText resultTextFor(const Game &game, const GameStatus &status);

/// Whether the game is worth fireworks: the player has won it, or has set a record that took some
/// doing.
bool deservesCheers(const Game &game, const GameStatus &status);

} // namespace qsnake
