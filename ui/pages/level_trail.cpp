#include "ui/pages/level_trail.h"

#include "core/random.h"
#include "ui/board/board_painter.h"
#include "ui/board/snake_portrait.h"
#include "ui/pages/page_art.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QPainter>

#include <numbers>

namespace qsnake {
namespace {

// In design pixels.
constexpr double stopSize = 52;
constexpr double starsHeight = 15;
constexpr double trailStep = 3;
constexpr double roomForCard = 112; ///< At the bottom, where the page lays the chosen level's card.

/// A line of points that are `step` apart along the graph of `height`, from `left` to `right`.
QPolygonF evenSteps(double left, double right, double step,
                    const std::function<double(double)> &height)
{
    QPolygonF points{QPointF(left, height(left))};
    const double slice = step / 16;
    for (int count = 1; left + count * slice < right; ++count) {
        const QPointF next(left + count * slice, height(left + count * slice));
        if (QLineF(points.back(), next).length() >= step)
            points << next;
    }
    return points;
}

/// The same across `width`, but through the middles of cells: along ledges that follow the graph,
/// and up and down the cliffs between them.
QPolygonF terracedSteps(int width, int cellSize, double step,
                        const std::function<double(double)> &height)
{
    constexpr int ledge = 3;
    const auto middle = [cellSize](int cell) { return (cell + 0.5) * cellSize; };
    const auto rowAt = [&](int first) {
        return static_cast<int>(height(middle(first + 1)) / cellSize);
    };
    QPolygonF points{QPointF(middle(-ledge), middle(rowAt(0)))};
    const auto goTo = [&](QPointF corner) {
        const QLineF way(points.back(), corner);
        const int steps = qRound(way.length() / step);
        for (int count = 1; count < steps; ++count)
            points << way.pointAt(double(count) / steps);
        if (steps > 0)
            points << corner;
    };
    for (int first = 0; first * cellSize < width + 2 * ledge * cellSize; first += ledge) {
        const double next = middle(rowAt(first));
        const double cliff = middle(next < points.back().y() ? first - 1 : first);
        goTo({cliff, points.back().y()});
        goTo({cliff, next});
    }
    return points;
}

/// The indexes of `count` points of a trail, from `first` to at most `last`, that are as far apart
/// as can be. Distance is measured between squares, so that no two buttons overlap in a bend.
std::vector<int> spreadAlong(const QPolygonF &trail, int first, int last, int count)
{
    if (count < 2)
        return std::vector(count, (first + last) / 2);
    for (auto gap = static_cast<int>(trail.boundingRect().width()); gap > 0; --gap) {
        std::vector<int> steps{first};
        for (int step = first; step <= last && std::ssize(steps) < count; ++step) {
            const QPointF apart = trail[step] - trail[steps.back()];
            if (std::max(std::abs(apart.x()), std::abs(apart.y()) * 0.86) >= gap)
                steps.push_back(step);
        }
        if (std::ssize(steps) == count)
            return steps;
    }
    return std::vector(count, first); // it has no room yet
}

/// Clumps of walls, as bushes, lakes or rocks, on cells that are clear of the trail.
Level landscapeRound(const QPolygonF &trail, QSize cells, double clearance, int shape)
{
    Level land;
    land.map = Grid<Tile>(cells, Tile::Floor);
    Random random(static_cast<std::uint64_t>(shape) + 1);
    const auto isClear = [&](Cell cell) {
        const QPointF middle(cell.x + 0.5, cell.y + 0.5);
        return land.map.contains(cell) && std::ranges::none_of(trail, [&](QPointF point) {
                   return QLineF(point, middle).length() < clearance;
               });
    };
    for (int clump = 0; clump < cells.width() * cells.height() / 11; ++clump) {
        const Cell corner{random.below(cells.width() + 1) - 1,
                          random.below(cells.height() + 1) - 1};
        const int size = 1 + random.below(6);
        for (int part = 0; part < size; ++part) {
            if (const Cell cell{corner.x + part / 2, corner.y + part % 2}; isClear(cell))
                land.map[cell] = Tile::Wall;
        }
    }
    return land;
}

/// Solid ground under a terraced trail.
Level hillsUnder(const QPolygonF &trail, QSize cells)
{
    Level land;
    land.rules.set(ruleFor(&Rules::gravity), 1);
    land.map = Grid<Tile>(cells, Tile::Wall);
    for (const QPointF point : trail) {
        for (Cell cell{qFloor(point.x()), qFloor(point.y())}; land.map.contains(cell); --cell.y)
            land.map[cell] = Tile::Floor;
    }
    return land;
}

} // namespace

/// A round button with a level's number, above its stars.
class StopButton : public Button
{
public:
    explicit StopButton(QWidget *parent)
        : Button({}, Kind::Plain, parent)
    {
        setDesignHeight(50);
    }

