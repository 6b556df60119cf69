#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

/// Parses the lines of a `.snake` file, and stops at the first error. It does not check the level.
/// Gives nothing if no line is that format's header.
std::optional<LevelReading> parseSnakeText(const QList<QStringView> &lines);

// A value as it stands in such a file: "5,2 6,2", or "5,2 blue". Each gives nothing for a bad one.

std::vector<Cell> parseCells(QStringView value);
/// One piece, or those of a wide crate, which get the number `group`.
std::vector<Piece> parseWholePiece(PieceKind kind, QStringView value, int group);

} // namespace qsnake
