#pragma once

#include "core/game/game.h"
#include "ui/board/theme.h"

namespace qsnake {

/// A set of a cell's sides.
using Sides = std::uint8_t;

constexpr Sides sideOf(Direction direction)
{
    return static_cast<Sides>(1 << static_cast<int>(direction));
}

/// A cell's ground and pieces.
struct Decor
{
    PieceBoard::Spot spot;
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

    friend bool operator==(const SnakePiece &, const SnakePiece &) = default;
};

/// All that is drawn of a board, apart from its theme and its size in pixels.
struct BoardPicture
{
    Grid<TileKey> tiles;
    Wrap wrap = Wrap::None;
    std::vector<SnakePiece> pieces;

    friend bool operator==(const BoardPicture &, const BoardPicture &) = default;
};

/// How far into its last move a snake is drawn.
struct Glide
{
    double progress = 1;
    std::optional<FoodKind> meal;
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

/// The only cells whose tiles the snake's last move can have changed.
std::vector<Cell> cellsNearEnds(const Snake &snake);

/// The length over which a smooth snake's tail narrows, in cells.
inline constexpr double taperLength = 2.5;

} // namespace qsnake
