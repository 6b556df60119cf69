#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

/// Reads a level of the game nSnake, without checking it. Gives nothing if the lines are not in
/// that format.
std::optional<LevelReading> importNsnake(const QList<QStringView> &lines);

} // namespace qsnake
