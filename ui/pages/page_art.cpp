#include "ui/pages/page_art.h"

#include "core/model/match.h"
#include "core/text.h"
#include "ui/board/ground_art.h"
#include "ui/board/thumbnail.h"
#include "ui/style/colors.h"

#include <QApplication>
#include <QPainter>

namespace qsnake {

Theme pageTheme(const Settings &settings, const QString &scenery)
{
    const bool isHighContrast = colorScheme() == ColorScheme::HighContrast;
    const Theme plain =
        loadTheme(isHighContrast ? u"high-contrast"_s : presetTheme(Preset::Standard),
                  QApplication::palette());
    return withScenery(
        withSnakes(plain, Match::colorsBeginningWith(settings.snakeColor), settings.skin), scenery);
}

void paintField(QPainter &painter, QSize size, const Theme &theme, int cellSize)
{
    for (int y = 0; y * cellSize < size.height(); ++y) {
        for (int x = 0; x * cellSize < size.width(); ++x) {
            painter.save();
            painter.translate(x * cellSize, y * cellSize);
            paintFloor(painter, theme, cellSize, CellLook::at({x, y}, theme));
            painter.restore();
        }
    }
}

PicturePainter levelPicture(const Settings &settings, const Level &level)
{
    return [settings, level](QPainter &painter, QSize size) {
        const QImage image = renderThumbnail(level, pageTheme(settings, {}), size);
        QRect place = image.rect();
        place.moveCenter(QRect({}, size).center());
        const double radius = size.height() / 40.0;
        painter.setPen(Qt::NoPen);
        painter.setBrush(image);
        painter.setBrushOrigin(place.topLeft());
        painter.drawRoundedRect(place, radius, radius);
    };
}

} // namespace qsnake
