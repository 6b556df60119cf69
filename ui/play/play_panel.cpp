#include "ui/play/play_panel.h"

#include "core/formats/snakefall_import.h"
#include "core/overloaded.h"
#include "ui/board/game_view.h"
#include "ui/devices/sound_player.h"
#include "ui/input/pointer_steering.h"
#include "ui/play/note_card.h"
#include "ui/play/puzzle_controls.h"
#include "ui/play/result_card.h"
#include "ui/play/snake_picker.h"
#include "ui/play/standings.h"
#include "ui/style/scale.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLayout>

namespace qsnake {
namespace {

/// What no card should hide, in the coordinates of the view's parent: each player's head and
/// crash, and before the end also their way ahead, the rivals' heads, the food and the portals.
std::vector<BoardCard::Sight> sightsOf(const GameView &view, const Game &game)
{
    std::vector<BoardCard::Sight> sights;
    const auto add = [&](Cell cell, int weight, int berth = 0) {
        const QRect place = view.cellRect(cell).toAlignedRect().translated(view.pos());
        sights.push_back({place + (QMargins() + berth), weight});
    };
    for (int index = 0; index < std::ssize(game.snakes()); ++index) {
        const Snake &snake = game.snakes()[index];
        if (index >= game.setup().players) {
            if (snake.onBoard && !game.isOver())
                add(snake.body.head().cell, 50);
            continue;
        }
        constexpr int weight = 1000;
        if (snake.crash)
            add(snake.crash->cell, weight);
        if (!snake.onBoard)
            continue;
        Cell cell = snake.body.head().cell;
        add(cell, weight);
        add(cell, weight / 10, scaled(view, 16));
        for (int step = 0; step < 5 && !game.isOver(); ++step)
            add(cell = adjacent(cell, snake.nextHeading()), 10);
    }
    if (!game.isOver()) {
        for (const Food &food : game.foods())
            add(food.cell, 1);
        for (const Portal &portal : game.level().portals) {
            add(portal.first, 1);
            add(portal.second, 1);
        }
    }
    return sights;
}

} // namespace

PlayPanel::PlayPanel(GameModel &model, const Profile &profile, QWidget *parent)
    : BoardPanel(model, profile, parent)
    , m_model(model)
    , m_coach(model)
    , m_puzzleControls(new PuzzleControls(model, m_coach, this))
    , m_picker(new SnakePicker(model, this))
    , m_noteRoom(new QWidget)
    , m_note(new NoteCard(this))
    , m_card(new ResultCard(this))
    , m_sound(new SoundPlayer(model, this))
    , m_resume(new QAction(tr("Resume"), this))
    , m_retry(new QAction(tr("Play Again"), this))
    , m_watch(new QAction(tr("Watch"), this))
{
    addBeforeFigures(m_picker);
    addToLine(m_puzzleControls);
    layout()->addWidget(m_noteRoom);
    setTabOrder(&view(), &cornerButton());
    view().installEventFilter(this);

    auto *pointer = new PointerSteering(*view().viewport());
    connect(pointer, &PointerSteering::tapped, this, &PlayPanel::tap);
    connect(pointer, &PointerSteering::swiped, this,
            [this](Direction direction) { steer(0, direction); });
    connect(&cornerButton(), &Button::clicked, this, &PlayPanel::pauseOrGoBack);
    connect(m_resume, &QAction::triggered, &model, &GameModel::togglePause);
    const auto unlessTooSoon = [this](void (PlayPanel::*signal)()) {
        return [this, signal] {
            if (!isTooSoon())
                (this->*signal)();
        };
    };
    connect(m_card, &ResultCard::nextStepChosen, this, unlessTooSoon(&PlayPanel::newGameRequested));
    connect(m_retry, &QAction::triggered, this, unlessTooSoon(&PlayPanel::retryRequested));
    connect(m_watch, &QAction::triggered, this, unlessTooSoon(&PlayPanel::watchRequested));
    connect(m_card, &ResultCard::skinChosen, this, &PlayPanel::skinChosen);

    connect(&view(), &GameView::followingChanged, this, &PlayPanel::refresh, Qt::QueuedConnection);
    connect(&view(), &GameView::themeChanged, this, &PlayPanel::refresh, Qt::QueuedConnection);
    connect(&view(), &GameView::settled, this, &PlayPanel::showOutcome, Qt::QueuedConnection);
    connect(&profile, &Profile::settingsChanged, this, &PlayPanel::refresh);
    followModel();
    refresh();
}

void PlayPanel::followModel()
{
    connect(&m_model, &GameModel::gameSet, this, &PlayPanel::beginGame);
    connect(&m_model, &GameModel::phaseChanged, this, &PlayPanel::followPhase);
    connect(&m_model, &GameModel::autopilotChanged, this, &PlayPanel::refresh);
    connect(&m_model, &GameModel::advanced, this, [this] {
        const bool mayCountDown = m_model.game().snakes().front().tries() <= 1;
        if (mayCountDown || (m_model.rivalsPlayOn() && m_note->isHidden()))
            refresh();
    });
    connect(&m_model, &GameModel::activeSnakeChanged, this, &PlayPanel::showSnakes);
    connect(&m_coach, &PuzzleCoach::changed, this, [this] {
        showSnakes();
        showNote();
        placeCards();
    });
}

void PlayPanel::beginGame()
{
    m_hasCheered = m_wasNoteRead = false;
    m_noteInstant = m_model.clock().now();
    m_noteRoom->setFixedHeight(0);
    m_newThings.clear();
    if (!m_knownThings)
        return;
    for (LegendItem &item : allLegendItems()) {
        const bool isKnown =
            m_knownThings->contains(item.id) || item.id == keyword(FoodKind::Plain);
        if (m_newThings.size() < NoteCard::mostLegendItems && !isKnown
            && item.isUsedBy(m_model.game().setup()))
            m_newThings.push_back(std::move(item));
    }
}

void PlayPanel::followPhase(Phase phase)
{
    m_isCardPutAway = false;
    if (phase == Phase::Playing && m_model.game().time() == 0ms) {
        constexpr Millis glance = 700ms;
        m_wasNoteRead =
            m_wasNoteRead || (isVisible() && m_model.clock().now() >= m_noteInstant + glance);
    }
    if (m_model.isPuzzle() ? phase == Phase::Playing : m_wasNoteRead && phase != Phase::Playing) {
        QStringList known = m_knownThings.value_or(QStringList());
        for (const LegendItem &item : m_newThings)
            known.append(item.id);
        known.removeDuplicates();
        if (m_knownThings && std::exchange(*m_knownThings, known) != known)
            emit knownThingsChanged(known);
    }
    // Tab may have caused the pause, on its way to a button.
    if (phase != Phase::Paused || m_card->isAncestorOf(focusWidget())) {
        if (isAncestorOf(window()->focusWidget()))
            view().setFocus();
    }
    refresh();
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
    PuzzleGame *puzzle = m_model.puzzle();
    const auto carryOut = Overloaded{
        [&](command::Steer press) { steer(press.player, press.direction); },
        [&](command::Turn turn) {
            steer(turn.player, (turn.toTheLeft ? leftOf : rightOf)(lastHeadingOf(turn.player)));
        },
        [&](command::StartOrPause press) { startOrPause(press); },
        [&](command::Pause) { pauseOrGoBack(); },
        [&](command::Puzzle step) { m_puzzleControls->obey(step); },
        [&](command::ChooseSnake choice) { puzzle->chooseSnake(choice.snake); },
        [&](command::NextSnake next) { puzzle->chooseNextSnake(next.backwards); },
    };
    std::visit(carryOut, command);
}

void PlayPanel::steer(int player, Direction direction)
{
    m_model.steer(m_model.snakeOf(player), direction);
}

void PlayPanel::startOrPause(command::StartOrPause command)
{
    if (isLostPuzzle() && command.restarts)
        m_model.puzzle()->undo();
    else if (m_model.rivalsPlayOn())
        m_model.skipToEnd();
    else if (!m_model.mayRestart())
        m_model.togglePause();
    else if (command.restarts)
        emit newGameRequested();
    else
        toggleResult();
}

void PlayPanel::pauseOrGoBack()
{
    if (m_model.isMoving())
        pause();
    else if (!isTooSoon())
        emit backRequested();
}

void PlayPanel::toggleResult()
{
    m_isCardPutAway = !m_isCardPutAway;
    view().setFocus();
    refresh();
}

void PlayPanel::steerByGamepad(int pad, Direction direction)
{
    if (!view().hasFocus()) {
        focusNearest(direction);
        return;
    }
    if (m_model.mayRestart() && m_card->isVisible()) {
        m_card->setFocus(Qt::TabFocusReason);
        focusNearest(direction);
        return;
    }
    // The first pad steers the last player, which leaves the best keys to the others. Only the
    // pad's number counts, so plugging in another pad never changes who steers which snake.
    const int players = m_model.game().setup().players;
    const int player = players == 1 ? 0 : players - 1 - pad;
    if (player >= 0)
        steer(player, direction);
}

void PlayPanel::pressByGamepad(PadButton button)
{
    auto *chosen = qobject_cast<QAbstractButton *>(focusWidget());
    if (changesSnake(button)) {
        if (m_model.isPuzzle())
            obey(command::NextSnake{button == PadButton::PreviousSnake});
    } else if (chosen && (button == PadButton::Confirm || button == PadButton::Back)) {
        view().setFocus();
        if (button == PadButton::Confirm)
            chosen->click();
    } else if (button == PadButton::Back) {
        pauseOrGoBack();
    } else if (button == PadButton::Confirm) {
        if (m_model.isPuzzle() && !m_model.game().isOver())
            m_puzzleControls->takeFocus();
        else if (!m_model.isMoving() || m_model.rivalsPlayOn())
            obey(command::StartOrPause{.restarts = true});
    } else if (m_model.isPuzzle()) {
        obey(button == PadButton::Undo ? command::Puzzle::Undo : command::Puzzle::Hint);
    } else if (m_note->isVisible() && m_note->focusProxy()) {
        m_note->setFocus(Qt::TabFocusReason);
    }
}

void PlayPanel::tap(QPointF point)
{
    // A click that only brings the window to the front must not start the game.
    constexpr Millis longestClick = 400ms;
    if (m_model.phase() != Phase::Playing && m_activationInstant
        && m_model.clock().now() < *m_activationInstant + longestClick)
        return;

    const QPointF offset = (point - view().headPoint()) * devicePixelRatioF() / view().cellSize();
    if (m_model.mayRestart())
        toggleResult();
    else if (m_model.rivalsPlayOn())
        m_model.skipToEnd();
    else if (m_model.isPuzzle())
        tapInPuzzle(point, mainDirectionOf(offset));
    else if (m_model.phase() == Phase::Waiting)
        m_model.steer(0, mainDirectionOf(offset));
    else if (m_model.phase() == Phase::Paused)
        m_model.togglePause();
    else if (const std::optional<Direction> turn = turnTowards(offset, lastHeadingOf(0)))
        m_model.steer(0, *turn);
}

/// A tap beyond the board steps that way, as does any tap where chance could upset a walk. Under
/// gravity it does not, since that step could be the last.
void PlayPanel::tapInPuzzle(QPointF point, Direction side)
{
    const Game &game = m_model.game();
    const Cell cell = view().cellAt(point);
    const bool isOnBoard = game.level().map.contains(cell);
    if (game.gravity() && !isOnBoard)
        return;
    const auto tapped = std::ranges::find_if(game.snakes(), [cell](const Snake &snake) {
        return snake.onBoard && std::ranges::count(snake.body, cell, &Segment::cell) > 0;
    });
    if (!m_picker->isHidden() && tapped != game.snakes().end())
        m_model.puzzle()->chooseSnake(static_cast<int>(tapped - game.snakes().begin()));
    else if (!isOnBoard || whyNotSolvable(game.rules()))
        steer(0, side);
    else if (!m_model.puzzle()->goTo(cell))
        view().showWords(tr("No clear way"), view().theme().text);
}

Direction PlayPanel::lastHeadingOf(int snake) const
{
    const Snake &steered = m_model.game().snakes().at(snake);
    return steered.turns.isEmpty() ? steered.heading : steered.turns.back();
}

KeyMap PlayPanel::keyMap() const
{
    return {settings().keys, m_model.game().setup().players, m_model.isPuzzle(), keyboardLayout()};
}

void PlayPanel::setStatus(const GameStatus &status)
{
    if (status.plan.level.comment != this->status().plan.level.comment)
        m_noteRoom->setFixedHeight(0);
    BoardPanel::setStatus(status);
    showOutcome();
}

void PlayPanel::showOutcome()
{
    refresh();
    if (m_model.phase() != Phase::Finished || m_hasCheered || view().isSettling()
        || !deservesCheers(m_model.game(), status()))
        return;
    m_hasCheered = true;
    view().celebrate();
    if (m_model.game().outcome() != Outcome::Won) // a win has a sound of its own
        m_sound->playFanfare();
}

void PlayPanel::introduceAllBut(const QStringList &known)
{
    m_knownThings = known;
    beginGame();
}

void PlayPanel::tryVolume(int percent)
{
    m_sound->setVolume(percent);
    m_sound->playSample();
}

bool PlayPanel::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate || type == QEvent::WindowBlocked)
        pause();
    if (type == QEvent::WindowActivate && underMouse())
        m_activationInstant = m_model.clock().now();
    if (type == QEvent::Show)
        m_noteInstant = m_model.clock().now();
    if (type == QEvent::Resize)
        m_noteRoom->setFixedHeight(0);
    const bool isHandled = BoardPanel::event(event);
    // The keyboard's layout may have changed, or the size of everything.
    if (type == QEvent::WindowActivate || type == QEvent::Show || type == QEvent::Resize)
        refresh();
    return isHandled;
}

