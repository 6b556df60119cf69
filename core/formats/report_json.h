#pragma once

#include "core/formats/level_reader.h"
#include "core/game/game.h"

#include <QJsonObject>

namespace qsnake {

// What `--json` prints. Scripts rely on these keys.

QJsonObject checkReportJson(const QString &fileName, const LevelReading &reading);
/// A replay's checksum covers this, so the keys of a released rules version never change.
QJsonObject gameStateJson(const Game &game);

} // namespace qsnake
