#pragma once

#include "core/game/recorded_game.h"

#include <functional>

namespace qsnake {

/// A trial lets the autopilot play a level on the seeds from 1 to this one.
inline constexpr int trialSeeds = 20;

/// Filling the largest board takes hundreds of millions of moves, too many to keep or to watch.
inline constexpr int mostMovesKept = 1'000'000;

/// How one game of a trial ended.
struct TrialGame
{
    bool won = false;
    std::optional<Cell> crash;       ///< Where the head was. With neither, the autopilot gave up.
    std::optional<RecordedGame> run; ///< Of a win, unless it was too long.
};

/// Lets the autopilot play alone, until the game ends or Patience runs out.
/// `goesOn` is asked before each move. If it says no, there is no result.
std::optional<TrialGame> playTrialGame(const GameSetup &setup,
                                       const std::function<bool(const Game &)> &goesOn,
                                       int movesKept = mostMovesKept);

/// What the games of a trial have shown so far.
struct TrialFindings
{
    int games = 0;
    int wins = 0;
    std::vector<Cell> crashes; ///< One for each game that ended so.
    std::optional<RecordedGame> shortestWin;

    int givenUp() const { return games - wins - static_cast<int>(crashes.size()); }
    void add(TrialGame game);
};

/// How near the first snake is to its goal or to a full board, from 0 to 100.
int percentWon(const Game &game);

} // namespace qsnake
