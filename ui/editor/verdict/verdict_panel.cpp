#include "ui/editor/verdict/verdict_panel.h"

#include "core/editing/level_kind.h"
#include "core/model/play_check.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/editor_view.h"
#include "ui/editor/files/document_file.h"
#include "ui/editor/verdict/solution_stepper.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace qsnake {
namespace {

constexpr int verdictMargin = 6;
constexpr int verdictSpacing = 3;

QString spokenText(const Remark &remark)
{
    if (remark.mark == Mark::Error)
        return VerdictPanel::tr("Error: %1").arg(remark.text);
    return remark.mark == Mark::Warning || remark.mark == Mark::Floats
               ? VerdictPanel::tr("Warning: %1").arg(remark.text)
               : remark.text;
}

/// Leaves out a row that the list's lower edge would slice, unless it fills half of the list.
class WholeRowDelegate : public QStyledItemDelegate
{
public:
    explicit WholeRowDelegate(QListWidget *list)
        : QStyledItemDelegate(list)
        , m_viewport(list->viewport())
    {
        // Scrolling and resizing repaint only what they uncover, which is too little here.
        const QScrollBar *bar = list->verticalScrollBar();
        connect(bar, &QScrollBar::valueChanged, m_viewport, qOverload<>(&QWidget::update));
        connect(bar, &QScrollBar::rangeChanged, m_viewport, qOverload<>(&QWidget::update));
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRect room = m_viewport->rect();
        if (option.rect.bottom() <= room.bottom() || option.rect.top() < room.center().y())
            QStyledItemDelegate::paint(painter, option, index);
    }

private:
    QWidget *m_viewport;
};

} // namespace

VerdictPanel::VerdictPanel(LevelDocument &document, const DocumentFile &file, ToolController &tools,
                           EditorView &view, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_file(file)
    , m_tools(tools)
    , m_view(view)
    , m_solution(document)
    , m_study(document, m_solution)
    , m_badge(new QLabel)
    , m_headline(boldLabel({}))
    , m_list(new QListWidget)
    , m_stepper(new SolutionStepper(m_solution, m_study, view))
    , m_progress(new QProgressBar)
    , m_startOrStop(new QPushButton)
    , m_watch(new QPushButton(tr("Watch a W&in")))
    , m_offer(new QPushButton)
{
    setAccessibleName(tr("Verdict"));
    auto *row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins(verdictMargin, 0, verdictMargin, 0);
    row->addLayout(createText(), 1);
    row->addWidget(createControls());

    connect(&document, &LevelDocument::levelSwitched, this, &VerdictPanel::endTrial);
    connect(&document, &LevelDocument::changed, this, &VerdictPanel::followLevel);
    connect(&document, &LevelDocument::reportChanged, this, &VerdictPanel::showVerdict);
    connect(&file, &DocumentFile::changed, this, &VerdictPanel::showVerdict);
    connect(&m_study, &PuzzleStudy::changed, this, &VerdictPanel::showVerdict);
    connect(&m_study.analyst(), &PuzzleAnalyst::progressed, this, &VerdictPanel::showProgress);
    connect(&tools, &ToolController::suggestionTaken, &m_study, &PuzzleStudy::findHarderChanges);
    connect(&tools, &ToolController::dismissed, &m_study.analyst(),
            &PuzzleAnalyst::dropHarderChanges);
    connect(&m_runner, &TrialRunner::progressed, this, &VerdictPanel::showProgress);
    connect(&m_runner, &TrialRunner::changed, this, [this] {
        m_view.showFindings(m_runner.findings());
        showVerdict();
    });
    showVerdict();
}

void VerdictPanel::addCommandsTo(QMenu &menu)
{
    addCommand(menu, {tr("&Go to Problems"), Qt::Key_F8}, this, [this] {
        m_list->setFocus(Qt::ShortcutFocusReason);
        goToRemark();
    });
    menu.addSeparator();
    m_stepper->addCommandsTo(menu);
}

void VerdictPanel::tryOut(const Level &level)
{
    if (isForSolver(level)) {
        m_stepper->setFocus(Qt::ShortcutFocusReason);
        return;
    }
    m_tried = withoutDescription(level);
    m_trial = TrialPlan::of(level);
    m_runner.start(*m_trial);
}

void VerdictPanel::makeHarder()
{
    m_stepper->rewind();
    m_view.setFocus();
    const std::vector<HarderChange> found = m_study.facts().suggestions();
    if (!found.empty()) {
        const auto present = std::ranges::find(found, m_tools.cursor(), &HarderChange::cell);
        m_view.goTo(found.end() - present > 1 ? present[1].cell : found.front().cell);
    } else if (!m_study.facts().isSearching) {
        m_study.findHarderChanges();
    }
}

QSize VerdictPanel::sizeHint() const
{
    return minimumSizeHint().expandedTo({0, 8 * fontMetrics().height() + 2 * verdictSpacing});
}

QSize VerdictPanel::minimumSizeHint() const
{
    return {
        22 * fontMetrics().height(),
        std::max(3 * (m_watch->sizeHint().height() + verdictSpacing), 6 * fontMetrics().height())};
}

void VerdictPanel::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous()) // minimizing the window does not end the trial
        endTrial();
}

