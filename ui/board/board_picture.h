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

/// In a scenery, cells of one kind come in so many looks.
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
    Sides joined = 0;          ///< Where a wall or a body goes on.
    Ghost ghost = Ghost::None; ///< The part of a ghost snake that lies over it.

    Decor decor;

    friend bool operator==(TileKey, TileKey) = default;
};

enum class Mood : std::uint8_t { Calm, Boosted, Crashed };

/// What a living snake does with its eyes and mouth.
struct Face
{
    static constexpr int gazeSteps = 12;

    std::uint8_t gaze = 0; ///< Clockwise from straight ahead.
    std::uint8_t gape = 0; ///< From 0 for shut to 2.

    friend bool operator==(Face, Face) = default;
};

/// The part of a snake's end that lies in one cell. Ends glide, so they cannot be tiles.
/// Places along the snake are in cells from this cell's centre, and positive towards the head.
struct SnakePiece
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

    friend bool operator==(const SnakePiece &, const SnakePiece &) = default;
};

/// A small sprite that is not bound to a cell. It stays within the square of two cells round it.
struct Flourish
{
    enum class Kind : std::uint8_t { Bulge, Streak, Tongue, Stars };
    static constexpr int steps = 12;

    Kind kind;
    QPointF place; ///< In cells from the board's corner.
    int snake = 0;
    Direction facing = Direction::Right;
    int step = 0; ///< Its size, strength or turn, from 0 to `steps`.

    friend bool operator==(const Flourish &, const Flourish &) = default;
};

/// All that is drawn of a board, apart from its theme and its size in pixels.
struct BoardPicture
{
    Grid<TileKey> tiles;
    Wrap wrap = Wrap::None;
    std::vector<SnakePiece> pieces;
    std::vector<Flourish> flourishes;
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

/// The tile of a floor cell of a game.
TileKey floorTileOf(const Game &game, Cell cell, SnakeShape shape);

/// Appends the few pieces at the ends of a snake, whatever its length.
void appendPieces(std::vector<SnakePiece> &pieces, const Snake &snake, int index, SnakeShape shape,
                  const Glide &glide);

/// The same with its face, and with what reaches into portals.
void appendPieces(std::vector<SnakePiece> &pieces, const Game &game, int index, SnakeShape shape,
                  const Glide &glide);

/// The only cells whose tiles the snake's last move can have changed.
std::vector<Cell> cellsNearEnds(const Snake &snake);

/// The length over which a smooth snake's tail narrows, in cells.
inline constexpr double taperLength = 2.5;

} // namespace qsnake
