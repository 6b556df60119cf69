#pragma once

#include "core/game/game.h"
#include "ui/board/theme.h"

namespace qsnake {

/// A set of a cell's sides and corners.
using Sides = std::uint8_t;

constexpr Sides sideOf(Direction direction)
{
    return static_cast<Sides>(1 << static_cast<int>(direction));
}

/// The corner between that side and the next, clockwise.
constexpr Sides cornerAfter(Direction direction)
{
    return static_cast<Sides>(sideOf(direction) << 4);
}

/// How many different looks a scenery has for its floor, and for its walls.
inline constexpr int varietyCount = 8;

/// A cell's ground and pieces.
struct Decor
{
    Contents contents;     ///< Without food, and with floor for a wall.
    bool isActive = false; ///< An open door or exit, or a plate that is held down.

    static Decor of(PieceKind kind, Colour colour = Colour::Red);
    friend bool operator==(const Decor &, const Decor &) = default;
};

/// What fills one cell. Equal keys look the same, so each is drawn once and then copied.
struct TileKey
{
    enum class Kind : std::uint8_t { Floor, Wall, Portal, Food, Body, CrashedBody };
    enum class Ghost : std::uint8_t { None, Body, Head };

    Kind kind = Kind::Floor;
    std::uint8_t variant = 0;  ///< Which portal pair, kind of food or snake.
    Sides joined = 0;          ///< The sides on which a wall or a body continues.
    Ghost ghost = Ghost::None; ///< The part of a ghost snake that lies over it.

    Decor decor;

    friend bool operator==(TileKey, TileKey) = default;
};

enum class Mood : std::uint8_t {
    Calm,
    Boosted,
    Crashed,
    Gulping,
    Wincing,
    Cheering,
    Sad,
    Asleep,
};

/// What a living snake does with its eyes and mouth.
struct Face
{
    static constexpr int gazeSteps = 12;

    std::uint8_t gaze = 0; ///< Clockwise from straight ahead.
    std::uint8_t gape = 0; ///< From 0 for shut to 2.

    friend bool operator==(Face, Face) = default;
};

/// What one cell shows of a snake's head or tail. Those glide, so they cannot be tiles.
/// `tailAt` and `headAt` are distances along the snake, in cells from this cell's centre, and
/// positive towards the head.
struct SnakeSlice
{
    Cell cell;
    int snake = 0;
    Direction entered = Direction::Right;
    Direction left = Direction::Right;
    double tailAt = 0;
    double headAt = 0;
    Direction facing = Direction::Right;
    Mood mood = Mood::Calm;
    std::optional<FoodKind> swallowing; ///< Food that shrinks as the head slides over it.

    Face face;
    /// In a portal's cell: the side on which the snake fades into the opening.
    std::optional<Direction> portalSide;

    friend bool operator==(const SnakeSlice &, const SnakeSlice &) = default;
};

/// A small drawing that moves with a snake, free of the grid. It fits a square two cells wide.
struct SnakeOverlay
{
    enum class Kind : std::uint8_t { Bulge, Streak, Tongue, Stars };
    static constexpr int steps = 12;

    Kind kind;
    QPointF place; ///< In cells from the board's corner.
    int snake = 0;
    Direction facing = Direction::Right;
    int step = 0; ///< Its size, strength or turn, from 0 to `steps`.

    friend bool operator==(const SnakeOverlay &, const SnakeOverlay &) = default;
};

/// All that is drawn of a board, apart from its theme and its size in pixels.
struct BoardPicture
{
    Grid<TileKey> tiles;
    Wrap wrap = Wrap::None;
    std::vector<SnakeSlice> slices;
    std::vector<SnakeOverlay> overlays;
    QString scenery;

    friend bool operator==(const BoardPicture &, const BoardPicture &) = default;
};

/// How far into its last move a snake is drawn.
struct Glide
{
    double progress = 1;
    std::optional<FoodKind> meal;
    double recoil = restingRecoil; ///< How far a living snake that has crashed is thrown back.

    static constexpr double restingRecoil = 0.16;
};

/// A level as its game would begin, with all of its starts. The level may be unfinished.
BoardPicture pictureOf(const Level &level, SnakeShape shape);

/// A game with every snake at rest.
BoardPicture pictureOf(const Game &game, SnakeShape shape);

/// What a cell that the level has as floor shows now.
TileKey floorTileOf(const Game &game, Cell cell, SnakeShape shape);

/// Appends the few slices at the ends of a snake, whatever its length.
void appendSlices(std::vector<SnakeSlice> &slices, const Snake &snake, int index, SnakeShape shape,
                  const Glide &glide);

/// The same with the snake's face, and with the slices that reach into portals.
void appendSlices(std::vector<SnakeSlice> &slices, const Game &game, int index, SnakeShape shape,
                  const Glide &glide);

/// A body through these cells, from the head. Each is next to the one before.
Body bodyThrough(const std::vector<Cell> &cells);

/// A slice for each cell of a body at rest, for a snake that is not on the board's tiles.
std::vector<SnakeSlice> slicesOf(const Body &body, int index, Mood mood);

/// The only cells whose tiles the snake's last move can have changed.
std::vector<Cell> cellsNearEnds(const Snake &snake);

/// The length over which a smooth snake's tail narrows, in cells.
inline constexpr double taperLength = 2.5;

} // namespace qsnake