    void setStop(const TrailStop &stop)
    {
        m_stop = stop;
        setText(QString::number(stop.number));
        setAccessibleName(LevelTrail::tr("Level %L1: %2").arg(stop.number).arg(stop.name));
        setAccessibleDescription(stop.isBroken ? LevelTrail::tr("Broken")
                                 : stop.stars
                                     ? StarRow::tr("Stars: %L1 of %L2").arg(*stop.stars).arg(3)
                                 : stop.isWon ? LevelTrail::tr("Won")
                                              : QString());
        update();
    }

protected:
    QColor faceColor() const override
    {
        if (isChecked())
            return Button::faceColor();
        // A dark face would vanish in a dark landscape. A white one is as light as it can be.
        return m_stop.isWon ? QColor(0x22, 0x84, 0x46) : Button::faceColor().lighter(150);
    }

    double cornerRadius() const override { return width() / 2.0; }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF face = paintBody(painter, QRectF(0, 0, width(), width()));
        const QColor ink = isChecked()    ? colors().onAccent
                           : m_stop.isWon ? QColor(Qt::white)
                                          : colors().onCard;
        painter.setPen(m_stop.isBroken && !isChecked() ? colors().danger : ink);
        paintFace(painter, face);
        if (m_stop.isBroken)
            paintMark(painter, ButtonIcon::Close);
        else if (m_stop.isWon && m_stop.stars)
            paintEarnedStars(painter);
        else if (m_stop.isWon)
            paintMark(painter, ButtonIcon::Tick);
    }

private:
    QRectF plate(double designWidth) const
    {
        QRectF rect(0, 0, scaled(*this, designWidth), scaled(*this, starsHeight + 2));
        rect.moveCenter({width() / 2.0, height() - rect.height() / 2});
        return rect;
    }

    void paintPlate(QPainter &painter, const QRectF &rect) const
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().card);
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    }

    void paintEarnedStars(QPainter &painter) const
    {
        const QRectF rect = plate(stopSize - 2);
        paintPlate(painter, rect);
        painter.setPen(colors().onCard);
        paintStars(painter, rect.marginsRemoved(QMarginsF() + rect.height() * 0.09), *m_stop.stars);
    }

    void paintMark(QPainter &painter, ButtonIcon icon) const
    {
        const QRectF rect = plate(starsHeight + 2);
        paintPlate(painter, rect);
        painter.setPen(m_stop.isBroken ? colors().danger : colors().good);
        paintButtonIcon(painter, icon, rect.marginsRemoved(QMarginsF() + rect.height() * 0.15));
    }

    TrailStop m_stop;
};

LevelTrail::LevelTrail(QWidget *parent)
    : ChoiceGroup(tr("Levels"), parent)
{
    for (int id = 0; id < mostStops; ++id)
        addButton(m_buttons.emplace_back(new StopButton(this)), id);
}

void LevelTrail::setLandscape(const Settings &settings, const TrailLandscape &landscape)
{
    if (settings == m_settings && landscape == m_landscape)
        return;
    m_settings = settings;
    m_landscape = landscape;
    arrange();
}

void LevelTrail::setStops(const std::vector<TrailStop> &stops)
{
    const auto count = static_cast<int>(stops.size());
    if (current() >= count)
        setCurrent(0); // before its button goes, and the focus with it
    for (int id = 0; id < mostStops; ++id) {
        m_buttons[id]->setVisible(id < count);
        if (id < count)
            m_buttons[id]->setStop(stops[id]);
    }
    const auto won =
        static_cast<int>(std::ranges::find(stops, false, &TrailStop::isWon) - stops.begin());
    const bool hasChanged = count != m_stopCount || won != m_wonInRow;
    m_stopCount = count;
    m_wonInRow = won;
    if (hasChanged)
        arrange();
}

void LevelTrail::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void LevelTrail::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    m_picture.draw(painter, rect(), 0);
}

