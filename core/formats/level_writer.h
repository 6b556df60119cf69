#pragma once

#include "core/board/level.h"
#include "core/result.h"

#include <QByteArray>

namespace qsnake {

/// The one form in which levels are saved. Reading and writing it again changes no byte.
QByteArray writeLevel(const Level &level);

/// Refuses a level's text that could not be read back. The error gives the cause alone.
[[nodiscard]] std::optional<Error> checkLevelSize(const QByteArray &text);

/// "3,2 right 3", or a bent snake's cells.
QString startValueText(const Start &start);
/// A line for each piece, and one for all the cells of a wide crate.
QString pieceLinesText(const Level &level);

} // namespace qsnake
