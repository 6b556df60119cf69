#pragma once

#include "core/game/ranking.h"
#include "core/storage/kept_file.h"
#include "core/storage/user_folders.h"

#include <QDate>
#include <QMap>

namespace qsnake {

/// The best of the wins on a level, each figure on its own. One that is not known is 0.
struct LevelRecord
{
    bool isStarred = false; ///< Some win counted for stars. Only such wins give figures.
    int score = 0;
    int moves = 0;
    Millis time{0};

    int stars(std::optional<int> par) const;
    void merge(const LevelRecord &other);
};

struct PackProgress
{
    QMap<QString, LevelRecord> wins; ///< By levelKey().
    QString lastKey;                 ///< Of the level where the player left off.
    int lastNumber = 0;              ///< Where that was then.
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
    QMap<QString, PackProgress> packs; ///< By name. Levels outside any pack are under "".
    QMap<QDate, DayRecord> days;

    std::optional<LevelRecord> recordOf(const QString &pack, const QString &levelKey) const;

    /// The days in a row that were played on the day, up to today or else yesterday.
    int streak(QDate today) const;

    /// Where they differ on the level last played, `news` is right.
    void merge(const Progress &news);
};

/// `progress.json`, which running copies share.
class ProgressFile
{
public:
    explicit ProgressFile(const UserFolders &folders);

    /// With the wins in the first release's `campaign.json`, which is never written.
    Progress read(Notices &notices) const;

    /// Returns whether that was saved.
    bool add(const Progress &news, Notices &notices) const;

private:
    KeptFile m_file;
    KeptFile m_firstReleasesFile;
};

} // namespace qsnake
