#include "ui/play/meal_slider.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace qsnake {
namespace {

/// A long game has more milliseconds than an int holds, so the slider counts fractions of the game.
constexpr int sliderSteps = 100'000;
constexpr int knobRadius = 7;

} // namespace

MealSlider::MealSlider(const Timeline &timeline, QWidget *parent)
    : QAbstractSlider(parent)
    , m_timeline(timeline)
{
    setAccessibleName(tr("Time in the replay"));
    setOrientation(Qt::Horizontal);
    setRange(0, sliderSteps);
    setSingleStep(sliderSteps / 200);
    setPageStep(sliderSteps / 10);
    setFocusPolicy(Qt::NoFocus); // the panel has keys for it
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int value) { emit sought(m_timeline.end() * value / sliderSteps); });
}

void MealSlider::setTheme(const Theme &theme)
{
    m_foodColors = theme.foods;
    update();
}

void MealSlider::showTime(Millis time)
{
    const QSignalBlocker blocker(this);
    setValue(valueAt(time));
}

void MealSlider::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int middle = height() - knobRadius - 1;
    const QColor played = palette().color(QPalette::Highlight);
    const QColor toCome =
        blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.22F);
    painter.fillRect(QRect(QPoint(xOf(0), middle - 2), QPoint(xOf(sliderSteps), middle + 1)),
                     toCome);
    painter.fillRect(QRect(QPoint(xOf(0), middle - 2), QPoint(xOf(value()), middle + 1)), played);

    int previous = -knobRadius;
    for (const auto &[time, kind] : m_timeline.meals()) {
        if (const int x = xOf(valueAt(time)); x > previous + 1) {
            const int tall = kind == FoodKind::Plain ? 6 : 10;
            painter.fillRect(x - 1, middle - 5 - tall, 2, tall,
                             m_foodColors.at(static_cast<std::size_t>(kind)));
            previous = x;
        }
    }

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(played);
    painter.drawEllipse(QPoint(xOf(value()), middle), knobRadius, knobRadius);
}

void MealSlider::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void MealSlider::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton) {
        setValue(QStyle::sliderValueFromPosition(0, sliderSteps,
                                                 event->position().toPoint().x() - knobRadius,
                                                 width() - 2 * knobRadius));
    }
}

int MealSlider::valueAt(Millis time) const
{
    return static_cast<int>(time * sliderSteps / std::max(m_timeline.end(), 1ms));
}

int MealSlider::xOf(int value) const
{
    return knobRadius
           + QStyle::sliderPositionFromValue(0, sliderSteps, value, width() - 2 * knobRadius);
}

} // namespace qsnake
