#pragma once

#include "core/game/snake.h"

#include <QObject>
#include <QPointF>

class QWidget;

namespace qsnake {

/// Tells swipes from taps on a widget. Qt turns a finger into the mouse's events.
class PointerSteering : public QObject
{
    Q_OBJECT

public:
    explicit PointerSteering(QWidget &surface);

signals:
    /// Comes as soon as the direction is clear. A stroke that bends gives one for each leg.
    void swiped(qsnake::Direction direction);
    void tapped(QPointF point);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow(QPointF point);

    std::optional<QPointF> m_from;
    std::optional<Direction> m_lastSwipe;
};

/// The direction in which an offset mostly points.
Direction mainDirectionOf(QPointF offset);

/// The turn for a tap that lies `offset` cells from a moving snake's head: towards the tap's side.
/// Nothing for a tap straight ahead or behind.
std::optional<Direction> turnTowards(QPointF offset, Direction heading);

} // namespace qsnake
