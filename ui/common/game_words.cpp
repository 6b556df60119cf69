#include "ui/common/game_words.h"

#include "core/text.h"

#include <QLocale>

namespace qsnake {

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

QString secondsText(Millis time)
{
    //: A number of seconds.
    return Text::tr("%1 s").arg(
        QLocale().toString(std::chrono::duration<double>(time).count(), 'f', 2));
}

QString snakeName(int players, int snake)
{
    if (snake >= players)
        return Text::tr("Rival %1").arg(snake - players + 1);
    return players == 1 ? Text::tr("You") : Text::tr("Player %1").arg(snake + 1);
}

QString presetName(Preset preset)
{
    const std::array names{Text::tr("Standard"), Text::tr("Lime"), Text::tr("Violet"),
                           Text::tr("Ink")};
    return names.at(static_cast<std::size_t>(preset));
}

QString rulesSummary(const Rules &rules)
{
    for (const Preset preset : allPresets) {
        if (rules == presetRules(preset))
            //: %1 is a preset's name.
            return Text::tr("%1 rules").arg(presetName(preset));
    }

    const Rules standard;
    QStringList parts{Text::tr("%1 ms a move").arg(rules.interval)};
    if (rules.ramp != standard.ramp)
        parts.append(Text::tr("%1 ms faster a food").arg(rules.ramp));
    if (rules.foods != standard.foods)
        parts.append(Text::tr("%n food(s)", nullptr, rules.foods));
    if (!rules.speedFood)
        parts.append(Text::tr("no speed-up food"));
    else if (rules.boostMoves != standard.boostMoves || rules.boostPercent != standard.boostPercent)
        parts.append(Text::tr("boosts of %n move(s) at %1%", nullptr, rules.boostMoves)
                         .arg(rules.boostPercent));
    if (!rules.reverseFood)
        parts.append(Text::tr("no reverse food"));
    if (rules.instantTurns)
        parts.append(Text::tr("instant turns"));
    //: Between the items of a list.
    return parts.join(Text::tr(", "));
}

} // namespace qsnake
