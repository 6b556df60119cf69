#include "ui/board/effects.h"

#include "core/text.h"
#include "ui/board/board_view.h"
#include "ui/board/piece_art.h"
#include "ui/board/snake_art.h"

#include <QEasingCurve>
#include <QLocale>
#include <QPainter>

#include <numbers>

namespace qsnake {
namespace {

constexpr double arrowOutline = 0.09;

QPolygonF arrowShape(Direction heading, double ahead)
{
    const QPolygonF arrow({{0.27, 0}, {-0.2, -0.28}, {-0.07, 0}, {-0.2, 0.28}});
    return QTransform().rotate(degreesOf(heading)).translate(ahead, 0).map(arrow);
}

QPointF pointOnCircle(double turns, double radius)
{
    const double angle = 2 * std::numbers::pi * turns;
    return QPointF(std::cos(angle), std::sin(angle)) * radius;
}

void paintRays(QPainter &painter, int count, double inner, double outer)
{
    for (int ray = 0; ray < count; ++ray) {
        const double turns = (ray + 0.5) / count;
        painter.drawLine(pointOnCircle(turns, inner), pointOnCircle(turns, outer));
    }
}

QPainterPath labelPath(const QString &text)
{
    constexpr int fontPixels = 32;
    constexpr double height = 0.52;
    QFont font;
    font.setBold(true);
    font.setPixelSize(fontPixels);
    QPainterPath path;
    path.addText(0, 0, font, text);
    path.translate(-path.boundingRect().center());
    return QTransform::fromScale(height / fontPixels, height / fontPixels).map(path);
}

/// Scraps of paper that burst out, tumble and sink.
void paintConfetti(QPainter &painter, double progress, double spread)
{
    constexpr std::array<QRgb, 5> colors{0xff5d73, 0xffc93c, 0x3fc1ff, 0xa97bff, 0xffffff};
    constexpr int scraps = 20;
    painter.setPen(Qt::NoPen);
    for (int scrap = 0; scrap < scraps; ++scrap) {
        const double reach = (0.6 + 0.2 * (scrap * 3 % 7)) * spread;
        painter.save();
        painter.translate(pointOnCircle(scrap * 0.382, reach)
                          + QPointF(0, 0.9 * progress * progress - 0.3 * spread));
        painter.rotate(scrap * 50 + progress * (scrap % 2 == 0 ? 400 : -300));
        painter.scale(1, std::cos(scrap + 9 * progress));
        painter.setBrush(QColor(colors.at(scrap % colors.size())));
        painter.drawRect(QRectF(-0.11, -0.07, 0.22, 0.14));
        painter.restore();
    }
}

/// Two puffs that roll away along the ground.
void paintDust(QPainter &painter, const QColor &color, double spread)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const double side : {-1.0, 1.0}) {
        const double radius = 0.04 + 0.1 * (1 - spread);
        painter.drawEllipse(QPointF(side * (0.3 + 0.45 * spread), -0.08 - 0.1 * spread), radius,
                            radius);
        painter.drawEllipse(QPointF(side * (0.2 + 0.3 * spread), -0.05 - 0.25 * spread),
                            0.7 * radius, 0.7 * radius);
    }
}

/// Drops that leap up and fall back.
void paintSplash(QPainter &painter, const QColor &water, double progress)
{
    painter.setPen(QPen(water, 0.03));
    painter.setBrush(blend(water, Qt::white, 0.8F));
    for (int drop = -3; drop <= 3; ++drop) {
        const double height = (drop % 2 == 0 ? 1.0 : 1.6) - 0.17 * std::abs(drop);
        const double radius = (drop % 2 == 0 ? 0.15 : 0.11) * (1 - 0.5 * progress);
        painter.drawEllipse(
            QPointF(drop * (0.1 + 0.27 * progress), 0.1 - 4 * height * progress * (1 - progress)),
            radius, radius);
    }
}

Millis durationOf(Effect::Kind kind)
{
    if (kind == Effect::Kind::Confetti)
        return 1100ms;
    if (kind == Effect::Kind::Splash)
        return 620ms;
    if (kind == Effect::Kind::Words)
        return 900ms;
    return kind == Effect::Kind::Reversal || kind == Effect::Kind::Rise ? 560ms : 420ms;
}

} // namespace

HeadingArrow::HeadingArrow(Direction heading, const QColor &color, const QColor &outline,
                           bool onHead)
    : m_shape(arrowShape(heading, onHead ? 0 : 0.8))
    , m_color(color)
    , m_outline(outline)
{
}

QRectF HeadingArrow::boundingRect() const
{
    return m_shape.boundingRect().adjusted(-arrowOutline, -arrowOutline, arrowOutline,
                                           arrowOutline);
}

