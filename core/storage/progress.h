#pragma once

#include "core/game/ranking.h"
#include "core/storage/json_file.h"
#include "core/storage/user_folders.h"

#include <QDate>
#include <QMap>

namespace qsnake {

struct PackFile;

/// A level's best score, fewest moves and shortest time, which may come from different wins. A
/// figure that is not known is 0.
struct LevelRecord
{
    bool isStarred = false; ///< Some win counted for stars. Only such wins give figures.
    int score = 0;
    int moves = 0;
    Millis time{0};

    int stars(std::optional<int> par) const;
    void merge(const LevelRecord &other);
};

/// How far a player has come in some levels.
struct Tally
{
    int levels = 0; ///< Broken ones do not count.
    int won = 0;
    int stars = 0;
    int starsToBeHad = 0;

    /// Counts one more level.
    void add(const std::optional<LevelRecord> &record, std::optional<int> par);
};

/// Where the player left off in a pack.
struct Bookmark
{
    QString packName;
    QString levelKey; ///< Finds the level again after the pack was reordered.
    int number = 0;   ///< The level's place in the pack at the time.

    friend bool operator==(const Bookmark &, const Bookmark &) = default;
};

/// The best game of a daily challenge.
struct DayRecord
{
    bool won = false;
    bool playedOnTheDay = false;
    GameResult result;
};

/// What a player has achieved. It only ever grows, so any two can be merged.
struct Progress
{
    QMap<QString, LevelRecord> wins;   ///< By levelKey(), so a win follows its level anywhere.
    QMap<QString, Bookmark> bookmarks; ///< By the path of the pack's file.
    QMap<QDate, DayRecord> days;

    std::optional<LevelRecord> recordOf(const QString &levelKey) const;

    /// A pack without a bookmark of its own has that of a pack of the same name whose file is gone,
    /// so renaming a file loses nothing. It is empty if there is neither.
    Bookmark bookmarkIn(const PackFile &pack) const;

    /// The days in a row that were played on the day, up to today or else yesterday.
    int streak(QDate today) const;

    /// Where both have a bookmark in a pack, that of `news` wins.
    void merge(const Progress &news);
};

/// `progress.json`, which running copies share.
class ProgressFile
{
public:
    explicit ProgressFile(const UserFolders &folders);

    /// With the wins in the first release's `campaign.json`, which is never written.
    Progress read(Notices &notices) const;

    const QString &path() const { return m_file.path; }

    /// Merges `news` into the file. Returns whether that was saved.
    bool add(const Progress &news, Notices &notices) const;

private:
    JsonFile m_file;
    JsonFile m_campaignFile;
};

} // namespace qsnake
