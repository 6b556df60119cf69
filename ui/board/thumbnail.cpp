#include "ui/board/thumbnail.h"

#include "ui/board/board_painter.h"

namespace qsnake {

QImage renderThumbnail(const Level &level, const Theme &theme, QSize room)
{
    // Drawn somewhat too large and scaled down, since cells are a whole number of pixels.
    const int fitting =
        std::min(room.width() / level.map.width(), room.height() / level.map.height());
    return renderLevel(level, theme, std::max(2, 2 * fitting))
        .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace qsnake
