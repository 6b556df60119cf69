#pragma once

#include "core/rules/rules.h"
#include "ui/board/theme.h"

#include <QGraphicsItem>

namespace qsnake {

// Items over a board. Each is placed at the centre of a cell and measured in cells.

/// Shows a snake's head and heading while it stands still.
class HeadingArrow : public QGraphicsItem
{
public:
    /// `onHead` puts the arrow inside the head's cell, for a snake that has no face.
    HeadingArrow(Direction heading, const QColor &color, const QColor &outline, bool onHead);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QPolygonF m_shape;
    QColor m_color;
    QColor m_outline;
};

/// Marks the cell that a snake hit, and the way that it was going.
class CrashMark : public QGraphicsItem
{
public:
    /// It stays behind a face that is so far from its own place.
    CrashMark(Direction heading, const QColor &color, std::optional<QPointF> face);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    Direction m_heading;
    std::optional<QPointF> m_face;
    QColor m_color;
};

/// Says whose snake this is.
class NameTag : public QGraphicsItem
{
public:
    NameTag(const QString &name, const QColor &color);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QPainterPath m_name;
    QColor m_color;
};

/// Runs out round a bonus.
class BonusRing : public QGraphicsItem
{
public:
    explicit BonusRing(const QColor &color);

    void setShareLeft(double share);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QColor m_color;
    double m_shareLeft = 1;
};

/// A short animation. Its owner moves it through time and removes it.
class Effect : public QGraphicsItem
{
public:
    enum class Kind : std::uint8_t {
        Meal,
        Boost,
        Reversal,
        Crash,
        Bump,
        Rise, ///< Uncovers a wall from the ground up. Its colour is the floor's.
        Words,
    };

    /// `label` floats up from it, such as a meal's points.
    Effect(Kind kind, const QColor &color, Millis begin, const QString &label = {},
           const QColor &labelColor = {});

    /// Returns false once it is over.
    bool advanceTo(Millis now);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    Kind m_kind;
    QColor m_color;
    Millis m_begin;
    QPainterPath m_label;
    QColor m_labelColor;
    double m_progress = 0;
};

} // namespace qsnake
