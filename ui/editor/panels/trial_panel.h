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

/// Shows how the autopilot does on the level. A trial lasts until the panel is hidden, or until
/// the level or the rules change.
class TrialPanel : public QWidget
{
    Q_OBJECT

public:
    TrialPanel(const LevelDocument &document, const Profile &profile, QWidget *parent = nullptr);

    /// `level` is the document's, free of errors and with a name.
    void start(const Level &level);

signals:
    void startRequested();
    void watchRequested(const qsnake::RecordedGame &game);
    void crashesChanged(const qsnake::Cells &cells);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void startOrCancel();
    void watch();
    void forgetIfOutdated();
    GameSetup setupOf(const Level &level) const;
    void forget();
    void showFindings();
    void showProgress();
    QString verdict() const;

    const LevelDocument &m_document;
    const Profile &m_profile;
    TrialRunner m_runner;
    std::optional<GameSetup> m_tried;
    bool m_triedOneSeed = false; ///< What the findings are about.
    QLabel *m_verdict;
    QProgressBar *m_progress;
    QWidget *m_losses;
    QLabel *m_crashes;
    QLabel *m_givenUp;
    QPushButton *m_startOrCancel;
    QPushButton *m_watch;
};

} // namespace qsnake
