#include "ui/board/gravity_animation.h"

#include "ui/board/landscape.h"
#include "ui/board/piece_art.h"
#include "ui/board/side_picture.h"
#include "ui/board/snake_art.h"

#include <QEasingCurve>

#include <numbers>

namespace qsnake {
namespace {

constexpr Millis refusalTime = 200ms;
constexpr Millis blockedArrivalTime = 1100ms;

QPoint stepOf(const Beat &beat)
{
    return beat.kind == Beat::Kind::Blocked ? QPoint() : QPoint(beat.by.x, beat.by.y);
}

std::vector<Cell> cellsShiftedBy(std::vector<Cell> cells, QPoint shift)
{
    for (Cell &cell : cells)
        cell = {cell.x + shift.x(), cell.y + shift.y()};
    return cells;
}

double along(QEasingCurve::Type curve, double progress)
{
    return QEasingCurve(curve).valueForProgress(progress);
}

template <typename Kind>
const Kind *firstOf(const Events &events)
{
    for (const Event &event : events) {
        if (const Kind *found = std::get_if<Kind>(&event))
            return found;
    }
    return nullptr;
}

/// The body is reeled in to the head, which then shrinks into the exit.
void performLeaving(double progress, BodyPose &pose)
{
    constexpr double reeling = 0.65;
    pose.mood = Mood::Cheering;
    pose.lag = -(pose.length - 1) * along(QEasingCurve::InOutQuad, progress / reeling);
    pose.pivot = centreOf(pose.cells.front());
    if (progress > reeling)
        pose.scale = 1 - along(QEasingCurve::InBack, (progress - reeling) / (1 - reeling));
    if (progress == 1)
        pose.cells.clear();
}

void performFall(const Beat &beat, double progress, BodyPose &pose)
{
    const double time = std::lerp(std::sqrt(beat.depth - 1), std::sqrt(beat.depth), progress);
    pose.offset.ry() += progress < 1 ? time * time - (beat.depth - 1) : 1;
    if (progress < 1 && beat.depth > 1) { // a short drop does not wake a sleeper
        pose.mood = Mood::Calm;
        pose.face = {.gape = 2};
    }
}

/// One deep squash and a small rebound.
void performLanding(const Beat &beat, double progress, BodyPose &pose)
{
    const double strength = std::min(0.2 + 0.06 * beat.depth, 0.45) * (pose.isSnake ? 1 : 0.35);
    if (progress < 1)
        pose.squash = strength * std::sin(2 * std::numbers::pi * progress) * (1 - progress);
    if (progress < 0.7 && beat.depth > 1)
        pose.mood = Mood::Wincing;
}

} // namespace

GravityAnimator::GravityAnimator(const GameFeed &feed)
    : m_feed(feed)
{
}

void GravityAnimator::restart(bool animates)
{
    m_animates = animates;
    m_acts.clear();
    m_refusal.reset();
    m_end = m_lastChange = 0ms;
    m_rest = restingView();
}

void GravityAnimator::setActiveSnake(std::optional<int> snake)
{
    m_activeSnake = snake;
}

int GravityAnimator::activeSnake() const
{
    const Game &game = m_feed.game();
    if (!game.gravity())
        return 0;
    const bool isThere = m_activeSnake && *m_activeSnake >= 0
                         && *m_activeSnake < std::ssize(game.snakes())
                         && game.snakes()[*m_activeSnake].onBoard;
    return isThere ? *m_activeSnake : lastMoverOf(game);
}

void GravityAnimator::begin(const Events &events)
{
    const SideView before = m_rest;
    restart(m_animates);
    m_begin = m_feed.clock().now();
    if (const auto *refusal = firstOf<event::Bumped>(events); refusal && m_animates) {
        m_refusal = *refusal;
        m_lastChange = refusalTime;
    }
    const std::vector<Beat> beats = beatsOf(events);
    if (beats.empty())
        return;

    std::vector<QPoint> shifts(m_rest.bodies.size());
    for (const Beat &beat : beats) {
        m_acts.push_back({beat, shifts[beat.body]});
        shifts[beat.body] += stepOf(beat);
        if (m_animates && beat.kind == Beat::Kind::Blocked)
            m_lastChange = beat.begin + blockedArrivalTime;
    }
    noteStart(events, before);
    m_end = m_animates ? endOf(beats) : 0ms;
    m_lastChange = std::max(m_lastChange, m_end);
}

SideView GravityAnimator::frame() const
{
    const Millis time = elapsed();
    SideView view = time < m_end ? SideView{m_start} : restingView();
    if (m_refusal && !view.bodies.empty() && time < refusalTime) {
        const double progress = std::chrono::duration<double>(time) / refusalTime;
        BodyPose &pose = view.bodies[m_refusal->snake];
        pose.offset +=
            vectorOf(m_refusal->direction) * 0.07 * std::sin(std::numbers::pi * progress);
        pose.mood = Mood::Wincing;
    }
    if (time < m_end) {
        for (std::size_t body = 0; body < m_start.size(); ++body) {
            const bool isAwake = int(body) == activeSnake() || int(body) == m_step.number;
            view.bodies[body].mood = isAwake ? Mood::Calm : Mood::Asleep;
        }
    }
    for (const Act &act : m_acts) {
        if (time < m_end && time >= act.beat.begin)
            perform(act, time, view.bodies[act.beat.body]);
        if (std::optional<Arrival> arrival = arrivalOf(act, time))
            view.arrivals.push_back(std::move(*arrival));
    }
    if (time < m_end && m_acts.back().beat.kind == Beat::Kind::Die) {
        const double progress = m_acts.back().beat.progressAt(time);
        for (std::size_t body = 0; body < m_start.size(); ++body)
            view.bodies[body].offset +=
                m_rest.bodies[body].offset
                * along(QEasingCurve::OutBack, std::min(1.6 * progress, 1.0));
    }
    return view;
}

QPointF GravityAnimator::headPlace() const
{
    const bool followsMover = isSettling();
    const int snake = followsMover ? m_step.number : activeSnake();
    const BodyPose pose = frame().bodies.at(snake);
    if (pose.cells.empty() && followsMover) // it has just shrunk into the exit
        return pose.pivot + pose.offset;
    if (pose.cells.empty())
        return centreOf(m_feed.game().snakes()[snake].body.head().cell);
    return pose.cornerAt(pose.distanceOf(0)) + pose.offset + QPointF(0.5, 0.5);
}

std::vector<GameEffects::Cue> GravityAnimator::cues(const Theme &theme) const
{
    constexpr std::size_t mostCues = 24;
    const Grid<Tile> &map = m_feed.game().level().map;
    std::vector<GameEffects::Cue> cues;
    const auto addUnder = [&](const Act &act, Effect::Kind kind, const QColor &color, auto isFit) {
        for (const Cell cell : cellsAt(act)) {
            if (isFit(adjacent(cell, Direction::Down)) && cues.size() < mostCues)
                cues.push_back({kind, color, centreOf(cell) + QPointF(0, 0.5), act.beat.begin});
        }
    };
    const QColor gold = pieceColor(Colour::Yellow).lighter(115);
    const auto isSea = [&map](Cell cell) { return !map.contains(cell); };
    const auto isLand = [&map](Cell cell) { return map.contains(cell) && map[cell] == Tile::Wall; };

    for (const Act &act : m_acts) {
        const Beat &beat = act.beat;
        const std::optional<Crash> &crash = m_rest.bodies[beat.body].crash;
        const bool dies = beat.kind == Beat::Kind::Die;
        if (beat.kind == Beat::Kind::Land) {
            addUnder(act, Effect::Kind::Dust, theme.isDark() ? theme.text : Qt::white, isLand);
        } else if (beat.kind == Beat::Kind::Sink || (dies && crash->cause == CrashCause::Fall)) {
            addUnder(act, Effect::Kind::Splash, landscapeOf(theme).water, isSea);
        } else if (dies) {
            cues.push_back({Effect::Kind::Meal, gold, centreOf(crash->cell), beat.begin});
        } else if (beat.kind == Beat::Kind::Leave) {
            cues.push_back(
                {Effect::Kind::Boost, gold, centreOf(cellsAt(act).front()), beat.end - 80ms});
        } else if (beat.kind == Beat::Kind::Step && m_hasReversed) {
            cues.push_back({Effect::Kind::Reversal, theme.food(FoodKind::Reverse),
                            centreOf(cellsAt(act).front()), beat.end});
        }
    }
    return cues;
}

SideView GravityAnimator::restingView() const
{
    return m_feed.game().gravity() ? sideViewOf(m_feed.game(), activeSnake()) : SideView();
}

/// Only the snake that moved changes its shape, and the game has that even once it has left.
void GravityAnimator::noteStart(const Events &events, const SideView &before)
{
    const int mover = m_acts.front().beat.body;
    const Snake &snake = m_feed.game().snakes()[mover];
    QPoint shift;
    for (const Act &act : m_acts)
        shift += act.beat.body == mover ? stepOf(act.beat) : QPoint();

    if (!m_feed.game().level().portals.empty())
        m_portal = m_feed.game().level().portals.front();
    m_start = before.bodies;
    BodyPose &moved = m_start[mover];
    moved.cells.clear();
    for (const Segment &segment : snake.body)
        moved.cells.push_back({segment.cell.x - shift.x(), segment.cell.y - shift.y()});
    moved.length = snake.body.length();
    moved.facing = snake.heading;
    moved.face = {};

    const auto *ate = firstOf<event::Ate>(events);
    m_hasReversed = firstOf<event::Reversed>(events) != nullptr;
    m_step = before.bodies[mover];
    m_step.cells.insert(m_step.cells.begin(), ate ? ate->food.cell : moved.cells.front());
    m_step.length += int{ate != nullptr};
    m_step.facing = bodyThrough({m_step.cells[0], m_step.cells[1]}).head().entered;
    m_step.mood = Mood::Calm;
    m_step.face = {.gape = static_cast<std::uint8_t>(ate ? 2 : 0)};
    m_step.meal = ate ? std::optional(ate->food.kind) : std::nullopt;
}

void GravityAnimator::perform(const Act &act, Millis time, BodyPose &pose) const
{
    const Beat &beat = act.beat;
    const double progress = beat.progressAt(time);
    switch (beat.kind) {
    case Beat::Kind::Step:
        performStep(progress, pose);
        break;
    case Beat::Kind::Push:
        pose.offset += QPointF(stepOf(beat)) * along(QEasingCurve::OutQuad, progress);
        break;
    case Beat::Kind::Portal:
        performPassage(act, progress, pose);
        break;
    case Beat::Kind::Blocked:
        break;
    case Beat::Kind::Leave:
        performLeaving(progress, pose);
        break;
    case Beat::Kind::Fall:
        performFall(beat, progress, pose);
        break;
    case Beat::Kind::Land:
        performLanding(beat, progress, pose);
        break;
    case Beat::Kind::Sink:
        pose.offset.ry() += 1.3 * along(QEasingCurve::OutQuad, progress);
        pose.opacity = 1 - along(QEasingCurve::InQuad, progress);
        break;
    case Beat::Kind::Die:
        pose.mood = m_rest.bodies[beat.body].mood;
        pose.face = {};
        pose.crash = progress > 0.15 ? m_rest.bodies[beat.body].crash : std::nullopt;
        break;
    }
}

void GravityAnimator::performStep(double progress, BodyPose &pose) const
{
    if (progress < 1) {
        pose = m_step;
        pose.lag = 1 - along(QEasingCurve::OutQuad, progress);
    } else if (m_step.meal) {
        pose.mood = Mood::Gulping;
    }
}

/// The whole body shrinks into one portal, and grows out of the other.
void GravityAnimator::performPassage(const Act &act, double progress, BodyPose &pose) const
{
    if (progress >= 0.5)
        pose.offset += stepOf(act.beat);
    if (progress < 1) {
        pose.pivot = centreOf(entranceFor(act.beat.by)) - act.shift;
        pose.scale = along(QEasingCurve::OutQuad, std::abs(2 * progress - 1));
    }
}

std::optional<Arrival> GravityAnimator::arrivalOf(const Act &act, Millis time) const
{
    const Beat &beat = act.beat;
    const bool passes = beat.kind == Beat::Kind::Portal && time >= beat.begin && time < beat.end;
    // Without motion, a failure stays in sight until the next move.
    const bool fails =
        beat.kind == Beat::Kind::Blocked
        && (!m_animates || (time >= beat.begin && time < beat.begin + blockedArrivalTime));
    if (!(passes && m_animates) && !fails)
        return std::nullopt;

    Arrival arrival{cellsShiftedBy(cellsAt(act), {beat.by.x, beat.by.y})};
    if (fails) {
        std::ranges::copy_if(arrival.cells, std::back_inserter(arrival.blocked),
                             [&](Cell cell) { return isTakenAt(cell, act); });
        const double left =
            1 - std::chrono::duration<double>(time - beat.begin) / blockedArrivalTime;
        arrival.opacity = m_animates ? std::min(1.0, 3 * left) : 1;
    }
    return arrival;
}

/// Those of its body, as the beat begins.
std::vector<Cell> GravityAnimator::cellsAt(const Act &act) const
{
    return cellsShiftedBy(m_start[act.beat.body].cells, act.shift);
}

/// Whether the cell has no room for the body of `act`, as that begins.
bool GravityAnimator::isTakenAt(Cell cell, const Act &act) const
{
    const Game &game = m_feed.game();
    if (!game.terrain().isFloor(cell) || game.board().hasFood(cell)
        || game.board()[cell].fixture().value_or(PieceKind::Exit) != PieceKind::Exit)
        return true;
    std::vector<std::optional<QPoint>> shifts(m_start.size(), QPoint());
    for (const Act &earlier : std::span(m_acts.data(), &act)) {
        const Beat &beat = earlier.beat;
        const bool goes = beat.kind == Beat::Kind::Leave || beat.kind == Beat::Kind::Sink;
        shifts[beat.body] = goes ? std::nullopt : std::optional(earlier.shift + stepOf(beat));
    }
    shifts[act.beat.body].reset();
    for (std::size_t body = 0; body < m_start.size(); ++body) {
        if (shifts[body]
            && std::ranges::count(m_start[body].cells,
                                  Cell{cell.x - shifts[body]->x(), cell.y - shifts[body]->y()})
                   > 0)
            return true;
    }
    return false;
}

Cell GravityAnimator::entranceFor(Cell by) const
{
    const auto [first, second] = m_portal;
    return Cell{first.x + by.x, first.y + by.y} == second ? first : second;
}

} // namespace qsnake
