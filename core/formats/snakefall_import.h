#pragma once

#include "core/formats/pack_text.h"
#include "core/game/recorded_game.h"

namespace qsnake {

// Levels of the game Snakefall, alone or in links. A text with several is a pack.

namespace limits {
inline constexpr int maxLinkedMoves = 20'000;
} // namespace limits

/// Reads a text with one level, without checking it. Gives nothing for another format.
std::optional<LevelReading> importSnakefall(const QList<QStringView> &lines);

/// Gives nothing for a text without such a level.
std::optional<LevelPack> importSnakefallPack(QStringView text);

// A link's replay becomes a note of its level, so it stays with that in every file and pack.

bool hasLinkedReplay(const Level &level);
/// Plays it through. It fails if there is none, or it does not fit the level, which has to be free
/// of errors.
Result<RecordedGame> playLinkedReplay(const Level &level);

} // namespace qsnake
