#pragma once

#include "core/model/game_feed.h"
#include "core/model/match.h"
#include "ui/board/board_view.h"
#include "ui/board/effect_items.h"

#include <QTimer>

namespace qsnake {

/// Shows a game as it unfolds. A move or a frame repaints only the ends of the snakes,
/// and no timer runs while nothing moves.
class GameView : public BoardView
{
    Q_OBJECT

public:
    /// The feed has to outlive the view.
    explicit GameView(const GameFeed &feed, QWidget *parent = nullptr);

    /// Snakes jump from cell to cell, and nothing is animated.
    void setReducedMotion(bool reduced);

    /// For the snakes' names and colours.
    void setMatch(const Match &match);

    /// Points the first snake's way, until the game is replaced.
    void setHint(std::optional<Direction> move);

    /// Fireworks.
    void celebrate();

    /// A few words that float up from the first snake's head.
    void remark(const QString &words, const QColor &color);

    /// Brings the picture up to the clock. The view calls it at the display's rate.
    void showFrame();
    bool isAnimating() const { return m_frameTimer.isActive(); }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    /// What an arrow or a crash mark was made for.
    struct Mark
    {
        int snake;
        Cell cell;
        Direction heading;
        std::optional<Crash> crash;

        friend bool operator==(const Mark &, const Mark &) = default;
    };

    void showGame();
    void showEvents(const Events &events);
    // One for each kind of event.
    void depict(const event::Moved &moved);
    void depict(const event::Ate &ate);
    void depict(const event::Reversed &reversed);
    void depict(const event::Crashed &crashed);
    void depict(const event::FoodAppeared &appeared);
    void depict(const event::FoodVanished &vanished);
    void depict(const event::WallRose &wall);
    void depict(const event::Bumped &bumped);
    void depict(const event::Split & /*split*/) {} // it takes the best game to tell: see remark()
    void depict(const event::Countdown &countdown);
    void depict(const event::Shrank &shrank);
    void depict(const event::KeyTaken &taken);
    void depict(const event::CratePushed &push);
    void depict(const event::FloorFell &fall);
    void depict(const event::DoorsMoved &doors);
    void depict(const event::ExitsChanged &exits);

    /// Redraws these cells, each with an effect.
    void flash(std::span<const Cell> cells, Effect::Kind kind, const QColor &color);
    void showBonus();
    void showGhostMove();
    void showPhase(Phase phase);
    void refreshTile(Cell cell);
    void addEffect(std::unique_ptr<Effect> effect, QPointF place);
    void showMarks();
    void addMarkItems(const Mark &mark);
    void addMarkItem(std::unique_ptr<QGraphicsItem> item, QPointF place);
    double glideProgress(const Snake &snake) const;

    const GameFeed &m_feed;
    QTimer m_frameTimer;
    Match m_match;
    bool m_reducedMotion = false;
    Millis m_settledTime{0}; ///< Moves up to here are drawn complete, so a pause shows true cells.
    std::array<std::optional<FoodKind>, limits::maxStarts> m_lastMeals;
    std::vector<std::unique_ptr<Effect>> m_effects;
    std::unique_ptr<BonusRing> m_bonusRing;
    std::unique_ptr<HeadingArrow> m_hint;
    std::vector<Mark> m_marks;
    std::vector<std::unique_ptr<QGraphicsItem>> m_markItems;
};

} // namespace qsnake