bool PlayPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // Qt would move the focus on Tab before the panel heard of it.
    if (event->type() == QEvent::KeyPress && !m_picker->isHidden()
        && m_model.phase() != Phase::Finished) {
        auto *press = static_cast<QKeyEvent *>(event);
        if (const std::optional<Command> command = keyMap().commandFor(*press);
            command && std::holds_alternative<command::NextSnake>(*command)) {
            keyPressEvent(press);
            return true;
        }
    }
    if (event->type() == QEvent::FocusOut) // also to a menu
        pause();
    else if (event->type() == QEvent::Resize) // once the view has placed the board
        QMetaObject::invokeMethod(this, &PlayPanel::placeCards, Qt::QueuedConnection);
    return false;
}

void PlayPanel::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Command> command = keyMap().commandFor(*event);
    const auto *step = command ? std::get_if<command::Puzzle>(&*command) : nullptr;
    const bool steers = command && std::holds_alternative<command::Steer>(*command);
    // In a puzzle a held key repeats, at a pace that the eye can follow. It never buys a hint,
    // and never goes on to steer the snake that takes over from one that has left.
    constexpr Millis repeatPace = 110ms;
    const bool steersOn = steers && m_model.snakeOf(0) == m_snakeAtLastKey;
    const bool mayRepeat = m_model.isPuzzle()
                           && (steersOn || (step && *step != command::Puzzle::Hint))
                           && m_model.clock().now() >= m_lastKeyInstant + repeatPace;
    if (m_repeats.isRepeat(*event) && !mayRepeat) {
        event->setAccepted(command.has_value());
        return;
    }
    m_lastKeyInstant = m_model.clock().now();
    m_snakeAtLastKey = m_model.snakeOf(0);
    const std::optional<Direction> arrow = directionOfArrow(event->key());
    if (arrow && m_model.game().isOver() && !view().hasFocus()) {
        focusNearest(*arrow);
    } else if (command) {
        if (steers)
            view().setFocus();
        obey(*command);
    } else {
        BoardPanel::keyPressEvent(event);
    }
}

