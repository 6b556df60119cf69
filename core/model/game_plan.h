#pragma once

#include "core/game/recorded_game.h"
#include "core/model/match.h"
#include "core/rules/presets.h"
#include "core/storage/pack_file.h"

#include <QDate>

namespace qsnake {

/// Rules and a seed that are the same for everyone, whatever their settings.
struct Challenge
{
    Rules rules;
    std::uint64_t seed = 0;
    std::optional<Recording> ghost;
    bool mayAvoidTrapRooms = true; ///< False for a ghost whose game did not.
};

/// What the player has chosen to play, game after game. With the player's rules and a seed, it
/// resolves to the GameSetup of one game.
struct GamePlan
{
    Level level;  ///< Free of errors.
    QString path; ///< Absolute, or empty for a level that has no file.
    std::optional<Challenge> challenge;
    Mode mode = classicMode();
    Match match;
    bool isForStars = false; ///< The standard rules take the place of the player's.
    SharedPack pack;
    int number = 0; ///< In that pack, from 1.
    bool isWholePack =
        false; ///< The pack was chosen and not this level, so it opens where it was left.
    QDate day; ///< Of a daily challenge.
    bool isEndless = false; ///< A generated puzzle, whose win leads to another.

    /// The day whose puzzle this is. A copy that is kept in a file is a level like any other.
    QDate puzzleDay() const;
    bool isGenerated() const { return isEndless || puzzleDay().isValid(); }

    bool isPuzzle() const
    {
        return level.rules.appliedTo(challenge ? challenge->rules : Rules()).turnBased;
    }

    /// A match was chosen. A level that brings its own rivals is still played as a level.
    bool isMatch() const { return match.snakes() > 1; }
    /// Who is on the board: the match's snakes, or else the player and the level's own rivals.
    Match lineup() const;

    /// The pack's next level that can be played.
    std::optional<GamePlan> next() const;
    /// After the last level of a built-in pack, the first of the next.
    std::optional<GamePlan> nextWorld() const;

    /// Where the match's next round is played, if its arenas take turns.
    std::optional<GamePlan> nextArena() const;

    /// The same level after its file has changed, also if it has moved in its pack.
    std::optional<GamePlan> reloaded() const;

    /// The argument for makeSetup(). `seed` counts unless the level or the challenge has its own.
    SetupRequest request(const Rules &playersRules, std::uint64_t seed = 1) const;
    /// Resolves the plan. Where the player's rules do not fit the level, a lone snake plays by the
    /// standard ones, and a match fails.
    Result<GameSetup> setup(const Rules &playersRules, std::uint64_t seed) const;

    /// Why a mode cannot be played here, if it cannot.
    std::optional<Error> modeError(const Mode &other, const Rules &playersRules) const;

    /// In a few words, why a mode is not offered: it does not fit, or the level's rules undo it.
    std::optional<QString> reasonAgainst(const Mode &other, const Rules &playersRules) const;

    static GamePlan ofPreset(Preset preset);
    /// For a whole pack, its first level that can be played.
    static Result<GamePlan> ofFile(const QString &path);
    static Result<GamePlan> ofPack(SharedPack pack, int number);
    /// The daily challenge.
    static GamePlan ofDay(QDate utcDate);
    /// `game` has to be a lone player's.
    static GamePlan raceAgainst(const RecordedGame &game);
};

} // namespace qsnake
