#pragma once

#include "core/storage/key_bindings.h"

class QKeyEvent;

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

} // namespace command

using Command = std::variant<command::Steer, command::Turn, command::StartOrPause, command::Pause>;

/// The key that an event is for. Steering keys go by position, under their names on a US keyboard,
/// so that WASD keeps its shape on any layout.
Key steeringKeyOf(const QKeyEvent &event);
/// Pause keys go by their letter, or by position on a layout without Latin letters.
Key pauseKeyOf(const QKeyEvent &event);

/// What a key press means in a game with this many people at the keyboard.
std::optional<Command> commandFor(const QKeyEvent &event, const KeyBindings &bindings, int players);

QString keyName(Key key);
/// "Arrows", "WASD", "Keypad", or else the keys one by one, for one of so many players.
QString steeringSetName(const KeyBindings &bindings, int set, int players);
/// The sets that a lone player steers with.
QString soloSteeringNames(const KeyBindings &bindings);

/// A menu's shortcut, with Shift added on macOS, which keeps this one for itself.
QKeyCombination shiftedOnMac(QKeyCombination key);

/// Tells a held key's repeats from real presses, which isAutoRepeat() alone can fail to do.
class RepeatFilter
{
public:
    void noteRelease(const QKeyEvent &event);
    bool isRepeat(const QKeyEvent &press) const;

private:
    int m_releasedKey = 0;
    quint64 m_releaseTime = 0;
};

} // namespace qsnake
