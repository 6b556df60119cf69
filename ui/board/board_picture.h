#pragma once

#include "core/game/game.h"
#include "ui/board/theme.h"

#include <QTransform>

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

/// 0 or 1, alternating as on a chessboard.
constexpr int shadeOf(Cell cell)
{
    return (cell.x + cell.y) & 1;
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

/// The way of a snake through a cell, towards its head.
struct Bend
{
    Direction entered = Direction::Right;
    Direction left = Direction::Right;

    friend bool operator==(Bend, Bend) = default;
};

/// What fills one cell. Equal keys look the same, so each is drawn once and then copied.
struct TileKey
{
    enum class Kind : std::uint8_t { Floor, Wall, Portal, Food, Body, CrashedBody };
    enum class Ghost : std::uint8_t { None, Body, Head, BeforeTail, Tail };

    Kind kind = Kind::Floor;
    std::uint8_t variant = 0;  ///< Which portal pair, kind of food or snake.
    Sides joined = 0;          ///< The sides on which a wall continues.
    Ghost ghost = Ghost::None; ///< The part of a ghost snake that lies over it.
    Bend bend;                 ///< Of a living body.
    Bend ghostBend;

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
    static constexpr int swellSteps = 4;
    static constexpr int opaque = 8;
    /// Stands for any `tailAt` so far away that the cell shows nothing of the tail.
    static constexpr double farTail = -1.75;

    Cell cell;
    int snake = 0;
    Direction entered = Direction::Right;
    Direction left = Direction::Right;
    double tailAt = farTail;
    double headAt = 1; ///< 1 stands for any distance from there on.
    Direction facing = Direction::Right;
    Mood mood = Mood::Calm;
    std::optional<FoodKind> swallowing; ///< Food that shrinks as the head slides over it.

    Face face;
    /// In a portal's cell: the side on which the snake fades into the opening.
    std::optional<Direction> portalSide;
    int swell = 0;        ///< Up to `swellSteps`, as a meal passes.
    int opacity = opaque; ///< Less for a snake that leaves the board, or is about to come back.

    friend bool operator==(const SnakeSlice &, const SnakeSlice &) = default;
};

/// A small drawing that moves, free of the grid. It fits a square two cells wide.
struct BoardOverlay
{
    enum class Kind : std::uint8_t {
        Streak,
        Tongue,
        Stars,
        Crate,
        Gate,          ///< The part of a door that rises.
        VanishingDoor, ///< A whole door, which opens and fades.
    };
    static constexpr int steps = 12;

    Kind kind;
    QPointF place; ///< In cells from the board's corner.
    Direction facing = Direction::Right;
    int step = 0;                ///< Its size, strength or turn, from 0 to `steps`.
    Colour colour = Colour::Red; ///< A door's.

    friend bool operator==(const BoardOverlay &, const BoardOverlay &) = default;
};

/// A snake or a crate in a side view, at one instant. Lengths are in cells.
struct BodyPose
{
    bool isSnake = false;
    int number = 0;          ///< Among the snakes, or among the crates.
    std::vector<Cell> cells; ///< A snake's are its way, from the head. None once it is gone.

    QPointF offset;
    double squash = 0; ///< How much lower it is than at rest.
    double scale = 1;
    QPointF pivot;      ///< Of the scale.
    double opacity = 1; ///< A crate's.

    // The rest is a snake's.
    int length = 0;
    /// How far each segment is behind its cell. Below 0, they gather at the head.
    double lag = 0;
    Direction facing = Direction::Right;
    Mood mood = Mood::Calm;
    Face face;
    std::optional<FoodKind> meal; ///< In the first cell, as the head slides over it.
    std::optional<Crash> crash;

    /// From the first cell to a segment, along the way.
    double distanceOf(int segment) const;
    /// The top left of a cell that lies so far along the way.
    QPointF cornerAt(double distance) const;
    /// The offset, the squash and the scale.
    QTransform transform() const;
    /// Nothing of it is drawn outside this.
    QRectF area() const;

    friend bool operator==(const BodyPose &, const BodyPose &) = default;
};

/// The outline of a body at a portal's far end.
struct Arrival
{
    std::vector<Cell> cells;
    std::vector<Cell> blocked; ///< Those that have no room for it.
    double opacity = 1;

    QRectF area() const;

    friend bool operator==(const Arrival &, const Arrival &) = default;
};

/// All that moves on a board under gravity.
struct SideView
{
    std::vector<BodyPose> bodies; ///< In GravityBoard's order.
    std::vector<Arrival> arrivals;

    /// The rows of sea below the board that belong to its picture.
    static constexpr double seaDepth = 0.8;

    friend bool operator==(const SideView &, const SideView &) = default;
};

/// All that is drawn of a board, apart from its theme and its size in pixels.
struct BoardPicture
{
    Grid<TileKey> tiles;
    Wrap wrap = Wrap::None;
    std::vector<SnakeSlice> slices;
    std::vector<BoardOverlay> overlays;
    QString scenery;
    /// Under gravity. The tiles then hold no snake or crate, and there are no slices or overlays.
    std::optional<SideView> side;

    friend bool operator==(const BoardPicture &, const BoardPicture &) = default;
};

/// How far into its last move a snake is drawn.
struct Glide
{
    double progress = 1;
    std::optional<FoodKind> meal;
    std::optional<double> recoil; ///< How far a living snake's head is thrown back, in cells.
    std::optional<Mood> mood;     ///< A passing one, in place of the one that its state gives.
    int tailSteps = 0; ///< In how many steps a living snake's tail crosses a cell. 0 is any number.

    static constexpr double crashRecoil = 0.16; ///< Where a crashed snake's head comes to rest.
};

Decor decorOf(const Game &game, Cell cell);

/// The level's own scenery. The open boards and the daily levels name none, since their text is
/// frozen, so they get theirs here. So does a gravity level without one.
QString sceneryOf(const Level &level);

/// A level as its game would begin, with all of its starts. The level may be unfinished.
BoardPicture pictureOf(const Level &level, SnakeShape shape);

/// A game with every snake at rest.
BoardPicture pictureOf(const Game &game, SnakeShape shape);

/// What a cell that the level has as floor shows now.
TileKey floorTileOf(const Game &game, Cell cell, SnakeShape shape);

/// The tile with any part of the ghost's snake that lies on this cell.
TileKey withGhost(TileKey tile, const Game &ghost, Cell cell);

/// Appends the few slices at the ends of a snake, whatever its length.
void appendSlices(std::vector<SnakeSlice> &slices, const Snake &snake, int index, SnakeShape shape,
                  const Glide &glide);

/// The same with the snake's face, and with the slices that reach into portals.
void appendSlices(std::vector<SnakeSlice> &slices, const Game &game, int index, SnakeShape shape,
                  const Glide &glide);

/// A body through these cells, from the head. Each is next to the one before.
Body bodyThrough(const std::vector<Cell> &cells);

/// A slice for each cell of a body at rest, for a snake that is not on the board's tiles. It stops
/// `mostCells` from the head.
std::vector<SnakeSlice> slicesOf(const Body &body, int index, Mood mood, int mostCells);

Bend bendAt(const Body &body, int segment);

/// Whether the game is over, and this snake has won it.
bool hasWon(const Game &game, int index);

/// The only cells whose tiles the snake's last move can have changed.
std::vector<Cell> cellsNearEnds(const Snake &snake);

} // namespace qsnake
