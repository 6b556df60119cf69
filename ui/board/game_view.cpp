#include "ui/board/game_view.h"

#include "core/text.h"
#include "ui/board/piece_art.h"
#include "ui/board/snake_art.h"
#include "ui/common/game_words.h"

#include <QKeyEvent>
#include <QScreen>

namespace qsnake {
namespace {

QPointF centreOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

/// A crash at an edge is marked on the edge, since there is no room beyond it.
QPointF crashPlace(Cell obstacle, QSize board)
{
    const QPointF centre = centreOf(obstacle);
    return {std::clamp<double>(centre.x(), 0, board.width()),
            std::clamp<double>(centre.y(), 0, board.height())};
}

} // namespace

GameView::GameView(const GameFeed &feed, QWidget *parent)
    : BoardView(parent)
    , m_feed(feed)
{
    setInteractive(false);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &GameView::showFrame);
    connect(&feed, &GameFeed::gameReplaced, this, &GameView::showGame);
    connect(&feed, &GameFeed::advanced, this, &GameView::showEvents);
    connect(&feed, &GameFeed::ghostMoved, this, &GameView::showGhostMove);
    connect(&feed, &GameFeed::steered, this, &GameView::showFrame);
    connect(&feed, &GameFeed::phaseChanged, this, &GameView::showPhase);
    connect(this, &BoardView::themeChanged, this, &GameView::showGame);
    connect(this, &BoardView::cellSizeChanged, this, [this] {
        m_marks.clear();
        showMarks();
    });
    showGame();
}

void GameView::setReducedMotion(bool reduced)
{
    if (std::exchange(m_reducedMotion, reduced) != reduced)
        showGame();
}

void GameView::setMatch(const Match &match)
{
    if (std::exchange(m_match, match) == match)
        return;
    setSnakeColors(match.colors);
    m_marks.clear();
    m_markItems.clear();
    showMarks();
}

void GameView::setHint(std::optional<Direction> move)
{
    m_hint.reset();
    if (!move)
        return;
    m_hint = std::make_unique<HeadingArrow>(*move, theme().text, theme().surround, false);
    m_hint->setPos(centreOf(m_feed.game().snakes().front().body.head().cell));
    scene()->addItem(m_hint.get());
}

void GameView::celebrate()
{
    constexpr int bursts = 12;
    constexpr double goldenStep = 0.618;
    const QSize board = m_feed.game().terrain().size();
    for (int burst = 0; burst < bursts; ++burst) {
        auto effect = std::make_unique<Effect>(Effect::Kind::Boost, theme().foods.at(burst % 3),
                                               m_feed.clock().now() + burst * 110ms);
        effect->setScale(std::max(board.width(), board.height()) / 20.0);
        const double across = 0.15 + 0.7 * std::fmod(burst * goldenStep, 1);
        const double down = 0.15 + 0.7 * (burst * 5 % bursts) / bursts;
        addEffect(std::move(effect), {across * board.width(), down * board.height()});
    }
    showFrame();
}

void GameView::remark(const QString &words, const QColor &color)
{
    const Cell head = m_feed.game().snakes().front().body.head().cell;
    auto effect =
        std::make_unique<Effect>(Effect::Kind::Words, color, m_feed.clock().now(), words, color);
    effect->setScale(1.4);
    addEffect(std::move(effect), centreOf(head) + QPointF(0, head.y < 3 ? 3 : -0.6));
}

// QGraphicsView would scroll with the arrows. They are for the window, which steers.
void GameView::keyPressEvent(QKeyEvent *event)
{
    event->ignore();
}

void GameView::keyReleaseEvent(QKeyEvent *event)
{
    event->ignore();
}

void GameView::showGame()
{
    m_effects.clear();
    m_hint.reset();
    m_bonusRing.reset();
    m_marks.clear();
    m_markItems.clear();
    m_lastMeals = {};
    m_settledTime = m_feed.game().time();
    setPicture(pictureOf(m_feed.game(), theme().snakeShape));
    if (const Game *ghost = m_feed.ghost()) {
        for (const Segment &segment : ghost->snakes().front().body)
            refreshTile(segment.cell);
    }
    showFrame();
}

void GameView::showGhostMove()
{
    for (const Cell cell : cellsNearEnds(m_feed.ghost()->snakes().front()))
        refreshTile(cell);
}

void GameView::showPhase(Phase phase)
{
    if (phase != Phase::Playing)
        m_settledTime = m_feed.game().time();
    showFrame();
}

void GameView::showEvents(const Events &events)
{
    for (const Event &event : events)
        std::visit([this](const auto &happened) { depict(happened); }, event);
    m_frameTimer.stop(); // this is a frame, so the next one is a whole period away
    showFrame();
}

void GameView::depict(const event::Moved &moved)
{
    m_lastMeals.at(moved.snake).reset();
    for (const Cell cell : cellsNearEnds(m_feed.game().snakes()[moved.snake]))
        refreshTile(cell);
}

