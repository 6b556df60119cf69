// The part of GameView that follows a snake over a board too large for the window.

#include "ui/board/food_art.h"
#include "ui/board/game_view.h"
#include "ui/board/minimap.h"
#include "ui/board/snake_art.h"

#include <QPainter>

namespace qsnake {
namespace {

// In device-independent pixels.
constexpr int smallestUsefulCell = 14;
constexpr int followingCell = 22;

} // namespace

bool GameView::canFollow(QSize room) const
{
    return m_feed.game().setup().players == 1
           && fittingCellSize(room) < smallestUsefulCell * devicePixelRatioF();
}

void GameView::toggleWholeBoard()
{
    m_showsWholeBoard = canFollow(maximumViewportSize()) && !m_showsWholeBoard;
    placeCamera();
}

void GameView::resizeEvent(QResizeEvent *event)
{
    BoardView::resizeEvent(event);
    placeCamera();
}

void GameView::placeCamera()
{
    const bool wasFollowing = isFollowing();
    if (canFollow(maximumViewportSize()) && !m_showsWholeBoard) {
        setCellSize(qRound(followingCell * devicePixelRatioF()));
        m_camera.emplace(picture().tiles.size(), picture().wrap, visibleArea().size());
        lookAt(m_camera->follow(headPlace()), m_camera->repeats());
    } else if (std::exchange(m_camera, std::nullopt)) {
        setCellSize(std::nullopt);
        lookAt(std::nullopt);
    }
    if (wasFollowing != isFollowing())
        emit followingChanged();
}

QPointF GameView::headPlace() const
{
    const Snake &snake = m_feed.game().snakes().front();
    const Segment &head = snake.body.head();
    return centreOf(head.cell) - vectorOf(head.entered) * (1 - glideProgress(snake));
}

void GameView::drawForeground(QPainter *painter, const QRectF & /*rect*/)
{
    if (!m_camera)
        return;
    painter->setPen(Qt::NoPen);
    paintFoodPointers(*painter);
    paintPortalView(*painter);
}

/// At the view's rim, for the nearest few foods that are out of sight.
void GameView::paintFoodPointers(QPainter &painter) const
{
    constexpr std::size_t mostPointers = 4;
    std::vector<Food> foods = m_feed.game().foods();
    std::erase_if(foods,
                  [this](const Food &food) { return m_camera->shows(centreOf(food.cell), 0.5); });
    const auto last =
        foods.begin() + static_cast<std::ptrdiff_t>(std::min(foods.size(), mostPointers));
    std::ranges::partial_sort(foods, last, {}, [this](const Food &food) {
        return m_camera->offsetOf(centreOf(food.cell)).manhattanLength();
    });
    foods.erase(last, foods.end());

    const QRectF view = visibleArea();
    const QRectF map = viewportTransform()
                           .inverted()
                           .mapRect(QRectF(m_minimap->geometry()))
                           .adjusted(-1, -2, 2, 1);
    for (const Food &food : foods) {
        const QPointF offset = m_camera->offsetOf(centreOf(food.cell));
        const double beyond = std::max(std::abs(offset.x()) / (view.width() / 2 - 1.2),
                                       std::abs(offset.y()) / (view.height() / 2 - 1.2));
        QPointF place = offset / beyond;
        while (map.contains(view.center() + place))
            place *= 0.95;
        painter.save();
        painter.translate(view.center() + place);
        painter.setOpacity(0.9);
        painter.setBrush(theme().text);
        painter.drawPolygon(QTransform()
                                .rotate(-QLineF({}, offset).angle())
                                .map(QPolygonF({{1.05, 0}, {0.4, -0.48}, {0.4, 0.48}})));
        painter.drawEllipse(QPointF(), 0.66, 0.66);
        painter.setBrush(theme().floor.front());
        painter.drawEllipse(QPointF(), 0.57, 0.57);
        painter.scale(0.8, 0.8);
        paintFood(painter, theme(), food.kind);
        painter.restore();
    }
}

/// In a corner, what lies round the far end of a portal that the head is near.
void GameView::paintPortalView(QPainter &painter)
{
    constexpr int warningSteps = 7;
    const Cell head = m_feed.game().snakes().front().body.head().cell;
    std::optional<std::pair<int, Cell>> nearest;
    int pair = 0;
    for (int index = 0; const auto &[first, second] : m_feed.game().level().portals) {
        for (const auto &[near, far] : {std::pair(first, second), {second, first}}) {
            const QPointF way =
                m_camera->offsetOf(centreOf(near)) - m_camera->offsetOf(centreOf(head));
            const int steps = qRound(way.manhattanLength());
            const bool isBehind =
                QPointF::dotProduct(way, vectorOf(m_feed.game().snakes().front().heading)) < -0.5;
            if (steps <= (nearest ? nearest->first : warningSteps) && !isBehind
                && !m_camera->shows(centreOf(far), 4)) {
                nearest = {steps, far};
                pair = index;
            }
        }
        ++index;
    }
    if (!nearest)
        return;

    constexpr int cells = 9;
    const QRectF view = visibleArea();
    const double side = std::min(double{cells}, std::min(view.width(), view.height()) * 0.3);
    const int pixels = std::max(qRound(side * cellSize() / cells), 1);
    if (!m_portalViewPainter || m_portalViewPainter->cellSize() != pixels)
        m_portalViewPainter.emplace(theme(), pixels);
    QImage image(QSize(cells, cells) * pixels, QImage::Format_RGB32);
    image.fill(theme().frame);
    const QPoint corner =
        QPoint(nearest->second.x - cells / 2, nearest->second.y - cells / 2) * pixels;
    QPainter own(&image);
    own.translate(-corner);
    m_portalViewPainter->paint(own, picture(), image.rect().translated(corner));
    own.end();

    const QRectF target(view.topLeft() + QPointF(0.5, 0.5), image.size().toSizeF() / cellSize());
    painter.fillRect(target.adjusted(-0.15, -0.15, 0.15, 0.15), portalColor(theme(), pair));
    painter.drawImage(target, image);
}

} // namespace qsnake
