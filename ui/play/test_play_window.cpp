#include "ui/play/test_play_window.h"

#include "core/game/stars.h"
#include "core/storage/built_in_levels.h"
#include "ui/common/plain_text.h"
#include "ui/play/play_panel.h"

#include <QMenuBar>
#include <QRandomGenerator>

namespace qsnake {
namespace {

GameSetup trialOf(const Level &level, const Profile &profile)
{
    return makeSetupAnyhow({.rules = profile.settings().rules,
                            .seed = QRandomGenerator::global()->generate64(),
                            .level = level});
}

} // namespace

TestPlayWindow::TestPlayWindow(const Profile &profile, const Level &level,
                               std::unique_ptr<Clock> clock, QWidget *parent)
    : QMainWindow(parent)
    , m_model(trialOf(level, profile), std::move(clock))
{
    setWindowTitle(tr("%1 — qsnake").arg(literalTitle(shownName(level))));
    auto *panel = new PlayPanel(m_model, profile);
    setCentralWidget(panel);
    GameStatus status{{.plan = {level}}};
    status.countsForStars = level.par && countsForStars(m_model.game().setup(), level);
    panel->setStatus(status);
    panel->setFocus();

    const auto restart = [this, level, &profile] { m_model.newGame(trialOf(level, profile)); };
    connect(panel, &PlayPanel::newGameRequested, this, restart);
    menuBar()->addAction(tr("&Back to the Editor (Esc)"), Qt::Key_Escape, this, &QWidget::close);
    menuBar()->addAction(tr("&New Game"), QKeySequence::New, this, restart);
}

TestPlayWindow::~TestPlayWindow()
{
    delete centralWidget(); // before the model that it shows
}

} // namespace qsnake
