#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

/// What a Sokoban file says of a level, or of the whole collection.
struct SokobanDescription
{
    QString title;
    QString author;
    QStringList comment;
    QStringList details; ///< Other keys, such as "Date: 1998". They become notes.
};

/// A level of a Sokoban file, before its rows are read.
struct SokobanBoard
{
    QString rows; ///< As they stand in the file.
    int line = 1; ///< Of the first row.
    SokobanDescription description;
};

struct SokobanCollection
{
    SokobanDescription description;
    std::vector<SokobanBoard> boards;
    Problems problems;
};

/// Whether the line has only a board's characters, and a square after each run-length count.
bool canBeSokobanRow(QStringView line);

/// About how many bytes the board takes as a level of ours. With run lengths, that can be thousands
/// of times as many as in its file.
qint64 convertedSize(const SokobanBoard &board);

/// Makes a puzzle of the board, without checking it.
LevelReading readSokobanBoard(const SokobanBoard &board);

} // namespace qsnake
