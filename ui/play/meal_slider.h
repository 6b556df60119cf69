#pragma once

#include "core/game/recorded_game.h"
#include "ui/board/theme.h"

#include <QAbstractSlider>

namespace qsnake {

/// A replay's time, with a tick for each meal. A click goes straight to its place.
class MealSlider : public QAbstractSlider
{
    Q_OBJECT

public:
    /// The timeline has to outlive the slider.
    explicit MealSlider(const Timeline &timeline, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);
    /// Does not emit sought().
    void showTime(Millis time);

    QSize sizeHint() const override;

signals:
    void sought(qsnake::Millis time);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    int valueAt(Millis time) const;
    int xOf(int value) const;
    /// At each end, for the knob.
    int endRoom() const;

    const Timeline &m_timeline;
    std::array<QColor, foodKindCount> m_foodColors;
};

} // namespace qsnake
