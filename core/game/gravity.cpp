#include "core/game/gravity.h"

#include "core/game/gravity_packing.h"

namespace qsnake {
namespace {

using Space = GravityScene::Space;

} // namespace

GravityBoard::GravityBoard(const Level &level, const Rules &rules)
    : m_scene(level)
    , m_rules(rules)
    , m_packing(std::make_shared<const GravityPacking>(m_scene))
{
}

bool GravityBoard::allows(Move move) const
{
    Bodies pushed;
    return judge(move, pushed);
}

bool GravityBoard::makeMove(Move move, Events *events)
{
    Bodies pushed;
    if (!judge(move, pushed))
        return false;
    Turn turn;
    turn.events = events;
    const int step = m_scene.stepOf(move.direction);
    const PortalCover before = portalCover();

    for (const int body : pushed)
        m_scene.lift(body);
    advance(move.snake, m_scene.placesOf(move.snake).front() + step, turn);
    for (const int body : pushed) {
        m_scene.shift(body, step);
        m_scene.putDown(body);
        turn.report(event::BodyShifted{body, 0, Shift::Push, adjacent({}, move.direction)});
    }
    noteTouches(before, turn);

    while (settleOneRound(turn)) {
    }
    return true;
}

Outcome GravityBoard::outcome() const
{
    if (m_isLost)
        return Outcome::Lost;
    for (int snake = 0; snake < snakeCount(); ++snake) {
        if (m_scene.isOnBoard(snake))
            return Outcome::Playing;
    }
    return Outcome::Won;
}

Position GravityBoard::position() const
{
    QVarLengthArray<char> buffer(static_cast<qsizetype>(m_packing->bufferSize()));
    return Position(m_packing->pack(m_scene, GravityPacking::Order::ByNumber, buffer.data()));
}

void GravityBoard::setPosition(const Position &position)
{
    m_packing->unpack(position.bytes(), m_scene);
    m_scene.setCheckpoint();
    m_isLost = false;
}

void GravityBoard::takeBack()
{
    m_scene.returnToCheckpoint();
    m_isLost = false;
}

std::vector<Cell> GravityBoard::cellsOf(int body) const
{
    std::vector<Cell> cells;
    if (m_scene.isOnBoard(body)) {
        for (const Place place : m_scene.placesOf(body))
            cells.push_back(m_scene.cellAt(place));
    }
    return cells;
}

/// Whether the move is allowed. If so, `pushed` gets the bodies that it would push.
inline bool GravityBoard::judge(Move move, Bodies &pushed) const
{
    if (m_isLost || move.snake < 0 || move.snake >= snakeCount() || !m_scene.isOnBoard(move.snake))
        return false;
    const int step = m_scene.stepOf(move.direction);
    const Place target = m_scene.placesOf(move.snake).front() + step;
    const int inTheWay = m_scene.bodyAt(target);
    if (m_scene.isSolid(target) || inTheWay == move.snake)
        return false;
    if (inTheWay == GravityScene::noBody)
        return true;
    pushed.append(inTheWay);
    return findPushed(move.snake, step, pushed);
}

/// Adds all that the first pushed body would run into. Returns false if any of them is stuck.
bool GravityBoard::findPushed(int snake, int step, Bodies &pushed) const
{
    const Place tail = m_scene.placesOf(snake).back();
    QVarLengthArray<bool, 64> isPushed(bodyCount());
    std::ranges::fill(isPushed, false);
    isPushed[pushed.front()] = true;
    for (qsizetype next = 0; next < pushed.size(); ++next) {
        for (const Place place : m_scene.placesOf(pushed[next])) {
            const int other = m_scene.bodyAt(place + step);
            if (m_scene.stopsBodies(place + step) || (other == snake && place + step != tail))
                return false;
            if (other != GravityScene::noBody && other != snake
                && !std::exchange(isPushed[other], true))
                pushed.append(other);
        }
    }
    return true;
}

void GravityBoard::advance(int snake, Place target, Turn &turn)
{
    const Space space = m_scene.spaceAt(target);
    const int length = static_cast<int>(m_scene.placesOf(snake).size()) + int{space == Space::Food};
    m_scene.lift(snake);
    const std::span<Place> places = m_scene.reshape(snake, length);
    for (Place ahead = target; Place & place : places)
        std::swap(place, ahead);
    turn.report(event::Moved{snake});
    if (space == Space::Food || space == Space::Key)
        take(snake, target, turn);
    m_scene.putDown(snake);
}

/// The snake has grown already, and is lifted.
void GravityBoard::take(int snake, Place target, Turn &turn)
{
    const auto item = std::ranges::find(m_scene.items(), target, &GravityScene::Item::place);
    m_scene.setTaken(static_cast<int>(item - m_scene.items().begin()), true);
    const Cell cell = m_scene.cellAt(target);
    if (!item->food) {
        turn.report(event::KeyTaken{{cell, PieceKind::Key, item->colour}});
        return;
    }

    const FoodInfo &food = infoOf(servedAs(*item->food, m_rules));
    turn.report(event::Ate{snake, {cell, food.kind}, food.points});
    const std::span<const Place> grown = m_scene.placesOf(snake);
    int length = static_cast<int>(grown.size());
    for (int lost = food.shrinks ? length / 2 : 0; lost > 0; --lost)
        turn.report(event::Shrank{snake, m_scene.cellAt(grown[--length])});
    const std::span<Place> places = m_scene.reshape(snake, length);
    if (food.swaps) {
        std::ranges::reverse(places);
        turn.report(event::Reversed{snake});
    }
    if (m_scene.foodsLeft() == 0)
        turn.report(event::ExitsChanged{true});
}

GravityBoard::PortalCover GravityBoard::portalCover() const
{
    return {m_scene.bodyAt(m_scene.portals()[0]), m_scene.bodyAt(m_scene.portals()[1])};
}

/// A body touches a portal when it newly covers that one, and not the other as well.
void GravityBoard::noteTouches(PortalCover before, Turn &turn) const
{
    const PortalCover now = portalCover();
    const auto isNew = [&](int portal) {
        return now[portal] != GravityScene::noBody && now[portal] != before[portal];
    };
    if (isNew(0) && isNew(1) && now[0] == now[1])
        return;
    for (const int portal : {0, 1}) {
        if (isNew(portal)) {
            ++turn.touches;
            turn.touchedPortal = portal;
        }
    }
}

/// Returns whether another round has to follow.
bool GravityBoard::settleOneRound(Turn &turn)
{
    ++turn.round;
    const auto die = [&](int snake, Crash crash) {
        m_isLost = true;
        turn.report(event::Crashed{snake, crash});
    };
    if (repeatsEarlierRound(turn)) {
        const Bodies unheld = m_scene.unheldBodies();
        const bool anySnakeFalls = !unheld.isEmpty() && m_scene.isSnake(unheld.front());
        // If only crates fall, the snakes are lost for waiting on them.
        for (int snake = 0; snake < snakeCount(); ++snake) {
            if (m_scene.isOnBoard(snake) && (!anySnakeFalls || unheld.contains(snake)))
                die(snake, {CrashCause::Endless, m_scene.cellAt(m_scene.placesOf(snake).front())});
        }
        return false;
    }

    if (turn.touches == 1)
        teleport(turn);
    const bool anyLeft = letSnakesLeave(turn);
    const Bodies unheld = m_scene.unheldBodies();
    if (unheld.isEmpty())
        return anyLeft;
    for (const int body : unheld) {
        if (const std::optional<Crash> death = m_scene.isSnake(body) ? deathOf(body) : std::nullopt)
            die(body, *death);
    }
    if (!m_isLost)
        drop(unheld, turn);
    return !m_isLost;
}

/// Shapes do not change while the board settles, so one place tells how a body lies.
bool GravityBoard::repeatsEarlierRound(Turn &turn) const
{
    if (m_scene.portals()[0] == 0) // without a portal, nothing ever rises
        return false;
    const qsizetype earlier = turn.history.size();
    for (int body = 0; body < bodyCount(); ++body)
        turn.history.append(m_scene.isOnBoard(body) ? m_scene.placesOf(body).front() : 0);
    const Place *now = turn.history.data() + earlier;
    for (qsizetype first = 0; turn.anyTeleported && first < earlier; first += bodyCount()) {
        if (std::equal(now, now + bodyCount(), turn.history.data() + first))
            return true;
    }
    return false;
}

void GravityBoard::teleport(Turn &turn)
{
    turn.touches = 0;
    const Place entrance = m_scene.portals()[turn.touchedPortal];
    const Place outlet = m_scene.portals()[1 - turn.touchedPortal];
    const int body = m_scene.bodyAt(entrance);
    const int step = outlet - entrance;
    const Cell by{m_scene.cellAt(outlet).x - m_scene.cellAt(entrance).x,
                  m_scene.cellAt(outlet).y - m_scene.cellAt(entrance).y};

    m_scene.lift(body);
    const bool fits = std::ranges::all_of(m_scene.placesOf(body), [&](Place place) {
        const Cell cell = m_scene.cellAt(place);
        return m_scene.contains({cell.x + by.x, cell.y + by.y})
               && !m_scene.stopsBodies(place + step)
               && m_scene.bodyAt(place + step) == GravityScene::noBody;
    });
    if (fits) {
        m_scene.shift(body, step);
        turn.anyTeleported = true;
        turn.report(event::BodyShifted{body, turn.round, Shift::Portal, by});
    } else {
        turn.report(event::PortalBlocked{body, turn.round, by});
    }
    m_scene.putDown(body);
}

bool GravityBoard::letSnakesLeave(const Turn &turn)
{
    bool anyLeft = false;
    for (int snake = 0; m_scene.foodsLeft() == 0 && snake < snakeCount(); ++snake) {
        if (m_scene.isOnBoard(snake)
            && m_scene.spaceAt(m_scene.placesOf(snake).front()) == Space::Exit) {
            m_scene.lift(snake);
            turn.report(event::SnakeLeft{snake, turn.round});
            anyLeft = true;
        }
    }
    return anyLeft;
}

/// For a snake that is not held.
std::optional<Crash> GravityBoard::deathOf(int snake) const
{
    std::optional<Crash> death;
    for (const Place place : m_scene.placesOf(snake)) {
        const Place below = place + m_scene.stepOf(Direction::Down);
        if (m_scene.spaceAt(below) == Space::Spike)
            return Crash{CrashCause::Spike, m_scene.cellAt(below)};
        if (m_scene.spaceAt(below) == Space::Edge && !death)
            death = {CrashCause::Fall, m_scene.cellAt(below)};
    }
    return death;
}

/// Crates in the bottom row go, and the other bodies fall.
void GravityBoard::drop(const Bodies &bodies, Turn &turn)
{
    const int down = m_scene.stepOf(Direction::Down);
    const PortalCover before = portalCover();
    for (const int body : bodies)
        m_scene.lift(body);
    if (const int cells = clearFallOf(bodies); cells > 1) {
        fallClear(bodies, cells, turn);
        return;
    }
    for (const int body : bodies) {
        const auto isInBottomRow = [&](Place place) {
            return m_scene.spaceAt(place + down) == Space::Edge;
        };
        if (std::ranges::any_of(m_scene.placesOf(body), isInBottomRow)) {
            turn.report(event::CrateGone{body, turn.round});
            continue;
        }
        m_scene.shift(body, down);
        m_scene.putDown(body);
        turn.report(event::BodyShifted{body, turn.round, Shift::Fall, {0, 1}});
    }
    noteTouches(before, turn);
}

/// How far these lifted bodies can fall together with nothing else happening on the way.
int GravityBoard::clearFallOf(const Bodies &bodies) const
{
    if (m_scene.portals()[0] != 0) // there, any round could be the one that repeats
        return 0;
    const int down = m_scene.stepOf(Direction::Down);
    for (int cells = 0;; ++cells) {
        for (const int body : bodies) {
            for (const Place place : m_scene.placesOf(body)) {
                if (!m_scene.isVacant(place + (cells + 1) * down))
                    return cells;
            }
        }
    }
}

/// Plays so many rounds at once. Most of what a search tries ends in a long fall.
void GravityBoard::fallClear(const Bodies &bodies, int cells, Turn &turn)
{
    for (const int body : bodies) {
        m_scene.shift(body, cells * m_scene.stepOf(Direction::Down));
        m_scene.putDown(body);
    }
    for (int round = turn.round; turn.events && round < turn.round + cells; ++round) {
        for (const int body : bodies)
            turn.report(event::BodyShifted{body, round, Shift::Fall, {0, 1}});
    }
    turn.round += cells - 1;
}

} // namespace qsnake
