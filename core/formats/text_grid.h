#pragma once

#include "core/formats/level_reader.h"

namespace qsnake {

/// Reads a text grid, without checking the level. Gives nothing if the lines are no grid.
std::optional<LevelReading> importTextGrid(const QList<QStringView> &lines,
                                           const ImportChoices &choices);

/// The symbol of a cell, or of `--start`, in the one spelling by which symbols are compared.
QString symbolNamedBy(QStringView text);

/// What `--wall` names: each letter and the whole word, or the numbers of a list such as "1,12".
QStringList symbolsNamedBy(const QString &text);

} // namespace qsnake
