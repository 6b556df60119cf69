#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

/// Reads a plain drawing of walls, floor and starts, unchecked. Gives nothing if the lines are not
/// mostly such a drawing.
std::optional<LevelReading> importDrawing(const QList<QStringView> &lines);

} // namespace qsnake