void PlayPanel::keyReleaseEvent(QKeyEvent *event)
{
    m_repeats.noteRelease(*event);
    event->ignore();
}

void PlayPanel::refresh()
{
    m_coach.setLevelHasWords(!status().plan.level.hint.trimmed().isEmpty());
    m_coach.setWatchesForDeadEnds(settings().showsDeadEnds);
    m_sound->setVolume(settings().muted ? 0 : settings().volume);
    m_sound->setReducedMotion(settings().reducedMotion);
    setTitle(titleFor(m_model, status()));
    if (m_model.isMoving())
        cornerButton().setPicture(ButtonIcon::Pause, tr("Pause", "button"));
    else
        cornerButton().setPicture(ButtonIcon::Back, tr("Back"));
    showSnakes();
    showNote();
    showResult();
    placeCards();
}

/// A hint's arrow is in sight only while its snake is the active one.
void PlayPanel::showSnakes()
{
    const int active = m_model.snakeOf(0);
    view().setActiveSnake(m_model.isPuzzle() ? std::optional(active) : std::nullopt);
    m_picker->showSnakes(view().theme());
    const std::vector<Move> &solution = m_coach.advice().solution.moves;
    const bool showsMove =
        m_coach.hint() == PuzzleCoach::Hint::Step && solution.front().snake == active;
    view().setHint(showsMove ? std::optional(solution.front().direction) : std::nullopt);
}

