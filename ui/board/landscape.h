#pragma once

#include "ui/board/theme.h"

namespace qsnake {

/// How a scenery looks from the side, as its file says under "side".
struct Landscape
{
    enum class Skyline : std::uint8_t { None, Hills, Trees, Isles, Peaks, Mesas, Towers, Cavern };
    enum class Soil : std::uint8_t { Plain, Pebbles, Strata, Bricks };
    enum class Cover : std::uint8_t { None, Grass, Drift, Slabs };

    Skyline skyline = Skyline::None;
    Soil soil = Soil::Plain;
    Cover cover = Cover::None;
    bool isNight = false;

    QColor zenith;
    QColor horizon;
    QColor distance; ///< The skyline's.
    QColor earth;
    QColor top; ///< The cover's.
    QColor bloom;
    QColor water;
    QColor spike{0xee, 0xf1, 0xf7};

    /// It has no skyline or ornament, since its theme has no sceneries.
    bool isPlain() const { return skyline == Skyline::None; }
    QColor air() const { return blend(zenith, horizon, 0.5F); }
};

/// The scenery of a gravity level that names none.
inline QString usualLandscape()
{
    return QStringLiteral("meadow");
}

/// That of the theme's scenery, or else the usual one. A theme without sceneries gets a plain one
/// in its own colours.
Landscape landscapeOf(const Theme &theme);

/// From 0 to 1, with no pattern that the eye would find, and always the same for the same numbers.
constexpr double scatter(int x, int y, int salt = 0)
{
    std::uint32_t mixed = static_cast<std::uint32_t>(x) * 0x9e3779b1U
                          + static_cast<std::uint32_t>(y) * 0x7f4a7c15U
                          + static_cast<std::uint32_t>(salt) * 0x632be5abU + 1;
    mixed = (mixed ^ mixed >> 15U) * 0x85ebca6bU;
    mixed = (mixed ^ mixed >> 13U) * 0xc2b2ae35U;
    return (mixed >> 16U) / 65536.0;
}

inline QColor translucent(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace qsnake
