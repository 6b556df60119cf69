#pragma once

#include "core/model/profile.h"

namespace qsnake {

/// Holds the plan for the next game, and resolves it to a setup.
class GameLauncher : public QObject
{
    Q_OBJECT

public:
    /// `forcedSeed` is for every game but a challenge.
    GameLauncher(Profile &profile, std::optional<std::uint64_t> forcedSeed,
                 QObject *parent = nullptr);

    const GamePlan &plan() const { return m_plan; }

    /// Takes a run's first plan: the one given, or else the classic game.
    void open(std::optional<GamePlan> plan);
    /// Takes a plan that the player chose.
    void choose(GamePlan plan);
    /// Takes the plan of a saved game, with its level as the file has it now. Returns the plan for
    /// the saved game itself, which keeps the board that it began on.
    GamePlan resume(GamePlan saved);
    /// Changes the plan to fit a game from a replay.
    void adoptReplay(const GameSetup &replayed, const GameSetup &current);

    void dropForcedSeed() { m_forcedSeed.reset(); }

    /// Why this plan cannot be played by the player's rules, if it cannot.
    std::optional<Error> errorIn(const GamePlan &plan) const;

    /// If the plan cannot be played, this gives up as little of it as it has to, with a notice: the
    /// mode, then the match, and then the player's own rules.
    GameSetup resolveOrFallBack(std::uint64_t seed);

signals:
    void noticed(const QString &notice);

private:
    void moveToBookmark();
    Result<GameSetup> setupOf(const GamePlan &plan, std::uint64_t seed) const;

    Profile &m_profile;
    std::optional<std::uint64_t> m_forcedSeed;
    GamePlan m_plan;
};

} // namespace qsnake
