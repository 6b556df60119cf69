#pragma once

#include "ui/style/card.h"

namespace qsnake {

/// One thing that counts, in the line above the board: a value beside a picture, or else under its
/// name. It changes with every move, so it is laid out anew only when it gains or loses a digit.
class Figure : public QWidget
{
    Q_OBJECT

public:
    explicit Figure(const QString &name, QWidget *parent = nullptr);

    void setName(const QString &name);
    /// A word above the value, where the picture does not say what is counted.
    void setUnit(const QString &unit) { m_unit = unit; }
    /// `aspect` is its width over its height.
    void setPicture(PicturePainter paint, double aspect = 1);
    /// Without a colour, it has that of text.
    void setValue(const QString &value, const QColor &color = {});

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString caption() const { return m_aspect > 0 ? m_unit : accessibleName(); }
    QSize pictureSize() const;
    int valueLeft() const;
    QFont valueFont() const;

    CachedPicture m_picture;
    double m_aspect = 0;
    QString m_unit;
    QString m_widestValue; ///< The value, with the widest digit in place of each.
    QColor m_color;
};

/// Stands for a life.
void paintHeart(QPainter &painter, const QRectF &square, const QColor &color);

} // namespace qsnake
