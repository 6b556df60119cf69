#pragma once

#include "core/board/level.h"
#include "core/rules/modes.h"

#include <QDate>

namespace qsnake {

// A day's challenge is the same on every machine, for ever. Dates are in UTC.

/// Decides both the day's level and its food.
std::uint64_t dailySeed(QDate day);

/// The modes that are mixed into the day's level: none before 2027, and then one or two.
std::vector<Mode> dailyModes(QDate day);

/// The level's own rules include those of the day's modes.
Level dailyLevel(QDate day);

/// The day whose level has this name, if there is one.
QDate dayNamedBy(const QString &levelName);

QDate today();

} // namespace qsnake
