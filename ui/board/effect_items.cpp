#include "ui/board/effect_items.h"

#include "ui/board/snake_art.h"

#include <QEasingCurve>
#include <QPainter>

#include <numbers>

namespace qsnake {
namespace {

constexpr double arrowOutline = 0.09;

QRectF squareOfRadius(double radius)
{
    return {-radius, -radius, 2 * radius, 2 * radius};
}

QPolygonF arrowShape(Direction heading, double ahead)
{
    const QPolygonF arrow({{0.27, 0}, {-0.2, -0.28}, {-0.07, 0}, {-0.2, 0.28}});
    return QTransform().rotate(degreesOf(heading)).translate(ahead, 0).map(arrow);
}

QPointF pointOnCircle(double turns, double radius)
{
    const double angle = 2 * std::numbers::pi * turns;
    return QPointF(std::cos(angle), std::sin(angle)) * radius;
}

void paintRays(QPainter &painter, int count, double inner, double outer)
{
    for (int ray = 0; ray < count; ++ray) {
        const double turns = (ray + 0.5) / count;
        painter.drawLine(pointOnCircle(turns, inner), pointOnCircle(turns, outer));
    }
}

QPainterPath labelPath(const QString &text)
{
    constexpr int fontPixels = 32;
    constexpr double height = 0.52;
    QFont font;
    font.setBold(true);
    font.setPixelSize(fontPixels);
    QPainterPath path;
    path.addText(0, 0, font, text);
    path.translate(-path.boundingRect().center());
    return QTransform::fromScale(height / fontPixels, height / fontPixels).map(path);
}

Millis durationOf(Effect::Kind kind)
{
    if (kind == Effect::Kind::Words)
        return 900ms;
    return kind == Effect::Kind::Reversal || kind == Effect::Kind::Rise ? 560ms : 420ms;
}

} // namespace

HeadingArrow::HeadingArrow(Direction heading, const QColor &color, const QColor &outline,
                           bool onHead)
    : m_shape(arrowShape(heading, onHead ? 0 : 0.8))
    , m_color(color)
    , m_outline(outline)
{
}

QRectF HeadingArrow::boundingRect() const
{
    return m_shape.boundingRect().adjusted(-arrowOutline, -arrowOutline, arrowOutline,
                                           arrowOutline);
}

void HeadingArrow::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                         QWidget * /*widget*/)
{
    painter->setPen(QPen(m_outline, arrowOutline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolygon(m_shape);
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_color);
    painter->drawPolygon(m_shape);
}

CrashMark::CrashMark(Direction heading, const QColor &color, std::optional<QPointF> face)
    : m_heading(heading)
    , m_face(face)
    , m_color(color)
{
}

QRectF CrashMark::boundingRect() const
{
    return squareOfRadius(0.6);
}

void CrashMark::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget * /*widget*/)
{
    constexpr int corners = 16;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner)
        star.append(pointOnCircle(double(corner) / corners, corner % 2 == 0 ? 0.54 : 0.35));
    // On an edge it would lie half on the head, so there it is smaller and has no arrow.
    const bool isOnFace = m_face && m_face->manhattanLength() < 0.9;
    if (isOnFace) {
        painter->translate(*m_face * -0.16);
        painter->scale(0.55, 0.55);
    }
    painter->setPen(QPen(Qt::white, 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->setBrush(m_color);
    painter->drawPolygon(star);

    painter->setPen(Qt::NoPen);
    painter->setBrush(Qt::white);
    if (!isOnFace)
        painter->drawPolygon(QTransform::fromScale(0.75, 0.75).map(arrowShape(m_heading, 0)));
}

NameTag::NameTag(const QString &name, const QColor &color)
    : m_name(labelPath(name))
    , m_color(color)
{
}

QRectF NameTag::boundingRect() const
{
    const double halfWidth = m_name.boundingRect().right() + 0.28;
    return {-halfWidth, -0.38, 2 * halfWidth, 0.76};
}

void NameTag::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                    QWidget * /*widget*/)
{
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_color);
    painter->drawRoundedRect(boundingRect(), 0.38, 0.38);
    painter->fillPath(m_name, contrastingColor(m_color));
}

