#pragma once

#include "core/board/level.h"
#include "core/rules/modes.h"

namespace qsnake {

/// With the timed presses, this decides a whole game.
struct GameSetup
{
    /// Free of errors under these rules, and with a start for each snake. Its own rules and seed do
    /// not count here: makeSetup() applies them.
    Level level;
    Rules rules;
    std::uint64_t seed = 1;
    int players = 1; ///< The first snakes. The game is over once all of them have crashed.
    int rivals = 0;
    /// New food keeps out of rooms that the snake could not leave. makeSetup() sets it where the
    /// level hasTrapRooms(), and games from before rules version 3 lack it.
    bool avoidsTrapRooms = false;

    /// Under gravity, one player steers a snake from every start.
    int snakeCount() const
    {
        return hasGravity(level) ? static_cast<int>(level.starts.size()) : players + rivals;
    }
    bool isMatch() const { return players + rivals > 1; }

    /// The lowest version of the rules that can play it.
    int rulesVersion() const;

    /// A peaceful match always has a limit, since no crash can end it.
    std::optional<Millis> timeLimit() const;
    bool isWonByFilling() const { return !hasGoal(level, rules) && !timeLimit(); }

    /// Whether this kind of food can turn up.
    bool serves(FoodKind kind) const;

    friend bool operator==(const GameSetup &, const GameSetup &) = default;
};

/// All that has a say in a game. Each source of rules or of the seed overrides those above it.
struct SetupRequest
{
    Rules rules; ///< The player's.
    std::uint64_t seed = 1;
    Mode mode = classicMode();
    Level level; ///< Free of errors.
    RuleChanges forcedRules;
    std::optional<std::uint64_t> forcedSeed;
    int players = 1;
    int rivals = 0;
    int leastFoods = 1; ///< Where the player's rules or the mode ask for any.
    /// A race against a game that did not avoid them must not either, or its food would differ.
    bool mayAvoidTrapRooms = true;

    Rules resultingRules() const;
};

/// The one way from a choice to a game. It fails if the level has no room for the snakes, or cannot
/// be played by the rules that result.
Result<GameSetup> makeSetup(SetupRequest request);

/// For a lone snake, with no mode and no forced rules: where the player's rules do not fit the
/// level, the standard ones take their place.
GameSetup makeSetupAnyhow(SetupRequest request);

/// The level as a GameSetup holds it: without its `rule`, `seed`, `par`, `hint` and `rivals` lines.
/// Only `rule: gravity` stays, since it says how the board is to be seen. Its notes go too, so that
/// a shared replay gives nothing away.
Level withoutOwnRules(Level level);

/// The level without its name, its par and all else that does not affect play.
Level withoutDescription(Level level);

} // namespace qsnake
