#pragma once

#include "core/result.h"

#include <QString>

#include <chrono>
#include <map>
#include <optional>
#include <span>
#include <variant>

namespace qsnake {

using namespace std::chrono_literals;

/// Game time, counted from a game's start, or a span of it.
using Millis = std::chrono::milliseconds;

/// Any change to how a stored game would play out needs a new version.
inline constexpr int latestRulesVersion = 3;

/// The defaults are the standard preset's. For a rule that came after version 1, that is also its
/// neutral value, with which a game plays as it did before.
struct Rules
{
    int interval = 140; ///< Milliseconds a move.
    int ramp = 0;       ///< Milliseconds off the interval for each food eaten.
    int foods = 1;      ///< Kept on the board.
    bool speedFood = true;
    bool reverseFood = true;
    int boostMoves = 20;
    int boostPercent = 60; ///< Of the interval.
    bool instantTurns = false;
    int growth = 1;    ///< Cells a meal.
    int sprint = 0;    ///< Meals.
    int timeLimit = 0; ///< Seconds.
    bool bonusFood = false;
    bool growingWalls = false;
    bool twin = false;
    bool trail = false;
    bool peaceful = false;
    int lives = 1;
    bool turnBased = false; ///< It makes a level a puzzle, and is never the player's choice.
    bool gravity = false;   ///< The board is seen from the side. Only a level can set it.

    /// For a puzzle, switches off the rules that need real time. Other rules stay as they are.
    Rules inEffect() const;

    Millis intervalAfter(int foodsEaten) const;
    Millis boostedIntervalAfter(int foodsEaten) const;

    /// The lowest rules version that has these values.
    int version() const;

    friend bool operator==(const Rules &, const Rules &) = default;
};

struct NumberRule
{
    int Rules::*member;
    int minimum;
    int maximum;
    const char *unit = nullptr; ///< What follows the number in a field.
    const char *zero = nullptr; ///< What a field shows in place of 0.
    /// Lower values need rules version 2, and only a mode or a level can set them.
    int leastInSettings = minimum;
};

struct SwitchRule
{
    bool Rules::*member;
};

/// A rule as files, the command line and the windows know it. A switch's values are 0 and 1.
struct RuleInfo
{
    QLatin1StringView name;
    int since;
    std::variant<NumberRule, SwitchRule> kind;
    const char *labelText;
    const char *helpText;
    /// A few words for a list, such as "no reverse food".
    QString (*phrase)(int value);

    bool isPlayersChoice = true;

    int valueIn(const Rules &rules) const;
    void setIn(Rules &rules, int value) const;

    QString label() const;
    QString help() const;
};

std::span<const RuleInfo> allRules();
const RuleInfo &ruleFor(int Rules::*member);
const RuleInfo &ruleFor(bool Rules::*member);

/// Values for some of the rules, as a mode, a level or `--set` gives them.
class RuleChanges
{
public:
    /// In the table's order.
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }
    bool isEmpty() const { return m_values.empty(); }

    std::optional<int> valueOf(const RuleInfo &rule) const;
    void set(const RuleInfo &rule, std::optional<int> value);

    /// Takes "NAME=VALUE", and gives the rule that it names.
    Result<const RuleInfo *> add(QStringView assignment);

    /// Switching gravity on also makes a puzzle without new food, unless these changes say
    /// otherwise.
    Rules appliedTo(Rules rules) const;

    friend bool operator==(const RuleChanges &, const RuleChanges &) = default;

private:
    std::map<const RuleInfo *, int> m_values;
};

/// A whole number, or on/off (also true/false, yes/no, 1/0), in any letter case.
[[nodiscard]] std::optional<Error> setRule(Rules &rules, QStringView name, QStringView text);
std::optional<bool> parseSwitch(QStringView text);

/// A number, "true" or "false".
QString ruleText(const Rules &rules, const RuleInfo &rule);

/// "foods=3" or "twin=on".
QString assignmentText(const RuleInfo &rule, int value);

} // namespace qsnake
