#include "ui/common/game_words.h"

#include "core/game/ranking.h"
#include "core/puzzles/daily_puzzle.h"
#include "core/storage/daily.h"
#include "core/text.h"

#include <QLocale>

namespace qsnake {

namespace {

QString listText(const QStringList &items)
{
    //: Between the items of a list.
    return items.join(Text::tr(", "));
}

} // namespace

QString durationText(Millis time)
{
    const std::chrono::hh_mm_ss clock(time);
    const auto twoDigits = [](qint64 number) { return u"%1"_s.arg(number, 2, 10, QChar(u'0')); };
    const QString seconds = twoDigits(clock.seconds().count());
    if (clock.hours() == 0h)
        return u"%1:%2"_s.arg(clock.minutes().count()).arg(seconds);
    return u"%1:%2:%3"_s.arg(clock.hours().count())
        .arg(twoDigits(clock.minutes().count()), seconds);
}

QString raceTimeText(Millis time)
{
    return durationText(time) + QLocale().decimalPoint() + QString::number(time % 1s / 100ms);
}

QString gapText(Millis gap)
{
    return (gap < 0ms ? u'−' : u'+') + secondsText(std::chrono::abs(gap));
}

QString secondsText(Millis time)
{
    //: A number of seconds.
    return Text::tr("%1 s").arg(
        QLocale().toString(std::chrono::duration<double>(time).count(), 'f', 2));
}

QString starsText(int stars)
{
    return QString(stars, u'★') + QString(mostStars - stars, u'☆');
}

QString tallyText(const Tally &tally)
{
    if (tally.starsToBeHad > 0)
        return u"★ "_s + Text::tr("%L1 / %L2").arg(tally.stars).arg(tally.starsToBeHad);
    return Text::tr("%L1 of %L2 won").arg(tally.won).arg(tally.levels);
}

QString dailyModesText(QDate day)
{
    QStringList names;
    for (const Mode &mode : dailyModes(day))
        names.append(mode.name());
    return names.isEmpty() ? classicMode().name() : names.join(u" + ");
}

QString dailyShareText(QDate day, const DayRecord &record, int streak)
{
    const QString points = Text::tr("%Ln point(s)", nullptr, record.result.score);
    QStringList lines{u"qsnake %1 · %2"_s.arg(day.toString(Qt::ISODate), dailyModesText(day)),
                      u"%1 %2 · %3"_s.arg(record.won ? u"🏆"_s : u"🐍"_s, points,
                                          raceTimeText(record.result.time))};
    if (streak > 1)
        lines.append(u"🔥 "_s + Text::tr("%n day(s) in a row", nullptr, streak));
    return lines.join(u'\n');
}

QString puzzleShareText(QDate day, const LevelRecord &record, std::optional<int> par)
{
    const QString effort =
        record.moves > 0 ? Text::tr("%Ln move(s)", nullptr, record.moves) : Text::tr("with a hint");
    return u"qsnake %1 · %2\n🧩 %3 · %4"_s.arg(day.toString(Qt::ISODate), dailyPuzzleKindText(day),
                                               starsText(record.stars(par)), effort);
}

QString dailyPuzzleKindText(QDate day)
{
    const PuzzleOrder order = dailyPuzzleOrder(day);
    //: %1 is Easy, Medium or Hard.
    return order.gravity ? Text::tr("%1, with gravity").arg(gradeName(order.grade))
                         : gradeName(order.grade);
}

QString snakeName(const Match &match, int snake)
{
    const int players = match.players;
    if (!match.names.at(snake).isEmpty())
        return match.names.at(snake);
    if (snake >= players) {
        //: The names of the computer's snakes.
        const std::array rivals{Text::tr("Noodle"), Text::tr("Ziggy"), Text::tr("Pretzel"),
                                Text::tr("Fang"), Text::tr("Mango")};
        return rivals.at(snake - players);
    }
    return players == 1 ? Text::tr("You") : Text::tr("Player %1").arg(snake + 1);
}

QString measureName(Measure measure)
{
    const std::array names{Text::tr("Score"), Text::tr("Meals"), Text::tr("Length")};
    return names.at(static_cast<std::size_t>(measure));
}

QString presetName(Preset preset)
{
    const std::array names{Text::tr("Standard"), Text::tr("Lime"), Text::tr("Violet"),
                           Text::tr("Ink")};
    return names.at(static_cast<std::size_t>(preset));
}

QString rulesSummary(const Rules &rules)
{
    const Mode mode = modeOf(rules);
    QStringList parts = mode.isClassic() ? QStringList() : QStringList{mode.name()};
    for (const Preset preset : allPresets) {
        if (rules == mode.changes().appliedTo(presetRules(preset)))
            //: %1 is a preset's name.
            return listText(parts << Text::tr("%1 rules").arg(presetName(preset)));
    }
    const Rules usual = mode.changes().appliedTo({});
    for (const RuleInfo &rule : allRules()) {
        if (rule.valueIn(rules) != rule.valueIn(usual))
            parts.append(rule.phrase(rule.valueIn(rules)));
    }
    return listText(parts);
}

QString fixedByLevel(const Level &level)
{
    QStringList parts;
    RuleChanges rules = level.rules;
    if (rules.appliedTo({}).turnBased
        && rules.appliedTo({}).foods == 0) { // no puzzle has new food, so it is not worth saying
        rules.set(ruleFor(&Rules::turnBased), std::nullopt);
        rules.set(ruleFor(&Rules::foods), std::nullopt);
        rules.set(ruleFor(&Rules::gravity), std::nullopt); // which the board itself shows
    }
    const std::array specialFoods{&ruleFor(&Rules::speedFood), &ruleFor(&Rules::reverseFood)};
    if (std::ranges::all_of(specialFoods,
                            [&](const RuleInfo *rule) { return rules.valueOf(*rule) == 0; })) {
        parts.append(Text::tr("plain food only"));
        for (const RuleInfo *rule : specialFoods)
            rules.set(*rule, std::nullopt);
    }
    for (const auto &[rule, value] : rules)
        parts.append(rule->phrase(value));
    return listText(parts);
}

} // namespace qsnake
