#pragma once

#include "core/rules/modes.h"
#include "ui/board/theme.h"

#include <QImage>

namespace qsnake {

/// A small board that shows what a mode is about. `width` is in device pixels.
QImage modePicture(const Mode &mode, const Theme &theme, int width);

} // namespace qsnake
