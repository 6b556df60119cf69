#pragma once

#include "core/rules/rules.h"

#include <vector>

namespace qsnake {

/// Each has a row in foods.cpp, and one in ui/board/food_art.cpp.
enum class FoodKind : std::uint8_t { Plain, Speed, Reverse, Bonus, Shrink };
inline constexpr std::size_t foodKindCount = 5;

struct FoodInfo
{
    FoodKind kind;
    const char *keyword; ///< In files and JSON.
    char letter = 0;     ///< On the editor's clipboard, if a level can place it.
    int since = 1;       ///< The version of the rules, and of the level format, that brought it.
    int points = 0;
    int odds = 0;                      ///< In percent of the food that appears by itself.
    bool Rules::*switchedBy = nullptr; ///< While that rule is off, it is plain or absent.
    bool isMeal = true;                ///< It feeds a snake, and a level can place it.
    bool boosts = false;
    bool swaps = false;
    bool shrinks = false;
    const char *nameText;
    const char *shortNameText;
    const char *helpText; ///< A plural form, for the points.

    QString name() const;
    QString shortName() const;
    QString help() const;
};

std::span<const FoodInfo> allFoods();
const FoodInfo &infoOf(FoodKind kind);

/// Those that a level can place.
std::vector<FoodKind> mealKinds();

QString keyword(FoodKind kind);
/// Takes any letter case.
std::optional<FoodKind> mealKindNamed(QStringView word);

/// A kind that is switched off is plain.
FoodKind servedAs(FoodKind kind, const Rules &rules);

} // namespace qsnake