void GameView::depict(const event::Ate &ate)
{
    m_lastMeals.at(ate.snake) = ate.food.kind;
    const FoodInfo &food = infoOf(ate.food.kind);
    addEffect(std::make_unique<Effect>(food.boosts || !food.isMeal ? Effect::Kind::Boost
                                                                   : Effect::Kind::Meal,
                                       theme().food(food.kind), m_feed.clock().now(),
                                       u"+%1"_s.arg(ate.points), theme().text),
              centreOf(ate.food.cell));
}

void GameView::depict(const event::Reversed &reversed)
{
    if (m_feed.game().rules().turnBased) // there is no hold, and still nothing glides
        m_settledTime = m_feed.game().time();
    addEffect(std::make_unique<Effect>(Effect::Kind::Reversal, theme().food(FoodKind::Reverse),
                                       m_feed.clock().now()),
              centreOf(m_feed.game().snakes()[reversed.snake].body.head().cell));
}

void GameView::depict(const event::Crashed &crashed)
{
    const Game &game = m_feed.game();
    for (const Segment &segment : game.snakes()[crashed.snake].body)
        refreshTile(segment.cell);
    addEffect(std::make_unique<Effect>(Effect::Kind::Crash, theme().danger, m_feed.clock().now()),
              crashPlace(crashed.crash.cell, game.terrain().size()));
}

void GameView::depict(const event::FoodAppeared &appeared)
{
    refreshTile(appeared.food.cell);
}

void GameView::depict(const event::FoodVanished &vanished)
{
    refreshTile(vanished.cell);
}

void GameView::depict(const event::WallRose &wall)
{
    refreshTile(wall.cell);
    const QColor floor = theme().floor.at((wall.cell.x + wall.cell.y) % 2);
    addEffect(std::make_unique<Effect>(Effect::Kind::Rise, floor, m_feed.clock().now(), QString(),
                                       theme().wall),
              centreOf(wall.cell));
}

void GameView::depict(const event::Bumped &bumped)
{
    depict(event::Moved{bumped.snake}); // it may have lost a cell
    if (!bumped.isNew)
        return;
    const Snake &snake = m_feed.game().snakes()[bumped.snake];
    const Cell head = snake.body.head().cell;
    addEffect(std::make_unique<Effect>(Effect::Kind::Bump, theme().text, m_feed.clock().now()),
              (centreOf(head) + centreOf(adjacent(head, bumped.direction))) / 2);
}

void GameView::depict(const event::Countdown &countdown)
{
    if (countdown.secondsLeft == 0)
        return;
    const QSize board = m_feed.game().terrain().size();
    const double scale = std::max(board.width(), board.height()) / 6.0;
    auto effect =
        std::make_unique<Effect>(Effect::Kind::Words, theme().danger, m_feed.clock().now(),
                                 QLocale().toString(countdown.secondsLeft), theme().danger);
    effect->setScale(scale);
    addEffect(std::move(effect), {board.width() / 2.0, 1.5 * scale});
}

void GameView::depict(const event::Shrank &shrank)
{
    flash({&shrank.lost, 1}, Effect::Kind::Bump, theme().food(FoodKind::Shrink));
}

void GameView::depict(const event::KeyTaken &taken)
{
    flash({&taken.key.cell, 1}, Effect::Kind::Boost, pieceColor(taken.key.colour));
    depict(event::DoorsMoved{taken.key.colour, true});
}

void GameView::depict(const event::CratePushed &push)
{
    const bool arrives = (*m_feed.game().pieces())[push.to].fixture == PieceKind::Plate;
    flash({&push.to, 1}, push.sinks || arrives ? Effect::Kind::Meal : Effect::Kind::Bump,
          crateColor);
}

void GameView::depict(const event::FloorFell &fall)
{
    flash({&fall.cell, 1}, Effect::Kind::Meal, theme().wall);
}

void GameView::depict(const event::DoorsMoved &doors)
{
    flash(m_feed.game().pieces()->layout().doors.at(static_cast<std::size_t>(doors.colour)),
          doors.areOpen ? Effect::Kind::Meal : Effect::Kind::Bump, pieceColor(doors.colour));
}

void GameView::depict(const event::ExitsChanged &exits)
{
    flash(m_feed.game().pieces()->layout().exits,
          exits.areOpen ? Effect::Kind::Boost : Effect::Kind::Bump, pieceColor(Colour::Yellow));
}

void GameView::flash(std::span<const Cell> cells, Effect::Kind kind, const QColor &color)
{
    constexpr std::size_t mostEffects = 32;
    for (const Cell cell : cells) {
        refreshTile(cell);
        if (m_effects.size() < mostEffects)
            addEffect(std::make_unique<Effect>(kind, color, m_feed.clock().now()), centreOf(cell));
    }
}

void GameView::showBonus()
{
    const std::optional<Bonus> &bonus = m_feed.game().bonus();
    if (!bonus) {
        m_bonusRing.reset();
        return;
    }
    if (!m_bonusRing) {
        m_bonusRing = std::make_unique<BonusRing>(theme().food(FoodKind::Bonus));
        scene()->addItem(m_bonusRing.get());
    }
    m_bonusRing->setPos(centreOf(bonus->cell));
    m_bonusRing->setShareLeft(std::chrono::duration<double>(bonus->expires - m_feed.time())
                              / (bonus->expires - bonus->appeared));
}

