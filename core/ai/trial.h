#pragma once

#include "core/ai/fill_prospect.h"
#include "core/game/game.h"
#include "core/game/recorded_game.h"

#include <functional>

namespace qsnake {

// A fallible player stands in for a person: its games tell how hard a level is, and how fair.

/// The number of games that a verdict rests on.
inline constexpr int fallibleGames = 100;

/// How such a game ended.
struct FallibleGame
{
    std::optional<int> winner; ///< A lone snake's index is 0.
    std::optional<Cell> crash; ///< Where a lone snake's head was.
    int meals = 0;             ///< Of the first snake.
};

/// Every snake is a fallible player, whose slips follow from `number`.
/// `keepGoing` is asked before each move. If it says no, there is no result.
std::optional<FallibleGame> playFallibleGame(const GameSetup &setup, int number,
                                             const std::function<bool(const Game &)> &keepGoing);

/// What such games have shown so far.
struct Difficulty
{
    int games = 0;
    std::array<int, limits::maxStarts> wins{}; ///< For each start.
    int meals = 0;
    std::vector<Cell> crashes;

    void add(const FallibleGame &game);
    int percentOf(int count) const { return (100 * count + games / 2) / std::max(games, 1); }
};

/// A trial lets the autopilot play a level on the seeds from 1 to this one.
inline constexpr int trialSeeds = 20;

/// Filling the largest board takes hundreds of millions of moves, too many to keep or to watch.
inline constexpr int mostMovesKept = 1'000'000;

/// How one game of a trial ended.
struct TrialGame
{
    bool won = false;
    int moves = 0;
    int meals = 0;
    Millis time{0};
    std::optional<Cell> crash;       ///< Where the head was. With no win or crash, it gave up.
    std::optional<RecordedGame> run; ///< Of a win, unless it was too long.
};

/// Lets the autopilot play alone, until the game ends or its MoveBudget is spent.
/// `keepGoing` is asked before each move. If it says no, there is no result.
std::optional<TrialGame> playTrialGame(const GameSetup &setup,
                                       const std::function<bool(const Game &)> &keepGoing,
                                       int movesKept = mostMovesKept);

/// What the games of a trial have shown so far.
struct TrialFindings
{
    int games = 0;
    int wins = 0;
    std::vector<Cell> crashes; ///< One for each game that ended so.
    std::optional<RecordedGame> shortestWin;
    std::vector<std::pair<int, Millis>> winLengths; ///< Moves and time, shortest first.
    std::optional<FillProspect> prospect;
    std::vector<int> meals; ///< In each game, fewest first.
    Difficulty alone;
    Difficulty match; ///< With a snake on every start, if there are several.

    /// The median win. There has to be one.
    std::pair<int, Millis> usualWin() const { return winLengths.at(winLengths.size() / 2); }
    /// A fifth more than that takes, which a careful person can match.
    int suggestedPar() const;

    /// Where the autopilot never fills the board: the meals that it reached in three games of four.
    std::optional<int> suggestedGoal() const;

    /// The cells that prove that the board cannot be filled, if any do.
    std::vector<Cell> unfillableCells() const
    {
        return prospect ? prospect->cells : std::vector<Cell>();
    }
    int givenUp() const { return games - wins - static_cast<int>(crashes.size()); }
    void add(TrialGame game);
};

/// How near the first snake is to its goal or to a full board, from 0 to 100.
int percentWon(const Game &game);

} // namespace qsnake
