#include "ui/style/stars.h"

#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QPainter>

#include <numbers>

namespace qsnake {

void paintStar(QPainter &painter, const QRectF &rect, bool isEarned)
{
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        points << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 0.47 : 0.24);
    }
    QColor faint = painter.pen().color();
    faint.setAlphaF(colors().outline ? 1 : 0.4F);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center() + QPointF(0, rect.height() * 0.04));
    painter.scale(rect.height(), rect.height());
    painter.setPen(QPen(isEarned ? colors().accent.darker(140) : faint, 0.075, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isEarned ? QBrush(colors().accent) : QBrush());
    painter.drawPolygon(points);
    painter.restore();
}

void paintStars(QPainter &painter, const QRectF &rect, int earned)
{
    for (int star = 0; star < 3; ++star)
        paintStar(painter, rect.translated((star - 1) * rect.height() * 1.05, 0), star < earned);
}

StarRow::StarRow(int starSize, QWidget *parent)
    : QWidget(parent)
    , m_starSize(starSize)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setEarned(0);
}

void StarRow::setEarned(int stars)
{
    m_earned = stars;
    setAccessibleName(tr("Stars: %L1 of %L2").arg(stars).arg(3));
    update();
}

QSize StarRow::sizeHint() const
{
    return {scaled(*this, m_starSize * 3.15), scaled(*this, m_starSize)};
}

void StarRow::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintStars(painter, rect(), m_earned);
}

StarCount::StarCount(QWidget *parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void StarCount::setCount(int earned, int outOf)
{
    m_text = QStringLiteral("%L1 / %L2").arg(earned).arg(outOf);
    setAccessibleName(StarRow::tr("Stars: %L1 of %L2").arg(earned).arg(outOf));
    updateGeometry();
    update();
}

QSize StarCount::sizeHint() const
{
    return {scaled(*this, 32)
                + QFontMetrics(fontFor(*this, TextStyle::Heading)).horizontalAdvance(m_text),
            scaled(*this, 24)};
}

void StarCount::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintStar(painter, QRectF(0, 0, height(), height()), true);
    painter.setFont(fontFor(*this, TextStyle::Heading));
    painter.drawText(rect().adjusted(scaled(*this, 29), 0, 0, 0), Qt::AlignVCenter, m_text);
}

} // namespace qsnake
