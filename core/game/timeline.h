#pragma once

#include "core/game/recorded_game.h"

namespace qsnake {

/// A whole recorded game with snapshots along it, so that any moment is quick to reach.
class Timeline
{
public:
    struct Meal
    {
        Millis time;
        FoodKind kind;
    };

    explicit Timeline(const RecordedGame &game);

    Millis end() const { return m_snapshots.front().recording().end; }
    /// The first snake's.
    const std::vector<Meal> &meals() const { return m_meals; }

    /// The game as it stood at `time`, with the presses stamped then.
    Playback at(Millis time) const;

    /// The game just after its last move up to `time`, before anything more was pressed.
    RecordedGame untilMoveAt(Millis time) const;

private:
    std::vector<Playback> m_snapshots;
    std::vector<Meal> m_meals;
};

} // namespace qsnake
