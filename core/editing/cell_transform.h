#pragma once

#include "core/board/level.h"

#include <QRect>

namespace qsnake {

/// Any sequence of shifts, flips and quarter turns. By default it changes nothing.
class CellTransform
{
public:
    CellTransform() = default;

    static CellTransform shift(int right, int down);
    static CellTransform flipLeftRight(const QRect &area);
    static CellTransform flipTopBottom(const QRect &area);
    /// About the area's middle, as nearly as cells allow. Four turns bring every cell back.
    static CellTransform turnRight(const QRect &area);
    static CellTransform turnLeft(const QRect &area);

    CellTransform then(const CellTransform &next) const;

    Cell map(Cell cell) const;
    Direction map(Direction direction) const;
    QRect map(const QRect &area) const;
    Start map(Start start) const;
    /// An arrow turns too.
    Tile map(Tile tile) const { return arrowOf(tile) ? arrowTile(map(*arrowOf(tile))) : tile; }

private:
    CellTransform(Direction right, Direction down, Cell origin);

    // What becomes of the two axes and of the cell 0,0.
    Direction m_right = Direction::Right;
    Direction m_down = Direction::Down;
    Cell m_origin;
};

} // namespace qsnake
