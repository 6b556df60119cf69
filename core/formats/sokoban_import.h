#pragma once

#include "core/formats/pack_text.h"

namespace qsnake {

// Sokoban's `.xsb` and `.sok` files. A grid counts only if it has a box.

int countSokobanGrids(const QList<QStringView> &lines);

/// The first grid. Nothing if there is none.
std::optional<LevelReading> importSokoban(const QList<QStringView> &lines);

LevelPack importSokobanPack(const QList<QStringView> &lines);

} // namespace qsnake
