#pragma once

#include "core/game/recorded_game.h"
#include "core/model/game_model.h"
#include "core/model/match.h"
#include "core/rules/presets.h"
#include "core/storage/pack_file.h"

#include <QDate>
#include <QJsonObject>

namespace qsnake {

/// Rules and a seed that are the same for everyone, whatever their settings.
struct Challenge
{
    Rules rules;
    std::uint64_t seed = 0;
    std::optional<Recording> ghost;
    bool mayAvoidTrapRooms = true; ///< False for a ghost whose game did not.
};

/// What to play, game after game, until something else is chosen.
struct GamePlan
{
    Level level;  ///< Free of errors.
    QString path; ///< Absolute, or empty for a level that has no file.
    std::optional<Challenge> challenge;
    Mode mode = classicMode();
    bool isForStars = false; ///< The standard rules take the place of the player's.
    SharedPack pack;
    int number = 0; ///< In that pack, from 1.
    QDate day;      ///< Of a daily challenge.

    bool isPuzzle() const
    {
        return level.rules.appliedTo(challenge ? challenge->rules : Rules()).turnBased;
    }

    /// The pack's next level that can be played.
    std::optional<GamePlan> next() const;
    /// After the last level of a built-in pack, the first of the next.
    std::optional<GamePlan> nextWorld() const;

    /// The same level after its file has changed, also if it has moved in its pack.
    std::optional<GamePlan> reloaded() const;
    /// A level may have come through a pipe, which would now keep the program waiting for ever.
    static bool canBeReadAgain(const QString &path);

    /// What to ask for, for a player with these rules.
    SetupRequest request(const Rules &playersRules) const;

    /// Why a mode cannot be played here, if it cannot.
    std::optional<Error> misfitOf(const Mode &other, const Rules &playersRules) const;

    /// In a few words, why it is not worth offering: it does not fit, or the level undoes it.
    std::optional<QString> reasonAgainst(const Mode &other, const Rules &playersRules) const;

    static GamePlan ofPreset(Preset preset);
    /// For a whole pack, its first level that can be played.
    static Result<GamePlan> ofFile(const QString &path);
    static Result<GamePlan> ofPack(SharedPack pack, int number);
    /// The same on every machine, for ever.
    static GamePlan ofDay(QDate utcDate);
    /// `game` has to be a lone snake's.
    static GamePlan raceAgainst(const RecordedGame &game);
};

/// All that the game in progress was made from, beyond its GameSetup.
struct GameContext
{
    GamePlan plan;
    Match match;
    bool practice = false; ///< It was taken over from a replay, or the autopilot has steered.
    Rounds rounds{};
    GameModel::PuzzleState puzzle;

    /// For a saved game's "resume".
    QJsonObject toJson(const GameSetup &setup) const;
    /// Any part that is missing or bad is left out, but without `json` a game is practice.
    static GameContext fromJson(const QJsonObject &json, const GameSetup &setup);
};

} // namespace qsnake