void GameView::refreshTile(Cell cell)
{
    TileKey tile = floorTileOf(m_feed.game(), cell, theme().snakeShape);
    if (const Game *ghost = m_feed.ghost(); ghost && ghost->occupancy().hasSnake(cell)) {
        const bool isHead = ghost->snakes().front().body.head().cell == cell;
        tile.ghost = isHead ? TileKey::Ghost::Head : TileKey::Ghost::Body;
    }
    setTile(cell, tile);
}

void GameView::addEffect(std::unique_ptr<Effect> effect, QPointF place)
{
    if (m_reducedMotion)
        return;
    effect->setPos(place);
    scene()->addItem(effect.get());
    m_effects.push_back(std::move(effect));
}

void GameView::showFrame()
{
    const std::vector<Snake> &snakes = m_feed.game().snakes();
    std::vector<SnakePiece> pieces;
    bool gliding = false;
    for (int index = 0; index < std::ssize(snakes); ++index) {
        const Glide glide{glideProgress(snakes[index]), m_lastMeals.at(index)};
        appendPieces(pieces, snakes[index], index, theme().snakeShape, glide);
        gliding = gliding || glide.progress < 1;
    }
    setPieces(std::move(pieces));
    showBonus();
    showMarks();

    const Millis now = m_feed.clock().now();
    std::erase_if(m_effects, [now](const auto &effect) { return !effect->advanceTo(now); });

    const bool aboutToResume = m_feed.phase() == Phase::Playing && !m_feed.isTimeRunning();
    if (!gliding && !aboutToResume && m_effects.empty())
        m_frameTimer.stop();
    else if (!m_frameTimer.isActive())
        m_frameTimer.start(qFloor(1000 / std::max(screen()->refreshRate(), 60.0)));
}

double GameView::glideProgress(const Snake &snake) const
{
    if (m_reducedMotion || theme().snakeShape == SnakeShape::Squares || !snake.isAlive()
        || snake.holding || snake.blocked || snake.lastMove <= m_settledTime) {
        return 1;
    }
    // A sliding head arrives early and then waits, as in the game that it comes from.
    constexpr Millis longestSlide = 150ms;
    const Rules &rules = m_feed.game().rules();
    Millis duration = rules.turnBased ? rules.intervalAfter(0) : snake.due - snake.lastMove;
    if (theme().snakeShape == SnakeShape::SlidingHead)
        duration = std::min(duration, longestSlide);
    // Counting the current millisecond lets a glide end just as the next move is due.
    return std::min(std::chrono::duration<double>(m_feed.time() - snake.lastMove + 1ms) / duration,
                    1.0);
}

void GameView::showMarks()
{
    std::vector<Mark> marks;
    const std::vector<Snake> &snakes = m_feed.game().snakes();
    for (int index = 0; index < std::ssize(snakes); ++index) {
        const Snake &snake = snakes[index];
        const bool standsStill = !m_feed.isTimeRunning() || snake.holding;
        if (!m_feed.game().rules().turnBased
            && (snake.onBoard ? standsStill : m_feed.game().isOver()))
            marks.push_back({index, snake.body.head().cell, snake.nextHeading(), snake.crash});
    }
    if (marks == m_marks)
        return;

    m_markItems.clear();
    m_marks = std::move(marks);
    for (const Mark &mark : m_marks)
        addMarkItems(mark);
}

void GameView::addMarkItems(const Mark &mark)
{
    const Game &game = m_feed.game();
    if (mark.crash) {
        addMarkItem(std::make_unique<CrashMark>(mark.heading, theme().danger),
                    crashPlace(mark.crash->cell, game.terrain().size()));
        return;
    }

    const bool onHead = theme().snakeShape == SnakeShape::Squares;
    const QColor body = snakeColor(theme(), mark.snake, false);
    const QColor color = onHead ? contrastingColor(body) : theme().text;
    addMarkItem(std::make_unique<HeadingArrow>(mark.heading, color,
                                               onHead ? body : theme().surround, onHead),
                centreOf(mark.cell));

    const GameSetup &setup = game.setup();
    if (setup.snakeCount() > 1 && mark.snake < setup.players && !game.isOver()) {
        // Above the head, unless the arrow or the edge is there.
        const bool below = mark.heading == Direction::Up || mark.cell.y == 0;
        addMarkItem(std::make_unique<NameTag>(snakeName(m_match, mark.snake), body),
                    centreOf(adjacent(mark.cell, below ? Direction::Down : Direction::Up)));
    }
}

void GameView::addMarkItem(std::unique_ptr<QGraphicsItem> item, QPointF place)
{
    // On a huge board the marks keep a size at which they can be found.
    constexpr double smallestMark = 18;
    item->setScale(std::max(1.0, smallestMark * devicePixelRatioF() / cellSize()));
    item->setPos(place);
    scene()->addItem(item.get());
    m_markItems.push_back(std::move(item));
}

} // namespace qsnake
