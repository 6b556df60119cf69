#include "ui/board/skin_art.h"

#include "core/table.h"

#include <QLineF>
#include <QTransform>

#include <cmath>
#include <numbers>

namespace qsnake {
namespace {

constexpr QColor creamInk(0xff, 0xf8, 0xdc);
constexpr QColor darkInk(0x1c, 0x1f, 0x33);
constexpr QColor sheerInk(0x14, 0x10, 0x28, 190); ///< Keeps a snake whole on a dark floor.
constexpr QColor goldInk(0xff, 0xd8, 0x3d);

/// A closed curve, from its point at each angle in radians.
template <typename PointAt>
QPolygonF closedCurve(int corners, PointAt pointAt)
{
    QPolygonF curve;
    for (int corner = 0; corner < corners; ++corner)
        curve << pointAt(2 * std::numbers::pi * corner / corners);
    return curve;
}

QPolygonF discShape(QPointF centre, double radius)
{
    return closedCurve(20, [=](double angle) {
        return centre + QPointF(std::cos(angle), std::sin(angle)) * radius;
    });
}

/// The same shape with short edges, so that it can follow a bend.
QPolygonF flexible(const QPolygonF &shape)
{
    QPolygonF fine;
    for (qsizetype corner = 0; corner < shape.size(); ++corner) {
        const QLineF edge(shape[corner], shape[(corner + 1) % shape.size()]);
        const int parts = 1 + static_cast<int>(std::abs(edge.dx()) / 0.1);
        for (int part = 0; part < parts; ++part)
            fine << edge.pointAt(double(part) / parts);
    }
    return fine;
}

QPolygonF mirrored(const QPolygonF &shape)
{
    return QTransform::fromScale(1, -1).map(shape);
}

SkinPattern diamondsPattern()
{
    const QPolygonF diamond = closedCurve(24, [](double angle) {
        const QPointF round(std::cos(angle), std::sin(angle));
        const double reach =
            std::pow(std::abs(round.x()), 1.2) + std::pow(std::abs(round.y()), 1.2);
        return 0.19 * round / std::pow(reach, 1 / 1.2);
    });
    return {{{diamond, creamInk}}};
}

SkinPattern spotsPattern()
{
    return {{{discShape({0.08, -0.13}, 0.125), creamInk},
             {discShape({-0.18, 0.05}, 0.09), creamInk},
             {discShape({0.09, 0.18}, 0.075), creamInk}}};
}

SkinPattern tigerPattern()
{
    const QPolygonF stripe =
        flexible({{{0.14, -0.45}, {0.08, -0.22}, {-0.16, -0.015}, {-0.17, -0.22}, {-0.21, -0.45}}});
    return {{{stripe, sheerInk}, {mirrored(stripe), sheerInk}}, true};
}

SkinPattern racerPattern()
{
    const QPolygonF stripe =
        flexible({{{-0.36, -0.19}, {0.26, -0.19}, {0.22, -0.055}, {-0.42, -0.055}}});
    return {{{stripe, creamInk}, {mirrored(stripe), creamInk}}, true};
}

SkinPattern viperPattern()
{
    QPolygonF zigzag;
    for (const double side : {-0.1, 0.1}) {
        for (const double along : {-0.75, -0.25, 0.25, 0.75}) {
            const double x = side < 0 ? along : -along;
            zigzag << QPointF(x, side + (x == -0.75 || x == 0.25 ? 0.16 : -0.16));
        }
    }
    return {{{flexible(zigzag), sheerInk}}, true};
}

SkinPattern heartsPattern()
{
    const QPolygonF heart = closedCurve(36, [](double angle) {
        const double height = 13 * std::cos(angle) - 5 * std::cos(2 * angle)
                              - 2 * std::cos(3 * angle) - std::cos(4 * angle);
        return QPointF(16 * std::pow(std::sin(angle), 3), -height - 1.5) * 0.0155;
    });
    return {{{heart, creamInk},
             {QTransform::fromScale(0.68, 0.7).map(heart), QColor(0xe8, 0x2c, 0x55)}}};
}

SkinPattern chequersPattern()
{
    SkinPattern pattern{.bends = true};
    constexpr double side = 0.22;
    for (const QPointF corner : {QPointF(-side, -side), {0, 0}, {-side, 0}, {0, -side}}) {
        pattern.patches.push_back({flexible(QRectF(corner - QPointF(0.05, 0), QSizeF(side, side))),
                                   corner.x() == corner.y() ? darkInk : creamInk});
    }
    return pattern;
}

SkinPattern daisiesPattern()
{
    const QPolygonF petals = closedCurve(60, [](double angle) {
        return QPointF(std::cos(angle), std::sin(angle))
               * (0.12 + 0.15 * std::sqrt(std::abs(std::cos(3 * angle))));
    });
    return {{{petals, Qt::white}, {discShape({}, 0.095), QColor(0xf0, 0x96, 0x0a)}}};
}

SkinPattern starsPattern()
{
    return {{{starShape({0, 0.02}, 0.32), darkInk}, {starShape({0, 0.02}, 0.25), goldInk}}};
}

struct SkinArt
{
    Skin skin;
    SkinPattern (*make)();
};

constexpr std::array<SkinArt, skinCount> skinArt{{
    {Skin::Diamonds, diamondsPattern},
    {Skin::Spots, spotsPattern},
    {Skin::Tiger, tigerPattern},
    {Skin::Racer, racerPattern},
    {Skin::Viper, viperPattern},
    {Skin::Hearts, heartsPattern},
    {Skin::Chequers, chequersPattern},
    {Skin::Daisies, daisiesPattern},
    {Skin::Stars, starsPattern},
}};
static_assert(isInOrderOf(skinArt, &SkinArt::skin));

} // namespace

const SkinPattern &patternOf(Skin skin)
{
    static const auto patterns = [] {
        std::array<SkinPattern, skinCount> made;
        std::ranges::transform(skinArt, made.begin(), [](SkinArt art) { return art.make(); });
        return made;
    }();
    return patterns.at(static_cast<std::size_t>(skin));
}

QPolygonF starShape(QPointF centre, double radius)
{
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner)
        corners << centre
                       + QLineF::fromPolar(corner % 2 == 0 ? radius : radius / 2, 90 + 36 * corner)
                             .p2();
    return corners;
}

} // namespace qsnake
