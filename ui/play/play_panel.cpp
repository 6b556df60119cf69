#include "ui/play/play_panel.h"

#include "ui/board/game_view.h"
#include "ui/devices/sound_player.h"
#include "ui/input/pointer_steering.h"
#include "ui/play/activity_buttons.h"
#include "ui/play/message_bar.h"
#include "ui/play/panel_parts.h"
#include "ui/play/puzzle_controls.h"
#include "ui/play/result_card.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>

namespace qsnake {

PlayPanel::PlayPanel(GameModel &model, const Profile &profile, QWidget *parent)
    : BoardPanel(model, profile, parent)
    , m_model(model)
    , m_messageBar(new MessageBar)
    , m_puzzleControls(new PuzzleControls(model))
    , m_card(new ResultCard(this))
    , m_sound(new SoundPlayer(model, this))
{
    layout()->addWidget(m_messageBar);
    m_messageBar->setControls(m_puzzleControls);
    connect(m_puzzleControls, &PuzzleControls::advised, this,
            [this](const QString &words, std::optional<Direction> move) {
                view().setHint(move);
                m_advice = words;
                refresh();
            });
    connectPointer();
    connect(&view(), &GameView::followingChanged, this, &PlayPanel::refresh, Qt::QueuedConnection);
    refresh();

    connect(m_messageBar, &MessageBar::buttonClicked, this,
            [this] { obey(command::StartOrPause{.restarts = true}); });
    connect(m_card, &ResultCard::nextStepChosen, this, &PlayPanel::newGameRequested);
    connect(m_card, &ResultCard::retryChosen, this, &PlayPanel::retryRequested);
    connect(m_card, &ResultCard::watchChosen, this, &PlayPanel::watchRequested);
    connect(&model, &GameModel::phaseChanged, this, [this](Phase phase) {
        m_isCardPutAway = false;
        m_mentioned.clear();
        if (isAncestorOf(focusWidget())
            && qobject_cast<PillButton *>(focusWidget())) // a pad left it there
            view().setFocus();
        if (phase == Phase::Finished && m_model.game().outcome() == Outcome::Won)
            view().celebrate();
    });
    connect(&model, &GameModel::advanced, this, [this] {
        if (m_model.game().snakes().front().tries() <= 1) // a countdown goes on, or has ended
            refresh();
    });
    connect(&profile, &Profile::settingsChanged, this, &PlayPanel::refresh);
    connect(&model, &GameModel::phaseChanged, this, &PlayPanel::refresh);
    connect(&model, &GameModel::autopilotChanged, this, &PlayPanel::refresh);
}

PlayPanel *PlayPanel::focused()
{
    for (QWidget *widget = QApplication::focusWidget(); widget && !widget->isWindow();
         widget = widget->parentWidget()) {
        if (auto *panel = qobject_cast<PlayPanel *>(widget))
            return panel;
    }
    return nullptr;
}

void PlayPanel::obey(const Command &command)
{
    if (const auto *steer = std::get_if<command::Steer>(&command))
        m_model.steer(steer->player, steer->direction);
    else if (const auto *turn = std::get_if<command::Turn>(&command))
        m_model.steer(turn->player,
                      (turn->toTheLeft ? leftOf : rightOf)(lastHeadingOf(turn->player)));
    else if (const auto *step = std::get_if<command::Puzzle>(&command))
        m_puzzleControls->obey(*step);
    else if (std::holds_alternative<command::Pause>(command) && !m_model.isMoving())
        emit backRequested();
    else if (std::holds_alternative<command::Pause>(command))
        m_model.pause();
    else if (m_model.rivalsPlayOn())
        m_model.skipToEnd();
    else if (!m_model.mayRestart())
        m_model.togglePause();
    else if (std::get<command::StartOrPause>(command).restarts)
        emit newGameRequested();
}

void PlayPanel::steerByGamepad(int pad, Direction direction)
{
    if (!view().hasFocus()) {
        moveFocus(direction);
        return;
    }
    if (m_model.mayRestart() && m_card->isVisible()) {
        m_card->setFocus();
        moveFocus(direction);
        return;
    }
    // The first pad steers the last player, which leaves the best keys to the others. Only the
    // pad's number counts, so plugging in another pad never changes who steers which snake.
    const int players = m_model.game().setup().players;
    const int player = players == 1 ? 0 : players - 1 - pad;
    if (player >= 0)
        m_model.steer(player, direction);
}

void PlayPanel::pressByGamepad(PadButton button)
{
    auto *chosen = qobject_cast<QAbstractButton *>(focusWidget());
    const bool isRunning = m_model.isMoving();
    if (chosen && (button == PadButton::Confirm || button == PadButton::Back)) {
        view().setFocus();
        if (button == PadButton::Confirm)
            chosen->click();
    } else if (button == PadButton::Confirm && !isRunning) {
        obey(command::StartOrPause{.restarts = true});
    } else if (button == PadButton::Back) {
        pause();
        if (m_activities && !isRunning)
            m_activities->setFocus(Qt::TabFocusReason);
    } else if (m_model.isPuzzle() && !m_model.game().isOver()) {
        obey(button == PadButton::Undo ? command::Puzzle::Undo : command::Puzzle::Hint);
    }
}

void PlayPanel::connectPointer()
{
    auto *pointer = new PointerSteering(*view().viewport());
    connect(pointer, &PointerSteering::tapped, this, &PlayPanel::tap);
    connect(pointer, &PointerSteering::swiped, this,
            [this](Direction direction) { m_model.steer(0, direction); });
}

void PlayPanel::tap(QPointF point)
{
    // A click that only brings the window to the front must not start the game.
    constexpr Millis longestClick = 400ms;
    if (m_model.phase() != Phase::Playing && m_activationInstant
        && m_model.clock().now() < *m_activationInstant + longestClick)
        return;

    const QPointF offset = (point - view().headPoint()) * devicePixelRatioF() / view().cellSize();
    if (m_model.isPuzzle() || m_model.phase() == Phase::Waiting)
        m_model.steer(0, mainDirectionOf(offset));
    else if (m_model.phase() == Phase::Paused)
        m_model.togglePause();
    else if (const std::optional<Direction> turn = turnTowards(offset, lastHeadingOf(0)))
        m_model.steer(0, *turn);
}

Direction PlayPanel::lastHeadingOf(int snake) const
{
    const Snake &steered = m_model.game().snakes().at(snake);
    return steered.turns.isEmpty() ? steered.heading : steered.turns.back();
}

KeyMap PlayPanel::keyMap() const
{
    return {settings().keys, m_model.game().setup().players,
            m_model.isPuzzle() && m_model.phase() != Phase::Finished, keyboardLayout()};
}

void PlayPanel::setStatus(const GameStatus &status)
{
    BoardPanel::setStatus(status);
    refresh();
}

void PlayPanel::addActivity(QAction *action)
{
    if (!m_activities)
        layout()->addWidget(m_activities = new ActivityButtons);
    m_activities->addActivity(action);
}

void PlayPanel::setSideAction(QAction *action)
{
    m_messageBar->setSideAction(action);
}

void PlayPanel::mention(const QString &notice)
{
    m_mentioned = notice;
    refresh();
}

void PlayPanel::celebrate()
{
    if (m_model.game().outcome() != Outcome::Won) // a win has its fireworks already
        view().celebrate();
    m_sound->playFanfare();
}

void PlayPanel::setOffersWatching(bool offers)
{
    m_card->setOffersWatching(offers);
}

void PlayPanel::tryVolume(int percent)
{
    m_sound->setVolume(percent);
    m_sound->playSample();
}

bool PlayPanel::event(QEvent *event)
{
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowBlocked)
        pause();
    if (event->type() == QEvent::WindowActivate && underMouse())
        m_activationInstant = m_model.clock().now();
    const bool isHandled = BoardPanel::event(event);
    if (event->type() == QEvent::WindowActivate) // the keyboard's layout may have changed
        refresh();
    return isHandled;
}

