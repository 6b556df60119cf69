#pragma once

#include "ui/input/keyboard.h"

namespace qsnake {

namespace command {

struct Steer
{
    int player;
    Direction direction;
};

/// To the snake's own left or right.
struct Turn
{
    int player;
    bool toTheLeft;
};

struct StartOrPause
{
    bool restarts; ///< It also makes a new game once one is over.
};

struct Pause
{
};

enum class Puzzle : std::uint8_t { Undo, Redo, Restart, Hint };

// These two are for a puzzle with several snakes.

struct ChooseSnake
{
    int snake;
};

struct NextSnake
{
    bool backwards;
};

} // namespace command

using Command = std::variant<command::Steer, command::Turn, command::StartOrPause, command::Pause,
                             command::Puzzle, command::ChooseSnake, command::NextSnake>;

/// What each key does in one game, and what to call it. Windows take their names for keys from
/// here, so that they name none that does something else.
///
/// Steering keys go by their place, so that WASD keeps its shape on any layout, and all others by
/// their mark. A key with two meanings takes the first of: a puzzle's command, steering, pausing,
/// changing snake.
class KeyMap
{
public:
    /// `players` counts the people at the keyboard.
    KeyMap(const KeyBindings &bindings, int players, bool isPuzzle,
           KeyboardLayout layout = KeyboardLayout::ofSystem());

    std::optional<Command> commandFor(const QKeyEvent &event) const;
    /// Whether the key with this mark gives no command, and so is left for the window's own use.
    bool isFree(Key mark) const;

    /// One player's keys in a match: "Arrows", "WASD", "Keypad", or else the keys one by one.
    QString steeringName(int player) const;
    /// "Arrows, WASD or Keypad" for a lone player, and "Arrows (1), WASD (2)" for several.
    QString steeringNames() const;
    /// The first of the pause keys, and all of them as "Space, Enter or P".
    QString pauseName() const;
    QString pauseNames() const;

private:
    /// The slots in use that steer.
    QList<int> steeringSlots() const;
    QList<int> slotsOfSet(int set) const;
    bool isInUse(int set) const;
    /// The slot in use whose key has this mark.
    std::optional<int> steeringSlotMarked(Key mark) const;
    Command steeringCommand(int slot) const;
    QStringList workingPauseNames() const;

    KeyBindings m_bindings;
    int m_players;
    bool m_isPuzzle;
    Steering m_steering;
    KeyboardLayout m_layout;
};

/// What the key with this mark does in a puzzle, whatever else it is bound to.
std::optional<command::Puzzle> puzzleCommandFor(Key mark);

} // namespace qsnake
