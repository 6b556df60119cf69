#pragma once

#include "core/board/cell.h"
#include "core/storage/settings_file.h"

namespace qsnake {

/// A key of the keyboard. Keypad keys go by their digit, whether NumLock is on or off.
struct Key
{
    int code = 0; ///< A Qt::Key.
    bool keypad = false;

    friend bool operator==(Key, Key) = default;
};

/// How people steer: with a key for each direction, or with one to turn left and one right.
enum class Steering : std::uint8_t { FourKeys, TwoKeys };

/// The keys of the game. Among those of one way of steering and the pause keys, none stands twice.
struct KeyBindings
{
    /// One set for each person at the keyboard.
    static constexpr int steeringSets = 4;
    /// IJKL. A lone player steers with every other set.
    static constexpr int matchOnlySet = 2;
    static constexpr int pauseKeys = 3;

    static constexpr int turnPairs = 6;

    // `keys` has four for each set, in Direction's order, then the pause keys, and then left and
    // right for each pair.
    static constexpr int firstPauseSlot = steeringSets * 4;
    static constexpr int firstTurnSlot = firstPauseSlot + pauseKeys;
    static constexpr int slotCount = firstTurnSlot + 2 * turnPairs;

    static constexpr bool isPauseSlot(int slot)
    {
        return slot >= firstPauseSlot && slot < firstTurnSlot;
    }
    static constexpr int slotOf(int set, Direction direction)
    {
        return set * 4 + static_cast<int>(direction);
    }

    // clang-format off
    std::array<Key, slotCount> keys{{
        {Qt::Key_Up},      {Qt::Key_Right},   {Qt::Key_Down},    {Qt::Key_Left},
        {Qt::Key_W},       {Qt::Key_D},       {Qt::Key_S},       {Qt::Key_A},
        {Qt::Key_I},       {Qt::Key_L},       {Qt::Key_K},       {Qt::Key_J},
        {Qt::Key_8, true}, {Qt::Key_6, true}, {Qt::Key_2, true}, {Qt::Key_4, true},
        {Qt::Key_Space},   {Qt::Key_Return},  {Qt::Key_P},
        {Qt::Key_Left},    {Qt::Key_Right},   {Qt::Key_A},       {Qt::Key_D},
        {Qt::Key_J},       {Qt::Key_L},       {Qt::Key_4, true}, {Qt::Key_6, true},
        {Qt::Key_V},       {Qt::Key_B},       {Qt::Key_6},       {Qt::Key_7},
    }};
    // clang-format on

    Steering steering = Steering::FourKeys;

    /// With more people than there are sets of four keys, everyone steers with two.
    Steering steeringFor(int players) const
    {
        return players > steeringSets ? Steering::TwoKeys : steering;
    }
    /// The slot that has this key, among the pause keys and the keys for that way of steering.
    std::optional<int> find(Key key, Steering way) const;

    friend bool operator==(const KeyBindings &, const KeyBindings &) = default;
};

/// A bad or clashing key falls back to its default.
KeyBindings loadKeyBindings(const SettingsFile &file);
QVariantMap storedForm(const KeyBindings &bindings);

} // namespace qsnake
