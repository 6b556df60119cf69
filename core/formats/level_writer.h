#pragma once

#include "core/board/level.h"

#include <QByteArray>

namespace qsnake {

/// The one form in which levels are saved. Reading and writing it again changes no byte.
QByteArray writeLevel(const Level &level);

} // namespace qsnake
