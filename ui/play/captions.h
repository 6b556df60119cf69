#pragma once

#include "core/model/session.h"
#include "ui/input/key_map.h"

namespace qsnake {

/// What the bar under the board says.
struct Caption
{
    enum class Tone : std::uint8_t { Neutral, Good, Bad };

    QString headline;
    QString detail;
    QString button;
    Tone tone = Tone::Neutral;
    QString rules; ///< The mode, and the rules that the level fixes.
};

/// How a game that is over has ended, in a few words.
QString resultText(const Game &game, const GameStatus &status);

Caption captionFor(const GameModel &model, const GameStatus &status, const KeyMap &keys);

} // namespace qsnake
