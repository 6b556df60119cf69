#pragma once

#include "core/model/game_feed.h"
#include "ui/board/theme.h"

#include <QGraphicsItem>

namespace qsnake {

class BoardView;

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
    /// `face` is the offset from the mark to the snake's face, which the mark must not cover.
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

/// A ring round a bonus, which shortens as its time runs out.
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
        Confetti,
        Dust,   ///< It is placed on the ground.
        Splash, ///< It is placed on the water.
    };

    /// `label` floats up from it, such as a meal's points.
    Effect(Kind kind, const QColor &color, Millis begin, const QString &label = {},
           const QColor &labelColor = {});

    Millis begin() const { return m_begin; }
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

/// Where a crash into this cell is marked: on the edge, if the cell is beyond it.
QPointF crashPlace(Cell obstacle, QSize board);

/// The short animations over a game's board: one for each event, and those that the window asks
/// for.
class GameEffects
{
public:
    /// An effect that waits for its moment in a move under gravity.
    struct Cue
    {
        Effect::Kind kind;
        QColor color;
        QPointF place;
        Millis delay;
    };

    /// The feed and the view have to outlive it.
    GameEffects(const GameFeed &feed, BoardView &view);

    /// Removes all effects. While it is not enabled, no new one appears.
    void restart(bool isEnabled);

    void show(const Event &event);
    void showConfetti();
    /// They float up from `head`.
    void showWords(const QString &words, const QColor &color, Cell head);
    /// They replace all effects that have yet to begin.
    void setCues(const std::vector<Cue> &cues);

    /// Brings the effects up to the clock, and returns whether any is left.
    bool advance();

private:
    void depict(const event::Ate &ate);
    void depict(const event::Reversed &reversed);
    void depict(const event::Crashed &crashed);
    void depict(const event::WallRose &wall);
    void depict(const event::Bumped &bumped);
    void depict(const event::Countdown &countdown);
    void depict(const event::Shrank &shrank);
    void depict(const event::KeyTaken &taken);
    void depict(const event::CratePushed &push);
    void depict(const event::FloorFell &fall);
    void depict(const event::DoorsMoved &doors);
    void depict(const event::ExitsChanged &exits);
    void depict(const event::ComebackPlaced &placed);
    // These have no effect. The window shows a split, since only it knows the best game.
    void depict(const event::Moved & /*moved*/) {}
    void depict(const event::FoodAppeared & /*appeared*/) {}
    void depict(const event::FoodVanished & /*vanished*/) {}
    void depict(const event::CameBack & /*back*/) {}
    void depict(const event::Split & /*split*/) {}
    // These come as cues.
    void depict(const event::BodyShifted & /*shifted*/) {}
    void depict(const event::PortalBlocked & /*blocked*/) {}
    void depict(const event::SnakeLeft & /*left*/) {}
    void depict(const event::CrateGone & /*gone*/) {}

    void flash(std::span<const Cell> cells, Effect::Kind kind, const QColor &color);
    /// When a head or a crate that has just moved is seen to arrive.
    Millis arrival() const;
    void add(std::unique_ptr<Effect> effect, QPointF place);
    const Theme &theme() const;

    const GameFeed &m_feed;
    BoardView &m_view;
    bool m_isEnabled = true;
    std::vector<std::unique_ptr<Effect>> m_effects;
};

} // namespace qsnake
