#pragma once

#include "core/board/cell.h"

#include <QPointF>

#include <optional>

namespace qsnake {

/// Turns the positions of an analog stick into presses of four directions.
class Stick
{
public:
    /// Takes a reading every 8 ms or so, with axes from -1 to 1 and y downwards. Gives a direction
    /// once for each clear push. A diagonal gives none, nor does a stick that is springing back.
    std::optional<Direction> read(QPointF position);

private:
    bool maySpringBack(QPointF position, Direction direction) const;

    std::optional<Direction> m_held;
    QPointF m_previous;
    QPointF m_lastPush; ///< Where the stick last was outside the dead zone, beyond doubt.
    int m_doubtfulReadings = 0;
};

} // namespace qsnake
