#include "ui/board/living_snake_art.h"

#include "ui/board/snake_art.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace qsnake {
namespace {

constexpr QColor faceInk(0x1c, 0x1f, 0x33);
constexpr QColor mouthColor(0x5c, 0x12, 0x26);
constexpr QColor tongueColor(0xff, 0x6b, 0x81);

/// A whole number of pixels, and none where a cell is too small to spare them.
double outlineWidth(double pixel)
{
    return std::round(0.04 / pixel) * pixel;
}

// The body

/// The middle line of a body through one cell, and its width along that line. Places on it are
/// measured like SnakeSlice::tailAt.
class Spine
{
public:
    Spine(const SnakeSlice &slice, double radius)
        : m_in(vectorOf(slice.entered == opposite(slice.left) ? slice.left : slice.entered))
        , m_out(vectorOf(slice.left))
        , m_tip(slice.tailAt - tipReach)
        , m_end(std::min(slice.headAt, reach))
        , m_radius(radius)
        , m_swell((m_in == m_out ? 0.3 : 0.18) * slice.swell / SnakeSlice::swellSteps)
    {
    }

    bool isEmpty() const { return std::max(m_tip, -reach) >= m_end; }

    /// Maps a point beside a straight body that heads right to the same point beside this one.
    QPointF map(QPointF point) const
    {
        const auto [centre, way] = placeAt(point.x());
        return centre + QPointF(-way.y(), way.x()) * point.y();
    }

    /// A drawing that bends, narrows and swells with the body.
    QPolygonF bend(QPolygonF shape) const
    {
        for (QPointF &corner : shape)
            corner = map({corner.x(), corner.y() * girthAt(corner.x())});
        return shape;
    }

    /// For a drawing that lies upright on the body at `at`, and shrinks with the tail.
    QTransform emblemPlace(double at) const
    {
        const QPointF centre = placeAt(at).first;
        const double scale = girthAt(at);
        return {scale, 0, 0, scale, centre.x(), centre.y()};
    }

    /// The body's edge, drawn in by `inset`.
    QPolygonF edge(double inset) const
    {
        const double tip = m_tip + 1.3 * inset;
        const double from = std::max(tip, -reach);
        const bool isPlain = m_in == m_out && m_swell == 0 && girthAt(-0.5) > 0.999;
        const int steps = isPlain ? 1 : 14;
        QPolygonF corners(2 * (steps + 1));
        for (int step = 0; step <= steps; ++step) {
            const double share = double(step) / steps; // the tip needs the shortest steps
            const double at =
                std::lerp(from, std::max(from, m_end), from == tip ? share * share : share);
            const double half = std::max(0.0, m_radius * girthAt(at) - inset);
            corners[step] = map({at, at == tip ? 0 : -half});
            corners[2 * steps + 1 - step] = map({at, at == tip ? 0 : half});
        }
        return corners;
    }

private:
    /// It is drawn a little past its cell, from where its shading and its shadow fall in.
    static constexpr double reach = 0.62;
    /// How far the tail's tip lies behind SnakeSlice::tailAt.
    static constexpr double tipReach = 0.46;
    static constexpr double taperLength = tipReach - SnakeSlice::farTail - 0.5;

    /// The point on the line, and the way to the head there. A turn is a quarter of a circle.
    std::pair<QPointF, QPointF> placeAt(double at) const
    {
        if (m_in == m_out || std::abs(at) >= 0.5) {
            const QPointF way = at < 0 ? m_in : m_out;
            return {way * at, way};
        }
        const double angle = (at + 0.5) * std::numbers::pi / 2;
        const double sine = std::sin(angle);
        const double cosine = std::cos(angle);
        return {(m_out * (1 - cosine) - m_in * (1 - sine)) / 2, m_out * sine + m_in * cosine};
    }

    /// As a share of the usual width.
    double girthAt(double at) const
    {
        const double fromTip = std::clamp((at - m_tip) / taperLength, 0.0, 1.0);
        const double taper = fromTip == 1 ? 1
                                          : 0.74 * std::sin(fromTip * std::numbers::pi / 2)
                                                + 0.26 * std::sqrt(1 - std::pow(1 - fromTip, 14));
        const double lump = std::max(0.0, 1 - 4 * at * at);
        return taper * (1 + m_swell * lump * std::sqrt(lump));
    }

