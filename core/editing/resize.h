#pragma once

#include "core/board/level.h"

#include <QRect>

namespace qsnake {

/// What an edit takes from a level.
struct CutOff
{
    int walls = 0; ///< And other ground that is not plain.
    int starts = 0;
    int foods = 0;
    int portals = 0; ///< Pairs.
    int pieces = 0;
    int tails = 0; ///< Of bent snakes that are shorter now.

    bool isEmpty() const { return *this == CutOff(); }

    friend bool operator==(const CutOff &, const CutOff &) = default;
};

/// Where a board of size `to` lies over one of size `from`, if they keep `anchor` in common.
QRect resizedArea(QSize from, QSize to, Qt::Alignment anchor);

/// Just `area` of the level, with `padding` where it reaches past the board. It may have no start,
/// and a bent snake may reach out of it.
Level partOf(const Level &level, const QRect &area, Tile padding = Tile::Floor);

/// partOf(), except that snakes end at the edge, and the first start moves inside if all would be
/// cut off.
Level resizedTo(const Level &level, const QRect &area, Tile padding = Tile::Floor);

/// The things that `after` has fewer of. It counts no walls and no tails.
CutOff thingsLost(const Level &before, const Level &after);

CutOff cutOffBy(const Level &level, const QRect &area);

} // namespace qsnake
