#pragma once

#include "ui/settings/settings_draft.h"

#include <QWidget>

class QFormLayout;

namespace qsnake {

/// The first page of the settings: the preset, the speed and the two special foods.
class GamePage : public QWidget
{
    Q_OBJECT

public:
    /// With a level open that is no preset's, the player may keep it when choosing a preset.
    GamePage(SettingsDraft &draft, bool otherLevelIsOpen);

    bool wantsPresetLevel() const;

private:
    void addPreset(QFormLayout &form);
    void addSpeed(QFormLayout &form);
    QLayout *foodRow(FoodKind kind, QCheckBox *box);

    SettingsDraft &m_draft;
    QCheckBox *m_presetLevel;
};

/// Every rule that is not on the first page.
class MoreRulesPage : public QWidget
{
    Q_OBJECT

public:
    explicit MoreRulesPage(SettingsDraft &draft);
};

/// One line on what a food does.
QString foodEffect(FoodKind kind);

} // namespace qsnake
