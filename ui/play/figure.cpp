#include "ui/play/figure.h"

#include "ui/common/plain_text.h"
#include "ui/style/scale.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>

namespace qsnake {

Figure::Figure(const QString &name, QWidget *parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setName(name);
}

void Figure::setName(const QString &name)
{
    if (name == accessibleName())
        return;
    setAccessibleName(name);
    setToolTip(literalToolTip(name));
    updateGeometry();
    update();
}

void Figure::setPicture(PicturePainter paint, double aspect)
{
    m_picture.setPainter(std::move(paint));
    if (std::exchange(m_aspect, aspect) != aspect)
        updateGeometry();
    update();
}

void Figure::setValue(const QString &value, const QColor &color)
{
    if (value == accessibleDescription() && color == m_color)
        return;
    m_color = color;
    setAccessibleDescription(value);
    QString widest = value;
    std::ranges::replace_if(
        widest, [](QChar letter) { return letter.isDigit(); }, u'0');
    if (std::exchange(m_widestValue, widest) != widest)
        updateGeometry();
    update(rect().adjusted(valueLeft(), 0, 0, 0));
}

QSize Figure::sizeHint() const
{
    const int value = QFontMetrics(valueFont()).horizontalAdvance(m_widestValue) + 2;
    const int name =
        QFontMetrics(fontFor(*this, TextStyle::Small)).horizontalAdvance(caption()) + 2;
    return {valueLeft() + std::max(value, std::min(name, scaled(*this, 130))), scaled(*this, 40)};
}

void Figure::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    QRect valuePlace = rect().adjusted(valueLeft(), 0, 0, 0);
    const bool hasCaption = !caption().isEmpty();
    if (hasCaption) {
        painter.setFont(fontFor(*this, TextStyle::Small));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(
            valuePlace, Qt::AlignHCenter | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(caption(), Qt::ElideRight, valuePlace.width()));
        valuePlace.setTop(scaled(*this, 15));
    }
    if (event->rect().left() < valueLeft()) {
        const QPoint corner(0, (height() - pictureSize().height()) / 2);
        m_picture.draw(painter, QRect(corner, pictureSize()), m_aspect == 1 ? scaled(*this, 4) : 0);
    }
    painter.setFont(fittedFont(valueFont(), m_widestValue, valuePlace.width()));
    painter.setPen(m_color.isValid() ? m_color : palette().color(QPalette::WindowText));
    painter.drawText(valuePlace, hasCaption ? Qt::AlignCenter : Qt::AlignVCenter,
                     accessibleDescription());
}

/// A row of several things is lower than one thing.
QSize Figure::pictureSize() const
{
    const int height = scaled(*this, m_aspect > 1 ? 18 : 26);
    return {qRound(height * m_aspect), height};
}

int Figure::valueLeft() const
{
    return m_aspect > 0 ? pictureSize().width() + scaled(*this, 5) : 0;
}

QFont Figure::valueFont() const
{
    return fontFor(*this, m_aspect == 1 ? TextStyle::Title : TextStyle::Heading);
}

void paintHeart(QPainter &painter, const QRectF &square, const QColor &color)
{
    QPainterPath heart({0.5, 0.9});
    heart.cubicTo(-0.35, 0.35, 0.25, -0.15, 0.5, 0.3);
    heart.cubicTo(0.75, -0.15, 1.35, 0.35, 0.5, 0.9);
    const QTransform place(square.width(), 0, 0, square.height(), square.x(), square.y());
    painter.fillPath(place.map(heart), color);
}

} // namespace qsnake
