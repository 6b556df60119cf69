#pragma once

#include "core/board/level.h"
#include "core/storage/daily.h"

#include <QDate>

namespace qsnake {

struct PackFile;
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

/// The levels that are made for matches.
QStringList arenaPaths();

// Levels are stored in English, also inside replays and scores, and translated only to be shown.
// A built-in or daily level is known by its content, so a user's level of the same name stays as
// it was typed. These work on any thread.

QString shownName(const Level &level);
QString shownName(const ReplaySummary &game);
QString shownName(const ScoreTable &table);
QString shownName(const PackFile &pack);
QString shownComment(const Level &level);
QString shownComment(const PackFile &pack);
QString shownHint(const Level &level);

} // namespace qsnake
