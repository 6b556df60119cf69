#include "ui/editor/panels/trial_panel.h"

#include "core/formats/fingerprint.h"
#include "core/model/profile.h"
#include "ui/common/plain_text.h"
#include "ui/editor/board_marks.h"
#include "ui/editor/panels/trial_text.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace qsnake {

namespace {

/// A line of the legend: a mark as on the board, and its explanation. showLine() shows or hides
/// both.
QWidget *markedLine(const QPixmap &mark, QLabel *sentence)
{
    auto *line = new QWidget;
    auto *row = new QHBoxLayout(line);
    row->setContentsMargins({});
    if (!mark.isNull()) {
        auto *sample = new QLabel;
        sample->setPixmap(mark);
        row->addWidget(sample, 0, Qt::AlignTop);
    }
    row->addWidget(sentence, 1);
    sentence->setWordWrap(true);
    return line;
}

void showLine(QLabel &sentence, const QString &text)
{
    sentence.setText(text);
    sentence.parentWidget()->setHidden(text.isEmpty());
}

} // namespace

TrialPanel::TrialPanel(LevelDocument &document, const Profile &profile, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_profile(profile)
    , m_verdict(boldLabel({}))
    , m_progress(new QProgressBar)
    , m_unfillable(plainLabel())
    , m_noTour(plainLabel())
    , m_losses(plainLabel())
    , m_difficulty(plainLabel())
    , m_heat(plainLabel())
    , m_fairness(plainLabel())
    , m_usePar(new QPushButton)
    , m_useGoal(new QPushButton)
    , m_startOrCancel(new QPushButton)
    , m_watch(new QPushButton(tr("Watch a W&in")))
{
    m_verdict->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress of the autopilot"));
    m_losses->setToolTip(tr("The board shows where its head was."));
    m_difficulty->setToolTip(tr("It turns a move late now and then, as people do."));
    m_usePar->setToolTip(tr("A fifth more moves than the autopilot takes. It earns three stars."));
    m_useGoal->setToolTip(tr("The autopilot ate that many in most of its games."));

    auto *buttons = new QGridLayout;
    buttons->addWidget(m_usePar, 0, 0, 1, 2);
    buttons->addWidget(m_useGoal, 1, 0, 1, 2);
    buttons->addWidget(m_watch, 2, 0);
    buttons->addWidget(m_startOrCancel, 2, 1);
    for (QPushButton *button : {m_usePar, m_useGoal, m_watch, m_startOrCancel})
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the focus with the board

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_verdict);
    layout->addWidget(m_progress);
    const int markSize = fontMetrics().height();
    layout->addWidget(markedLine(unfillablePixmap(markSize, devicePixelRatioF()), m_unfillable));
    layout->addWidget(markedLine({}, m_noTour));
    layout->addWidget(markedLine(crashPixmap(markSize, devicePixelRatioF()), m_losses));
    layout->addWidget(markedLine({}, m_difficulty));
    layout->addWidget(markedLine(heatPixmap(markSize, devicePixelRatioF()), m_heat));
    layout->addWidget(markedLine({}, m_fairness));
    layout->addLayout(buttons);
    layout->addStretch();

    connect(m_usePar, &QPushButton::clicked, this, &TrialPanel::usePar);
    connect(m_useGoal, &QPushButton::clicked, this, &TrialPanel::useGoal);
    connect(m_startOrCancel, &QPushButton::clicked, this, &TrialPanel::startOrCancel);
    connect(m_watch, &QPushButton::clicked, this, &TrialPanel::watch);
    connect(&m_runner, &TrialRunner::changed, this, &TrialPanel::showFindings);
    connect(&m_runner, &TrialRunner::progressed, this, &TrialPanel::showProgress);
    connect(&document, &LevelDocument::changed, this, &TrialPanel::followLevel);
    connect(&profile, &Profile::settingsChanged, this, &TrialPanel::followLevel);
    showFindings();
}

void TrialPanel::start(const Level &level)
{
    m_tried = TrialPlan::of(level, m_profile.settings().rules);
    m_runner.start(*m_tried);
}

void TrialPanel::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous()) // minimizing the window does not end the trial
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

void TrialPanel::usePar()
{
    if (m_runner.findings().wins == 0)
        return;
    Level level = m_document.level();
    level.par = m_runner.findings().suggestedPar();
    m_document.edit(tr("Change Par"), std::move(level));
}

void TrialPanel::useGoal()
{
    Level level = m_document.level();
    level.goal = m_runner.findings().suggestedGoal();
    if (!level.goal)
        return;
    m_document.edit(tr("Change Goal"), std::move(level));
    emit startRequested();
}

void TrialPanel::followLevel()
{
    if (!m_tried)
        return;
    const Level &level = m_document.level();
    const auto triesTheSame = [this](const TrialPlan &plan) {
        return plan.variesSeed == m_tried->variesSeed && playAlike(plan.setup, m_tried->setup)
               && plan.setup.level.starts == m_tried->setup.level.starts;
    };
    if (hasErrors(checkLevel(level).problems)
        || !triesTheSame(TrialPlan::of(level, m_profile.settings().rules)))
        forget();
    showSuggestions();
}

void TrialPanel::forget()
{
    if (std::exchange(m_tried, std::nullopt))
        m_runner.clear();
}

void TrialPanel::showFindings()
{
    const TrialFindings &findings = m_runner.findings();
    m_verdict->setText(m_tried ? autopilotVerdict(*m_tried, findings, m_runner.isRunning())
                               : tr("The level or the rules have changed."));
    m_progress->setVisible(m_runner.isRunning());
    const bool hasMarks = !findings.unfillableCells().empty();
    showLine(*m_unfillable, hasMarks ? prospectLegend(findings) : QString());
    showLine(*m_noTour, hasMarks || findings.wins > 0 ? QString() : prospectLegend(findings));
    showLine(*m_losses, crashMarksLegend(findings));
    showLine(*m_heat, hasMarks ? QString() : heatLegend(findings.alone));
    showLine(*m_difficulty, m_tried ? difficultyVerdict(*m_tried, findings.alone) : QString());
    showLine(*m_fairness, m_tried ? fairnessVerdict(*m_tried, findings.match) : QString());
    showSuggestions();
    m_startOrCancel->setText(m_runner.isRunning() ? tr("&Stop") : tr("&Start Again"));
    m_watch->setEnabled(findings.shortestWin.has_value());
    showProgress();
    emit findingsChanged(findings);
}

void TrialPanel::showProgress()
{
    m_progress->setValue(m_runner.percentDone());
    m_progress->setFormat(tr("Game %1 of %2, eaten: %3")
                              .arg(std::min(m_runner.findings().games + 1, m_runner.gameCount()))
                              .arg(m_runner.gameCount())
                              .arg(m_runner.foodEaten()));
}

void TrialPanel::showSuggestions()
{
    const TrialFindings &findings = m_runner.findings();
    const std::optional<int> goal = findings.suggestedGoal();
    m_useGoal->setVisible(goal && m_tried && m_tried->setup.isWonByFilling());
    m_useGoal->setText(tr("Set the Goal to %Ln Food(s)", nullptr, goal.value_or(0)));

    // A puzzle's par is its shortest solution, which has a button of its own.
    const bool offers =
        findings.wins > 0 && !m_runner.isRunning() && m_tried && !m_tried->setup.rules.turnBased;
    m_usePar->setVisible(offers);
    if (offers) {
        m_usePar->setText(tr("Set Par to %Ln Move(s)", nullptr, findings.suggestedPar()));
        m_usePar->setEnabled(m_document.level().par != findings.suggestedPar());
    }
}

} // namespace qsnake