bool PlayPanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusOut) // also to a menu
        pause();
    else if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        placeCard();
    return BoardPanel::eventFilter(watched, event);
}

void PlayPanel::resizeEvent(QResizeEvent *event)
{
    BoardPanel::resizeEvent(event);
    zoomFonts(*m_card, zoom());
    placeCard();
}

void PlayPanel::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Command> command = keyMap().commandFor(*event);
    // In a puzzle a held key repeats, at a pace that the eye can follow.
    constexpr Millis repeatPace = 110ms;
    const bool mayRepeat = m_model.isPuzzle() && command
                           && (std::holds_alternative<command::Steer>(*command)
                               || std::holds_alternative<command::Puzzle>(*command))
                           && m_model.clock().now() >= m_lastKeyInstant + repeatPace;
    if (m_repeats.isRepeat(*event) && !mayRepeat) {
        event->setAccepted(command.has_value());
        return;
    }
    m_lastKeyInstant = m_model.clock().now();
    if (command)
        obey(*command);
    else
        BoardPanel::keyPressEvent(event);
}

void PlayPanel::keyReleaseEvent(QKeyEvent *event)
{
    m_repeats.noteRelease(*event);
    event->ignore();
}

void PlayPanel::refresh()
{
    Caption caption = captionFor(m_model, status(), keyMap());
    if (view().showsWholeBoard() && hasWholeBoardKey())
        caption.detail += u' ' + tr("M follows the snake.");
    else if (view().isFollowing() && hasWholeBoardKey() && m_model.phase() != Phase::Finished)
        caption.detail += u' ' + tr("M shows the whole board.");
    if (!m_mentioned.isEmpty())
        caption.detail = m_mentioned;
    if (!m_advice.isEmpty() && m_model.isPuzzle())
        caption.headline = m_advice;
    m_messageBar->showCaption(caption);
    if (m_activities) {
        const bool isPlaying = m_model.isMoving();
        if (isPlaying && m_activities->isAncestorOf(focusWidget()))
            view().setFocus();
        m_activities->setHidden(isPlaying);
    }
    m_sound->setVolume(settings().muted ? 0 : settings().volume);
    showResult();
}

void PlayPanel::showResult()
{
    const bool isOver = m_model.phase() == Phase::Finished;
    if (isOver) {
        m_card->showResult(resultTextFor(m_model.game(), status()), view().theme());
        zoomFonts(*m_card, zoom());
    }
    m_card->setVisible(isOver && !m_isCardPutAway);
    m_card->raise();
    placeCard();
}

void PlayPanel::placeCard()
{
    if (!m_model.game().isOver())
        return;
    const std::vector<Snake> &snakes = m_model.game().snakes();
    // The last to crash is still on the board.
    const auto crashed = std::ranges::find_if(
        snakes, [](const Snake &snake) { return snake.crash && snake.onBoard; });
    std::optional<QPoint> crash;
    if (crashed != snakes.end())
        crash = view().viewport()->mapTo(this,
                                         view().cellRect(crashed->crash->cell).center().toPoint());
    m_card->placeIn(view().geometry(), crash);
}

} // namespace qsnake
