#include "ui/board/game_view.h"

#include "core/text.h"
#include "ui/board/minimap.h"
#include "ui/board/snake_art.h"
#include "ui/board/snake_life.h"
#include "ui/common/game_words.h"

#include <QKeyEvent>
#include <QScreen>

namespace qsnake {

GameView::GameView(const GameFeed &feed, QWidget *parent)
    : BoardView(parent)
    , m_feed(feed)
    , m_minimap(new Minimap(*this))
{
    setInteractive(false);
    connect(&m_pacer, &FramePacer::ticked, this, &GameView::showFrame);
    m_minimap->setCorner(Qt::TopRightCorner);
    m_minimap->setAttribute(Qt::WA_TransparentForMouseEvents); // a click there steers too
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

void GameView::setMatch(const Match &match, int loneColor)
{
    setSnakeColors(match.snakes() == 1 ? Match::colorsBeginningWith(loneColor) : match.colors);
    if (std::exchange(m_match, match) == match)
        return;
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
    const QRectF board = stage();
    for (int burst = 0; burst < bursts; ++burst) {
        auto effect = std::make_unique<Effect>(Effect::Kind::Boost, theme().foods.at(burst % 3),
                                               m_feed.clock().now() + burst * 110ms);
        effect->setScale(std::max(board.width(), board.height()) / 20.0);
        const double across = 0.15 + 0.7 * std::fmod(burst * goldenStep, 1);
        const double down = 0.15 + 0.7 * (burst * 5 % bursts) / bursts;
        addEffect(std::move(effect),
                  board.topLeft() + QPointF(across * board.width(), down * board.height()));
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
    m_memories = {};
    m_settledTime = m_feed.game().time();
    setPicture(pictureOf(m_feed.game(), snakeShape()));
    m_portalViewPainter.reset();
    placeCamera();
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
    // A move between two frames waits for the next, or there would be more than the screen shows.
    if (m_pacer.isRunning())
        holdChanges();
    for (const Event &event : events)
        std::visit([this](const auto &happened) { depict(happened); }, event);
    showSnakes();
    if (!m_pacer.isRunning() || m_feed.phase() != Phase::Playing)
        showFrame();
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
    if (const Game *ghost = m_feed.ghost(); ghost && ghost->board().hasSnake(cell)) {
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
    const bool snakesMove = showSnakes();
    if (m_camera)
        lookAt(m_camera->follow(headPlace()), m_camera->repeats());
    showChanges();
    showBonus();
    showMarks();

    const Millis now = m_feed.clock().now();
    std::erase_if(m_effects, [now](const auto &effect) { return !effect->advanceTo(now); });

    const bool aboutToResume = m_feed.phase() == Phase::Playing && !m_feed.isTimeRunning();
    if (snakesMove || aboutToResume || !m_effects.empty())
        m_pacer.requestFrame(screen()->refreshRate());
    else
        m_pacer.stop();
}

bool GameView::showSnakes()
{
    const Game &game = m_feed.game();
    std::vector<SnakePiece> pieces;
    std::vector<Flourish> flourishes;
    bool anyMoves = false;
    for (int index = 0; index < std::ssize(game.snakes()); ++index) {
        const Snake &snake = game.snakes()[index];
        const Memory &memory = m_memories.at(index);
        const bool lives = snakeShape() == SnakeShape::Living && snake.onBoard;
        Glide glide{glideProgress(snake), memory.meal};
        const bool glides = isGliding(snake);
        if (lives && glides)
            appendFlourishes(flourishes, game, index, glide, memory.mealMoves);

        const Millis sinceCrash =
            memory.crashInstant ? m_feed.clock().now() - *memory.crashInstant : dazeTime;
        const bool isDazed = lives && sinceCrash < dazeTime;
        if (isDazed) {
            glide.recoil = recoilAfter(sinceCrash);
            flourishes.push_back(dazeOf(snake, sinceCrash));
        }
        appendPieces(pieces, game, index, snakeShape(), glide);
        anyMoves = anyMoves || glides || isDazed;
    }
    setPieces(std::move(pieces), std::move(flourishes));
    return anyMoves;
}

SnakeShape GameView::snakeShape() const
{
    return m_reducedMotion && isSmooth(theme().snakeShape) ? SnakeShape::Smooth
                                                           : theme().snakeShape;
}

/// A smooth snake in play goes from one glide into the next, though each ends a moment early.
bool GameView::isGliding(const Snake &snake) const
{
    return glideProgress(snake) < 1
           || (isSmooth(theme().snakeShape) && !m_feed.game().rules().turnBased
               && m_feed.isTimeRunning() && canGlide(snake));
}

bool GameView::canGlide(const Snake &snake) const
{
    return !m_reducedMotion && theme().snakeShape != SnakeShape::Squares && snake.isAlive()
           && !snake.holding && !snake.blocked && snake.lastMove > m_settledTime;
}

double GameView::glideProgress(const Snake &snake) const
{
    if (!canGlide(snake))
        return 1;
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
        const QPointF place = crashPlace(mark.crash->cell);
        const bool sparesFace =
            theme().snakeShape == SnakeShape::Living && game.snakes()[mark.snake].onBoard;
        addMarkItem(std::make_unique<CrashMark>(
                        mark.heading, theme().danger,
                        sparesFace ? std::optional(centreOf(mark.cell) - place) : std::nullopt),
                    place);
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

QPointF GameView::crashPlace(Cell obstacle) const
{
    const QSize board = picture().tiles.size();
    const QPointF centre = centreOf(obstacle);
    return {std::clamp<double>(centre.x(), 0, board.width()),
            std::clamp<double>(centre.y(), 0, board.height())};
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
