#pragma once

#include <QWidget>

namespace qsnake {

/// Gold if it is earned. If not it is a faint outline in the pen's colour, so it differs in grey
/// too.
void paintStar(QPainter &painter, const QRectF &rect, bool isEarned);
/// Three stars side by side, as large as `rect` is high and in its middle.
void paintStars(QPainter &painter, const QRectF &rect, int earned);

/// Three stars, of which some are earned.
class StarRow : public QWidget
{
    Q_OBJECT

public:
    /// `starSize` is in design pixels.
    explicit StarRow(int starSize, QWidget *parent = nullptr);

    void setEarned(int stars);
    int earned() const { return m_earned; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_starSize;
    int m_earned = 0;
};

/// One star and “14 / 27”.
class StarCount : public QWidget
{
    Q_OBJECT

public:
    explicit StarCount(QWidget *parent = nullptr);

    void setCount(int earned, int outOf);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_text;
};

} // namespace qsnake