/// A level that has something to say says it under the board, where it hides nothing. The note
/// stays there in play, so that the board never moves.
bool PlayPanel::isNoteUnderBoard() const
{
    const GamePlan &plan = status().plan;
    return m_model.isPuzzle()
           || (!plan.isMatch() && (plan.pack || !plan.level.comment.trimmed().isEmpty()));
}

QAction *PlayPanel::noteAction() const
{
    const Phase phase = m_model.phase();
    if (phase == Phase::Waiting && status().missesOutOnStars())
        return m_offers.playForStars;
    if (m_model.isPuzzle())
        return hasLinkedReplay(status().plan.level) && !isLostPuzzle() ? m_offers.linkedReplay
                                                                       : nullptr;
    return phase == Phase::Paused ? m_resume : nullptr;
}

void PlayPanel::showNote()
{
    const Phase phase = m_model.phase();
    const bool isPuzzle = m_model.isPuzzle();
    if (isLostPuzzle() && view().isSettling()) // the fall tells it first
        return;
    const bool isUnderBoard = isNoteUnderBoard();
    Caption caption = isPuzzle ? puzzleCaption(m_model.game(), status(), m_coach)
                               : captionFor(m_model, status(), keyMap());
    if (caption.headline.isEmpty() && isUnderBoard)
        caption = levelCaption(m_model.game(), status());
    if (view().showsWholeBoard() && hasWholeBoardKey())
        caption.detail += u' ' + tr("M follows the snake.");
    else if (view().isFollowing() && hasWholeBoardKey())
        caption.detail += u' ' + tr("M shows the whole board.");

    m_noteRoom->setVisible(isUnderBoard);
    // With reduced motion the board shows no numbers, and the note counts instead.
    const bool boardCounts = phase == Phase::Playing && m_model.count() > 0
                             && !settings().reducedMotion && !isUnderBoard;
    if (caption.headline.isEmpty() || phase == Phase::Finished || boardCounts) {
        m_note->hide();
        return;
    }
    const bool isOpening = (isUnderBoard || phase == Phase::Waiting) && !isLostPuzzle();
    m_note->setWide(isUnderBoard);
    m_note->showCaption(caption);
    m_note->showLegend(std::span(m_newThings).first(isOpening ? m_newThings.size() : 0),
                       view().theme(), m_model.game().level());
    QAction *action = noteAction();
    m_note->setAction(action, action != m_offers.linkedReplay); // which gives the solution away
    m_note->show();
}