void HeadingArrow::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                         QWidget * /*widget*/)
{
    painter->setPen(roundPen(m_outline, arrowOutline));
    painter->drawPolygon(m_shape);
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_color);
    painter->drawPolygon(m_shape);
}

CrashMark::CrashMark(Direction heading, const QColor &color, std::optional<QPointF> face)
    : m_heading(heading)
    , m_face(face)
    , m_color(color)
{
}

QRectF CrashMark::boundingRect() const
{
    return centredSquare(0.6);
}

void CrashMark::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget * /*widget*/)
{
    constexpr int corners = 16;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner)
        star.append(pointOnCircle(double(corner) / corners, corner % 2 == 0 ? 0.54 : 0.35));
    // On an edge it would lie half on the head, so there it is smaller and has no arrow.
    const bool isOnFace = m_face && m_face->manhattanLength() < 0.9;
    if (isOnFace) {
        painter->translate(*m_face * -0.16);
        painter->scale(0.55, 0.55);
    }
    painter->setPen(roundPen(Qt::white, 0.06));
    painter->setBrush(m_color);
    painter->drawPolygon(star);

    painter->setPen(Qt::NoPen);
    painter->setBrush(Qt::white);
    if (!isOnFace)
        painter->drawPolygon(QTransform::fromScale(0.75, 0.75).map(arrowShape(m_heading, 0)));
}

NameTag::NameTag(const QString &name, const QColor &color)
    : m_name(labelPath(name))
    , m_color(color)
{
}

QRectF NameTag::boundingRect() const
{
    const double halfWidth = m_name.boundingRect().right() + 0.28;
    return {-halfWidth, -0.38, 2 * halfWidth, 0.76};
}

void NameTag::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                    QWidget * /*widget*/)
{
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_color);
    painter->drawRoundedRect(boundingRect(), 0.38, 0.38);
    painter->fillPath(m_name, contrastingColor(m_color));
}

BonusRing::BonusRing(const QColor &color)
    : m_color(color)
{
}

void BonusRing::setShareLeft(double share)
{
    constexpr double steps = 120; // finer ones would not be seen, but would be painted
    if (const double left = std::ceil(share * steps) / steps;
        std::exchange(m_shareLeft, left) != left)
        update();
}

QRectF BonusRing::boundingRect() const
{
    return centredSquare(0.8);
}

void BonusRing::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                      QWidget * /*widget*/)
{
    constexpr int fullTurn = 360 * 16;
    const QRectF circle = centredSquare(0.7);
    QColor faint = m_color;
    faint.setAlphaF(0.2F);
    painter->setPen(QPen(faint, 0.12));
    painter->drawEllipse(circle);
    painter->setPen(QPen(m_color, 0.12, Qt::SolidLine, Qt::RoundCap));
    painter->drawArc(circle, fullTurn / 4, qRound(m_shareLeft * fullTurn));
}

Effect::Effect(Kind kind, const QColor &color, Millis begin, const QString &label,
               const QColor &labelColor)
    : m_kind(kind)
    , m_color(color)
    , m_begin(begin)
    , m_label(labelPath(label))
    , m_labelColor(labelColor)
{
}

bool Effect::advanceTo(Millis now)
{
    m_progress = std::chrono::duration<double>(now - m_begin) / durationOf(m_kind);
    setVisible(m_progress >= 0);
    update();
    return m_progress < 1;
}

QRectF Effect::boundingRect() const
{
    if (m_kind == Kind::Dust)
        return {-1, -0.5, 2, 0.7};
    if (m_kind == Kind::Splash)
        return {-1.4, -1.6, 2.8, 2};
    return centredSquare(m_kind == Kind::Meal       ? 1.5
                         : m_kind == Kind::Confetti ? 2.6
                                                    : 2.2)
           | m_label.boundingRect().adjusted(-0.1, -1.3, 0.1, 0);
}

