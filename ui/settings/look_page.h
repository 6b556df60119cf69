#pragma once

#include "ui/settings/settings_draft.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace qsnake {

class ProgressTracker;

/// The settings page with the themes, the snake's colour and skin, and a preview.
class LookPage : public QWidget
{
    Q_OBJECT

public:
    /// `progress` tells which skins are unlocked. Without it, the player has no stars.
    LookPage(SettingsDraft &draft, ProgressTracker *progress);

private:
    QLayout *makeColorRow(SettingsDraft &draft);
    QLayout *makeSkinGrid(SettingsDraft &draft);
    void showStars(int stars);

    QButtonGroup *m_skins;
    QLabel *m_stars;
};

} // namespace qsnake
