#include "ui/board/game_view.h"

#include "core/overloaded.h"
#include "core/text.h"
#include "ui/board/sky_art.h"
#include "ui/board/snake_art.h"
#include "ui/common/game_words.h"

#include <QKeyEvent>
#include <QScreen>

namespace qsnake {
namespace {

/// The cells whose tiles may look different after an event. `game` is as the event left it.
std::vector<Cell> cellsChangedBy(const Event &event, const Game &game)
{
    using Changed = std::vector<Cell>;
    const auto bodyOf = [&game](int snake) {
        Changed cells;
        for (const Segment &segment : game.snakes()[snake].body)
            cells.push_back(segment.cell);
        return cells;
    };
    const Overloaded changedBy{
        [&](const event::Moved &moved) { return cellsNearEnds(game.snakes()[moved.snake]); },
        [&](const event::Bumped &bumped) { return cellsNearEnds(game.snakes()[bumped.snake]); },
        [&](const event::Crashed &crashed) { return bodyOf(crashed.snake); },
        [&](const event::Reversed &reversed) { return bodyOf(reversed.snake); },
        [&](const event::CameBack &back) { return bodyOf(back.snake); },
        [](const event::FoodAppeared &appeared) { return Changed{appeared.food.cell}; },
        [](const event::FoodVanished &vanished) { return Changed{vanished.cell}; },
        [](const event::WallRose &wall) { return Changed{wall.cell}; },
        [](const event::Shrank &shrank) { return Changed{shrank.lost}; },
        [](const event::CratePushed &push) { return Changed{push.to}; },
        [](const event::FloorFell &fall) { return Changed{fall.cell}; },
        [&](const event::KeyTaken &taken) {
            Changed cells = game.layout().cellsOf(PieceKind::Door, taken.key.colour);
            cells.push_back(taken.key.cell);
            return cells;
        },
        [&](const event::DoorsMoved &doors) {
            return game.layout().cellsOf(PieceKind::Door, doors.colour);
        },
        [&](const event::ExitsChanged &) { return game.layout().cellsOf(PieceKind::Exit); },
        // The Moved that comes with it covers its cell.
        [](const event::Ate &) { return Changed(); },
        // These change no cell.
        [](const event::ComebackPlaced &) { return Changed(); },
        [](const event::Split &) { return Changed(); },
        [](const event::Countdown &) { return Changed(); },
        // A side view is drawn anew for each move.
        [](const event::BodyShifted &) { return Changed(); },
        [](const event::PortalBlocked &) { return Changed(); },
        [](const event::SnakeLeft &) { return Changed(); },
        [](const event::CrateGone &) { return Changed(); },
    };
    return std::visit(changedBy, event);
}

} // namespace

GameView::GameView(const GameFeed &feed, QWidget *parent)
    : BoardView(parent)
    , m_feed(feed)
{
    setInteractive(false);
    setDimsSurroundings(false);
    connect(&m_pacer, &FramePacer::ticked, this, &GameView::showFrame);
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

QColor GameView::colorBelow() const
{
    return picture().side ? Surf::deepColor(landscapeOf(theme())) : theme().surround;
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

void GameView::setActiveSnake(std::optional<int> snake)
{
    m_gravity.setActiveSnake(snake);
    if (picture().side && m_feed.game().gravity())
        showFrame();
}

void GameView::setHint(std::optional<Direction> move)
{
    m_hint.reset();
    if (!move)
        return;
    m_hint = std::make_unique<HeadingArrow>(*move, theme().text, theme().surround, false);
    m_hint->setPos(centreOf(headCell()));
    scene()->addItem(m_hint.get());
}

void GameView::celebrate()
{
    m_effects.showConfetti();
    showFrame();
}

void GameView::showWords(const QString &words, const QColor &color)
{
    m_effects.showWords(words, color, headCell());
    showFrame();
}

void GameView::toggleWholeBoard()
{
    m_showsWholeBoard = m_follower.isNeeded() && !m_showsWholeBoard;
    startOrStopFollowing();
}

void GameView::resizeEvent(QResizeEvent *event)
{
    BoardView::resizeEvent(event);
    startOrStopFollowing();
}

void GameView::drawForeground(QPainter *painter, const QRectF & /*rect*/)
{
    m_follower.paintGuides(*painter);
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
    m_effects.restart(!m_reducedMotion);
    m_animator.restart(theme().snakeShape, m_reducedMotion);
    m_pieces.restart(!m_reducedMotion);
    m_gravity.restart(!m_reducedMotion);
    m_hint.reset();
    m_bonusRing.reset();
    m_marks.clear();
    m_markItems.clear();
    setPicture(pictureOf(m_feed.game(), theme().snakeShape));
    startOrStopFollowing();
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
    const bool glidesOn = phase == Phase::Finished && theme().snakeShape == SnakeShape::Living;
    if (phase != Phase::Playing && !glidesOn)
        m_animator.settle();
    showFrame();
}

void GameView::showEvents(const Events &events)
{
    // A move between two frames is painted with the next one, to keep to the screen's rate.
    if (m_pacer.isRunning())
        holdChanges();
    if (m_feed.game().gravity())
        showGravityEvents(events);
    else
        showFlatEvents(events);
}

void GameView::showGravityEvents(const Events &events)
{
    m_gravity.begin(events);
    m_effects.setCues(m_gravity.cues(theme()));
    for (const Event &event : events)
        m_effects.show(event);
    BoardPicture moved = pictureOf(m_feed.game(), theme().snakeShape);
    moved.side = m_gravity.frame();
    setPicture(std::move(moved));
    showFrame();
}

void GameView::showFlatEvents(const Events &events)
{
    for (const Event &event : events) {
        m_pieces.note(event);
        for (const Cell cell : cellsChangedBy(event, m_feed.game())) {
            m_pieces.noteChange(cell, picture().tiles[cell].decor, decorOf(m_feed.game(), cell));
            refreshTile(cell);
        }
        m_animator.note(event);
        m_effects.show(event);
    }
    showMotion();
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
    tile.decor = m_pieces.stillPart(cell, tile.decor);
    setTile(cell, m_feed.ghost() ? withGhost(tile, *m_feed.ghost(), cell) : tile);
}

void GameView::showFrame()
{
    const bool isSettling = m_gravity.isSettling();
    const bool isInMotion = showMotion() || isSettling;
    if (isFollowing())
        m_follower.follow(headPlace());
    showChanges();
    showBonus();
    showMarks();

    const bool hasEffects = m_effects.advance();
    const bool aboutToResume = m_feed.phase() == Phase::Playing && !m_feed.isTimeRunning();
    if (isInMotion || aboutToResume || hasEffects)
        m_pacer.requestFrame(screen()->refreshRate());
    else
        m_pacer.stop();
    if (std::exchange(m_isSettling, isSettling) && !isSettling)
        emit settled();
}

bool GameView::showMotion()
{
    if (picture().side) {
        const bool isInMotion = m_gravity.isInMotion();
        setSideView(m_gravity.frame());
        return isInMotion;
    }
    SnakeAnimator::Frame frame = m_animator.frame();
    for (const Cell cell : m_pieces.advance(frame.overlays))
        refreshTile(cell);
    setMovingParts(std::move(frame.slices), std::move(frame.overlays));
    return frame.isInMotion || m_pieces.isInMotion();
}

void GameView::startOrStopFollowing()
{
    const bool wasFollowing = isFollowing();
    if (m_follower.isNeeded() && !m_showsWholeBoard)
        m_follower.start(headPlace());
    else
        m_follower.stop();
    if (wasFollowing != isFollowing())
        emit followingChanged();
}

QPointF GameView::headPlace() const
{
    return m_feed.game().gravity() ? m_gravity.headPlace() : m_animator.headPlace();
}

Cell GameView::headCell() const
{
    return m_feed.game().snakes()[m_gravity.activeSnake()].body.head().cell;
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
        const QPointF place = crashPlace(mark.crash->cell, picture().tiles.size());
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