void LevelTrail::arrange()
{
    if (width() < 1) // it has yet to be laid out
        return;
    const double scale = scaleOf(*this);
    const double top = (stopSize / 2 + 12) * scale;
    const double bottom = height() - (roomForCard + stopSize / 2 + starsHeight) * scale;
    // More levels need a longer trail, and so more bends.
    const double bends = std::max(1.6, m_stopCount * 0.31) + 0.2 * (m_landscape.shape % 3);
    const double start = 0.5 + m_landscape.shape * 0.8;
    const auto heightAt = [&](double x) {
        const double wave = std::sin((start + bends * x / width()) * std::numbers::pi);
        return std::lerp(top, bottom, (1 + wave) / 2);
    };
    m_trail =
        m_landscape.isSideView
            ? terracedSteps(width(), cellSize(), trailStep * scale, heightAt)
            : evenSteps(-stopSize * scale, width() + stopSize * scale, trailStep * scale, heightAt);

    const auto stepAt = [this](double x) {
        return static_cast<int>(std::ranges::lower_bound(m_trail, x, {}, &QPointF::x)
                                - m_trail.begin());
    };
    const int first = stepAt(std::min(width() / 2.0, 1.5 * stopSize * scale));
    const int last = stepAt(std::max(width() / 2.0, width() - stopSize * scale));
    m_stopSteps = spreadAlong(m_trail, first, last, m_stopCount);
    for (int id = 0; id < m_stopCount; ++id) {
        const int size = scaled(*this, stopSize);
        m_buttons[id]->setGeometry(
            {m_trail.value(m_stopSteps[id]).toPoint() - QPoint(size, size) / 2,
             QSize(size, size + scaled(*this, starsHeight - 6))});
    }
    m_picture.setPainter(std::bind_front(&LevelTrail::paintLandscape, this));
    update();
}

int LevelTrail::cellSize() const
{
    return scaled(*this, 32);
}

void LevelTrail::paintLandscape(QPainter &painter, QSize size) const
{
    const Theme theme = pageTheme(m_settings, m_landscape.scenery);
    const double ratio = double(size.width()) / width();
    if (theme.scenery) {
        const int pixels = qRound(cellSize() * ratio);
        const QPolygonF trail =
            QTransform::fromScale(1.0 / cellSize(), 1.0 / cellSize()).map(m_trail);
        const QSize cells(size.width() / pixels + 2, size.height() / pixels + 2);
        Level land = m_landscape.isSideView ? hillsUnder(trail, cells)
                                            : landscapeRound(trail, cells, 1.55, m_landscape.shape);
        land.scenery = m_landscape.scenery;
        painter.save();
        if (const double exact = cellSize() * ratio / pixels; m_landscape.isSideView)
            painter.scale(exact, exact); // the ledges have to meet the trail
        BoardPainter(theme, pixels)
            .paint(painter, pictureOf(land, theme.snakeShape), QRect({}, size));
        painter.restore();
    }
    painter.scale(ratio, ratio);
    paintTrail(painter, theme);
    paintSnakeOnTrail(painter, theme);
}

void LevelTrail::paintTrail(QPainter &painter, const Theme &theme) const
{
    if (m_landscape.isSideView && theme.scenery) { // there is no road in the air
        painter.setPen(QPen(QColor(0, 0, 0, 70), scaleOf(*this)));
        painter.setBrush(QColor(0xfff6dc));
        for (qsizetype step = 0; step < m_trail.size(); step += 5)
            painter.drawEllipse(m_trail[step], 3 * scaleOf(*this), 3 * scaleOf(*this));
        return;
    }
    const QColor floor = theme.floor.front();
    const QColor earth = blend(floor, theme.isDark() ? QColor(0xa8966e) : QColor(0xfff6dc),
                               theme.isDark() ? 0.45F : 0.85F);
    for (const auto &[color, width] :
         {std::pair(blend(floor, QColor(0x6b4a1e), 0.3F), 32), {earth, 26}}) {
        painter.setPen(roundPen(color, scaled(*this, width)));
        painter.drawPolyline(m_trail);
    }
}

void LevelTrail::paintSnakeOnTrail(QPainter &painter, const Theme &theme) const
{
    if (m_stopCount == 0)
        return;
    // Its head is just short of the first level that is not won.
    const bool isThrough = m_wonInRow == m_stopCount;
    const int shortOfStop = qRound((stopSize / 2 + 12) / trailStep);
    const qsizetype head =
        isThrough ? m_trail.size() - 1 : std::max(1, m_stopSteps[m_wonInRow] - shortOfStop);
    const QPolygonF body = m_trail.mid(0, head + 1);
    const SnakeLook look = theme.snakeLook(0);
    const double scale = scaleOf(*this);
    for (const auto &[color, width] :
         {std::pair(look.color.darker(135), 21.0), {look.color, 17.5}}) {
        painter.setPen(roundPen(color, width * scale));
        painter.drawPolyline(body);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(look.color, Qt::white, 0.4F));
    for (qsizetype step = head - 7; step >= 0; step -= 5)
        painter.drawEllipse(body[step], 3 * scale, 3 * scale);

    painter.translate(body.back());
    painter.rotate(-QLineF(body[head - 1], body[head]).angle());
    paintSnake(painter, QRectF(-15 * scale, -15 * scale, 30 * scale, 30 * scale), {{0, 0}}, look);
}

} // namespace qsnake
