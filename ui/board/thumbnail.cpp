#include "ui/board/thumbnail.h"

#include "ui/board/board_painter.h"

namespace qsnake {

namespace {

/// Drawn somewhat too large and scaled down, since cells are a whole number of pixels.
QImage renderToFit(const BoardPicture &picture, const Theme &theme, QSize room)
{
    const int fitting =
        std::min(room.width() / picture.tiles.width(), room.height() / picture.tiles.height());
    return renderPicture(picture, theme, std::max(2, 2 * fitting))
        .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QImage renderThumbnail(const Level &level, const Theme &theme, QSize room)
{
    return renderToFit(pictureOf(level, theme.snakeShape), theme, room);
}

QImage renderThumbnail(const Game &game, const Theme &theme, QSize room)
{
    return renderToFit(pictureOf(game, theme.snakeShape), theme, room);
}

} // namespace qsnake
