#include "core/rules/rules.h"

#include "core/text.h"

#include <algorithm>

namespace qsnake {

namespace {

// A row has a rule's name, the rules version that brought it, its range, and its words.
// It is no std::array, since lupdate would take that for a function.
constexpr RuleInfo ruleTable[] = {
    RuleInfo{"interval"_L1, 1,
             NumberRule{&Rules::interval, 40, 1000, QT_TRANSLATE_NOOP("Text", " ms a move")},
             QT_TRANSLATE_NOOP("Text", "Speed"),
             QT_TRANSLATE_NOOP("Text", "The time from one move to the next."),
             [](int ms) { return Text::tr("%1 ms a move").arg(ms); }},
    RuleInfo{"ramp"_L1, 1, NumberRule{&Rules::ramp, 0, 20, QT_TRANSLATE_NOOP("Text", " ms a meal")},
             QT_TRANSLATE_NOOP("Text", "Getting faster"),
             QT_TRANSLATE_NOOP("Text", "Each meal takes this much off the time of a move."),
             [](int ms) {
                 return ms > 0 ? Text::tr("%1 ms faster a food").arg(ms)
                               : Text::tr("a steady pace");
             }},
    RuleInfo{
        "foods"_L1, 1,
        NumberRule{&Rules::foods, 0, 20, nullptr, QT_TRANSLATE_NOOP("Text", "Placed food only"), 1},
        QT_TRANSLATE_NOOP("Text", "Foods on the board"),
        QT_TRANSLATE_NOOP("Text", "New food appears while fewer than this many lie there."),
        [](int count) {
            return count > 0 ? Text::tr("%n food(s)", nullptr, count) : Text::tr("no new food");
        }},
    RuleInfo{"speed-food"_L1, 1, SwitchRule{&Rules::speedFood},
             QT_TRANSLATE_NOOP("Text", "Speed-up food"),
             QT_TRANSLATE_NOOP("Text", "Some food gives a boost."),
             [](int on) { return on ? Text::tr("speed-up food") : Text::tr("no speed-up food"); }},
    RuleInfo{"reverse-food"_L1, 1, SwitchRule{&Rules::reverseFood},
             QT_TRANSLATE_NOOP("Text", "Reverse food"),
             QT_TRANSLATE_NOOP("Text", "Some food swaps head and tail."),
             [](int on) { return on ? Text::tr("reverse food") : Text::tr("no reverse food"); }},
    RuleInfo{"boost-moves"_L1, 1, NumberRule{&Rules::boostMoves, 1, 200},
             QT_TRANSLATE_NOOP("Text", "Moves in a boost"),
             QT_TRANSLATE_NOOP("Text", "How long speed-up food lasts."),
             [](int moves) { return Text::tr("boosts of %n move(s)", nullptr, moves); }},
    RuleInfo{"boost-percent"_L1, 1,
             NumberRule{&Rules::boostPercent, 10, 90, QT_TRANSLATE_NOOP("Text", "% as long")},
             QT_TRANSLATE_NOOP("Text", "A boosted move"),
             QT_TRANSLATE_NOOP("Text", "The less time it takes, the wilder the boost."),
             [](int percent) { return Text::tr("boosted moves at %1%").arg(percent); }},
    RuleInfo{"instant-turns"_L1, 1, SwitchRule{&Rules::instantTurns},
             QT_TRANSLATE_NOOP("Text", "Instant turns"),
             QT_TRANSLATE_NOOP("Text", "A turn does not wait for the next move."),
             [](int on) { return on ? Text::tr("instant turns") : Text::tr("no instant turns"); }},
    RuleInfo{"growth"_L1, 2, NumberRule{&Rules::growth, 1, 10},
             QT_TRANSLATE_NOOP("Text", "Cells a meal"),
             QT_TRANSLATE_NOOP("Text", "How much longer each meal makes a snake."),
             [](int cells) { return Text::tr("%n cell(s) a meal", nullptr, cells); }},
    RuleInfo{"sprint"_L1, 2,
             NumberRule{&Rules::sprint, 0, 65'536, QT_TRANSLATE_NOOP("Text", " meals"),
                        QT_TRANSLATE_NOOP("Text", "No sprint")},
             QT_TRANSLATE_NOOP("Text", "Sprint"),
             QT_TRANSLATE_NOOP("Text", "So many meals are the goal, and the best time leads."),
             [](int meals) {
                 return meals > 0 ? Text::tr("a sprint to %n meal(s)", nullptr, meals)
                                  : Text::tr("no sprint");
             }},
    RuleInfo{"time-limit"_L1, 2,
             NumberRule{&Rules::timeLimit, 0, 3600, QT_TRANSLATE_NOOP("Text", " s"),
                        QT_TRANSLATE_NOOP("Text", "No limit")},
             QT_TRANSLATE_NOOP("Text", "Time limit"),
             QT_TRANSLATE_NOOP("Text", "The game ends when the time is up."),
             [](int seconds) {
                 return seconds > 0 ? Text::tr("a limit of %1 s").arg(seconds)
                                    : Text::tr("no time limit");
             }},
    RuleInfo{"bonus-food"_L1, 2, SwitchRule{&Rules::bonusFood},
             QT_TRANSLATE_NOOP("Text", "Bonus stars"),
             QT_TRANSLATE_NOOP("Text", "Every fifth meal brings a star that soon fades."),
             [](int on) { return on ? Text::tr("bonus stars") : Text::tr("no bonus stars"); }},
    RuleInfo{"growing-walls"_L1, 2, SwitchRule{&Rules::growingWalls},
             QT_TRANSLATE_NOOP("Text", "Growing walls"),
             QT_TRANSLATE_NOOP("Text", "Every second meal raises a wall."),
             [](int on) { return on ? Text::tr("growing walls") : Text::tr("no growing walls"); }},
    RuleInfo{"twin"_L1, 2, SwitchRule{&Rules::twin}, QT_TRANSLATE_NOOP("Text", "Twin"),
             QT_TRANSLATE_NOOP("Text", "Every meal swaps head and tail."),
             [](int on) { return on ? Text::tr("a swap at every meal") : Text::tr("no twin"); }},
    RuleInfo{"trail"_L1, 2, SwitchRule{&Rules::trail}, QT_TRANSLATE_NOOP("Text", "Trail"),
             QT_TRANSLATE_NOOP("Text", "The tail never moves on."),
             [](int on) { return on ? Text::tr("a tail that stays") : Text::tr("no trail"); }},
    RuleInfo{"peaceful"_L1, 2, SwitchRule{&Rules::peaceful}, QT_TRANSLATE_NOOP("Text", "Peaceful"),
             QT_TRANSLATE_NOOP("Text", "A snake waits where it would crash."),
             [](int on) { return on ? Text::tr("no crashes") : Text::tr("real crashes"); }},
    RuleInfo{"lives"_L1, 3, NumberRule{&Rules::lives, 1, 9}, QT_TRANSLATE_NOOP("Text", "Lives"),
             QT_TRANSLATE_NOOP("Text", "A snake that crashes with a life to spare comes back."),
             [](int lives) { return Text::tr("%n life(s)", nullptr, lives); }},
    RuleInfo{"turn-based"_L1, 2, SwitchRule{&Rules::turnBased}, QT_TRANSLATE_NOOP("Text", "Puzzle"),
             QT_TRANSLATE_NOOP("Text",
                               "The snake moves only when it is steered, and moves can be undone."),
             [](int on) { return on ? Text::tr("one move at a time") : Text::tr("real time"); },
             false},
    RuleInfo{
        "gravity"_L1, 3, SwitchRule{&Rules::gravity}, QT_TRANSLATE_NOOP("Text", "Gravity"),
        QT_TRANSLATE_NOOP("Text", "A puzzle seen from the side, where snakes and crates fall."),
        [](int on) { return on ? Text::tr("gravity") : Text::tr("no gravity"); }, false},
};

} // namespace

std::span<const RuleInfo> allRules()
{
    return ruleTable;
}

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
        rules.lives = 1;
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
    if (valueOf(ruleFor(&Rules::gravity)) == 1) {
        rules.turnBased = true;
        rules.foods = 0;
    }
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
