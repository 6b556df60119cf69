#include "ui/board/game_view.h"

#include "core/text.h"
#include "ui/board/snake_art.h"

#include <QKeyEvent>
#include <QScreen>

namespace qsnake {
namespace {

QPointF centreOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

/// A crash at an edge is marked on the edge, since there is no room beyond it.
QPointF crashPlace(const Crash &crash, QSize board)
{
    constexpr double inset = 0.15;
    const QPointF centre = centreOf(crash.cell);
    return {std::clamp(centre.x(), inset, board.width() - inset),
            std::clamp(centre.y(), inset, board.height() - inset)};
}

} // namespace

GameView::GameView(const GameModel &model, QWidget *parent)
    : BoardView(parent)
    , m_model(model)
{
    setInteractive(false);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &GameView::showFrame);
    connect(&model, &GameModel::gameReplaced, this, &GameView::showGame);
    connect(&model, &GameModel::advanced, this, &GameView::showEvents);
    connect(&model, &GameModel::steered, this, &GameView::showFrame);
    connect(&model, &GameModel::phaseChanged, this, &GameView::showPhase);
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
    m_marks.clear();
    m_markItems.clear();
    m_lastMeals = {};
    m_settledTime = m_model.game().time();
    setPicture(pictureOf(m_model.game(), theme().snakeShape));
    showFrame();
}

void GameView::showPhase(Phase phase)
{
    if (phase != Phase::Playing)
        m_settledTime = m_model.game().time();
    showFrame();
}

void GameView::showEvents(const Events &events)
{
    const Game &game = m_model.game();
    const Millis now = m_model.clock().now();
    for (const Event &event : events) {
        if (const auto *moved = std::get_if<event::Moved>(&event)) {
            m_lastMeals.at(moved->snake).reset();
            for (const Cell cell : cellsNearEnds(game.snakes()[moved->snake]))
                refreshTile(cell);
        } else if (const auto *ate = std::get_if<event::Ate>(&event)) {
            m_lastMeals.at(ate->snake) = ate->food.kind;
            const bool boosts = ate->food.kind == FoodKind::Speed;
            addEffect(std::make_unique<Effect>(boosts ? Effect::Kind::Boost : Effect::Kind::Meal,
                                               theme().food(ate->food.kind), now,
                                               u"+%1"_s.arg(ate->points), theme().text),
                      centreOf(ate->food.cell));
        } else if (const auto *reversed = std::get_if<event::Reversed>(&event)) {
            addEffect(std::make_unique<Effect>(Effect::Kind::Reversal,
                                               theme().food(FoodKind::Reverse), now),
                      centreOf(game.snakes()[reversed->snake].body.head().cell));
        } else if (const auto *crashed = std::get_if<event::Crashed>(&event)) {
            for (const Segment &segment : game.snakes()[crashed->snake].body)
                refreshTile(segment.cell);
            addEffect(std::make_unique<Effect>(Effect::Kind::Crash, theme().danger, now),
                      crashPlace(crashed->crash, game.terrain().size()));
        } else {
            refreshTile(std::get<event::FoodAppeared>(event).food.cell);
        }
    }
    m_frameTimer.stop(); // this is a frame, so the next one is a whole period away
    showFrame();
}

void GameView::refreshTile(Cell cell)
{
    setTile(cell, floorTileOf(m_model.game(), cell, theme().snakeShape));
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
    const std::vector<Snake> &snakes = m_model.game().snakes();
    std::vector<SnakePiece> pieces;
    bool gliding = false;
    for (int index = 0; index < std::ssize(snakes); ++index) {
        const Glide glide{glideProgress(snakes[index]), m_lastMeals.at(index)};
        appendPieces(pieces, snakes[index], index, theme().snakeShape, glide);
        gliding = gliding || glide.progress < 1;
    }
    setPieces(std::move(pieces));
    showMarks();

    const Millis now = m_model.clock().now();
    std::erase_if(m_effects, [now](const auto &effect) { return !effect->advanceTo(now); });

    const bool aboutToResume = m_model.phase() == Phase::Playing && !m_model.isTimeRunning();
    if (!gliding && !aboutToResume && m_effects.empty())
        m_frameTimer.stop();
    else if (!m_frameTimer.isActive())
        m_frameTimer.start(qFloor(1000 / std::max(screen()->refreshRate(), 60.0)));
}

double GameView::glideProgress(const Snake &snake) const
{
    if (m_reducedMotion || theme().snakeShape == SnakeShape::Squares || !snake.isAlive()
        || snake.holding || snake.lastMove <= m_settledTime) {
        return 1;
    }
    // A sliding head arrives early and then waits, as in the game that it comes from.
    constexpr Millis longestSlide = 150ms;
    Millis duration = snake.due - snake.lastMove;
    if (theme().snakeShape == SnakeShape::SlidingHead)
        duration = std::min(duration, longestSlide);
    // Counting the current millisecond lets a glide end just as the next move is due.
    return std::min(std::chrono::duration<double>(m_model.time() - snake.lastMove + 1ms) / duration,
                    1.0);
}

void GameView::showMarks()
{
    std::vector<Mark> marks;
    const std::vector<Snake> &snakes = m_model.game().snakes();
    for (int index = 0; index < std::ssize(snakes); ++index) {
        const Snake &snake = snakes[index];
        const bool standsStill = !m_model.isTimeRunning() || snake.holding;
        if (snake.onBoard ? standsStill : m_model.game().isOver())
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
    const Game &game = m_model.game();
    if (mark.crash) {
        addMarkItem(std::make_unique<CrashMark>(theme().danger),
                    crashPlace(*mark.crash, game.terrain().size()));
    }
    if (!game.snakes()[mark.snake].onBoard)
        return;

    const bool onHead = theme().snakeShape == SnakeShape::Squares;
    const QColor body = snakeColor(theme(), mark.snake, mark.crash.has_value());
    const QColor color = onHead ? contrastingColor(body) : theme().text;
    addMarkItem(std::make_unique<HeadingArrow>(mark.heading, color,
                                               onHead ? body : theme().surround, onHead),
                centreOf(mark.cell));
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
