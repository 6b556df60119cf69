#include "ui/play/game_menu.h"

#include "core/text.h"
#include "ui/settings/settings_dialog.h"

namespace qsnake {

GameMenu::GameMenu(Session &session, QWidget &window)
    : QMenu(tr("&Game"), &window)
    , m_session(session)
    , m_profile(session.profile())
    , m_window(window)
{
    const auto addWayTo = [this](Destination destination, const QString &text,
                                 const QKeySequence &keys = {}) {
        return addAction(text, keys, this,
                         [this, destination] { emit destinationChosen(destination); });
    };
    addWayTo(Destination::Home, tr("&Home"), Qt::ALT | Qt::Key_Home);
    addWayTo(Destination::Campaign, tr("&Campaign"));
    addWayTo(Destination::Puzzles, tr("&Puzzles"));
    addWayTo(Destination::Daily, tr("&Daily Challenge"), Qt::CTRL | Qt::Key_D);
    addWayTo(Destination::Modes, tr("M&odes"), Qt::CTRL | Qt::Key_K);
    addWayTo(Destination::Match, tr("New &Match"), Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    addSeparator();
    addAction(tr("&New Game"), Qt::CTRL | Qt::Key_N, &session, &Session::newGame);
    m_forStars = addAction(tr("Play &for Stars"), &session, &Session::playForStars);
    m_endMatch =
        addAction(tr("Play A&lone"), this, [this] { std::ignore = m_session.startMatch({}); });
    m_autopilot = addAction(tr("&Autopilot"), Qt::CTRL | Qt::Key_P, &session.model(),
                            &GameModel::setAutopilot);
    m_autopilot->setCheckable(true);
    addSeparator();
    addAction(tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this, &GameMenu::showSettings)
        ->setMenuRole(QAction::PreferencesRole);
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &GameMenu::quitRequested)
        ->setMenuRole(QAction::QuitRole);

    m_forStars->setIconText(tr("Play for Stars"));
}

void GameMenu::showState(const GameStatus &status, bool gameIsShown)
{
    const GameModel &model = m_session.model();
    m_forStars->setEnabled(gameIsShown && status.missesOutOnStars());
    m_endMatch->setEnabled(m_session.plan().match.snakes() > 1);
    m_autopilot->setChecked(model.hasAutopilot());
    m_autopilot->setEnabled(gameIsShown && model.phase() != Phase::Finished && !model.isPuzzle());
}

void GameMenu::saveSettings(const Settings &settings)
{
    if (const std::optional<Error> error = m_profile.saveSettings(settings))
        emit noticed(tr("The settings hold until you quit. %1").arg(error->message));
}

void GameMenu::showSettings()
{
    const GamePlan &current = m_session.plan();
    const SettingsDialog::Situation situation{
        .gameHasStarted = m_session.model().phase() != Phase::Waiting,
        .otherLevelIsOpen = current.path != presetLevelPath(m_profile.settings().preset),
        .isChallenge = current.challenge.has_value(),
        .overrides = {current.mode, current.level.rules},
        .progress = &m_profile.progress(),
    };
    auto *dialog = new SettingsDialog(m_profile.settings(), situation, &m_window);
    connect(dialog, &SettingsDialog::volumeTried, this, &GameMenu::volumeTried);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Settings &chosen = dialog->settings();
        GamePlan plan =
            dialog->wantsPresetLevel() ? GamePlan::ofPreset(chosen.preset) : m_session.plan();
        // A new preset drops the mode. New rules end a game for stars, which would ignore them.
        plan.mode =
            chosen.preset == m_profile.settings().preset ? m_session.plan().mode : classicMode();
        plan.isForStars = plan.isForStars && chosen.rules == m_profile.settings().rules;
        saveSettings(chosen);
        m_session.setNextPlan(std::move(plan));
    });
    emit dialogMade(dialog);
}

} // namespace qsnake
