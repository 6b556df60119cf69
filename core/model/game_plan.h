#pragma once

#include "core/ai/driver.h"
#include "core/game/recorded_game.h"
#include "core/rules/presets.h"

#include <QDate>
#include <QJsonObject>

namespace qsnake {

/// Who plays.
struct Match
{
    int players = 1;
    int rivals = 0;
    Strength strength = Strength::Normal;

    int snakes() const { return players + rivals; }

    friend bool operator==(const Match &, const Match &) = default;
};

/// Rules and a seed that are the same for everyone, whatever their settings.
struct Challenge
{
    Rules rules;
    std::uint64_t seed = 0;
    std::optional<Recording> ghost;
};

/// What to play, game after game, until something else is chosen.
struct GamePlan
{
    Level level;  ///< Free of errors.
    QString path; ///< Absolute, or empty for a level that has no file.
    std::optional<Challenge> challenge;
    Mode mode = classicMode();

    /// What to ask for, for a player with these rules.
    SetupRequest request(const Rules &playersRules) const;

    /// Why a mode cannot be played here, if it cannot.
    std::optional<Error> misfitOf(const Mode &other, const Rules &playersRules) const;

    /// In a few words, why it is not worth offering: it does not fit, or the level undoes it.
    std::optional<QString> reasonAgainst(const Mode &other, const Rules &playersRules) const;

    static GamePlan ofPreset(Preset preset);
    static Result<GamePlan> ofFile(const QString &path);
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
    std::array<int, limits::maxStarts> rounds{}; ///< Won by each snake in this match.

    /// For a saved game's "resume".
    QJsonObject toJson(const GameSetup &setup) const;
    /// Any part that is missing or bad is left out, but without `json` a game is practice.
    static GameContext fromJson(const QJsonObject &json, const GameSetup &setup);
};

} // namespace qsnake