    QPointF m_in;
    QPointF m_out;
    double m_tip;
    double m_end;
    double m_radius;
    double m_swell;
};

/// The rounded rear of the next cell's band, which laps over this one like a scale.
QPolygonF nextBand(double rearmost)
{
    QPolygonF band{{0.7, 0.45}, {0.7, -0.45}};
    for (int step = -4; step <= 4; ++step)
        band << QPointF(rearmost + 0.17 * step * step / 16, 0.45 * step / 4);
    return band;
}

void fillShape(QPainter &painter, const QPolygonF &shape, const QColor &color)
{
    painter.setBrush(color);
    painter.drawPolygon(shape);
}

void paintSkin(QPainter &painter, const SnakeLook &look, const Spine &spine)
{
    const SkinPattern pattern = patternOn(look);
    const QTransform place = spine.emblemPlace(-0.06);
    for (const auto &[shape, ink] : pattern.patches)
        fillShape(painter, pattern.bends ? spine.bend(shape) : place.map(shape), ink);
}

// The head

void fillOval(QPainter &painter, QPointF centre, double across, double down, const QColor &color)
{
    painter.setBrush(color);
    painter.drawEllipse(centre, across, down);
}

/// A line `width` long round `middle`, which sags by `sag`.
QPainterPath sagging(QPointF middle, double width, double sag)
{
    QPainterPath line(middle + QPointF(-width / 2, -sag / 2));
    line.quadTo(middle + QPointF(0, 1.5 * sag), middle + QPointF(width / 2, -sag / 2));
    return line;
}

/// Where the parts of a face lie. One that looks left is the mirror of one that looks right.
struct FaceLayout
{
    static constexpr double eyeRadius = 0.185;

    std::array<QPointF, 2> eyes;
    QPointF mouth;
    std::array<QPointF, 2> cheeks;

