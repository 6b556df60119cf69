#pragma once

#include "core/game/snake.h"

namespace qsnake {

/// Why a whole body has moved, under gravity.
enum class Shift : std::uint8_t { Push, Portal, Fall };

/// What happened at an instant of a game, for displays and sounds. `snake` is an index.
namespace event {

struct Moved
{
    int snake;
};

struct Ate
{
    int snake;
    Food food;
    int points;
};

struct Reversed
{
    int snake;
};

struct Crashed
{
    int snake;
    Crash crash;
};

/// The place where a snake will come back is chosen: see Snake::comeback.
struct ComebackPlaced
{
    int snake;
};

struct CameBack
{
    int snake;
};

struct FoodAppeared
{
    Food food;
};

/// A bonus has run out, or a random food can no longer be fetched safely.
struct FoodVanished
{
    Cell cell;
};

struct WallRose
{
    Cell cell;
};

/// A peaceful snake has not made its move, or a puzzle has refused one. If it is shut in, it has
/// lost its last cell.
struct Bumped
{
    int snake;

    bool isNew; ///< It was not waiting there already.
    Direction direction;
};

/// One for each cell that shrink food takes.
struct Shrank
{
    int snake;
    Cell lost;
};

/// The doors of its colour are gone with it.
struct KeyTaken
{
    Piece key;
};

struct CratePushed
{
    Cell from;
    Cell to;
    Direction direction;
    bool sinks; ///< It has filled a hole.
};

struct FloorFell
{
    Cell cell;
};

/// The plates of a colour have all been pressed, or one has been let go.
struct DoorsMoved
{
    Colour colour;
    bool areOpen;
};

/// Some snake has met the goal, or none has any more.
struct ExitsChanged
{
    bool areOpen;
};

/// The first snake has passed another mark of a sprint: see Game::splits().
struct Split
{
};

/// One of the last seconds before the time limit has begun.
struct Countdown
{
    int secondsLeft;
};

// These four happen only under gravity, where GravityScene numbers the bodies. `round` is 0 for the
// move itself, and counts the rounds of settling from 1.

struct BodyShifted
{
    int body;
    int round;
    Shift cause;
    Cell by;
};

/// A body has touched a portal, but would not fit at the other.
struct PortalBlocked
{
    int body;
    int round;
    Cell by;
};

struct SnakeLeft
{
    int snake;
    int round;
};

/// It has fallen off the board.
struct CrateGone
{
    int body;
    int round;
};

} // namespace event

using Event =
    std::variant<event::Moved, event::Ate, event::Reversed, event::Crashed, event::FoodAppeared,
                 event::FoodVanished, event::WallRose, event::Bumped, event::Split,
                 event::Countdown, event::Shrank, event::KeyTaken, event::CratePushed,
                 event::FloorFell, event::DoorsMoved, event::ExitsChanged, event::ComebackPlaced,
                 event::CameBack, event::BodyShifted, event::PortalBlocked, event::SnakeLeft,
                 event::CrateGone>;
static_assert(std::is_trivially_copyable_v<Event>, "Every move makes one.");
using Events = std::vector<Event>;

} // namespace qsnake
