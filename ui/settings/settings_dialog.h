#pragma once

#include "ui/settings/settings_draft.h"
#include "ui/settings/settings_pages.h"

#include <QDialog>

namespace qsnake {

class ProgressTracker;

/// Edits a copy of the settings. Whoever opens it applies them once it is accepted.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    struct Situation
    {
        bool gameHasStarted = false;
        bool otherLevelIsOpen = false; ///< One that is not the preset's own.
        bool isChallenge = false;
        RuleOverrides overrides;
        ProgressTracker *progress = nullptr; ///< For the skins. It has to outlive the dialog.
    };

    SettingsDialog(const Settings &settings, const Situation &situation, QWidget *parent = nullptr);

    const Settings &settings() const { return m_draft.value(); }
    /// Whether the next game should be on the preset's own level.
    bool wantsPresetLevel() const;

signals:
    /// The player has moved the volume, and wants to hear it.
    void volumeTried(int percent);

protected:
    void changeEvent(QEvent *event) override;

private:
    SettingsDraft m_draft;
    GamePage *m_gamePage;
};

} // namespace qsnake
