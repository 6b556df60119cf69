#include "ui/style/buttons.h"

#include "ui/common/plain_text.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

/// In design pixels, on each side of a button's slab.
constexpr double focusRingRoom = 3.5;

void paintGear(QPainter &painter)
{
    QPen pen = painter.pen();
    pen.setWidthF(0.2);
    painter.setPen(pen);
    painter.drawEllipse(QPointF(), 0.26, 0.26);
    pen.setCapStyle(Qt::FlatCap);
    pen.setWidthF(0.19);
    painter.setPen(pen);
    for (int tooth = 0; tooth < 8; ++tooth) {
        painter.drawLine(QPointF(0, 0.3), QPointF(0, 0.49));
        painter.rotate(45);
    }
}

void paintCup(QPainter &painter)
{
    QPainterPath bowl({-0.26, -0.42});
    bowl.lineTo(0.26, -0.42);
    bowl.cubicTo(0.3, 0.3, -0.3, 0.3, -0.26, -0.42);
    QPen pen = painter.pen();
    pen.setWidthF(0.09);
    painter.setPen(pen);
    for (const double side : {-1.0, 1.0}) {
        QPainterPath handle({0.26 * side, -0.3});
        handle.cubicTo(0.56 * side, -0.38, 0.5 * side, 0, 0.18 * side, 0.02);
        painter.drawPath(handle);
    }
    painter.setBrush(pen.color());
    painter.drawPath(bowl);
    painter.drawRect(QRectF(-0.02, 0.1, 0.04, 0.25));
    painter.drawRect(QRectF(-0.19, 0.36, 0.38, 0.06));
}

} // namespace

Button::Button(const QString &text, Kind kind, QWidget *parent)
    : QPushButton(text, parent)
    , m_kind(kind)
    , m_designHeight(kind == Kind::Primary ? 46 : 40)
{
    setAttribute(Qt::WA_Hover);
    setAutoDefault(false);
    setFocusPolicy(Qt::StrongFocus);
}

void Button::setKind(Kind kind)
{
    m_kind = kind;
    update();
}

void Button::setDesignHeight(int height)
{
    m_designHeight = height;
    updateGeometry();
}

QSize Button::sizeHint() const
{
    const int height = scaled(*this, m_designHeight);
    const int words = QFontMetrics(textFont()).size(Qt::TextShowMnemonic, text()).width();
    return {std::max(words + height * 3 / 4, m_kind == Kind::Primary ? height * 5 / 2 : height),
            height};
}

QSize Button::minimumSizeHint() const
{
    const QSize usual = sizeHint();
    return {usual.width() * 3 / 4, usual.height()};
}

void Button::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        event->ignore();
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        QPushButton::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) { // a held key must not run through page after page
        click();
    }
}

void Button::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setOpacity(isEnabled() ? 1 : 0.55);
    const QRectF face = paintBody(painter, rect());
    painter.setPen(faceColor() == colors().accent ? colors().onAccent : colors().onCard);
    paintFace(painter, face);
}

QColor Button::faceColor() const
{
    if (m_kind == Kind::Primary || isChecked())
        return colors().accent;
    return palette().color(QPalette::Window) == colors().card ? colors().well : colors().card;
}

double Button::cornerRadius() const
{
    return height() * 0.33;
}

void Button::paintFace(QPainter &painter, const QRectF &face)
{
    painter.setFont(
        fittedFont(textFont(), withoutMnemonic(text()), face.width() - scaled(*this, 8)));
    painter.drawText(face, Qt::AlignCenter | Qt::TextHideMnemonic, text());
}