    static FaceLayout of(Direction facing)
    {
        if (facing == Direction::Up)
            return {{{{-0.19, -0.24}, {0.19, -0.24}}}, {0, 0.1}, {{{-0.3, 0.08}, {0.3, 0.08}}}};
        if (facing == Direction::Down)
            return {{{{-0.2, -0.08}, {0.2, -0.08}}}, {0, 0.26}, {{{-0.29, 0.2}, {0.29, 0.2}}}};
        return {{{{-0.08, -0.22}, {0.25, -0.22}}}, {0.19, 0.16}, {{{-0.15, 0.11}, {0.5, 0.04}}}};
    }
};

/// `inwards` is 1 if the other eye lies to the right, and otherwise −1.
void paintShutEye(QPainter &painter, Mood mood, QPointF eye, double inwards)
{
    QPainterPath line = sagging(eye + QPointF(0, mood == Mood::Asleep ? 0.04 : 0), 0.2,
                                mood == Mood::Asleep ? 0.06 : -0.085);
    if (mood == Mood::Wincing) {
        line = QPainterPath(eye + QPointF(-0.08 * inwards, -0.08));
        line.lineTo(eye + QPointF(0.08 * inwards, 0));
        line.lineTo(eye + QPointF(-0.08 * inwards, 0.08));
    } else if (mood == Mood::Crashed) {
        line = QPainterPath();
        for (const double side : {-0.075, 0.075}) {
            line.moveTo(eye + QPointF(-0.075, side));
            line.lineTo(eye + QPointF(0.075, -side));
        }
    }
    painter.strokePath(line, roundPen(faceInk, 0.055));
}

void paintOpenEye(QPainter &painter, const QColor &skin, const SnakeSlice &slice, QPointF eye,
                  double inwards)
{
    const double ahead = slice.facing == Direction::Left ? 0 : degreesOf(slice.facing);
    const double turn = 360.0 * slice.face.gaze / Face::gazeSteps;
    const double gaze =
        slice.mood == Mood::Sad ? 90 : ahead + (slice.facing == Direction::Left ? -turn : turn);
    const QPointF pupil = eye + QLineF::fromPolar(0.06, -gaze).p2();
    const double radius = slice.face.gape > 0 ? 0.115 : 0.1;
    fillOval(painter, pupil, radius, radius * 1.08, faceInk);
    fillOval(painter, pupil + QPointF(-0.03, -0.04), 0.034, 0.034, Qt::white);
    if (slice.mood == Mood::Calm)
        return;

    // A lid that slopes to the nose looks keen, and one that slopes away looks sad.
    const int slope = qRound((slice.mood == Mood::Sad ? -20 : 20) * inwards);
    constexpr double lid = FaceLayout::eyeRadius + 0.005;
    painter.setBrush(skin);
    painter.setPen(roundPen(outlineColor(skin), 0.03));
    painter.drawChord(QRectF(eye.x() - lid, eye.y() - lid, 2 * lid, 2 * lid), (14 - slope) * 16,
                      152 * 16);
    painter.setPen(Qt::NoPen);
}

void paintOpenMouth(QPainter &painter, QPointF mouth, double scale)
{
    painter.save();
    painter.translate(mouth);
    painter.scale(scale, scale);
    QPainterPath lips({-0.2, -0.09});
    lips.quadTo({0, -0.05}, {0.2, -0.09});
    lips.cubicTo({0.22, 0.24}, {-0.22, 0.24}, {-0.2, -0.09});
    painter.fillPath(lips, mouthColor);
    fillOval(painter, {0, 0.09}, 0.105, 0.06, tongueColor);
    for (const double side : {-0.11, 0.11})
        fillShape(painter, {{{side - 0.045, -0.08}, {side + 0.045, -0.08}, {side, 0.02}}},
                  Qt::white);
    painter.strokePath(lips, roundPen(mouthColor, 0.03));
    painter.restore();
}

void paintLivingMouth(QPainter &painter, const QColor &skin, const SnakeSlice &slice, QPointF mouth)
{
    const QPen lips = roundPen(blend(skin, faceInk, 0.9F), 0.045);
    switch (slice.mood) {
    case Mood::Calm:
    case Mood::Boosted:
        if (slice.face.gape > 0)
            paintOpenMouth(painter, mouth, slice.face.gape == 2 ? 1.15 : 0.7);
        else
            painter.strokePath(sagging(mouth, 0.3, 0.07), lips);
        break;
    case Mood::Cheering:
        paintOpenMouth(painter, mouth, 1);
        break;
    case Mood::Gulping:
        for (const double side : {-0.06, 0.06})
            painter.strokePath(sagging(mouth + QPointF(side, 0), 0.12, 0.045), lips);
        break;
    case Mood::Wincing:
        painter.setPen(roundPen(faceInk, 0.03));
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(QRectF(mouth.x() - 0.17, mouth.y() - 0.07, 0.34, 0.14), 0.06, 0.06);
        for (const double gap : {-0.055, 0.055})
            painter.drawLine(mouth + QPointF(gap, -0.06), mouth + QPointF(gap, 0.06));
        break;
    case Mood::Crashed:
        painter.setPen(roundPen(tongueColor, 0.12));
        painter.drawLine(mouth + QPointF(0.04, 0.04), mouth + QPointF(0.05, 0.12));
        painter.strokePath(sagging(mouth, 0.28, -0.04), lips);
        break;
    case Mood::Sad:
        painter.strokePath(sagging(mouth + QPointF(0, 0.02), 0.22, -0.06), lips);
        break;
    case Mood::Asleep:
        fillOval(painter, mouth, 0.045, 0.055, mouthColor);
        break;
    }
}

/// In a cell of a few pixels a face would be a blur, so this has only eyes, on whole pixels.
void paintTinyHead(QPainter &painter, const QColor &color, Direction facing, double pixel)
{
    painter.setBrush(blend(color, outlineColor(color), 0.3F));
    painter.drawRoundedRect(QRectF(-0.5, -0.5, 1, 1), 0.35, 0.35);
    painter.rotate(degreesOf(facing));
    const double eye = std::round(0.36 / pixel) * pixel;
    for (int side = 0; side < 2; ++side, painter.scale(1, -1)) {
        const QRectF white(0.5 - pixel - eye, 0.5 - eye, eye, eye);
        painter.fillRect(white, Qt::white);
        painter.fillRect(white.adjusted(pixel, pixel, 0, -pixel), faceInk);
    }
}

} // namespace

QColor outlineColor(const QColor &skin)
{
    return blend(skin, QColor(0x0c, 0x10, 0x2a), 0.62F);
}

