#pragma once

#include "core/formats/level_reader.h"
#include "core/game/recorded_game.h"

#include <QJsonObject>

namespace qsnake {

// What the fuzz targets ask of whatever a reader accepts. A broken promise aborts, which makes
// libFuzzer keep the input.

void require(bool holds, const char *promise);

QByteArray fuzzedBytes(const std::uint8_t *data, std::size_t size);

/// A refusal has its reason. A level survives saving, and one without errors can be played.
void exerciseLevel(const LevelReading &reading);

/// Plays on for a while. The game has to keep its invariants, and to survive saving.
void exerciseGame(RecordedGame game);

/// Whatever a saved game's `resume` holds, it gives a plan that can be played and saved again.
void exerciseResume(const QJsonObject &resume, const RecordedGame &game);

} // namespace qsnake
