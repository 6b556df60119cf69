#include "ui/play/game_menu.h"

#include "core/storage/daily.h"
#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/settings/settings_dialog.h"
#include "ui/setup/daily_dialog.h"
#include "ui/setup/match_dialog.h"
#include "ui/setup/mode_dialog.h"

#include <QJsonDocument>
#include <QTimer>

namespace qsnake {

namespace {

constexpr auto lastMatchKey = "window/match"_L1;

} // namespace

GameMenu::GameMenu(Session &session, QWidget &window)
    : QMenu(tr("&Game"), &window)
    , m_session(session)
    , m_profile(session.profile())
    , m_window(window)
{
    addAction(tr("&New Game"), Qt::CTRL | Qt::Key_N, &session, &Session::newGame);
    m_modes = addAction(tr("M&odes…"), Qt::CTRL | Qt::Key_K, this, &GameMenu::showModes);
    m_campaign = addAction(tr("&Campaign"), this, [this] {
        m_session.playAlone(m_profile.progress().leftOffAmong(campaignPacks()));
    });
    m_puzzles = addAction(tr("&Puzzles"), this, [this] {
        m_session.playAlone(m_profile.progress().leftOffAmong(puzzlePacks()));
    });
    m_forStars = addAction(tr("Play &for Stars"), &session, &Session::playForStars);
    addAction(tr("&Daily Challenge"), Qt::CTRL | Qt::Key_D, this,
              [this] { m_session.playAlone(GamePlan::ofDay(today())); });
    m_daily = addAction(tr("Dail&y Calendar…"), this, &GameMenu::showCalendar);
    addSeparator();
    m_match = addAction(tr("New &Match…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this,
                        &GameMenu::showMatchSetup);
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

    m_modes->setIconText(tr("Modes"));
    m_campaign->setIconText(tr("Campaign"));
    m_puzzles->setIconText(tr("Puzzles"));
    m_forStars->setIconText(tr("Play for stars"));
    m_daily->setIconText(tr("Daily"));
    m_match->setIconText(tr("Match"));
    m_match->setStatusTip(tr("Friends, rivals"));

    connect(&m_profile.progress(), &ProgressTracker::changed, this, &GameMenu::showProgress);
    QTimer::singleShot(50ms, this, &GameMenu::showProgress); // after the window has been painted
}

void GameMenu::showState(const GameStatus &status, bool gameIsShown)
{
    const GameModel &model = m_session.model();
    m_modes->setStatusTip(m_session.plan().mode.name());
    m_forStars->setEnabled(status.missesOutOnStars());
    m_endMatch->setEnabled(m_session.plan().match.snakes() > 1);
    m_autopilot->setChecked(model.hasAutopilot());
    m_autopilot->setEnabled(gameIsShown && model.phase() != Phase::Finished && !model.isPuzzle());
}

void GameMenu::saveSettings(const Settings &settings)
{
    if (const std::optional<Error> error = m_profile.saveSettings(settings))
        emit noticed(tr("The settings hold until you quit. %1").arg(error->message));
}

void GameMenu::showProgress()
{
    ProgressTracker &progress = m_profile.progress();
    if (const std::optional<Tally> tally = progress.tally(campaignPacks()))
        m_campaign->setStatusTip(tallyText(*tally));
    if (const std::optional<Tally> tally = progress.tally(puzzlePacks()))
        m_puzzles->setStatusTip(tallyText(*tally));
    const int streak = progress.current().streak(today());
    m_daily->setStatusTip(streak > 0 ? tr("%n-day streak", nullptr, streak) : tr("New each day"));
}

void GameMenu::showModes()
{
    auto *dialog = new ModeDialog(m_session.plan(), m_profile.settings(), &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Settings settings = m_profile.settings();
        settings.rules.interval = dialog->interval();
        saveSettings(settings);
        m_session.play(dialog->plan());
    });
    emit dialogMade(dialog);
}

void GameMenu::showCalendar()
{
    m_profile.progress().reload();
    auto *dialog = new DailyDialog(m_profile.progress().current(), today(),
                                   m_profile.settings().theme, &m_window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_session.playAlone(GamePlan::ofDay(dialog->day())); });
    emit dialogMade(dialog);
}

void GameMenu::showMatchSetup()
{
    const Match remembered = Match::fromJson(
        QJsonDocument::fromJson(m_profile.recallText(lastMatchKey).toUtf8()).object());
    const Match last = m_session.plan().match.snakes() > 1 ? m_session.plan().match : remembered;
    GamePlan current =
        m_session.plan().isPuzzle() ? GamePlan::ofPreset(Preset::Standard) : m_session.plan();
    if (m_session.plan().match.snakes() == 1) // a mode that was chosen for playing alone
        current.mode = classicMode();
    auto *dialog = new MatchDialog(last, current, m_profile.settings(), &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Match match = dialog->match();
        m_profile.remember(
            {{lastMatchKey,
              QString::fromUtf8(QJsonDocument(match.toJson()).toJson(QJsonDocument::Compact))}});
        if (const std::optional<Error> error = m_session.startMatch(match, dialog->plan()))
            showError(&m_window, tr("Cannot Start the Match"), error->message);
    });
    emit dialogMade(dialog);
}

void GameMenu::showSettings()
{
    const GamePlan &current = m_session.plan();
    const SettingsDialog::Situation situation{
        .gameHasStarted = m_session.model().phase() != Phase::Waiting,
        .otherLevelIsOpen = current.path != presetLevelPath(m_profile.settings().preset),
        .isChallenge = current.challenge.has_value(),
        .overrides = {current.mode, current.level.rules},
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
