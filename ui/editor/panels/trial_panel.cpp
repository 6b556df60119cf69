#include "ui/editor/panels/trial_panel.h"

#include "core/formats/fingerprint.h"
#include "core/model/profile.h"
#include "ui/common/plain_text.h"
#include "ui/editor/board_marks.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace qsnake {

TrialPanel::TrialPanel(const LevelDocument &document, const Profile &profile, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_profile(profile)
    , m_verdict(plainLabel())
    , m_progress(new QProgressBar)
    , m_losses(new QWidget)
    , m_crashes(plainLabel())
    , m_givenUp(plainLabel())
    , m_startOrCancel(new QPushButton)
    , m_watch(new QPushButton(tr("Watc&h a Win")))
{
    m_verdict->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress of the autopilot"));
    m_crashes->setToolTip(tr("The board shows where its head was."));
    m_givenUp->setToolTip(tr("It went too long without eating."));

    auto *sample = new QLabel;
    sample->setPixmap(crashPixmap(fontMetrics().height(), devicePixelRatioF()));
    auto *losses = new QHBoxLayout(m_losses);
    losses->setContentsMargins({});
    losses->addWidget(sample);
    losses->addWidget(m_crashes, 1);
    losses->addWidget(m_givenUp, 1);

    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_watch, m_startOrCancel}) {
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the board
        buttons->addWidget(button);
    }

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_verdict);
    layout->addWidget(m_progress);
    layout->addWidget(m_losses);
    layout->addStretch();
    layout->addLayout(buttons);

    connect(m_startOrCancel, &QPushButton::clicked, this, &TrialPanel::startOrCancel);
    connect(m_watch, &QPushButton::clicked, this, &TrialPanel::watch);
    connect(&m_runner, &TrialRunner::changed, this, &TrialPanel::showFindings);
    connect(&m_runner, &TrialRunner::progressed, this, &TrialPanel::showProgress);
    connect(&document, &LevelDocument::changed, this, &TrialPanel::forgetIfOutdated);
    connect(&profile, &Profile::settingsChanged, this, &TrialPanel::forgetIfOutdated);
    showFindings();
}

void TrialPanel::start(const Level &level)
{
    m_tried = setupOf(level);
    m_triedOneSeed = level.seed.has_value();
    m_runner.start(*m_tried, m_triedOneSeed ? 1 : trialSeeds);
}

GameSetup TrialPanel::setupOf(const Level &level) const
{
    return makeSetupAnyhow({.rules = m_profile.settings().rules, .level = level});
}

void TrialPanel::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous()) // it plays on in a minimized window
        forget();
}

void TrialPanel::startOrCancel()
{
    if (m_runner.isRunning())
        m_runner.cancel();
    else
        emit startRequested();
}

void TrialPanel::watch()
{
    // A copy, since the receiver may change the rules, which ends the trial.
    if (const std::optional<RecordedGame> win = m_runner.findings().shortestWin)
        emit watchRequested(*win);
}

void TrialPanel::forgetIfOutdated()
{
    const Level &level = m_document.level();
    if (m_tried
        && (hasErrors(checkLevel(level).problems) || level.seed.has_value() != m_triedOneSeed
            || !playAlike(*m_tried, setupOf(level)))) {
        forget();
    }
}

void TrialPanel::forget()
{
    if (std::exchange(m_tried, std::nullopt))
        m_runner.clear();
}

void TrialPanel::showFindings()
{
    const TrialFindings &findings = m_runner.findings();
    m_verdict->setText(verdict());
    m_progress->setVisible(m_runner.isRunning());
    m_losses->setVisible(findings.games > findings.wins);
    m_crashes->setText(tr("Crashed: %1").arg(findings.crashes.size()));
    m_givenUp->setText(tr("Gave up: %1").arg(findings.givenUp()));
    m_startOrCancel->setText(m_runner.isRunning() ? tr("&Stop") : tr("&Start Again"));
    m_watch->setEnabled(findings.shortestWin.has_value());
    showProgress();
    emit crashesChanged(findings.crashes);
}

void TrialPanel::showProgress()
{
    m_progress->setValue(m_runner.percentDone());
    m_progress->setFormat(tr("Game %1 of %2, eaten: %3")
                              .arg(m_runner.findings().games + 1)
                              .arg(m_runner.gameCount())
                              .arg(m_runner.foodEaten()));
}

QString TrialPanel::verdict() const
{
    const TrialFindings &findings = m_runner.findings();
    if (!m_tried)
        return tr("The level or the rules have changed.");
    if (m_runner.isRunning())
        return tr("The autopilot is playing. Wins: %1").arg(findings.wins);

    QString result;
    if (findings.games < m_runner.gameCount())
        result = tr("Stopped. Wins so far: %1 of %2.").arg(findings.wins).arg(findings.games);
    else if (findings.wins > 0)
        result = tr("The autopilot won %1 of %n game(s).", nullptr, m_runner.gameCount())
                     .arg(findings.wins);
    else
        result = tr("The autopilot found no win in %n game(s). There may still be one.", nullptr,
                    m_runner.gameCount());

    if (findings.wins > 0 && !findings.shortestWin)
        return tr("%1 Every win was too long to watch.").arg(result);
    if (findings.shortestWin)
        return tr("%1 Its best took %Ln move(s).", nullptr,
                  findings.shortestWin->game().snakes().front().moves)
            .arg(result);
    if (findings.wins == 0 && !hasGoal(m_tried->level, m_tried->rules) && !m_tried->timeLimit())
        return tr("%1 Without a goal, only a full board wins.").arg(result);
    return result;
}

} // namespace qsnake
