#pragma once

#include "core/formats/replay_json.h"
#include "core/storage/kept_file.h"
#include "core/storage/places.h"

#include <QDateTime>
#include <QLockFile>

namespace qsnake {

/// An unfinished game, and what else it takes to go on with it.
struct SavedGame
{
    RecordedGame game;
    QJsonObject resume;
};

struct RecentGame
{
    QString path;
    QDateTime date;
    ReplaySummary summary;
};

/// Keeps the game in progress and the latest ones that ended. Only one running copy uses
/// `saved.snakereplay`; another keeps its game in progress among the recent games.
class GameArchive
{
public:
    static constexpr int gamesKept = 50;

    explicit GameArchive(Places places);

    /// The game that was left unfinished, which becomes the game in progress.
    std::optional<SavedGame> resumeSaved(Troubles &troubles);

    /// Saves the game in progress over its earlier state. Returns whether that worked.
    bool save(const SavedGame &saved, Troubles &troubles);

    /// Ends the game in progress, which joins the recent games.
    void finish(const RecordedGame &game, Troubles &troubles);
    /// The same for a game that is left unfinished, but only if it was long.
    void abandon(const SavedGame &saved, Troubles &troubles);

    /// Moves a long saved game that this run did not resume to the recent games.
    void shelveUnresumed(Troubles &troubles);

    /// The file of the game in progress, once it has one.
    const QString &slot() const { return m_slot; }

private:
    bool lockSavedGame();
    std::optional<SavedGame> readSavedGame(Troubles &troubles);
    bool claimSavedGame(Troubles &troubles);
    bool makeWayInSavedGame(Troubles &troubles);
    bool shelve(const SavedGame &saved, Troubles &troubles);
    bool addRecent(const SavedGame &saved, Troubles &troubles);
    void clearSlot();

    Places m_places;
    QLockFile m_lock;
    QString m_slot;
};

/// Newest first.
std::vector<RecentGame> recentGames(const Places &places);

/// Saves a replay in one of the program's own folders. Returns whether that worked.
bool keepGame(const QString &path, const SavedGame &saved, Troubles &troubles);

/// A free name in `folder` that sorts by time.
QString newReplayPath(const QString &folder);

} // namespace qsnake
