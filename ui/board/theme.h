#pragma once

#include "core/board/level.h"
#include "core/storage/skins.h"

#include <QColor>
#include <QPalette>
#include <QPen>

class QJsonObject;

namespace qsnake {

enum class SnakeShape : std::uint8_t {
    Living,      ///< A character in a skin, whose head and tail glide.
    SlidingHead, ///< Squares behind a rounded head that slides.
    Squares,
};

enum class FoodShape : std::uint8_t { Shaped, Square };

/// What a file in resources/sceneries/ adds to a theme, beyond its colours for floor and walls.
struct Scenery
{
    QString id;
    QString walls;   ///< Names a painter of walls in ground_art.cpp.
    QString details; ///< Names a painter of floor details there.
    QColor wallAccent;
    QColor floorDetail;
};

struct SnakeLook
{
    QColor color;
    Skin skin = Skin::Diamonds;
};

/// A look, read from a file in resources/themes/. Sizes are fractions of a cell.
struct Theme
{
    QString id;
    QString name;

    QString sceneryShade; ///< "light" or "dark". A theme without one stays plain.
    std::optional<Scenery> scenery;

    QColor surround;
    QColor text;
    QColor good;
    QColor danger;
    std::array<QColor, 2> floor; ///< As on a chessboard.
    std::optional<QColor> grid;
    QColor frame;
    QColor wall;
    std::optional<QColor> wallShadow;
    double wallRounding = 0;
    QColor portal;

    SnakeShape snakeShape = SnakeShape::Living;
    double snakeWidth = 1;
    std::array<QColor, limits::maxStarts> snakes;
    std::array<Skin, limits::maxStarts> skins{Skin::Diamonds, Skin::Spots, Skin::Tiger,
                                              Skin::Racer,    Skin::Viper, Skin::Hearts};
    std::optional<QColor> crashedSnake;

    FoodShape foodShape = FoodShape::Shaped;
    std::array<QColor, foodKindCount> foods; ///< A file names them, and may leave some out.
    QColor foodMark;
    bool plainFoodHasLetter = false;

    bool isDark() const { return surround.lightness() < 100; }
    QString sceneryId() const { return scenery ? scenery->id : QString(); }
    SnakeLook snakeLook(int snake) const { return {snakes.at(snake), skins.at(snake)}; }
    QColor food(FoodKind kind) const { return foods.at(static_cast<std::size_t>(kind)); }
};

/// `id` is one of themeIds(). The palette decides whether "standard" is light or dark.
Theme loadTheme(const QString &id, const QPalette &palette);

/// The theme in a scenery's colours. It is unchanged if it has no `sceneryShade`, or `id` is
/// unknown.
Theme withScenery(Theme theme, const QString &id);
QString sceneryName(const QString &id);

/// A file of resources/sceneries/.
QJsonObject sceneryFile(const QString &id);

/// A theme fresh from loadTheme(), with its snakes' colours in the order of Match::colors. The
/// first snake wears the player's `skin`. Each other wears the one that goes with its colour, and
/// no two wear the same.
Theme withSnakes(Theme theme, const std::array<int, limits::maxStarts> &colors, Skin skin);

/// Black or white, whichever reads better on `background`.
QColor contrastingColor(const QColor &background);

/// `share` of the way from one colour to the other.
QColor blend(const QColor &from, const QColor &to, float share);

/// With round ends and corners.
inline QPen roundPen(const QColor &color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace qsnake
