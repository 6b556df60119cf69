#pragma once

#include "core/game/game.h"

namespace qsnake {

struct Press
{
    Millis time;
    int snake;
    Direction direction;

    friend bool operator==(const Press &, const Press &) = default;
};

/// What was done in a game, in order of time. With its GameSetup, that is the whole game.
struct Recording
{
    std::vector<Press> presses;
    Millis end{0};

    friend bool operator==(const Recording &, const Recording &) = default;
};

/// A Game that keeps the presses that it took.
class RecordedGame
{
public:
    explicit RecordedGame(GameSetup setup);
    /// `presses` are the ones that led to `game`.
    RecordedGame(Game game, std::vector<Press> presses);

    const Game &game() const { return m_game; }
    Recording recording() const { return {m_presses, m_game.time()}; }

    bool press(int snake, Direction direction);
    Events advanceTo(Millis time) { return m_game.advanceTo(time); }
    Events advance() { return m_game.advance(); }

private:
    Game m_game;
    std::vector<Press> m_presses;
};

/// Plays a recording forward. Copies are cheap, and share the recording.
class Playback
{
public:
    Playback(GameSetup setup, Recording recording);

    const Game &game() const { return m_game; }
    const Recording &recording() const { return *m_recording; }
    bool atEnd() const;

    /// When the next press or move comes, or else the end.
    Millis nextStep() const;
    /// Goes to nextStep(): its moves, then its presses.
    Events step();
    /// Takes every step up to `time`, and no further than the end.
    void advanceTo(Millis time);

    /// The game so far, to play on from.
    RecordedGame played() const;

private:
    bool hasPress() const { return m_nextPress < m_recording->presses.size(); }
    const Press &nextPress() const { return m_recording->presses[m_nextPress]; }
    void takePresses();

    std::shared_ptr<const Recording> m_recording;
    Game m_game;
    std::size_t m_nextPress = 0;
};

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
    /// The first player's.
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
