#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

/// Reads a text grid, unchecked. Gives nothing if the lines are no grid.
std::optional<LevelReading> importGrid(const QList<QStringView> &lines,
                                       const ImportChoices &choices);

/// What `--wall` names: each letter and the whole word, or the numbers of a list such as "1,12".
QStringList symbolsNamedBy(const QString &text);

/// For a message or a list: a blank has a word, and the others are in quotes.
QString symbolName(const QString &symbol);

} // namespace qsnake
