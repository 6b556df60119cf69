#include "ui/board/side_snake_art.h"

#include "ui/board/food_art.h"
#include "ui/board/living_snake_art.h"
#include "ui/board/snake_art.h"

#include <QPainterPath>

namespace qsnake {
namespace {

constexpr double bellyHeight = 0.15;
constexpr double beadRadius = 0.42;

/// For a snake that heads right, in a bead of size 1 round 0,0. Its front lies inside the body.
QPainterPath tailShape()
{
    QPainterPath tail({0.45, -0.5});
    tail.cubicTo({-0.05, -0.5}, {-0.38, -0.33}, {-0.52, -0.13});
    tail.quadTo({-0.6, 0}, {-0.52, 0.13});
    tail.cubicTo({-0.38, 0.33}, {-0.05, 0.5}, {0.45, 0.5});
    tail.closeSubpath();
    return tail;
}

/// The tail that fills this bead. `degrees` is its way to the head, anticlockwise from the right.
QPainterPath tailIn(const QRectF &bead, double degrees)
{
    return QTransform::fromTranslate(bead.center().x(), bead.center().y())
        .scale(bead.width(), bead.height())
        .rotate(-degrees)
        .map(tailShape());
}

double degreesToHead(const BodyPose &pose, double at)
{
    return QLineF(pose.cornerAt(at), pose.cornerAt(std::max(at - 0.5, 0.0))).angle();
}

void paintSnores(QPainter &painter, const QColor &ink)
{
    QPainterPath letters;
    for (const QRectF &box : {QRectF(0.36, -0.7, 0.13, 0.13), QRectF(0.6, -0.93, 0.19, 0.19)}) {
        letters.addPolygon(
            QPolygonF({box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}));
    }
    painter.strokePath(letters, roundPen(ink, 0.105));
    painter.strokePath(letters, roundPen(Qt::white, 0.05));
}

} // namespace

SideSnakeArt::SideSnakeArt(const Theme &theme, int cellSize)
    : m_theme(theme)
    , m_cellSize(cellSize)
    , m_outline(cellSize < 8 ? 0 : std::max(1.0 / cellSize, inWholePixels(0.04)))
    , m_beads(cellSize)
    , m_marks(cellSize)
    , m_heads(cellSize)
{
}

void SideSnakeArt::paint(QPainter &painter, const BodyPose &pose, const QRectF &area)
{
    const QColor color = m_theme.snakes.at(pose.number);
    const double head = pose.distanceOf(0);
    const double tail = pose.distanceOf(pose.length - 1);
    if (pose.meal) {
        painter.save();
        painter.translate(centreOf(pose.cells.front()));
        painter.scale(0.4 + 0.5 * head, 0.4 + 0.5 * head);
        paintFood(painter, m_theme, *pose.meal);
        painter.restore();
    }
    const QColor underside = blend(color, QColor(0xff, 0xf4, 0xd0), 0.68F);
    paintTube(painter, pose, head, tail, {outlineColor(color)}, area);
    paintTube(painter, pose, head, tail, {underside, m_outline}, area);

    // From the tail, so that each segment laps over the one behind it like a scale.
    const std::array tones{color, secondTone(color)};
    for (int segment = pose.length - 1; segment > 0; --segment) {
        const double at = pose.distanceOf(segment);
        if (!area.intersects(QRectF(pose.cornerAt(at) - QPointF(1, 1), QSizeF(3, 3))))
            continue;
        paintTube(painter, pose, pose.distanceOf(segment - 1), at,
                  {tones.at(segment % 2), m_outline, bellyHeight}, area);
        paintMark(painter, pose, at);
    }
    paintFace(painter, pose);
}

/// It sits on the cell's floor, and leaves a gap to the coils beside and above it.
QRectF SideSnakeArt::beadAt(QPointF corner, double inset, double belly) const
{
    const double side = inWholePixels(0.05) + inset;
    return QRectF(corner, QSizeF(1, 1))
        .adjusted(side, inWholePixels(0.08) + inset, -side, -inset - inWholePixels(belly));
}

/// Fills the body between two distances along its cells, and leaves its front to what laps over
/// that. It is made of copied beads and plain rectangles, since Qt is slow to fill curves.
void SideSnakeArt::paintTube(QPainter &painter, const BodyPose &pose, double from, double to,
                             const Coat &coat, const QRectF &area)
{
    const auto beadOf = [&](QPointF corner) { return beadAt(corner, coat.inset, coat.belly); };
    const auto cornerAt = [&](double distance) {
        const QPointF corner = pose.cornerAt(distance);
        return QPointF(inWholePixels(corner.x()), inWholePixels(corner.y()));
    };
    if (to == pose.distanceOf(pose.length - 1) && to > pose.distanceOf(0)) {
        painter.fillPath(tailIn(beadOf(cornerAt(to)), degreesToHead(pose, to)), coat.color);
        to = std::max(from, to - 0.36);
    }
    const quint64 key =
        quint64{coat.color.rgb()} << 2U | quint64{coat.inset > 0} << 1U | quint64{coat.belly > 0};
    QPointF start = cornerAt(from);
    const auto runTo = [&](QPointF end) {
        const QRectF run = beadOf(std::exchange(start, end)) | beadOf(end);
        if (!run.intersects(area))
            return;
        const QSizeF bead = beadOf(end).size();
        const double across = inWholePixels(bead.width() / 2);
        const double down = inWholePixels(bead.height() / 2);
        const bool isLevel = run.width() - bead.width() > run.height() - bead.height();
        const QRectF middle =
            isLevel ? run.adjusted(across, 0, -across, 0) : run.adjusted(0, down, 0, -down);
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (middle.isValid())
            painter.fillRect(middle, coat.color);
        painter.setRenderHint(QPainter::Antialiasing);
        m_beads.paint(painter, end, key, [&](QPainter &own) {
            own.setBrush(coat.color);
            own.drawRoundedRect(beadOf({-0.5, -0.5}), beadRadius - coat.inset,
                                beadRadius - coat.inset - coat.belly / 2);
        });
    };
    for (int index = qFloor(from) + 1; index < to; ++index) {
        const Cell before = pose.cells[index - 1];
        const Cell after = pose.cells[index + 1];
        if (before.x != after.x && before.y != after.y)
            runTo(cornerAt(index));
    }
    runTo(cornerAt(to));
}

void SideSnakeArt::paintMark(QPainter &painter, const BodyPose &pose, double at)
{
    const int turns = qRound(degreesToHead(pose, at) / 90) % 4;
    const bool isTail = at == pose.distanceOf(pose.length - 1);
    const quint64 key = 8 * pose.number + 2 * turns + int{isTail};
    m_marks.paint(painter, pose.cornerAt(at), key, [&](QPainter &own) {
        const SkinPattern pattern = patternOn(m_theme.snakeLook(pose.number));
        const QRectF back = beadAt({-0.5, -0.5}, m_outline, bellyHeight);
        own.save();
        own.translate(back.center());
        own.translate(QLineF::fromPolar(isTail ? 0.06 : 0, 90 * turns).p2());
        own.rotate(pattern.bends ? -90 * turns : 0);
        own.scale(isTail ? 0.9 : 1.08, isTail ? 0.9 : 1.08);
        for (const auto &[shape, ink] : pattern.patches) {
            own.setBrush(ink);
            own.drawPolygon(shape);
        }
        own.restore();
        QPainterPath outside;
        outside.addRect(-2, -2, 4, 4);
        if (isTail)
            outside.addPath(tailIn(back, 90 * turns));
        else
            outside.addRoundedRect(back, beadRadius - m_outline,
                                   beadRadius - m_outline - bellyHeight / 2);
        own.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        own.fillPath(outside, Qt::black);
    });
}

void SideSnakeArt::paintFace(QPainter &painter, const BodyPose &pose)
{
    quint64 key = 0;
    for (const int part :
         {pose.number, int(pose.facing), int(pose.mood), int{pose.face.gaze}, int{pose.face.gape}})
        key = key << 4U | part;
    m_heads.paint(painter, pose.cornerAt(pose.distanceOf(0)), key, [&](QPainter &own) {
        const QColor color = m_theme.snakes.at(pose.number);
        own.save();
        if (m_outline > 0) {
            own.translate(0, -0.05);
            own.scale(1.08, 1.13);
        }
        paintLivingHead(own, color, {.facing = pose.facing, .mood = pose.mood, .face = pose.face},
                        m_outline > 0 ? m_outline : 1.0 / m_cellSize);
        own.restore();
        const bool isSideways = pose.facing == Direction::Left || pose.facing == Direction::Right;
        if (pose.mood == Mood::Calm && pose.face.gape == 0 && isSideways && m_outline > 0) {
            own.scale(vectorOf(pose.facing).x(), 1);
            own.translate(0.33, 0.15);
            own.rotate(15);
            paintTongue(own, 0.85);
        }
        if (pose.mood == Mood::Asleep)
            paintSnores(own, outlineColor(color));
    });
}

double SideSnakeArt::inWholePixels(double length) const
{
    return std::round(length * m_cellSize) / m_cellSize;
}

} // namespace qsnake