QRectF Button::paintBody(QPainter &painter, const QRectF &area) const
{
    const double scale = scaleOf(*this);
    const double room = std::round(focusRingRoom * scale);
    const double depth = std::round(3 * scale);
    const double sunk = isDown() ? depth - 1 : 0;
    const QRectF slab = area.adjusted(room, room + sunk, -room, -room);
    const double radius = std::min(cornerRadius(), (slab.height() - depth + sunk) / 2);
    QColor face = faceColor();
    if (underMouse() && isEnabled())
        face = face.lightness() > 225 ? face.darker(104) : face.lighter(112);
    paintSlab(painter, slab, face, radius, depth - sunk);
    if (hasFocus()) {
        const double width = 2.5 * scale;
        painter.setPen(QPen(
            colors().outline ? colors().accent : palette().color(QPalette::WindowText), width));
        painter.setBrush(Qt::NoBrush);
        const double ringRadius = radius + room - width / 2;
        painter.drawRoundedRect(area.marginsRemoved(QMarginsF() + width / 2), ringRadius,
                                ringRadius);
    }
    return slab.adjusted(0, 0, 0, colors().outline ? 0 : sunk - depth);
}

QFont Button::textFont() const
{
    return gameFont(scaled(*this, std::max(13.0, m_designHeight * 0.44 - 3)), true);
}

void paintButtonIcon(QPainter &painter, ButtonIcon icon, const QRectF &rect)
{
    const QColor color = painter.pen().color();
    const double size = std::min(rect.width(), rect.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(icon == ButtonIcon::Back ? -size : size, size);
    painter.setPen(QPen(color, 0.17, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (icon) {
    case ButtonIcon::Back:
    case ButtonIcon::Forward:
        painter.drawPolyline(QPolygonF({{-0.12, -0.32}, {0.2, 0}, {-0.12, 0.32}}));
        break;
    case ButtonIcon::Settings:
        paintGear(painter);
        break;
    case ButtonIcon::Records:
        paintCup(painter);
        break;
    case ButtonIcon::Close:
        painter.rotate(45);
        [[fallthrough]];
    case ButtonIcon::Plus:
        painter.drawLines(QList<QLineF>{{-0.35, 0, 0.35, 0}, {0, -0.35, 0, 0.35}});
        break;
    case ButtonIcon::Minus:
        painter.drawLine(QLineF(-0.35, 0, 0.35, 0));
        break;
    case ButtonIcon::Redo: {
        QPainterPath turn({-0.05, 0.36});
        turn.cubicTo(-0.48, 0.36, -0.48, -0.14, -0.05, -0.14);
        turn.lineTo(0.34, -0.14);
        painter.drawPath(turn);
        painter.drawPolyline(QPolygonF({{0.14, -0.37}, {0.37, -0.14}, {0.14, 0.09}}));
        break;
    }
    case ButtonIcon::Pause:
        painter.drawLines(QList<QLineF>{{-0.18, -0.3, -0.18, 0.3}, {0.18, -0.3, 0.18, 0.3}});
        break;
    case ButtonIcon::Play:
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({{-0.18, -0.3}, {0.32, 0}, {-0.18, 0.3}}));
        break;
    case ButtonIcon::Tick:
        painter.drawPolyline(QPolygonF({{-0.32, 0.04}, {-0.1, 0.26}, {0.32, -0.24}}));
        break;
    case ButtonIcon::More:
        for (const double x : {-0.34, 0.0, 0.34})
            painter.drawPoint(QPointF(x, 0));
        break;
    }
    painter.restore();
}

IconButton::IconButton(ButtonIcon icon, const QString &name, QWidget *parent)
    : Button({}, Kind::Plain, parent)
    , m_icon(icon)
{
    setPicture(icon, name);
    setDesignHeight(44);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void IconButton::setPicture(ButtonIcon icon, const QString &name)
{
    m_icon = icon;
    setText(name);
    setToolTip(name);
    update();
}

QSize IconButton::sizeHint() const
{
    return {scaled(*this, designHeight() - 2), scaled(*this, designHeight())};
}

void IconButton::paintFace(QPainter &painter, const QRectF &face)
{
    paintButtonIcon(painter, m_icon, face.marginsRemoved(QMarginsF() + face.height() * 0.22));
}

} // namespace qsnake
