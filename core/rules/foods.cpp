#include "core/rules/foods.h"

#include "core/table.h"
#include "core/text.h"

#include <array>

namespace qsnake {

namespace {

constexpr std::array<FoodInfo, foodKindCount> foodTable{{
    {.kind = FoodKind::Plain,
     .keyword = "plain",
     .letter = 'f',
     .points = 10,
     .odds = 60,
     .nameText = QT_TRANSLATE_NOOP("Text", "Plain food"),
     .shortNameText = QT_TRANSLATE_NOOP("Text", "Plain"),
     .helpText = QT_TRANSLATE_N_NOOP("Text", "%n point(s). Like every meal, it makes you grow.")},
    {.kind = FoodKind::Speed,
     .keyword = "speed",
     .letter = 's',
     .points = 20,
     .odds = 25,
     .switchedBy = &Rules::speedFood,
     .boosts = true,
     .nameText = QT_TRANSLATE_NOOP("Text", "Speed-up food"),
     .shortNameText = QT_TRANSLATE_NOOP("Text", "Speed-up"),
     .helpText = QT_TRANSLATE_N_NOOP(
         "Text", "%n point(s), and a boost in which every meal counts double.")},
    {.kind = FoodKind::Reverse,
     .keyword = "reverse",
     .letter = 'r',
     .points = 30,
     .odds = 15,
     .switchedBy = &Rules::reverseFood,
     .swaps = true,
     .nameText = QT_TRANSLATE_NOOP("Text", "Reverse food"),
     .shortNameText = QT_TRANSLATE_NOOP("Text", "Reverse"),
     .helpText =
         QT_TRANSLATE_N_NOOP("Text", "%n point(s). Head and tail swap, but never into a trap.")},
    {.kind = FoodKind::Bonus,
     .keyword = "bonus",
     .since = 2,
     .points = 50,
     .switchedBy = &Rules::bonusFood,
     .isMeal = false,
     .nameText = QT_TRANSLATE_NOOP("Text", "Bonus star"),
     .shortNameText = QT_TRANSLATE_NOOP("Text", "Bonus"),
     .helpText =
         QT_TRANSLATE_N_NOOP("Text", "%n point(s) at first, and fewer as its ring runs out.")},
    {.kind = FoodKind::Shrink,
     .keyword = "shrink",
     .letter = 'm',
     .since = 2,
     .points = 10,
     .shrinks = true,
     .nameText = QT_TRANSLATE_NOOP("Text", "Shrink food"),
     .shortNameText = QT_TRANSLATE_NOOP("Text", "Shrink"),
     .helpText =
         QT_TRANSLATE_N_NOOP("Text", "%n point(s), and you lose the rear half of your length.")},
}};

static_assert(isInOrderOf(foodTable, &FoodInfo::kind));

} // namespace

QString FoodInfo::name() const
{
    return Text::tr(nameText);
}

QString FoodInfo::shortName() const
{
    return Text::tr(shortNameText);
}

QString FoodInfo::help() const
{
    return QCoreApplication::translate("Text", helpText, nullptr, points);
}

std::span<const FoodInfo> allFoods()
{
    return foodTable;
}

const FoodInfo &infoOf(FoodKind kind)
{
    return foodTable.at(static_cast<std::size_t>(kind));
}

std::vector<FoodKind> mealKinds()
{
    std::vector<FoodKind> kinds;
    for (const FoodInfo &food : foodTable) {
        if (food.isMeal)
            kinds.push_back(food.kind);
    }
    return kinds;
}

QString keyword(FoodKind kind)
{
    return QString::fromLatin1(infoOf(kind).keyword);
}

std::optional<FoodKind> mealKindNamed(QStringView word)
{
    for (const FoodInfo &food : foodTable) {
        if (food.isMeal && word.compare(QLatin1StringView(food.keyword), Qt::CaseInsensitive) == 0)
            return food.kind;
    }
    return std::nullopt;
}

FoodKind servedAs(FoodKind kind, const Rules &rules)
{
    const auto rule = infoOf(kind).switchedBy;
    return !rule || rules.*rule ? kind : FoodKind::Plain;
}

} // namespace qsnake
