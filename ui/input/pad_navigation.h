#pragma once

#include "core/board/level.h"

namespace qsnake {

/// By their places on the pad: the bottom one, then the right, the left and the top one, and then
/// the left and the right shoulder.
enum class PadButton : std::uint8_t { Confirm, Back, Undo, Hint, PreviousSnake, NextSnake };

constexpr bool changesSnake(PadButton button)
{
    return button == PadButton::PreviousSnake || button == PadButton::NextSnake;
}

std::optional<Direction> directionOfArrow(int key);

/// Gives the keyboard's focus to the nearest control in that direction, if there is one.
void focusNearest(Direction direction);

// A pad's presses outside play. They act on the widget that has the keyboard's focus.

/// Moves within a list or a row of choices, or else to the nearest control in that direction.
void moveFocus(Direction direction);
/// Confirm is a click or Enter, and Back is Esc.
void pressInWindow(PadButton button);

} // namespace qsnake
