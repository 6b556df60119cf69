#pragma once

#include "core/storage/settings.h"

class QPainter;

namespace qsnake {

// The pictures of Home and of what it leads to. Each fills `size`, which is in device pixels.

/// The player's snake on its way to an apple. The right third stays clear for the Play button.
void paintHomeField(QPainter &painter, QSize size, const Settings &settings);
/// The same snake, before the foods that the rules have switched on.
void paintSettingsField(QPainter &painter, QSize size, const Settings &settings);

void paintCampaignPicture(QPainter &painter, QSize size, const Settings &settings);
void paintPuzzlesPicture(QPainter &painter, QSize size, const Settings &settings);
void paintEndlessPicture(QPainter &painter, QSize size, const Settings &settings);
void paintDailyPicture(QPainter &painter, QSize size, const Settings &settings);
void paintModesPicture(QPainter &painter, QSize size, const Settings &settings);
void paintMatchPicture(QPainter &painter, QSize size, const Settings &settings);
void paintMakePicture(QPainter &painter, QSize size, const Settings &settings);

} // namespace qsnake
