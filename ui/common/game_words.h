#pragma once

#include "core/game/game_setup.h"
#include "core/model/game_plan.h"
#include "core/rules/presets.h"
#include "core/storage/progress.h"

namespace qsnake {

/// "2:05", or "1:02:05".
QString durationText(Millis time);

/// "2:05.3", for a time that is raced.
QString raceTimeText(Millis time);

/// "+1.25 s" or "−0.40 s".
QString gapText(Millis gap);

/// "1.25 s".
QString secondsText(Millis time);

/// "★★☆".
QString starsText(int stars);

/// "★ 12 / 27", or "3 of 9 won" where there are no stars to be had.
QString tallyText(const Tally &tally);

/// "Twin + Blitz", or "Classic".
QString dailyModesText(QDate day);

/// A day's result in a few short lines, to send to a friend.
QString dailyShareText(QDate day, const DayRecord &record, int streak);

/// The same for a day's puzzle. It tells nothing of the solution but its length.
QString puzzleShareText(QDate day, const LevelRecord &record, std::optional<int> par);

/// "Medium", or "Medium, with gravity".
QString dailyPuzzleKindText(QDate day);

/// The name that it was given, or else "You", "Player 2" or a rival's own.
QString snakeName(const Match &match, int snake);

/// "Score", "Meals" or "Length".
QString measureName(Measure measure);

QString presetName(Preset preset);

/// "Feast, 100 ms a move": the mode, and then the preset or what differs from the standard rules.
QString rulesSummary(const Rules &rules);

/// "no reverse food, 3 foods": the rules that a level fixes. It may be empty.
QString fixedByLevel(const Level &level);

} // namespace qsnake
