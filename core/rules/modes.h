#pragma once

#include "core/rules/rules.h"

namespace qsnake {

/// A name for some rule values.
struct Mode
{
    QLatin1StringView id;
    const char
        *rulesText; ///< As `--set` takes them, parted by blanks. The first is its mainRule().
    const char *nameText;
    const char *lineText;
    bool dropsMealGoal = false;

    QString name() const;
    /// What it is about, in one line.
    QString line() const;
    RuleChanges changes() const;
    /// The rule without which it is not this mode. Classic has none.
    const RuleInfo *mainRule() const;

    bool isClassic() const { return *rulesText == '\0'; }

    friend bool operator==(const Mode &one, const Mode &other) { return one.id == other.id; }
};

std::span<const Mode> allModes();
inline Mode classicMode()
{
    return allModes().front();
}

/// Takes any letter case.
std::optional<Mode> modeWithId(QStringView id);

/// "classic, sprint, …", for a message.
QString modeIdList();

/// The first mode whose main rule these rules have, or else classic.
Mode modeOf(const Rules &rules);

} // namespace qsnake
