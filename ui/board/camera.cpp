#include "ui/board/camera.h"

#include <cmath>
#include <utility>

namespace qsnake {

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
    // The lead builds up slowly, so that small turns do not shake the view. A jump adds nothing.
    const double step = head - std::exchange(lastHead, head).value_or(head);
    lead = std::clamp(lead + (std::abs(step) > 1.5 ? 0 : step / 4), -view / 10, view / 10);
    middle = head + lead;
    // It goes a quarter of the view past an edge, so that the corners never cover the head.
    return repeats() ? *middle : *(middle = std::clamp(*middle, view / 4, board - view / 4));
}

} // namespace qsnake
