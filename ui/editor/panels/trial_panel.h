#pragma once

#include "core/editing/shapes.h"
#include "core/model/trial_runner.h"
#include "ui/editor/level_document.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace qsnake {

class Profile;

/// Shows how the autopilot and fallible players do on the level. A trial lasts until the panel is
/// hidden, or until the level or the rules change.
class TrialPanel : public QWidget
{
    Q_OBJECT

public:
    TrialPanel(LevelDocument &document, const Profile &profile, QWidget *parent = nullptr);

    /// `level` is the document's, free of errors and with a name.
    void start(const Level &level);

signals:
    void startRequested();
    void watchRequested(const qsnake::RecordedGame &game);
    void findingsChanged(const qsnake::TrialFindings &findings);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void startOrCancel();
    void watch();
    void usePar();
    void useGoal();
    void followLevel();
    void forget();
    void showFindings();
    void showProgress();
    void showSuggestions();

    LevelDocument &m_document;
    const Profile &m_profile;
    TrialRunner m_runner;
    std::optional<TrialPlan> m_tried; ///< What the findings are about.
    QLabel *m_verdict;
    QProgressBar *m_progress;
    QLabel *m_unfillable;
    QLabel *m_noTour;
    QLabel *m_losses;
    QLabel *m_difficulty;
    QLabel *m_heat;
    QLabel *m_fairness;
    QPushButton *m_usePar;
    QPushButton *m_useGoal;
    QPushButton *m_startOrCancel;
    QPushButton *m_watch;
};

} // namespace qsnake
