#include "ui/play/board_card.h"

#include "ui/style/scale.h"

#include <QLayout>
#include <QPainter>

namespace qsnake {

void BoardCard::placeIn(const QRect &area, std::span<const Sight> sights, QPoint wish)
{
    const QSize size = sizeWithin(area.width());
    QRect best;
    std::optional<std::pair<int, int>> least;
    constexpr int steps = 16;
    constexpr int sidewaysCost = 4; // a card that is off to one side looks misplaced
    const QSize slack = area.size() - size;
    for (int row = steps; row >= 0; --row) {
        for (int column = 0; column <= steps; ++column) {
            const QPoint corner(slack.width() * column / steps, slack.height() * row / steps);
            const QRect place(area.topLeft() + corner, size);
            const QPoint off = place.center() - wish;
            std::pair cost(0, sidewaysCost * std::abs(off.x()) + std::abs(off.y()));
            for (const Sight &sight : sights)
                cost.first += place.intersects(sight.place) ? sight.weight : 0;
            if (!least || cost < least) {
                least = cost;
                best = place;
            }
        }
    }
    setGeometry(best);
}

QSize BoardCard::sizeWithin(int width)
{
    for (QLayout *part : findChildren<QLayout *>()) // each keeps the height that it last needed
        part->invalidate();
    const int wide = std::min(wantedWidth(), width);
    return {wide, layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(wide)
                                                : layout()->totalSizeHint().height()};
}

/// An edge sets it off from a pale board.
void BoardCard::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 45));
    const double radius = scaled(*this, 16);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace qsnake
