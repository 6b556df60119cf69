#include "ui/devices/stick.h"

#include <cmath>

namespace qsnake {
namespace {

// The gap between these two keeps a trembling thumb from pressing twice.
constexpr double pushTravel = 0.55;
constexpr double releaseTravel = 0.3;

/// How many times further a push goes along its axis than across it: within 34° of the axis.
constexpr double clearLead = 1.5;

/// A stick that was let go stays nowhere for this many readings, except at the centre.
constexpr int readingsToBeSure = 5;

double travelOf(QPointF position)
{
    return std::hypot(position.x(), position.y());
}

double travelTowards(QPointF position, Direction direction)
{
    const Cell step = adjacent({}, direction);
    return position.x() * step.x + position.y() * step.y;
}

/// More than 120° apart.
bool isOpposite(QPointF first, QPointF second)
{
    return QPointF::dotProduct(first, second) < -0.5 * travelOf(first) * travelOf(second);
}

std::optional<Direction> clearDirectionOf(QPointF position)
{
    for (const Direction direction : allDirections) {
        const double along = travelTowards(position, direction);
        const double across = std::abs(travelTowards(position, rightOf(direction)));
        if (along >= pushTravel && along >= clearLead * across)
            return direction;
    }
    return std::nullopt;
}

} // namespace

std::optional<Direction> Stick::read(QPointF position)
{
    if (m_held && travelTowards(position, *m_held) < releaseTravel)
        m_held.reset();

    const std::optional<Direction> direction = clearDirectionOf(position);
    const bool isNew = direction && direction != m_held;
    const bool doubtful = isNew && maySpringBack(position, *direction);
    m_previous = position;
    if (doubtful && ++m_doubtfulReadings < readingsToBeSure)
        return std::nullopt;

    m_doubtfulReadings = 0;
    if (isNew || (travelOf(position) >= pushTravel && !isOpposite(position, m_lastPush)))
        m_lastPush = position;
    if (!isNew)
        return std::nullopt;
    m_held = direction;
    return direction;
}

bool Stick::maySpringBack(QPointF position, Direction direction) const
{
    // Let go on a diagonal, one axis can return before the other.
    const bool returning =
        travelTowards(position, direction) <= travelTowards(m_previous, direction);
    // Then it can swing through the centre to the far side.
    return returning || isOpposite(position, m_lastPush);
}

} // namespace qsnake
