#pragma once

#include "core/storage/settings.h"
#include "ui/board/theme.h"
#include "ui/style/card.h"

namespace qsnake {

/// The theme for a page's pictures, in a scenery and with the player's own snake first. It goes
/// with the window's colours, and so is never one of the three classics.
Theme pageTheme(const Settings &settings, const QString &scenery = QStringLiteral("meadow"));

/// Covers `size` with the theme's floor. All is in device pixels.
void paintField(QPainter &painter, QSize size, const Theme &theme, int cellSize);

/// A whole level, as large as fits.
PicturePainter levelPicture(const Settings &settings, const Level &level);

} // namespace qsnake
