#include "ui/input/pointer_steering.h"

#include <QMouseEvent>
#include <QWidget>

namespace qsnake {

PointerSteering::PointerSteering(QWidget &surface)
    : QObject(&surface)
{
    surface.installEventFilter(this);
}

bool PointerSteering::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    if (!mouse || (mouse->button() != Qt::LeftButton && event->type() != QEvent::MouseMove))
        return false;
    if (event->type() == QEvent::MouseMove) {
        follow(mouse->position());
    } else if (event->type() != QEvent::MouseButtonRelease) { // a double click is two presses
        m_from = mouse->position();
        m_lastSwipe.reset();
    } else {
        follow(mouse->position());
        if (std::exchange(m_from, std::nullopt) && !m_lastSwipe)
            emit tapped(mouse->position());
    }
    return true;
}

void PointerSteering::follow(QPointF point)
{
    constexpr qreal shortestSwipe = 26;
    if (!m_from)
        return;
    const QPointF offset = point - *m_from;
    const auto [across, along] = std::minmax({std::abs(offset.x()), std::abs(offset.y())});
    if (along < shortestSwipe || along < 1.3 * across) // a diagonal says nothing yet
        return;
    m_from = point;
    if (const Direction direction = mainDirectionOf(offset);
        std::exchange(m_lastSwipe, direction) != direction)
        emit swiped(direction);
}

Direction mainDirectionOf(QPointF offset)
{
    if (std::abs(offset.x()) > std::abs(offset.y()))
        return offset.x() > 0 ? Direction::Right : Direction::Left;
    return offset.y() > 0 ? Direction::Down : Direction::Up;
}

std::optional<Direction> turnTowards(QPointF offset, Direction heading)
{
    const bool goesSideways = heading == Direction::Left || heading == Direction::Right;
    const QPointF aside = goesSideways ? QPointF(0, offset.y()) : QPointF(offset.x(), 0);
    return aside.manhattanLength() > 0.5 ? std::optional(mainDirectionOf(aside)) : std::nullopt;
}

} // namespace qsnake
