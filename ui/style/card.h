#pragma once

#include "ui/style/buttons.h"

#include <functional>

namespace qsnake {

/// A raised, rounded panel. Give it a layout; the labels and buttons in it take its colours.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent = nullptr);

    /// It then asks for this size, in design pixels, whatever it holds.
    void setDesignSize(QSize size);

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override;

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<QSize> m_designSize;
};

/// Fills a rectangle, whose top left is 0,0 and which is measured in device pixels.
using PicturePainter = std::function<void(QPainter &, QSize)>;

/// A picture with round corners that is painted again only when its size or the colours change.
class CachedPicture
{
public:
    void setPainter(PicturePainter paint);
    void draw(QPainter &painter, const QRectF &rect, double radius);

private:
    PicturePainter m_paint;
    QImage m_image;
    qint64 m_paletteKey = 0;
};

/// Such a picture as a widget, which takes the room that it is given.
class PictureBox : public QWidget
{
    Q_OBJECT

public:
    /// `designSize` is the size that it asks for.
    explicit PictureBox(QSize designSize, QWidget *parent = nullptr);

    void setPicture(PicturePainter paint);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QSize m_designSize;
    CachedPicture m_picture;
};

/// A card to press: a picture, a name, and a line that is also its accessible description.
class CardButton : public Button
{
    Q_OBJECT

public:
    /// Qt::Horizontal puts the picture beside the words, and Qt::Vertical above them, where it
    /// takes all the room that they leave.
    CardButton(const QString &name, Qt::Orientation orientation, QWidget *parent = nullptr);

    void setPicture(PicturePainter paint);
    /// With `hasStar`, a star stands before it.
    void setLine(const QString &line, bool hasStar = false);
    /// How many rows the line may wrap to. At first it is 1.
    void setLineRows(int rows);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    double cornerRadius() const override;
    void paintFace(QPainter &painter, const QRectF &face) override;

private:
    int wordsHeight() const;
    void paintWords(QPainter &painter, const QRectF &room) const;

    Qt::Orientation m_orientation;
    CachedPicture m_picture;
    bool m_hasStar = false;
    int m_lineRows = 1;
};

} // namespace qsnake
