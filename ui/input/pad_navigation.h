#pragma once

#include "core/board/level.h"

namespace qsnake {

/// By their places on the pad: the bottom one, then the right, the left and the top one.
enum class PadButton : std::uint8_t { Confirm, Back, Undo, Hint };

// A pad's presses outside play. They work whatever has the keyboard's focus.

/// Within a list, or else to the nearest control that way.
void moveFocus(Direction direction);
/// Confirm is a click or Enter, and Back is Esc.
void pressInWindow(PadButton button);

} // namespace qsnake