BonusRing::BonusRing(const QColor &color)
    : m_color(color)
{
}

void BonusRing::setShareLeft(double share)
{
    constexpr double steps = 120; // finer ones would not be seen, but would be painted
    if (const double left = std::ceil(share * steps) / steps;
        std::exchange(m_shareLeft, left) != left)
        update();
}

QRectF BonusRing::boundingRect() const
{
    return squareOfRadius(0.8);
}

void BonusRing::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget * /*widget*/)
{
    constexpr int fullTurn = 360 * 16;
    const QRectF circle = squareOfRadius(0.7);
    QColor faint = m_color;
    faint.setAlphaF(0.2F);
    painter->setPen(QPen(faint, 0.12));
    painter->drawEllipse(circle);
    painter->setPen(QPen(m_color, 0.12, Qt::SolidLine, Qt::RoundCap));
    painter->drawArc(circle, fullTurn / 4, qRound(m_shareLeft * fullTurn));
}

Effect::Effect(Kind kind, const QColor &color, Millis begin, const QString &label,
               const QColor &labelColor)
    : m_kind(kind)
    , m_color(color)
    , m_begin(begin)
    , m_label(labelPath(label))
    , m_labelColor(labelColor)
{
}

bool Effect::advanceTo(Millis now)
{
    m_progress = std::chrono::duration<double>(now - m_begin) / durationOf(m_kind);
    setVisible(m_progress >= 0);
    update();
    return m_progress < 1;
}

QRectF Effect::boundingRect() const
{
    return squareOfRadius(m_kind == Kind::Meal ? 1.5 : 2.2)
           | m_label.boundingRect().adjusted(-0.1, -1.3, 0.1, 0);
}

void Effect::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                   QWidget * /*widget*/)
{
    const double eased = QEasingCurve(QEasingCurve::OutCubic).valueForProgress(m_progress);
    const double fading = 1 - m_progress * m_progress;
    painter->setOpacity(fading);
    painter->setPen(QPen(m_color, 0.03 + 0.13 * (1 - m_progress), Qt::SolidLine, Qt::RoundCap));

    switch (m_kind) {
    case Kind::Meal:
        paintRays(*painter, 6, 0.45 + 0.5 * eased, 0.55 + 0.4 * eased);
        break;
    case Kind::Boost:
        paintRays(*painter, 10, 0.4 + 1.3 * eased, 1 + 0.9 * eased);
        break;
    case Kind::Reversal: // closes in on the new head, to lead the eye there
        for (const double from : {2.0, 1.3})
            painter->drawEllipse(squareOfRadius(std::lerp(from, 0.62, eased)));
        break;
    case Kind::Crash:
        painter->drawEllipse(squareOfRadius(0.4 + 1.1 * eased));
        paintRays(*painter, 8, 0.6 + 1.2 * eased, 0.9 + 1.1 * eased);
        break;
    case Kind::Bump:
        paintRays(*painter, 5, 0.15 + 0.3 * eased, 0.3 + 0.35 * eased);
        break;
    case Kind::Rise:
        painter->setPen(QPen(m_labelColor, 0.1 * fading, Qt::SolidLine, Qt::RoundCap));
        painter->drawRoundedRect(squareOfRadius(0.55 + 0.6 * eased), 0.3, 0.3);
        painter->setOpacity(1);
        painter->fillRect(QRectF(-0.5, -0.5, 1, 1 - eased), m_color);
        break;
    case Kind::Words:
        break;
    }
    const QPainterPath label = m_label.translated(0, -0.7 - 0.5 * eased);
    painter->strokePath(label, QPen(contrastingColor(m_labelColor), 0.09, Qt::SolidLine,
                                    Qt::RoundCap, Qt::RoundJoin));
    painter->fillPath(label, m_labelColor);
}

} // namespace qsnake
