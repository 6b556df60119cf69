#include "ui/play/test_play_window.h"

#include "core/game/ranking.h"
#include "core/storage/built_in_levels.h"
#include "ui/common/plain_text.h"
#include "ui/play/notice_card.h"
#include "ui/play/play_panel.h"

#include <QAction>
#include <QRandomGenerator>

namespace qsnake {
namespace {

GameSetup freshSetupOf(const GamePlan &play, const Rules &rules)
{
    return *play.setup(rules, QRandomGenerator::global()->generate64());
}

} // namespace

TestPlayWindow::TestPlayWindow(const Profile &profile, const GamePlan &play,
                               std::unique_ptr<Clock> clock, QWidget *parent)
    : QMainWindow(parent)
    , m_model(freshSetupOf(play, profile.settings().rules), std::move(clock))
    , m_status{play}
{
    const Level &level = play.level;
    setWindowTitle(tr("%1 — qsnake").arg(literalTitle(shownName(level))));
    auto *panel = new PlayPanel(m_model, profile);
    setCentralWidget(panel);
    // A plan with a path is no day's puzzle, whatever its level is called.
    if (play.puzzleDay().isValid())
        m_status.plan.path = level.name;
    m_status.countsForStars =
        level.par && !play.isMatch() && countsForStars(m_model.game().setup(), level);
    panel->setStatus(m_status);
    panel->setFocus();
    connect(&m_model, &GameModel::phaseChanged, panel, [this, panel](Phase phase) {
        if (phase == Phase::Finished && m_status.plan.isMatch())
            countRound(m_status.rounds, m_model.game());
        panel->setStatus(m_status);
    });

    m_notice = new NoticeCard(panel);
    m_notice->setBoard(panel);
    m_notice->setReducedMotion(profile.settings().reducedMotion);

    const auto restart = [this, play, rules = profile.settings().rules] {
        keepRun();
        m_status.history = {};
        m_model.setGame(RecordedGame(freshSetupOf(play, rules)),
                        {.rivals = play.lineup().strength, .countsDown = play.isMatch()}, {});
    };
    restart();
    connect(&m_model, &GameModel::puzzleChanged, panel, [this, panel] {
        m_status.history = m_model.puzzle()->history();
        panel->setStatus(m_status);
    });
    connect(panel, &PlayPanel::newGameRequested, this, restart);
    connect(panel, &PlayPanel::backRequested, this, &QWidget::close);
    addAction(tr("Back to the Editor"), Qt::Key_Escape, this, &QWidget::close);
    addAction(tr("&New Game"), QKeySequence::New, this, restart);
}

void TestPlayWindow::sayThatWinsCanBeKept()
{
    connect(&m_model, &GameModel::phaseChanged, m_notice, [this](Phase phase) {
        if (phase == Phase::Finished && m_model.game().outcome() == Outcome::Won)
            m_notice->mention(
                tr("Esc goes back to the editor, where you can keep this as your solution."));
        else
            m_notice->dropAnswers();
    });
}

void TestPlayWindow::closeEvent(QCloseEvent *event)
{
    m_model.pause();
    keepRun();
    if (m_lastRun)
        emit closedAfter(PlayTrace::of(*m_lastRun));
    QMainWindow::closeEvent(event);
}

void TestPlayWindow::keepRun()
{
    if (m_model.game().lastMoveTime() > 0ms)
        m_lastRun = m_model.recordedGame();
}

TestPlayWindow::~TestPlayWindow()
{
    delete centralWidget(); // before the model that it shows
}

} // namespace qsnake