void PlayPanel::showResult()
{
    if (m_model.phase() != Phase::Finished || m_isCardPutAway || view().isSettling()) {
        m_card->hide();
        return;
    }
    const Game &game = m_model.game();
    const ResultText text = resultTextFor(game, status());
    const bool won = game.outcome() == Outcome::Won;
    const bool hasLastSeconds = !won && !m_model.isPuzzle() && game.time() > 5s; // or it is Watch
    QList<QAction *> others{text.offersRetry ? m_retry : nullptr,
                            m_offers.lastSeconds ? m_watch : nullptr,
                            hasLastSeconds ? m_offers.lastSeconds : nullptr,
                            won && status().missesOutOnStars() ? m_offers.playForStars : nullptr,
                            hasLinkedReplay(status().plan.level) ? m_offers.linkedReplay : nullptr};
    if (won && status().plan.isGenerated())
        others.append(m_offers.keepPuzzle);
    others.removeAll(nullptr);
    m_card->showResult(text, view().theme(), others);
    m_card->standings().setVisible(status().plan.isMatch());
    if (status().plan.isMatch())
        m_card->standings().showRound(game, status(), view().theme());
    if (m_card->isHidden() && !settings().reducedMotion)
        m_card->countStarsUp();
    m_card->show();
    m_card->raise();
}

