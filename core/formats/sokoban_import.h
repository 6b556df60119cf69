#pragma once

#include "core/formats/pack_text.h"
#include "core/formats/text_lines.h"

namespace qsnake {

// Sokoban's `.xsb`, `.sok` and `.slc` files. `decoded` is the text of `bytes`.

/// Whether the text is the XML of an `.slc` file.
bool isSlc(QStringView text);

bool hasSeveralSokobanLevels(const QByteArray &bytes, const DecodedText &decoded);

/// Reads a file with one level, without checking it. Gives nothing for another format.
std::optional<LevelReading> importSokoban(const QList<QStringView> &lines);
LevelReading importSlc(const QByteArray &bytes, const DecodedText &decoded);

LevelPack importSokobanPack(const QByteArray &bytes, const DecodedText &decoded);

} // namespace qsnake
