#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

/// Parses the lines of a `.snake` file, and stops at the first error. It does not check the level.
/// Gives nothing if no line is that format's header.
std::optional<LevelReading> parseSnakeText(const QList<QStringView> &lines);

} // namespace qsnake
