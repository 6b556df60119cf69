#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

// What the readers of all level formats share.

/// A line of a map, and its number in the file.
struct MapRow
{
    QStringView text;
    int line;
};

/// The lines that are not blank, trimmed.
std::vector<MapRow> filledRows(const QList<QStringView> &lines);

/// Empty if every letter is known. A surrogate pair is returned whole.
QString firstUnknownLetter(QStringView text, bool (*isKnown)(QChar));

/// Reads a map of any size in the letters of a `.snake` file. Fills `map`, and `rowLines` with the
/// line of each of its rows, or gives the first error.
std::optional<Problem> parseMapRows(const std::vector<MapRow> &rows, int mapLine, int version,
                                    Grid<Tile> &map, std::vector<int> &rowLines);

/// Warns of an empty line between two rows, which may be a row of blanks that a chat has trimmed.
std::optional<Problem> emptyRowWarning(const std::vector<MapRow> &rows);

/// The error for a map that is too small or too large, if it is.
std::optional<Problem> checkMapSize(qsizetype width, qsizetype height, std::optional<int> line);

/// Adds a start that is drawn in the map, unless there are too many.
std::optional<Problem> addDrawnStart(LevelReading &reading, const Start &start,
                                     std::optional<int> line);

/// The level's name, author or comment, for that key in lower case. Null for any other key.
QString *textField(Level &level, QStringView key);

Problem secondGridProblem(int line);
Problem tabProblem(int line);
Problem noStartProblem(Cell chosenHead);

} // namespace qsnake
