#pragma once

#include "core/game/events.h"
#include "core/game/occupancy.h"

namespace qsnake {

/// With the timed presses, this decides a whole game.
struct GameSetup
{
    Level level; ///< Free of errors, and with a start for each snake.
    Rules rules;
    std::uint64_t seed = 1;
    int players = 1; ///< The first snakes. The game is over once all of them have crashed.
    int rivals = 0;

    int snakeCount() const { return players + rivals; }

    friend bool operator==(const GameSetup &, const GameSetup &) = default;
};

/// Seen from the players' side: a rival's win is `Lost`.
enum class Outcome : std::uint8_t { Playing, Won, Lost, Draw };

template <>
struct Keywords<Outcome>
{
    static constexpr std::array words{"playing", "won", "lost", "draw"};
};

/// One game of Snake as a copyable value. It knows no timer, file or widget.
class Game
{
public:
    explicit Game(GameSetup gameSetup);

    /// Steers a snake at time(). Returns false if the press was dropped, which changes nothing.
    bool press(int index, Direction direction);

    /// Makes every move that is due up to and including `time`.
    Events advanceTo(Millis time);
    /// The same, but quicker, for when nobody watches.
    void skipTo(Millis time);
    /// Makes the moves that are due next.
    Events advance() { return advanceTo(nextDue()); }

    /// Stands still once the game is over.
    Millis time() const { return m_time; }
    Millis nextDue() const;
    /// A fatal move counts.
    Millis lastMoveTime() const { return m_lastMoveTime; }

    Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Outcome::Playing; }
    /// Only where several snakes play.
    std::optional<int> winner() const { return m_winner; }

    /// The winner does, and so do several rivals that have outlived every player.
    bool winsRound(int snake) const;

    const GameSetup &setup() const { return m_fixed->setup; }
    const Level &level() const { return setup().level; }
    const Rules &rules() const { return setup().rules; }
    const Terrain &terrain() const { return m_fixed->terrain; }
    const Occupancy &occupancy() const { return m_occupancy; }
    const std::vector<Snake> &snakes() const { return m_snakes; }
    /// Oldest first.
    const std::vector<Food> &foods() const { return m_foods; }

private:
    /// What copies of a game share.
    struct Fixed
    {
        Terrain terrain;
        GameSetup setup;
    };

    struct Move
    {
        int snake;
        Step step;
        std::optional<Food> meal;
        bool grows;
    };
    using Moves = QVarLengthArray<Move, limits::maxStarts>;

    bool playNextInstant(Millis latest, Events &events);
    void playInstant(Events &events);
    Moves takeDueMoves();
    std::optional<CrashCause> judge(const Move &move, const Moves &moves) const;
    void clearCrashedSnakes(const Moves &moves);
    void moveBodies(const Moves &moves, Events &events);
    void finishMove(const Move &move, Events &events);
    bool swapEnds(int index);
    void hurryWaitingTurn(Snake &snake) const;
    void addFood(Food food);
    void replenishFood(Events &events);
    void decideOutcome();

    std::shared_ptr<const Fixed> m_fixed;
    Occupancy m_occupancy;
    std::vector<Snake> m_snakes;
    std::vector<Food> m_foods;
    std::uint64_t m_foodsDrawn = 0;
    Millis m_time{0};
    Millis m_lastMoveTime{0};
    Outcome m_outcome = Outcome::Playing;
    std::optional<int> m_winner;
};

} // namespace qsnake
