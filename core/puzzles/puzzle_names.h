#pragma once

#include "core/board/level.h"
#include "core/random.h"

#include <QDate>

namespace qsnake {

/// Names it after a spot in its scenery, with a number to tell it from others: "Mole Hill 417".
void giveNameAndScenery(Level &level, Random &random);

/// As levels and scores store it, such as "Puzzle 2027-01-31". shownName() translates it.
QString dailyPuzzleName(QDate day);

/// The day whose puzzle has this name, if there is one.
QDate puzzleDayNamedBy(const QString &levelName);

/// The translation of a name of either kind, and nothing for any other.
std::optional<QString> shownPuzzleName(const QString &name);

} // namespace qsnake
