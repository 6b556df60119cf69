#pragma once

#include "core/board/level.h"

#include <QDate>

namespace qsnake {

struct ReplaySummary;
struct ScoreTable;

/// An empty board to play a mode on.
struct OpenBoard
{
    QSize size;
    bool wraps;
    QString path;
};

/// From the smallest, each with walled edges and then with wrapping ones.
std::vector<OpenBoard> openBoards();

/// Decides both the day's level and its food.
std::uint64_t dailySeed(QDate utcDate);
Level dailyLevel(QDate utcDate);

// Levels are stored in English, also inside replays and scores, and translated only to be shown.
// A built-in or daily level is known by its content, so a user's level of the same name stays as
// it was typed. These work on any thread.

QString shownName(const Level &level);
QString shownName(const ReplaySummary &game);
QString shownName(const ScoreTable &table);
QString shownComment(const Level &level);

} // namespace qsnake
