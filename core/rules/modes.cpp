#include "core/rules/modes.h"

#include "core/text.h"

#include <array>

namespace qsnake {

namespace {

// Each has a picture too, in ui/pages/mode_art.cpp.
constexpr std::array modeTable{
    Mode{"classic"_L1, "", QT_TRANSLATE_NOOP("Text", "Classic"),
         QT_TRANSLATE_NOOP("Text", "Eat, grow, and keep clear of your tail.")},
    Mode{"sprint"_L1, "sprint=25", QT_TRANSLATE_NOOP("Text", "Sprint"),
         QT_TRANSLATE_NOOP("Text", "25 meals, against the clock.")},
    Mode{"blitz"_L1, "time-limit=60 foods=3 bonus-food=on", QT_TRANSLATE_NOOP("Text", "Blitz"),
         QT_TRANSLATE_NOOP("Text", "Score all you can in one minute.")},
    Mode{"walls"_L1, "growing-walls=on", QT_TRANSLATE_NOOP("Text", "Walls"),
         QT_TRANSLATE_NOOP("Text", "Every second meal raises a wall.")},
    Mode{"twin"_L1, "twin=on", QT_TRANSLATE_NOOP("Text", "Twin"),
         QT_TRANSLATE_NOOP("Text", "Every meal swaps head and tail.")},
    Mode{"feast"_L1, "growth=4 foods=5", QT_TRANSLATE_NOOP("Text", "Feast"),
         QT_TRANSLATE_NOOP("Text", "Food everywhere, and you grow fast.")},
    Mode{"peaceful"_L1, "peaceful=on", QT_TRANSLATE_NOOP("Text", "Peaceful"),
         QT_TRANSLATE_NOOP("Text", "Nothing can hurt you. Take your time.")},
    Mode{"trail"_L1, "trail=on foods=0 sprint=0", QT_TRANSLATE_NOOP("Text", "Trail"),
         QT_TRANSLATE_NOOP("Text", "Your tail stays put. Last as long as you can."), true},
};

} // namespace

QString Mode::name() const
{
    return Text::tr(nameText);
}

QString Mode::line() const
{
    return Text::tr(lineText);
}

RuleChanges Mode::changes() const
{
    RuleChanges all;
    for (const QString &assignment : QString::fromLatin1(rulesText).split(u' ', Qt::SkipEmptyParts))
        std::ignore = *all.add(assignment);
    return all;
}

const RuleInfo *Mode::mainRule() const
{
    return isClassic() ? nullptr
                       : *RuleChanges().add(QString::fromLatin1(rulesText).section(u' ', 0, 0));
}

std::span<const Mode> allModes()
{
    return modeTable;
}

std::optional<Mode> modeWithId(QStringView id)
{
    for (const Mode &mode : modeTable) {
        if (id.compare(mode.id, Qt::CaseInsensitive) == 0)
            return mode;
    }
    return std::nullopt;
}

QString modeIdList()
{
    QStringList ids;
    for (const Mode &mode : modeTable)
        ids.append(mode.id);
    return ids.join(u", ");
}

Mode modeOf(const Rules &rules)
{
    for (const Mode &mode : modeTable) {
        if (const RuleInfo *rule = mode.mainRule();
            rule && mode.changes().valueOf(*rule) == rule->valueIn(rules))
            return mode;
    }
    return classicMode();
}

} // namespace qsnake