QLayout *VerdictPanel::createText()
{
    m_headline->setWordWrap(true);
    m_list->setAccessibleName(tr("Problems and findings"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->setItemDelegate(new WholeRowDelegate(m_list));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize(QSize(1, 1) * fontMetrics().height());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumSize(1, 1);
    connect(m_list, &QListWidget::itemClicked, this, &VerdictPanel::goToRemark);
    connect(m_list, &QListWidget::itemActivated, this, &VerdictPanel::goToRemark);
    connect(m_list, &QListWidget::currentRowChanged, this, &VerdictPanel::goToRemark);

    auto *top = new QHBoxLayout;
    top->addWidget(m_badge);
    top->addWidget(m_headline, 1);
    auto *column = new QVBoxLayout;
    column->setSpacing(verdictSpacing);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    return column;
}

QWidget *VerdictPanel::createControls()
{
    m_progress->setAccessibleName(tr("Progress"));
    auto *controls = new QWidget;
    controls->setFixedWidth(11 * fontMetrics().height());
    auto *column = new QVBoxLayout(controls);
    column->setContentsMargins({});
    column->setSpacing(verdictSpacing);
    column->addWidget(m_stepper);
    for (QPushButton *button : {m_startOrStop, m_watch, m_offer}) {
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the focus with the board
        column->addWidget(button);
    }
    column->addWidget(m_progress);
    column->addStretch();

    connect(m_startOrStop, &QPushButton::clicked, this, &VerdictPanel::startOrStop);
    connect(m_watch, &QPushButton::clicked, this, &VerdictPanel::watch);
    connect(m_offer, &QPushButton::clicked, this, &VerdictPanel::takeOffer);
    return controls;
}

std::optional<VerdictPanel::Offer> VerdictPanel::offer()
{
    const Level &level = m_document.level();
    const auto parOffer = [this](int par, std::uint64_t seed, const QString &explanation) {
        return Offer{tr("Set Par to %L1").arg(par), explanation, [this, par, seed] {
                         m_document.edit(tr("Change Par"), withPar(m_document.level(), par, seed));
                     }};
    };
    if (std::optional<Offer> mending = gravityOffer())
        return mending;
    if (m_study.facts().newWin) {
        return Offer{tr("Keep as My Solution"),
                     tr("It stays on this computer, and is never sent with the level."),
                     [this] { m_study.keepWin(); }};
    }
    if (const std::optional<int> moves = m_solution.shortest(); moves > 0 && level.par != moves)
        return parOffer(*moves, 1, tr("From then on, par follows the shortest solution."));
    if (!m_trial || m_runner.isRunning())
        return std::nullopt;

    const TrialFindings &findings = m_runner.findings();
    const std::optional<int> goal = findings.alone.reachableGoal();
    const bool takesGoal =
        taskOf(level) == Task::None
        || (taskOf(level) == Task::Meals && goal < mealGoalOf(level, m_trial->setup.rules));
    if (goal && takesGoal && !level.rivals && findings.alone.grade() == Grade::VeryHard) {
        return Offer{
            tr("Set the Goal to %L1").arg(*goal),
            tr("A player who sometimes slips eats that many in most games."), [this, goal] {
                m_document.edit(tr("Change Goal"), withMealGoal(m_document.level(), *goal));
            }};
    }
    const bool lacksSeed = !level.seed && dependsOnSeed(level);
    if (findings.wins.empty() || (level.par == findings.suggestedPar() && !lacksSeed))
        return std::nullopt;
    return parOffer(findings.suggestedPar(), findings.usualWin().seed,
                    tr("A fifth more moves than the autopilot takes. It also fixes the seed, so "
                       "that every player gets the same food."));
}

std::optional<VerdictPanel::Offer> VerdictPanel::gravityOffer() const
{
    const auto has = [this](ProblemCode code) {
        return std::ranges::count(m_document.report().problems, code, &Problem::code) > 0;
    };
    if (!has(ProblemCode::NeedsGravity) && !has(ProblemCode::NotWithGravity))
        return std::nullopt;
    return Offer{has(ProblemCode::NeedsGravity) ? tr("Turn Gravity On") : tr("Remove the Misfits"),
                 tr("Removes all that does not work with gravity."),
                 [this] { m_document.setKind(LevelKind::Gravity); }};
}

void VerdictPanel::takeOffer()
{
    const std::optional<Offer> taken = offer();
    if (!taken)
        return;
    const bool wasTried = m_trial.has_value();
    taken->take();
    if (wasTried && !m_trial)
        emit trialRequested();
}

void VerdictPanel::startOrStop()
{
    if (m_runner.isRunning())
        m_runner.cancel();
    else if (m_study.facts().isSearching)
        m_study.analyst().stopSearch();
    else
        emit trialRequested();
}

void VerdictPanel::watch()
{
    // A copy, since the receiver may change the level, which ends the trial.
    if (const std::optional<RecordedGame> win = m_runner.findings().shortestWin)
        emit watchRequested(*win);
}

void VerdictPanel::goToRemark()
{
    const int row = m_list->currentRow();
    if (row >= 0 && row < std::ssize(m_remarks) && m_remarks[row].cell)
        m_view.goTo(*m_remarks[row].cell);
}

void VerdictPanel::followLevel()
{
    m_stepper->rewind();
    if (m_trial && withoutDescription(m_document.level()) != m_tried)
        endTrial();
    showVerdict();
}

void VerdictPanel::endTrial()
{
    if (std::exchange(m_trial, std::nullopt))
        m_runner.clear();
}

void VerdictPanel::showVerdict()
{
    const Evidence evidence{m_document.level(),    m_document.report(), m_file.notes(),
                            m_solution.solution(), m_study.facts(),     m_trial,
                            m_runner.findings(),   m_runner.isRunning()};
    if (const Remark headline = headlineOf(evidence); headline != m_shownHeadline) {
        m_shownHeadline = headline;
        m_headline->setText(headline.text);
        m_badge->setPixmap(
            markPixmap(headline.mark, fontMetrics().height() * 5 / 4, devicePixelRatioF()));
    }
    showRemarks(remarksOn(evidence));
    m_tools.setSuggestions(m_study.facts().suggestions());
    m_view.setBadges(badgesOf(evidence));
    showControls();
}

void VerdictPanel::showRemarks(std::vector<Remark> remarks)
{
    if (remarks == m_remarks)
        return;
    const QSignalBlocker blocker(m_list); // rows that come and go must not move the cursor
    while (m_list->count() > std::ssize(remarks))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(remarks); ++row) {
        const Remark &remark = remarks[row];
        if (row < std::ssize(m_remarks) && remark == m_remarks[row])
            continue;
        auto *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(remark.text);
        item->setIcon(markPixmap(remark.mark, fontMetrics().height(), devicePixelRatioF()));
        item->setData(Qt::AccessibleTextRole, spokenText(remark));
    }
    m_remarks = std::move(remarks);
    m_list->setSpacing(1); // this also lays the rows out again, later and once
}

void VerdictPanel::showControls()
{
    const bool hasSolver = isForSolver(m_document.level());
    const bool isBusy = m_runner.isRunning() || m_study.facts().isSearching;
    m_stepper->setVisible(hasSolver && !isBusy);
    m_startOrStop->setVisible(!hasSolver || isBusy);
    m_startOrStop->setText(isBusy    ? tr("&Stop")
                           : m_trial ? tr("&Start Again")
                                     : tr("Can It Be Won?"));
    m_watch->setVisible(m_runner.findings().shortestWin.has_value());
    m_progress->setVisible(isBusy);
    showProgress();

    const std::optional<Offer> offered = offer();
    m_offer->setVisible(offered.has_value());
    if (offered) {
        m_offer->setText(offered->text);
        m_offer->setToolTip(offered->explanation);
    }
}

void VerdictPanel::showProgress()
{
    if (m_study.facts().isSearching) {
        m_progress->setValue(m_study.analyst().percentSearched());
        m_progress->resetFormat();
        return;
    }
    m_progress->setValue(m_runner.percentDone());
    m_progress->setFormat(tr("Game %1, eaten: %2")
                              .arg(std::min(m_runner.findings().games + 1, m_runner.gameCount()))
                              .arg(m_runner.foodEaten()));
}

} // namespace qsnake
