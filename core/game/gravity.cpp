#include "core/game/gravity.h"

#include <bit>

namespace qsnake {
namespace {

using Space = GravityScene::Space;

constexpr int bitsPerLink = 2;

int bitsFor(std::size_t largest)
{
    return static_cast<int>(std::bit_width(largest));
}

class BitWriter
{
public:
    void put(int value, int bits)
    {
        m_pending |= static_cast<std::uint64_t>(value) << m_count;
        for (m_count += bits; m_count >= 8; m_count -= 8, m_pending >>= 8U)
            m_bytes.append(static_cast<char>(m_pending));
    }

    std::string_view finish()
    {
        put(0, 7);
        return {m_bytes.data(), static_cast<std::size_t>(m_bytes.size())};
    }

private:
    QVarLengthArray<char, 48> m_bytes;
    std::uint64_t m_pending = 0;
    int m_count = 0;
};

class BitReader
{
public:
    explicit BitReader(const char *bytes)
        : m_next(bytes)
    {
    }

    int take(int bits)
    {
        for (; m_count < bits; m_count += 8)
            m_pending |= std::uint64_t{static_cast<std::uint8_t>(*m_next++)} << m_count;
        const auto value = static_cast<int>(m_pending & ((1U << bits) - 1));
        m_pending >>= bits;
        m_count -= bits;
        return value;
    }

private:
    const char *m_next;
    std::uint64_t m_pending = 0;
    int m_count = 0;
};

Direction directionOfStep(int step)
{
    if (step < 0)
        return step == -1 ? Direction::Left : Direction::Up;
    return step == 1 ? Direction::Right : Direction::Down;
}

} // namespace

GravityBoard::GravityBoard(const Level &level, const Rules &rules)
    : m_scene(level)
    , m_rules(rules)
    , m_placeBits(bitsFor(m_scene.placeCount()))
{
    for (int snake = 0; snake < snakeCount(); ++snake)
        m_lengthBits =
            std::max(m_lengthBits, bitsFor(m_scene.placesOf(snake).size() + level.foods.size()));
}

bool GravityBoard::allows(Move move) const
{
    return !m_isLost && move.snake >= 0 && move.snake < snakeCount()
           && m_scene.isOnBoard(move.snake) && pushedBy(move).has_value();
}

void GravityBoard::makeMove(Move move, Events *events)
{
    Turn turn{events};
    const int step = m_scene.stepOf(move.direction);
    const Bodies pushed = *pushedBy(move);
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

/// Each body is its first place, or 0 if it is off the board. A snake adds its length and the
/// direction of each link. Then each item has a bit.
Position GravityBoard::position() const
{
    BitWriter writer;
    for (int body = 0; body < bodyCount(); ++body) {
        const std::span<const Place> places = m_scene.placesOf(body);
        writer.put(m_scene.isOnBoard(body) ? places.front() : 0, m_placeBits);
        if (!m_scene.isSnake(body) || !m_scene.isOnBoard(body))
            continue;
        writer.put(static_cast<int>(places.size()), m_lengthBits);
        for (std::size_t index = 1; index < places.size(); ++index)
            writer.put(static_cast<int>(directionOfStep(places[index] - places[index - 1])),
                       bitsPerLink);
    }
    for (int item = 0; item < std::ssize(m_scene.items()); ++item)
        writer.put(int{m_scene.isTaken(item)}, 1);
    return Position(writer.finish());
}

void GravityBoard::setPosition(const Position &position)
{
    for (int body = 0; body < bodyCount(); ++body) {
        if (m_scene.isOnBoard(body))
            m_scene.lift(body);
    }
    BitReader reader(position.bytes().data());
    for (int body = 0; body < bodyCount(); ++body) {
        const Place first = reader.take(m_placeBits);
        if (first == 0)
            continue;
        if (m_scene.isSnake(body)) {
            const std::span<Place> places = m_scene.reshape(body, reader.take(m_lengthBits));
            places.front() = first;
            for (std::size_t index = 1; index < places.size(); ++index)
                places[index] =
                    places[index - 1] + m_scene.stepOf(allDirections[reader.take(bitsPerLink)]);
        } else {
            m_scene.shift(body, first - m_scene.placesOf(body).front());
        }
        m_scene.putDown(body);
    }
    for (int item = 0; item < std::ssize(m_scene.items()); ++item)
        m_scene.setTaken(item, reader.take(1) != 0);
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

/// The bodies that the move would push, or nothing if it is refused.
std::optional<GravityBoard::Bodies> GravityBoard::pushedBy(Move move) const
{
    const std::span<const Place> snake = m_scene.placesOf(move.snake);
    const int step = m_scene.stepOf(move.direction);
    const Place target = snake.front() + step;
    const int inTheWay = m_scene.bodyAt(target);
    if (m_scene.isSolid(target) || inTheWay == move.snake)
        return std::nullopt;
    if (inTheWay == GravityScene::noBody)
        return Bodies();

    Bodies pushed{inTheWay};
    QVarLengthArray<bool, 16> isPushed(bodyCount());
    std::ranges::fill(isPushed, false);
    isPushed[inTheWay] = true;
    for (qsizetype next = 0; next < pushed.size(); ++next) {
        for (const Place place : m_scene.placesOf(pushed[next])) {
            const int other = m_scene.bodyAt(place + step);
            if (m_scene.stopsBodies(place + step)
                || (other == move.snake && place + step != snake.back()))
                return std::nullopt;
            if (other != GravityScene::noBody && other != move.snake
                && !std::exchange(isPushed[other], true))
                pushed.append(other);
        }
    }
    return pushed;
}

void GravityBoard::advance(int snake, Place target, Turn &turn)
{
    const Space space = m_scene.spaceAt(target);
    const int length = static_cast<int>(m_scene.placesOf(snake).size()) + int{space == Space::Food};
    m_scene.lift(snake);
    const std::span<Place> places = m_scene.reshape(snake, length);
    std::shift_right(places.begin(), places.end(), 1);
    places.front() = target;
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
    for (const int body : unheld) {
        if (const std::optional<Crash> death = m_scene.isSnake(body) ? deathOf(body) : std::nullopt)
            die(body, *death);
    }
    return !m_isLost && (drop(unheld, turn) || anyLeft);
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

/// Crates in the bottom row go, and the other bodies fall one cell. Returns whether there were any.
bool GravityBoard::drop(const Bodies &bodies, Turn &turn)
{
    if (bodies.isEmpty())
        return false;
    const int down = m_scene.stepOf(Direction::Down);
    const PortalCover before = portalCover();
    for (const int body : bodies)
        m_scene.lift(body);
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
    return true;
}

} // namespace qsnake
