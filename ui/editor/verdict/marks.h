#pragma once

#include <QPixmap>

namespace qsnake {

/// The picture beside a remark, a level in the strip or a row of the check before sharing. Those
/// from `Sealed` on are samples of the board's marks.
enum class Mark : std::uint8_t {
    None,
    Good,
    Unknown,
    Warning,
    Error,
    Sealed,
    DeadEnd,
    Unfillable,
    Crash,
    Heat,
    Floats,
    Idle,
    Breaks,
    Harder,
};

/// `size` is in device-independent pixels. It is blank for Mark::None.
QPixmap markPixmap(Mark mark, int size, qreal pixelRatio);

} // namespace qsnake
