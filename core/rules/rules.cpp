#include "core/rules/rules.h"

#include "core/text.h"

#include <algorithm>

namespace qsnake {
namespace {

constexpr int shortestInterval = 40;

constexpr std::array ruleTable{
    RuleInfo{"interval"_L1, NumberRule{&Rules::interval, shortestInterval, 1000}},
    RuleInfo{"ramp"_L1, NumberRule{&Rules::ramp, 0, 20}},
    RuleInfo{"foods"_L1, NumberRule{&Rules::foods, 1, 20}},
    RuleInfo{"speed-food"_L1, SwitchRule{&Rules::speedFood}},
    RuleInfo{"reverse-food"_L1, SwitchRule{&Rules::reverseFood}},
    RuleInfo{"boost-moves"_L1, NumberRule{&Rules::boostMoves, 1, 200}},
    RuleInfo{"boost-percent"_L1, NumberRule{&Rules::boostPercent, 10, 90}},
    RuleInfo{"instant-turns"_L1, SwitchRule{&Rules::instantTurns}},
};

Error unknownRule(QStringView name)
{
    QStringList names;
    for (const RuleInfo &rule : ruleTable)
        names.append(rule.name);
    return {Text::tr("There is no rule “%1”. The rules are: %2.").arg(name, names.join(u", "))};
}

} // namespace

Millis Rules::intervalAfter(int foodsEaten) const
{
    return Millis(std::max(shortestInterval, interval - ramp * foodsEaten));
}

Millis Rules::boostedIntervalAfter(int foodsEaten) const
{
    return std::max(Millis(shortestInterval), intervalAfter(foodsEaten) * boostPercent / 100);
}

FoodKind Rules::allowed(FoodKind kind) const
{
    const bool off =
        (kind == FoodKind::Speed && !speedFood) || (kind == FoodKind::Reverse && !reverseFood);
    return off ? FoodKind::Plain : kind;
}

std::span<const RuleInfo> allRules()
{
    return ruleTable;
}

NumberRule numberRule(int Rules::*member)
{
    const auto rule = std::ranges::find_if(ruleTable, [member](const RuleInfo &candidate) {
        const auto *number = std::get_if<NumberRule>(&candidate.kind);
        return number && number->member == member;
    });
    return std::get<NumberRule>(rule->kind);
}

std::optional<bool> parseSwitch(QStringView text)
{
    const QString word = text.trimmed().toString().toLower();
    if (word == u"on" || word == u"true" || word == u"yes" || word == u"1")
        return true;
    if (word == u"off" || word == u"false" || word == u"no" || word == u"0")
        return false;
    return std::nullopt;
}

std::optional<Error> setRule(Rules &rules, QStringView name, QStringView text)
{
    const auto rule = std::ranges::find_if(ruleTable, [name](const RuleInfo &candidate) {
        return name.compare(candidate.name, Qt::CaseInsensitive) == 0;
    });
    if (rule == ruleTable.end())
        return unknownRule(name);

    if (const auto *number = std::get_if<NumberRule>(&rule->kind)) {
        bool isNumber = false;
        const int value = text.toInt(&isNumber);
        if (!isNumber || value < number->minimum || value > number->maximum) {
            return Error{Text::tr("The rule %1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(rule->name, QString::number(number->minimum),
                                  QString::number(number->maximum), text)};
        }
        rules.*number->member = value;
        return std::nullopt;
    }

    const std::optional<bool> value = parseSwitch(text);
    if (!value)
        return Error{Text::tr("The rule %1 takes on or off, not “%2”.").arg(rule->name, text)};
    rules.*std::get<SwitchRule>(rule->kind).member = *value;
    return std::nullopt;
}

QString ruleText(const Rules &rules, const RuleInfo &rule)
{
    if (const auto *number = std::get_if<NumberRule>(&rule.kind))
        return QString::number(rules.*number->member);
    return rules.*std::get<SwitchRule>(rule.kind).member ? u"true"_s : u"false"_s;
}

int pointsFor(FoodKind kind)
{
    constexpr std::array points{10, 20, 30};
    return points.at(static_cast<std::size_t>(kind));
}

} // namespace qsnake
