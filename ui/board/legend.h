#pragma once

#include "core/game/game_setup.h"
#include "ui/board/theme.h"

#include <QPixmap>

#include <functional>

namespace qsnake {

/// A food, a piece or a kind of ground, as it is explained to a player.
struct LegendItem
{
    QString id; ///< The same in every language and release.
    QString name;
    QString help;
    std::function<bool(const GameSetup &)> isUsedBy;
    std::function<QPixmap(const Theme &, const Level &, int size, qreal pixelRatio)> picture;
};

std::vector<LegendItem> allLegendItems();

} // namespace qsnake
