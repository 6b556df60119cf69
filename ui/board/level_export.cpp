#include "ui/board/level_export.h"

#include "core/storage/files.h"
#include "core/text.h"
#include "ui/board/board_painter.h"

#include <QBuffer>

namespace qsnake {

std::optional<Error> savePicture(const QString &path, const Level &level, const Theme &theme)
{
    const int cellSize = std::min(32, 2048 / std::max(level.map.width(), level.map.height()));
    QBuffer png;
    if (!renderLevel(level, theme, cellSize).save(&png, "PNG"))
        return saveError(path, Text::tr("The picture cannot be encoded"));
    return saveFile(path, png.data());
}

} // namespace qsnake
