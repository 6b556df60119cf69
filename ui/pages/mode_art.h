#pragma once

#include "core/rules/modes.h"
#include "core/storage/settings.h"

class QPainter;

namespace qsnake {

/// Fills `size`, in device pixels, with a small board that shows what a mode is about.
void paintModePicture(QPainter &painter, QSize size, const Mode &mode, const Settings &settings);

} // namespace qsnake