QColor secondTone(const QColor &skin)
{
    if (qGray(skin.rgb()) < 135)
        return blend(skin, QColor(0xff, 0xff, 0xe0), 0.28F);
    // Richer as well as darker, since a plain shade of orange is mud.
    const auto deepened = [](float part) { return 0.86F * std::pow(part, 1.4F); };
    return QColor::fromRgbF(deepened(skin.redF()), deepened(skin.greenF()), deepened(skin.blueF()));
}

SkinPattern patternOn(const SnakeLook &look)
{
    SkinPattern pattern = patternOf(look.skin);
    const bool hasOneInk = pattern.patches.front().color == pattern.patches.back().color;
    for (auto &[shape, ink] : pattern.patches) {
        if (hasOneInk && std::abs(qGray(ink.rgb()) - qGray(look.color.rgb())) < 55)
            ink = blend(look.color, contrastingColor(ink), 0.7F);
    }
    return pattern;
}

void paintLivingBody(QPainter &painter, const SnakeLook &look, const SnakeSlice &slice,
                     double width, double pixel)
{
    const Spine spine(slice, width / 2);
    if (spine.isEmpty())
        return;
    std::array tones{look.color, secondTone(look.color)};
    if (shadeOf(slice.cell) == 1)
        std::swap(tones[0], tones[1]);
    const double outline = outlineWidth(pixel);
    const QPolygonF back = spine.edge(outline);
    fillShape(painter, back, tones[0]);

    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    fillShape(painter, spine.bend(nextBand(0.34)), tones[1]);
    paintSkin(painter, look, spine);
    if (outline > 0) {
        // The flank is what a copy of the back, moved up, leaves uncovered.
        QPolygonF flank = back.translated(0, -0.1);
        flank << flank.front() << QPolygonF(QRectF(-1, -1, 2, 2));
        fillShape(painter, flank, QColor(0x10, 0x10, 0x40, 46));

        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        const QPolygonF whole = spine.edge(0);
        fillShape(painter, whole, outlineColor(look.color));
        fillShape(painter, whole.translated(0, 0.06), QColor(0, 0, 0, 36));
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void paintLivingHead(QPainter &painter, const QColor &color, const SnakeSlice &slice, double pixel)
{
    const double outline = outlineWidth(pixel);
    if (outline == 0) {
        paintTinyHead(painter, color, slice.facing, pixel);
        return;
    }
    if (slice.facing == Direction::Left)
        painter.scale(-1, 1);
    const FaceLayout face = FaceLayout::of(slice.facing);
    const auto paintSkull = [&](double inset, const QColor &fill) {
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(-0.5, -0.43, 1, 0.92) - (QMarginsF() + inset), 0.43 - inset,
                                0.43 - inset);
        for (const QPointF eye : face.eyes)
            painter.drawEllipse(eye, 0.25 - inset, 0.26 - inset);
    };
    paintSkull(0, outlineColor(color));
    paintSkull(outline, blend(color, QColor(0x10, 0x10, 0x40), 0.18F));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(-0.5, -0.43, 1, 0.84) - (QMarginsF() + outline), 0.39, 0.39);

    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    const double blush = slice.mood == Mood::Gulping ? 1.5 : 1;
    for (const QPointF cheek : face.cheeks) {
        if (cheek.x() < 0.5) // from the side, only one is seen
            fillOval(painter, cheek, 0.085 * blush, 0.06 * blush, QColor(0xff, 0x9a, 0xa8, 190));
    }
    const bool areOpen =
        slice.mood == Mood::Calm || slice.mood == Mood::Boosted || slice.mood == Mood::Sad;
    for (const QPointF eye : face.eyes) {
        const double inwards = eye == face.eyes.front() ? 1 : -1;
        constexpr double radius = FaceLayout::eyeRadius;
        fillOval(painter, eye, radius + 0.018, radius + 0.024, outlineColor(color));
        fillOval(painter, eye, radius, radius + 0.006,
                 slice.mood == Mood::Asleep ? blend(color, Qt::white, 0.4F) : Qt::white);
        if (areOpen)
            paintOpenEye(painter, color, slice, eye, inwards);
        else
            paintShutEye(painter, slice.mood, eye, inwards);
    }
    paintLivingMouth(painter, color, slice, face.mouth);
}

} // namespace qsnake
