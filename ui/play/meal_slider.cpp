#include "ui/play/meal_slider.h"

#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace qsnake {
namespace {

/// A long game has more milliseconds than an int holds, so the slider counts fractions of the game.
constexpr int sliderSteps = 100'000;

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

QSize MealSlider::sizeHint() const
{
    return {scaled(*this, 100), scaled(*this, 36)};
}

void MealSlider::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int unit = scaled(*this, 2);
    const int middle = height() / 2;
    int previous = 0;
    for (const auto &[time, kind] : m_timeline.meals()) {
        if (const int x = xOf(valueAt(time)); x > previous + 1) {
            const int tall = (kind == FoodKind::Plain ? 3 : 5) * unit;
            painter.fillRect(x - unit / 2, middle - 3 * unit - tall, unit, tall,
                             m_foodColors.at(static_cast<std::size_t>(kind)));
            previous = x;
        }
    }

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(blend(colors().card, colors().onCard, 0.22F), 3 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(xOf(0), middle, xOf(sliderSteps), middle);
    painter.setPen(QPen(colors().good, 3 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(xOf(0), middle, xOf(value()), middle);
    painter.setBrush(colors().good);
    painter.drawEllipse(QPointF(xOf(value()), middle), 2.5 * unit, 2.5 * unit);
}

void MealSlider::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void MealSlider::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton) {
        setValue(QStyle::sliderValueFromPosition(
            0, sliderSteps, event->position().toPoint().x() - endRoom(), width() - 2 * endRoom()));
    }
}

int MealSlider::valueAt(Millis time) const
{
    return static_cast<int>(time * sliderSteps / std::max(m_timeline.end(), 1ms));
}

int MealSlider::xOf(int value) const
{
    return endRoom()
           + QStyle::sliderPositionFromValue(0, sliderSteps, value, width() - 2 * endRoom());
}

int MealSlider::endRoom() const
{
    return scaled(*this, 14);
}

} // namespace qsnake
