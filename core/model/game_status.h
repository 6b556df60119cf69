#pragma once

#include "core/game/puzzle_history.h"
#include "core/model/game_plan.h"
#include "core/storage/game_archive.h"
#include "core/storage/progress.h"
#include "core/storage/skins.h"

namespace qsnake {

/// What the game in progress was chosen as, and what it counts for: all that a window tells of it
/// beyond the Game itself.
struct GameStatus
{
    /// Where playing on leads.
    enum class Next : std::uint8_t { Again, Level, World, EndlessPuzzle, Round, Rematch };

    // These four are saved with the game.
    GamePlan plan;
    bool practice = false; ///< It was taken over from a replay, or the autopilot has steered.
    Rounds rounds{};
    PuzzleHistory history;

    std::optional<GameResult> best;    ///< The first in its score table, before this game.
    std::optional<LevelRecord> record; ///< On this level, before this game.
    std::optional<int> place;          ///< In the top ten, from 0, once the game is over.
    bool countsForStars = false;       ///< It has a par, the right rules, and is no practice.
    Next next = Next::Again;
    bool endsPack = false;       ///< It was won, and its pack has no level after it.
    std::optional<Tally> inPack; ///< Only if it ends its pack, and once the pack has been read.
    int streak = 0;              ///< Only in a daily challenge.

    std::vector<Skin> newSkins; ///< Those that this win has unlocked.

    /// Whether a win is credited to the player.
    bool countsForProgress() const { return !practice && !plan.isMatch(); }
    /// Endless would bury the other top tens under one for each of its puzzles.
    bool countsForScores() const
    {
        return countsForProgress() && !plan.level.rivals && !plan.isEndless;
    }

    /// Whether only the player's rules stand between this game and the level's stars.
    bool missesOutOnStars() const
    {
        return plan.level.par && !countsForStars && countsForProgress() && !plan.challenge;
    }

    /// `game` with what it takes to resume it. A lost puzzle is saved with its last move undone.
    SavedGame toSaved(const RecordedGame &game) const;
    /// Any part of `resume` that is missing or bad is left out. With none at all, it is practice.
    static GameStatus fromSaved(const QJsonObject &resume, const GameSetup &setup);
};

} // namespace qsnake
