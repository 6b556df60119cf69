#pragma once

#include "core/storage/skins.h"

#include <QColor>
#include <QPolygonF>

namespace qsnake {

/// What a skin shows on each cell of a snake. It is measured in cells, round 0,0, for a snake that
/// heads right.
struct SkinPattern
{
    struct Patch
    {
        QPolygonF shape;
        QColor color;
    };

    std::vector<Patch> patches;
    bool bends =
        false; ///< With the body in a turn. Otherwise it is an emblem, which stays upright.
};

const SkinPattern &patternOf(Skin skin);

/// With five points, one of which is at the top.
QPolygonF starShape(QPointF centre, double radius);

} // namespace qsnake
