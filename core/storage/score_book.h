#pragma once

#include "core/formats/fingerprint.h"
#include "core/game/ranking.h"
#include "core/game/recorded_game.h"
#include "core/storage/json_file.h"
#include "core/storage/user_folders.h"

#include <QDateTime>

namespace qsnake {

struct ScoreEntry : GameResult
{
    QString name;
    QDateTime date;
    QString replayPath; ///< Empty if the replay could not be kept.
};

struct ScoreTable
{
    QString key;
    QString levelName; ///< As it was called when the latest score was entered.
    Rules rules;
    std::vector<ScoreEntry> entries; ///< The best first.
};

/// The top ten of each level and set of rules, with their replays.
class ScoreBook
{
public:
    static constexpr int tableSize = 10;

    explicit ScoreBook(const UserFolders &folders);

    std::vector<ScoreTable> tables(Notices &notices) const;
    /// The table for this setup, which may have no entries yet.
    ScoreTable table(const GameSetup &setup, Notices &notices) const;

    struct Entered
    {
        std::optional<int> place; ///< From 0. Nothing if it earned none, or the save failed.
        bool failed = false;
    };

    /// Enters a game that is over, if it earns a place, and saves its replay.
    Entered enter(const RecordedGame &game, const QString &name, Notices &notices) const;

private:
    ScoreTable parseTable(const QString &key, const QJsonValue &json) const;
    QString replayPathOf(const QJsonValue &entry) const;

    JsonFile m_file;
    QString m_replaysFolder;
};

} // namespace qsnake
