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
    std::optional<Cell> crash; ///< Where a lone player's head was.
    int meals = 0;             ///< Of the first snake.
};

/// Every player is a fallible one, whose slips follow from `number`.
/// `keepGoing` is asked before each move. If it says no, there is no result.
std::optional<FallibleGame> playFallibleGame(const GameSetup &setup, int number,
                                             const std::function<bool(const Game &)> &keepGoing,
                                             Strength rivals = Strength::Normal);

/// How hard a level is.
enum class Grade : std::uint8_t { Easy, Medium, Hard, VeryHard };

template <>
struct Keywords<Grade>
{
    static constexpr auto words = std::array{"easy", "medium", "hard", "very-hard"};
};

QString gradeName(Grade grade);

/// What such games have shown so far.
struct Difficulty
{
    int games = 0;
    std::array<int, limits::maxStarts> wins{}; ///< For each start.
    std::vector<int> meals;                    ///< In each game, fewest first.
    std::vector<Cell> crashes;

    void add(const FallibleGame &game);
    /// By the first snake's wins. Nothing before the first game.
    std::optional<Grade> grade() const;
    /// The meals that the first snake reached in three games of four, unless that is none.
    std::optional<int> reachableGoal() const;
    int percentOf(int count) const { return (100 * count + games / 2) / std::max(games, 1); }
};

/// A trial lets the autopilot play a level on the seeds from 1 to this one.
inline constexpr int trialSeeds = 20;

/// Filling the largest board takes hundreds of millions of moves, too many to keep or to watch.
inline constexpr int mostMovesKept = 1'000'000;

/// How one game of a trial ended.
struct TrialGame
{
    std::uint64_t seed = 1;
    bool won = false;
    bool gaveUp = false;
    int moves = 0;
    Millis time{0};
    std::optional<Cell> crash;       ///< Where the head was.
    std::optional<RecordedGame> run; ///< Of a win, unless it was too long.
};

/// Lets the autopilot play the first snake, until the game ends or its MoveBudget is spent.
/// `keepGoing` is asked before each move. If it says no, there is no result.
std::optional<TrialGame> playTrialGame(const GameSetup &setup,
                                       const std::function<bool(const Game &)> &keepGoing,
                                       Strength rivals = Strength::Normal,
                                       int movesKept = mostMovesKept);

/// What the games of a trial have shown so far.
struct TrialFindings
{
    struct Win
    {
        int moves;
        Millis time;
        std::uint64_t seed;
    };

    int games = 0;
    int givenUp = 0;
    std::vector<Win> wins;     ///< Shortest first.
    std::vector<Cell> crashes; ///< One for each game that ended so.
    std::optional<RecordedGame> shortestWin;
    std::optional<FillProspect> prospect;
    Difficulty alone; ///< Of one player, against the level's rivals if it has any.
    Difficulty match; ///< With a player on every start, if there are several.

    /// The median win. There has to be one.
    const Win &usualWin() const { return wins.at(wins.size() / 2); }
    /// A fifth more than that takes, which a careful person can match on its seed.
    int suggestedPar() const;

    /// The cells that prove that the board cannot be filled, if any do.
    std::vector<Cell> unfillableCells() const
    {
        return prospect ? prospect->cells : std::vector<Cell>();
    }
    void add(TrialGame game);
};

} // namespace qsnake