void Effect::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                   QWidget * /*widget*/)
{
    const double eased = QEasingCurve(QEasingCurve::OutCubic).valueForProgress(m_progress);
    const double fading = 1 - m_progress * m_progress;
    painter->setOpacity(fading);
    painter->setPen(QPen(m_color, 0.03 + 0.13 * (1 - m_progress), Qt::SolidLine, Qt::RoundCap));

    switch (m_kind) {
    case Kind::Meal:
        paintRays(*painter, 6, 0.45 + 0.5 * eased, 0.55 + 0.4 * eased);
        break;
    case Kind::Boost:
        paintRays(*painter, 10, 0.4 + 1.3 * eased, 1 + 0.9 * eased);
        break;
    case Kind::Reversal: // closes in on the new head, to lead the eye there
        for (const double from : {2.0, 1.3})
            painter->drawEllipse(centredSquare(std::lerp(from, 0.62, eased)));
        break;
    case Kind::Crash:
        painter->drawEllipse(centredSquare(0.4 + 1.1 * eased));
        paintRays(*painter, 8, 0.6 + 1.2 * eased, 0.9 + 1.1 * eased);
        break;
    case Kind::Bump:
        paintRays(*painter, 5, 0.15 + 0.3 * eased, 0.3 + 0.35 * eased);
        break;
    case Kind::Rise:
        painter->setPen(QPen(m_labelColor, 0.1 * fading, Qt::SolidLine, Qt::RoundCap));
        painter->drawRoundedRect(centredSquare(0.55 + 0.6 * eased), 0.3, 0.3);
        painter->setOpacity(1);
        painter->fillRect(QRectF(-0.5, -0.5, 1, 1 - eased), m_color);
        break;
    case Kind::Confetti:
        painter->setOpacity(std::min(1.0, 4 * (1 - m_progress)));
        paintConfetti(*painter, m_progress, eased);
        break;
    case Kind::Dust:
        paintDust(*painter, m_color, eased);
        break;
    case Kind::Splash:
        painter->setOpacity(std::min(1.0, 5 * (1 - m_progress)));
        paintSplash(*painter, m_color, m_progress);
        break;
    case Kind::Words:
        break;
    }
    const QPainterPath label = m_label.translated(0, -0.7 - 0.5 * eased);
    painter->strokePath(label, roundPen(contrastingColor(m_labelColor), 0.09));
    painter->fillPath(label, m_labelColor);
}

QPointF crashPlace(Cell obstacle, QSize board)
{
    const QPointF centre = centreOf(obstacle);
    return {std::clamp<double>(centre.x(), 0, board.width()),
            std::clamp<double>(centre.y(), 0, board.height())};
}

GameEffects::GameEffects(const GameFeed &feed, BoardView &view)
    : m_feed(feed)
    , m_view(view)
{
}

void GameEffects::restart(bool isEnabled)
{
    m_effects.clear();
    m_isEnabled = isEnabled;
}

void GameEffects::show(const Event &event)
{
    std::visit([this](const auto &happened) { depict(happened); }, event);
}

bool GameEffects::advance()
{
    const Millis now = m_feed.clock().now();
    std::erase_if(m_effects, [now](const auto &effect) { return !effect->advanceTo(now); });
    return !m_effects.empty();
}

void GameEffects::showConfetti()
{
    constexpr int bursts = 8;
    constexpr double goldenStep = 0.618;
    const QRectF board = m_view.areaInSight();
    for (int burst = 0; burst < bursts; ++burst) {
        auto effect = std::make_unique<Effect>(Effect::Kind::Confetti, QColor(),
                                               m_feed.clock().now() + burst * 110ms);
        effect->setScale(std::max(board.width(), board.height()) / 10.0);
        const double across = 0.15 + 0.7 * std::fmod(burst * goldenStep, 1);
        const double down = 0.15 + 0.7 * (burst * 5 % bursts) / bursts;
        add(std::move(effect),
            board.topLeft() + QPointF(across * board.width(), down * board.height()));
    }
}

void GameEffects::showWords(const QString &words, const QColor &color, Cell head)
{
    auto effect =
        std::make_unique<Effect>(Effect::Kind::Words, color, m_feed.clock().now(), words, color);
    effect->setScale(1.4);
    add(std::move(effect), centreOf(head) + QPointF(0, head.y < 3 ? 3 : -0.6));
}

void GameEffects::setCues(const std::vector<Cue> &cues)
{
    const Millis now = m_feed.clock().now();
    std::erase_if(m_effects, [now](const auto &effect) { return effect->begin() > now; });
    for (const Cue &cue : cues)
        add(std::make_unique<Effect>(cue.kind, cue.color, now + cue.delay), cue.place);
}

void GameEffects::depict(const event::Ate &ate)
{
    const FoodInfo &food = infoOf(ate.food.kind);
    // A puzzle counts moves, not points.
    const QString points = m_feed.game().rules().turnBased ? QString() : u"+%1"_s.arg(ate.points);
    add(std::make_unique<Effect>(food.boosts || !food.isMeal ? Effect::Kind::Boost
                                                             : Effect::Kind::Meal,
                                 theme().food(food.kind), arrival(), points, theme().text),
        centreOf(ate.food.cell));
}