void PlayPanel::placeCards()
{
    if (!isVisible()) // measuring them now would load fonts at a scale that is never shown
        return;
    const int margin = scaled(*this, 8);
    const bool isUnderBoard = isNoteUnderBoard();
    if (isUnderBoard && !m_note->isHidden()) {
        // The room only ever grows in a game, so that a shorter hint does not move the board.
        const QSize size = m_note->sizeWithin(width() - 2 * margin);
        const int room = std::max(m_noteRoom->minimumHeight(), size.height() + margin);
        m_noteRoom->setFixedHeight(room);
        m_note->setGeometry((width() - size.width()) / 2, height() - room, size.width(),
                            room - margin);
    }
    const QRect area = cardArea(margin);
    if (!m_card->isHidden()) {
        m_card->placeIn(area, sightsOf(view(), m_model.game()), area.center());
    } else if (!m_note->isHidden() && !isUnderBoard) {
        m_note->placeIn(area, sightsOf(view(), m_model.game()), {area.center().x(), area.bottom()});
    }
    emit cardsPlaced();
}

void PlayPanel::placeNotice(BoardCard &notice) const
{
    constexpr int cardWeight = 2000; // more than a head
    std::vector<BoardCard::Sight> sights = sightsOf(view(), m_model.game());
    if (!m_card->isHidden())
        sights.push_back({m_card->geometry(), cardWeight});
    if (!m_note->isHidden() && !isNoteUnderBoard())
        sights.push_back({m_note->geometry(), cardWeight});
    else if (!m_note->isHidden())
        sights.push_back({view().geometry(), 2 * cardWeight});
    for (const Button *button : findChildren<Button *>()) {
        if (button->isVisibleTo(this))
            sights.push_back({{button->mapTo(this, QPoint()), button->size()}, cardWeight});
    }
    const QRect area = cardArea(scaled(*this, 2));
    notice.placeIn(area, sights, {area.center().x(), area.bottom()});
    // Half a sentence must not stick out from under it.
    const QRect note = m_note->isHidden() || noteAction() ? QRect() : m_note->geometry();
    if (notice.geometry().intersects(note) && notice.width() < note.width())
        notice.setGeometry(note.x(), notice.y(), note.width(), notice.height());
}

QRect PlayPanel::cardArea(int margin) const
{
    return QRect(view().pos(), rect().bottomRight()) - (QMargins() + margin);
}

} // namespace qsnake
