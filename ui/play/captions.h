#pragma once

#include "core/model/game_model.h"
#include "core/storage/key_bindings.h"

namespace qsnake {

/// What the bar under the board says.
struct Caption
{
    enum class Tone : std::uint8_t { Neutral, Good, Bad };

    QString headline;
    QString detail;
    QString button;
    Tone tone = Tone::Neutral;
};

Caption captionFor(const GameModel &model, const KeyBindings &bindings);

/// "You hit a wall", "You won" and the like, for a game that is over.
QString resultText(const Game &game);

} // namespace qsnake