void GameEffects::depict(const event::Reversed &reversed)
{
    if (m_feed.game().gravity()) // it comes as a cue
        return;
    add(std::make_unique<Effect>(Effect::Kind::Reversal, theme().food(FoodKind::Reverse),
                                 m_feed.clock().now()),
        centreOf(m_feed.game().snakes()[reversed.snake].body.head().cell));
}

void GameEffects::depict(const event::Crashed &crashed)
{
    if (m_feed.game().gravity()) // it comes as a cue
        return;
    add(std::make_unique<Effect>(Effect::Kind::Crash, theme().danger, m_feed.clock().now()),
        crashPlace(crashed.crash.cell, m_view.picture().tiles.size()));
}

void GameEffects::depict(const event::WallRose &wall)
{
    const QColor floor = theme().floor.at(shadeOf(wall.cell));
    add(std::make_unique<Effect>(Effect::Kind::Rise, floor, m_feed.clock().now(), QString(),
                                 theme().wall),
        centreOf(wall.cell));
}

void GameEffects::depict(const event::Bumped &bumped)
{
    if (!bumped.isNew)
        return;
    const Snake &snake = m_feed.game().snakes()[bumped.snake];
    const Cell head = snake.body.head().cell;
    auto effect = std::make_unique<Effect>(Effect::Kind::Bump, theme().text, m_feed.clock().now());
    const bool sparesFace = theme().snakeShape == SnakeShape::Living;
    effect->setScale(sparesFace ? 0.55 : 1);
    add(std::move(effect), centreOf(head) + vectorOf(bumped.direction) * (sparesFace ? 0.72 : 0.5));
}

void GameEffects::depict(const event::Countdown &countdown)
{
    if (countdown.secondsLeft == 0)
        return;
    const QRectF board = m_view.areaInSight();
    const double scale = std::max(board.width(), board.height()) / 6.0;
    auto effect =
        std::make_unique<Effect>(Effect::Kind::Words, theme().danger, m_feed.clock().now(),
                                 QLocale().toString(countdown.secondsLeft), theme().danger);
    effect->setScale(scale);
    add(std::move(effect), {board.center().x(), board.top() + 1.5 * scale});
}

void GameEffects::depict(const event::Shrank &shrank)
{
    flash({&shrank.lost, 1}, Effect::Kind::Bump, theme().food(FoodKind::Shrink));
}

void GameEffects::depict(const event::KeyTaken &taken)
{
    flash({&taken.key.cell, 1}, Effect::Kind::Boost, pieceColor(taken.key.colour));
    depict(event::DoorsMoved{taken.key.colour, true});
}

void GameEffects::depict(const event::CratePushed &push)
{
    const bool arrives = m_feed.game().board()[push.to].fixture() == PieceKind::Plate;
    if (push.sinks || arrives)
        add(std::make_unique<Effect>(Effect::Kind::Meal, crateColor, arrival()), centreOf(push.to));
}

void GameEffects::depict(const event::FloorFell &fall)
{
    flash({&fall.cell, 1}, Effect::Kind::Meal, theme().wall);
}

void GameEffects::depict(const event::DoorsMoved &doors)
{
    if (doors.areOpen)
        flash(m_feed.game().layout().cellsOf(PieceKind::Door, doors.colour), Effect::Kind::Meal,
              pieceColor(doors.colour));
}

void GameEffects::depict(const event::ExitsChanged &exits)
{
    flash(m_feed.game().layout().cellsOf(PieceKind::Exit),
          exits.areOpen ? Effect::Kind::Boost : Effect::Kind::Bump, pieceColor(Colour::Yellow));
}

void GameEffects::depict(const event::ComebackPlaced &placed)
{
    const std::optional<Comeback> &comeback = m_feed.game().snakes()[placed.snake].comeback;
    if (comeback && !comeback->cells.empty())
        flash({comeback->cells.data(), 1}, Effect::Kind::Reversal, theme().snakes.at(placed.snake));
}

void GameEffects::flash(std::span<const Cell> cells, Effect::Kind kind, const QColor &color)
{
    constexpr std::size_t mostEffects = 32;
    for (const Cell cell : cells) {
        if (m_effects.size() < mostEffects)
            add(std::make_unique<Effect>(kind, color, m_feed.clock().now()), centreOf(cell));
    }
}

Millis GameEffects::arrival() const
{
    return m_feed.clock().now() + (theme().snakeShape == SnakeShape::Living ? 120ms : 0ms);
}

void GameEffects::add(std::unique_ptr<Effect> effect, QPointF place)
{
    if (!m_isEnabled)
        return;
    effect->setPos(place);
    m_view.scene()->addItem(effect.get());
    m_effects.push_back(std::move(effect));
}

const Theme &GameEffects::theme() const
{
    return m_view.theme();
}

} // namespace qsnake
