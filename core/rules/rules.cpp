#include "core/rules/rules.h"

#include "core/text.h"

#include <algorithm>

namespace qsnake {

namespace {

constexpr int shortestInterval = 40;

Result<const RuleInfo *> ruleNamed(QStringView name)
{
    QStringList names;
    for (const RuleInfo &rule : allRules()) {
        if (name.trimmed().compare(rule.name, Qt::CaseInsensitive) == 0)
            return &rule;
        names.append(rule.name);
    }
    return Error{Text::tr("There is no rule “%1”. The rules are: %2.")
                     .arg(excerpt(name.trimmed()), names.join(u", "))};
}

Result<int> parseValue(const RuleInfo &rule, QStringView text)
{
    const QString quoted = excerpt(text.trimmed());
    if (const auto *number = std::get_if<NumberRule>(&rule.kind)) {
        bool isNumber = false;
        const int value = text.toInt(&isNumber);
        if (isNumber && value >= number->minimum && value <= number->maximum)
            return value;
        return Error{Text::tr("The rule %1 takes a whole number from %2 to %3, not “%4”.")
                         .arg(rule.name, QString::number(number->minimum),
                              QString::number(number->maximum), quoted)};
    }
    if (const std::optional<bool> value = parseSwitch(text))
        return int{*value};
    return Error{Text::tr("The rule %1 takes on or off, not “%2”.").arg(rule.name, quoted)};
}

template <typename Kind, typename Member>
const RuleInfo &ruleWithMember(Member member)
{
    return *std::ranges::find_if(allRules(), [member](const RuleInfo &rule) {
        const auto *kind = std::get_if<Kind>(&rule.kind);
        return kind && kind->member == member;
    });
}

} // namespace

Rules Rules::inEffect() const
{
    Rules rules = *this;
    if (turnBased) {
        rules.speedFood = rules.instantTurns = rules.bonusFood = rules.peaceful = false;
        rules.ramp = rules.timeLimit = 0;
    }
    return rules;
}

Millis Rules::intervalAfter(int foodsEaten) const
{
    return Millis(std::max(shortestInterval, interval - ramp * foodsEaten));
}

Millis Rules::boostedIntervalAfter(int foodsEaten) const
{
    return std::max(Millis(shortestInterval), intervalAfter(foodsEaten) * boostPercent / 100);
}

int Rules::version() const
{
    int needed = 1;
    for (const RuleInfo &rule : allRules()) {
        if (rule.valueIn(*this) != rule.valueIn({}))
            needed = std::max(needed, rule.since);
        if (const auto *number = std::get_if<NumberRule>(&rule.kind);
            number && rule.valueIn(*this) < number->leastInSettings)
            needed = std::max(needed, 2);
    }
    return needed;
}

int RuleInfo::valueIn(const Rules &rules) const
{
    return std::visit([&rules](const auto &rule) -> int { return rules.*rule.member; }, kind);
}

void RuleInfo::setIn(Rules &rules, int value) const
{
    std::visit([&](const auto &rule) { rules.*rule.member = value; }, kind);
}

QString RuleInfo::label() const
{
    return Text::tr(labelText);
}

QString RuleInfo::help() const
{
    return Text::tr(helpText);
}

const RuleInfo &ruleFor(int Rules::*member)
{
    return ruleWithMember<NumberRule>(member);
}

const RuleInfo &ruleFor(bool Rules::*member)
{
    return ruleWithMember<SwitchRule>(member);
}

std::optional<int> RuleChanges::valueOf(const RuleInfo &rule) const
{
    const auto found = m_values.find(&rule);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

void RuleChanges::set(const RuleInfo &rule, std::optional<int> value)
{
    if (value)
        m_values[&rule] = *value;
    else
        m_values.erase(&rule);
}

Result<const RuleInfo *> RuleChanges::add(QStringView assignment)
{
    const qsizetype sign = assignment.indexOf(u'=');
    if (sign < 0) {
        return Error{Text::tr("A rule is set as RULE=VALUE, such as “foods=3”, not “%1”.")
                         .arg(excerpt(assignment))};
    }
    const Result<const RuleInfo *> rule = ruleNamed(assignment.first(sign));
    const Result<int> value = rule ? parseValue(**rule, assignment.sliced(sign + 1)) : rule.error();
    if (!value)
        return value.error();
    set(**rule, *value);
    return rule;
}

Rules RuleChanges::appliedTo(Rules rules) const
{
    for (const auto &[rule, value] : m_values)
        rule->setIn(rules, value);
    return rules;
}

std::optional<Error> setRule(Rules &rules, QStringView name, QStringView text)
{
    RuleChanges change;
    if (const auto added = change.add(name.toString() + u'=' + text.toString()); !added)
        return added.error();
    rules = change.appliedTo(rules);
    return std::nullopt;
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

QString ruleText(const Rules &rules, const RuleInfo &rule)
{
    if (std::holds_alternative<NumberRule>(rule.kind))
        return QString::number(rule.valueIn(rules));
    return rule.valueIn(rules) != 0 ? u"true"_s : u"false"_s;
}

QString assignmentText(const RuleInfo &rule, int value)
{
    if (std::holds_alternative<NumberRule>(rule.kind))
        return rule.name + u'=' + QString::number(value);
    return rule.name + (value != 0 ? u"=on"_s : u"=off"_s);
}

} // namespace qsnake
