#include "ui/input/pad_navigation.h"

#include "ui/style/choice_row.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QGraphicsView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>

namespace qsnake {
namespace {

constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

QWidget *keyReceiver()
{
    QWidget *popup = QApplication::activePopupWidget();
    return popup && !popup->focusWidget() ? popup : QApplication::focusWidget();
}

/// Returns whether the widget or one round it took the key.
bool sendKey(QWidget &widget, Qt::Key key)
{
    QKeyEvent press(QEvent::KeyPress, key, {});
    return QApplication::sendEvent(&widget, &press) && press.isAccepted();
}

bool isValueField(const QWidget &widget)
{
    return qobject_cast<const QAbstractSpinBox *>(&widget)
           || qobject_cast<const QComboBox *>(&widget) || qobject_cast<const QSlider *>(&widget)
           || qobject_cast<const QTabBar *>(&widget);
}

/// Whether a pad can move to this widget. It cannot type, so it skips text fields.
bool isStop(const QWidget &widget)
{
    const bool isPart = qobject_cast<const QLineEdit *>(widget.parentWidget())
                        || qobject_cast<const QAbstractItemView *>(widget.parentWidget());
    return widget.isVisible() && widget.isEnabled() && !isPart
           && (qobject_cast<const QAbstractButton *>(&widget) || isValueField(widget)
               || qobject_cast<const QAbstractItemView *>(&widget));
}

QWidget &wholeControl(QWidget &widget)
{
    return qobject_cast<ChoiceGroup *>(widget.parentWidget()) ? *widget.parentWidget() : widget;
}

QRect placeInWindow(const QWidget &widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

/// A distance in which being off to the side weighs most. Nothing if `to` is not in that direction.
std::optional<int> distanceTowards(Direction direction, QRect from, QRect to)
{
    if (direction == Direction::Up || direction == Direction::Down) {
        for (QRect *place : {&from, &to})
            *place = {place->y(), place->x(), place->height(), place->width()};
    }
    const bool isForwards = direction == Direction::Right || direction == Direction::Down;
    const int gap = isForwards ? to.left() - from.right() : from.left() - to.right();
    const int aside = std::max({0, to.top() - from.bottom(), from.top() - to.bottom()});
    if (gap < 0)
        return std::nullopt;
    return 8 * gap + 24 * aside + std::abs(to.center().y() - from.center().y());
}

/// Returns false at the list's edge. It moves by keys alone, since a view such as a calendar's
/// keeps its own record of the choice, which setCurrentIndex() would leave behind.
bool moveWithin(QAbstractItemView &list, Direction direction)
{
    const QModelIndex before = list.currentIndex();
    sendKey(list, arrowKeys.at(static_cast<std::size_t>(direction)));
    const bool isSideways = direction == Direction::Left || direction == Direction::Right;
    if (isSideways && before.isValid()
        && list.visualRect(list.currentIndex()).top() != list.visualRect(before).top())
        sendKey(list, direction == Direction::Left ? Qt::Key_Right : Qt::Key_Left); // it wrapped
    return list.currentIndex() != before;
}

} // namespace

std::optional<Direction> directionOfArrow(int key)
{
    const auto found = std::ranges::find(arrowKeys, key);
    if (found == arrowKeys.end())
        return std::nullopt;
    return static_cast<Direction>(found - arrowKeys.begin());
}

void focusNearest(Direction direction)
{
    QWidget *focused = QApplication::focusWidget();
    if (!focused)
        return;
    QWidget *nearest = nullptr;
    std::optional<int> least;
    for (QWidget *widget : focused->window()->findChildren<QWidget *>()) {
        if (widget->window() != focused->window() || !isStop(*widget)
            || &wholeControl(*widget) == &wholeControl(*focused))
            continue;
        if (const std::optional<int> distance =
                distanceTowards(direction, placeInWindow(*focused), placeInWindow(*widget));
            distance && (!least || distance < least)) {
            nearest = &wholeControl(*widget);
            least = distance;
        }
    }
    if (nearest) {
        focused->window()->setAttribute(Qt::WA_KeyboardFocusChange); // or styles show no focus
        nearest->setFocus(Qt::TabFocusReason);
    }
}

void moveFocus(Direction direction)
{
    const Qt::Key arrow = arrowKeys.at(static_cast<std::size_t>(direction));

    QWidget *focused = keyReceiver();
    if (!focused)
        return;
    if (&wholeControl(*focused) != focused && sendKey(*focused, arrow))
        return;
    const bool isSideways = direction == Direction::Left || direction == Direction::Right;
    if (QApplication::activePopupWidget() || qobject_cast<QGraphicsView *>(focused)
        || (isSideways && isValueField(*focused))) {
        const bool countsUp = qobject_cast<QAbstractSpinBox *>(focused) != nullptr;
        sendKey(*focused, !countsUp                       ? arrow
                          : direction == Direction::Right ? Qt::Key_Up
                                                          : Qt::Key_Down);
        return;
    }
    if (auto *list = qobject_cast<QAbstractItemView *>(focused);
        list && moveWithin(*list, direction))
        return;
    if (focused->hasFocus()) // a page moves it on when a list has no use for the key
        focusNearest(direction);
}

void pressInWindow(PadButton button)
{
    QWidget *focused = keyReceiver();
    if (!focused || changesSnake(button))
        return;
    auto *pushed = qobject_cast<QAbstractButton *>(focused);
    if (button == PadButton::Back)
        sendKey(*focused, Qt::Key_Escape);
    else if (button == PadButton::Confirm && pushed)
        pushed->click();
    else if (button == PadButton::Confirm)
        sendKey(*focused, qobject_cast<QGraphicsView *>(focused) ? Qt::Key_Space : Qt::Key_Return);
    else if (qobject_cast<QGraphicsView *>(focused)) // a replay, to take over or to race
        sendKey(*focused, button == PadButton::Undo ? Qt::Key_T : Qt::Key_R);
}

} // namespace qsnake
