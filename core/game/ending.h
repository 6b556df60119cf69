#pragma once

#include "core/keywords.h"

namespace qsnake {

class Game;

/// Seen from the players' side: a rival's win is `Lost`.
enum class Outcome : std::uint8_t { Playing, Won, Lost, Draw };

template <>
struct Keywords<Outcome>
{
    static constexpr auto words = std::array{"playing", "won", "lost", "draw"};
};

/// Why a game is over.
enum class Ending : std::uint8_t { Goal, Full, Crash, LastAlive, Time, Exit };

template <>
struct Keywords<Ending>
{
    static constexpr auto words = std::array{"goal", "full", "crash", "last-alive", "time", "exit"};
};

struct Verdict
{
    Outcome outcome;
    Ending ending;
    std::optional<int> winner; ///< Only where several snakes play.
};

/// Nothing if the game goes on.
std::optional<Verdict> judgeEnding(const Game &game);

/// How far a snake is from winning.
struct GoalProgress
{
    enum class Kind : std::uint8_t { Meals, PlacedFood, Crates, FullBoard };

    Kind kind;
    int done;
    int needed;

    /// Never true for a full board, which has an Ending of its own.
    bool isMet() const { return kind != Kind::FullBoard && done >= needed; }
};

GoalProgress progressOf(const Game &game, int snake);

} // namespace qsnake
