#pragma once

#include "core/model/beats.h"
#include "core/model/game_feed.h"
#include "ui/board/board_picture.h"
#include "ui/board/effects.h"

namespace qsnake {

/// Plays the last move of a gravity puzzle out, beat by beat. The game itself is at rest already,
/// so nothing waits for this, and the next move simply replaces it.
class GravityAnimator
{
public:
    /// The feed has to outlive it.
    explicit GravityAnimator(const GameFeed &feed);

    /// For another game. Without `animates`, bodies jump to where they come to rest.
    void restart(bool animates);
    /// Without one, it is the snake that moved last.
    void setActiveSnake(std::optional<int> snake);
    int activeSnake() const;

    /// Begins to show a move, or a refusal.
    void begin(const Events &events);
    /// The effects that go with that move.
    std::vector<GameEffects::Cue> cues(const Theme &theme) const;

    SideView frame() const;
    /// Where the snake that the player watches has its head, in cells.
    QPointF headPlace() const;
    /// Whether a body has yet to come to rest.
    bool isSettling() const { return elapsed() < m_end; }
    /// Whether a later frame will differ.
    bool isInMotion() const { return elapsed() < m_lastChange; }

private:
    /// A beat, and how far earlier ones have shifted its body.
    struct Act
    {
        Beat beat;
        QPoint shift;
    };

    Millis elapsed() const { return m_feed.clock().now() - m_begin; }
    SideView restingView() const;
    void noteStart(const Events &events, const SideView &before);
    void perform(const Act &act, Millis time, BodyPose &pose) const;
    void performStep(double progress, BodyPose &pose) const;
    void performPassage(const Act &act, double progress, BodyPose &pose) const;
    std::optional<Arrival> arrivalOf(const Act &act, Millis time) const;
    std::vector<Cell> cellsAt(const Act &act) const;
    bool isTakenAt(Cell cell, const Act &act) const;
    Cell entranceFor(Cell by) const;

    const GameFeed &m_feed;
    bool m_animates = true;
    std::optional<int> m_activeSnake;
    SideView m_rest;               ///< As of the last move.
    std::vector<BodyPose> m_start; ///< After the snake's step, and before any shift.
    BodyPose m_step;               ///< The moving snake, with the cells before and after its step.
    std::vector<Act> m_acts;
    std::optional<event::Bumped> m_refusal;
    Portal m_portal;
    bool m_hasReversed = false;
    Millis m_begin{0};
    Millis m_end{0}; ///< These two count from m_begin.
    Millis m_lastChange{0};
};

} // namespace qsnake
