#pragma once

#include "core/rules/foods.h"
#include "core/rules/modes.h"
#include "ui/settings/settings_draft.h"

#include <QWidget>

class QFormLayout;

namespace qsnake {

/// What overrides the player's rules in the current game.
struct RuleOverrides
{
    Mode mode = classicMode();
    RuleChanges ofLevel;
};

/// The first page of the settings: the preset, the speed and the two special foods.
class GamePage : public QWidget
{
    Q_OBJECT

public:
    /// `otherLevelIsOpen` offers to keep the open level when a preset is chosen.
    GamePage(SettingsDraft &draft, RuleOverrides overrides, bool otherLevelIsOpen);

    bool wantsPresetLevel() const;

private:
    void addPreset(QFormLayout &form);
    void addSpeed(QFormLayout &form);
    QLayout *foodRow(FoodKind kind, const QString &text);

    SettingsDraft &m_draft;
    RuleOverrides m_overrides;
    QCheckBox *m_presetLevel;
};

/// Every rule that is not on the first page.
class MoreRulesPage : public QWidget
{
    Q_OBJECT

public:
    MoreRulesPage(SettingsDraft &draft, const RuleOverrides &overrides);
};

class SoundPage : public QWidget
{
    Q_OBJECT

public:
    explicit SoundPage(SettingsDraft &draft);

signals:
    void volumeTried(int percent);
};

class LanguagePage : public QWidget
{
    Q_OBJECT

public:
    explicit LanguagePage(SettingsDraft &draft);
};

} // namespace qsnake
