#include "ui/board/camera.h"

#include "ui/board/board_view.h"
#include "ui/board/food_art.h"
#include "ui/board/minimap.h"
#include "ui/board/snake_art.h"

#include <QPainter>

#include <cmath>
#include <utility>

namespace qsnake {
namespace {

// In device-independent pixels.
constexpr int smallestUsefulCell = 14;
constexpr int smallestUsefulSideCell = 9; ///< Nothing hurries there, and the whole board matters.
constexpr int followingCell = 22;

} // namespace

Camera::Camera(QSize board, Wrap wrap, QSizeF view)
    : m_view(view)
    , m_across{double(board.width()), view.width(), wraps(wrap, Direction::Right)}
    , m_down{double(board.height()), view.height(), wraps(wrap, Direction::Down)}
{
}

Wrap Camera::repeats() const
{
    if (m_across.repeats())
        return m_down.repeats() ? Wrap::Both : Wrap::Horizontal;
    return m_down.repeats() ? Wrap::Vertical : Wrap::None;
}

QPointF Camera::follow(QPointF head)
{
    return {m_across.follow(head.x()), m_down.follow(head.y())};
}

QPointF Camera::offsetOf(QPointF place) const
{
    return {m_across.offsetOf(place.x()), m_down.offsetOf(place.y())};
}

bool Camera::shows(QPointF place, double margin) const
{
    const QPointF offset = offsetOf(place);
    return std::abs(offset.x()) + margin <= m_view.width() / 2
           && std::abs(offset.y()) + margin <= m_view.height() / 2;
}

double Camera::Axis::offsetOf(double place) const
{
    const double offset = place - middle.value_or(place);
    return repeats() ? std::remainder(offset, board) : offset;
}

double Camera::Axis::follow(double head)
{
    if (board <= view)
        return *(middle = board / 2);
    // The lead builds up slowly, so that small turns do not shake the view. A jump
    // through a wrap or a portal adds nothing to it.
    const double step = head - std::exchange(lastHead, head).value_or(head);
    lead = std::clamp(lead + (std::abs(step) > 1.5 ? 0 : step / 4), -view / 10, view / 10);
    middle = head + lead;
    // The view may reach a quarter of its size past an edge, so that the map and the portal view in
    // its corners never cover the head.
    return repeats() ? *middle : *(middle = std::clamp(*middle, view / 4, board - view / 4));
}

SnakeFollower::SnakeFollower(const GameFeed &feed, BoardView &view)
    : m_feed(feed)
    , m_view(view)
    , m_minimap(new Minimap(view))
{
    m_minimap->setCorner(Qt::TopRightCorner);
    m_minimap->setAttribute(Qt::WA_TransparentForMouseEvents); // a click there steers too
}

bool SnakeFollower::isNeeded() const
{
    const int smallest = m_feed.game().gravity() ? smallestUsefulSideCell : smallestUsefulCell;
    return m_feed.game().setup().players == 1
           && m_view.fittingCellSize() < smallest * m_view.devicePixelRatioF();
}

void SnakeFollower::start(QPointF head)
{
    m_portalViewPainter.reset();
    m_view.setCellSize(qRound(followingCell * m_view.devicePixelRatioF()));
    const BoardPicture &picture = m_view.picture();
    m_camera.emplace(picture.tiles.size(), picture.wrap, m_view.visibleArea().size());
    follow(head);
}

void SnakeFollower::stop()
{
    if (std::exchange(m_camera, std::nullopt)) {
        m_view.setCellSize(std::nullopt);
        m_view.lookAt(std::nullopt);
    }
}

void SnakeFollower::follow(QPointF head)
{
    if (m_camera)
        m_view.lookAt(m_camera->follow(head), m_camera->repeats());
}

void SnakeFollower::paintGuides(QPainter &painter)
{
    if (!m_camera)
        return;
    painter.setPen(Qt::NoPen);
    paintFoodPointers(painter);
    if (!m_feed.game().gravity())
        paintPortalView(painter);
}

/// Pointers at the view's edge lead to the nearest few foods that are out of sight.
void SnakeFollower::paintFoodPointers(QPainter &painter) const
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

    const QRectF view = m_view.visibleArea();
    const QRectF map = m_view.viewportTransform()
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
        painter.setBrush(m_view.theme().text);
        painter.drawPolygon(QTransform()
                                .rotate(-QLineF({}, offset).angle())
                                .map(QPolygonF({{1.05, 0}, {0.4, -0.48}, {0.4, 0.48}})));
        painter.drawEllipse(QPointF(), 0.66, 0.66);
        painter.setBrush(m_view.theme().floor.front());
        painter.drawEllipse(QPointF(), 0.57, 0.57);
        painter.scale(0.8, 0.8);
        paintFood(painter, m_view.theme(), food.kind);
        painter.restore();
    }
}

/// When the head nears a portal, an inset in a corner shows where it will come out.
void SnakeFollower::paintPortalView(QPainter &painter)
{
    constexpr int warningSteps = 7;
    const Cell head = m_feed.game().snakes().front().body.head().cell;
    std::optional<std::pair<int, Cell>> nearest;
    int pair = 0;
    for (int index = 0; const auto &[first, second] : m_feed.game().level().portals) {
        for (const auto &[entrance, exit] : {std::pair(first, second), {second, first}}) {
            const QPointF way =
                m_camera->offsetOf(centreOf(entrance)) - m_camera->offsetOf(centreOf(head));
            const int steps = qRound(way.manhattanLength());
            const bool isBehind =
                QPointF::dotProduct(way, vectorOf(m_feed.game().snakes().front().heading)) < -0.5;
            if (steps <= (nearest ? nearest->first : warningSteps) && !isBehind
                && !m_camera->shows(centreOf(exit), 4)) {
                nearest = {steps, exit};
                pair = index;
            }
        }
        ++index;
    }
    if (!nearest)
        return;

    constexpr int cells = 9;
    const QRectF view = m_view.visibleArea();
    const double side = std::min(double{cells}, std::min(view.width(), view.height()) * 0.3);
    const int pixels = std::max(qRound(side * m_view.cellSize() / cells), 1);
    if (!m_portalViewPainter || m_portalViewPainter->cellSize() != pixels)
        m_portalViewPainter.emplace(m_view.theme(), pixels);
    QImage image(QSize(cells, cells) * pixels, QImage::Format_RGB32);
    image.fill(m_view.theme().frame);
    const QPoint corner =
        QPoint(nearest->second.x - cells / 2, nearest->second.y - cells / 2) * pixels;
    QPainter own(&image);
    own.translate(-corner);
    m_portalViewPainter->paint(own, m_view.picture(), image.rect().translated(corner));
    own.end();

    const QRectF target(view.topLeft() + QPointF(0.5, 0.5),
                        image.size().toSizeF() / m_view.cellSize());
    painter.fillRect(target.adjusted(-0.15, -0.15, 0.15, 0.15), portalColor(m_view.theme(), pair));
    painter.drawImage(target, image);
}

} // namespace qsnake
