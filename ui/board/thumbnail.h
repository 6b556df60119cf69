#pragma once

#include "core/board/level.h"

#include <QImage>

namespace qsnake {

class Game;
struct Theme;

/// A picture of the level that fills `room` in one direction, in device pixels. It works on any
/// thread.
QImage renderThumbnail(const Level &level, const Theme &theme, QSize room);
/// The same for a game as it stands.
QImage renderThumbnail(const Game &game, const Theme &theme, QSize room);

} // namespace qsnake
