#pragma once

#include "ui/board/board_picture.h"

class QPainter;

namespace qsnake {

/// The part of a cell's look that follows from its coordinates.
struct CellLook
{
    int shade = 0;   ///< 0 or 1, alternating as on a chessboard.
    int variety = 0; ///< From 0 to varietyCount − 1, with no pattern that the eye would find.

    /// From this variety on, floors look the same.
    static constexpr int plainFloor = 3;

    static CellLook at(Cell cell, const Theme &theme)
    {
        const auto mixed = static_cast<std::uint32_t>(cell.x * 7919 + cell.y * 104'729 + 13);
        return {shadeOf(cell), theme.scenery ? static_cast<int>((mixed * mixed * 0x9e3779b1U >> 20U)
                                                                % varietyCount)
                                             : 0};
    }
};

// These draw in device pixels, and all but the frame into the square from 0 to `size`.

void paintFloor(QPainter &painter, const Theme &theme, int size, CellLook look);
void paintWall(QPainter &painter, const Theme &theme, int size, Sides joined, CellLook look);
void paintPortal(QPainter &painter, const Theme &theme, int size, int pair);

QColor portalColor(const Theme &theme, int pair);

/// Around `board`: solid where an edge kills, and dotted where it wraps.
void paintFrame(QPainter &painter, const Theme &theme, const QRect &board, int thickness,
                Wrap wrap);

} // namespace qsnake
