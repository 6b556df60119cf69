#pragma once

#include "core/board/level.h"
#include "core/result.h"

#include <chrono>
#include <span>

namespace qsnake {

using namespace std::chrono_literals;

/// Game time, counted from a game's start, or a span of it.
using Millis = std::chrono::milliseconds;

/// The defaults are the standard preset's.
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

    Millis intervalAfter(int foodsEaten) const;
    Millis boostedIntervalAfter(int foodsEaten) const;

    /// A kind that is switched off is plain.
    FoodKind allowed(FoodKind kind) const;

    friend bool operator==(const Rules &, const Rules &) = default;
};

struct NumberRule
{
    int Rules::*member;
    int minimum;
    int maximum;
};

struct SwitchRule
{
    bool Rules::*member;
};

/// A rule as settings, replays and the command line know it.
struct RuleInfo
{
    QLatin1StringView name;
    std::variant<NumberRule, SwitchRule> kind;
};

std::span<const RuleInfo> allRules();

/// The range of one of the numbers in Rules.
NumberRule numberRule(int Rules::*member);

/// A whole number, or on/off (also true/false, yes/no, 1/0), in any letter case.
[[nodiscard]] std::optional<Error> setRule(Rules &rules, QStringView name, QStringView text);
std::optional<bool> parseSwitch(QStringView text);

/// A number, "true" or "false".
QString ruleText(const Rules &rules, const RuleInfo &rule);

int pointsFor(FoodKind kind);

} // namespace qsnake
