#pragma once

#include "core/formats/replay_json.h"
#include "core/storage/json_file.h"
#include "core/storage/user_folders.h"

#include <QDateTime>
#include <QLockFile>

namespace qsnake {

/// An unfinished game. `resume` is what a replay lacks to go on with it: see GameStatus.
struct SavedGame
{
    RecordedGame game;
    QJsonObject resume;

    /// A puzzle that is neither practice nor a race, and so reopens where it was left.
    bool isOwnPuzzle() const;
};

struct RecentGame
{
    QString path;
    QDateTime date;
    ReplaySummary summary;
};

/// Keeps the game in progress, the unsolved puzzles and the latest games that ended. Only one
/// running copy uses `saved.snakereplay`; another keeps its game in progress among the recent
/// games.
class GameArchive
{
public:
    static constexpr int gamesKept = 50;

    explicit GameArchive(UserFolders folders);

    /// The game that was left unfinished, which becomes the game in progress.
    std::optional<SavedGame> resumeSaved(Notices &notices);

    /// This puzzle as it was left unsolved, if it was.
    std::optional<SavedGame> readLeftPuzzle(const GameSetup &setup, Notices &notices);
    void removeLeftPuzzle(const GameSetup &setup, Notices &notices);

    /// Saves the game in progress over its earlier state. Returns whether that worked.
    bool save(const SavedGame &saved, Notices &notices);

    /// Adds a game that is over to the recent games. Returns whether that worked.
    bool addFinished(const RecordedGame &game, Notices &notices);

    /// Ends the game in progress, which is kept if it is a puzzle, or has lasted 30 s or five
    /// meals.
    void abandon(const SavedGame &saved, Notices &notices);

    /// Removes the last save of the game in progress.
    void removeSave();

    /// Moves a saved game that this run did not resume to the recent games, if it is worth keeping.
    void archiveUnresumed(Notices &notices);

    /// The file of the game in progress. It is empty until one is saved or resumed.
    const QString &savePath() const { return m_savePath; }

private:
    bool lockSavedGame();
    QString puzzlePath(const GameSetup &setup) const;
    bool claimSavedGame(Notices &notices);
    bool vacateSavedGame(Notices &notices);
    bool keepPuzzle(const SavedGame &saved, Notices &notices);
    bool archiveUnfinished(const SavedGame &saved, Notices &notices);
    bool addRecent(const SavedGame &saved, Notices &notices);

    UserFolders m_folders;
    QLockFile m_lock;
    QString m_savePath;
};

/// Newest first.
std::vector<RecentGame> recentGames(const UserFolders &folders);

/// The unsolved puzzle that was left last, if that can be read.
std::optional<SavedGame> lastLeftPuzzle(const UserFolders &folders);

/// Saves a replay in one of the program's own folders. Returns whether that worked.
bool saveOwnReplay(const QString &path, const SavedGame &saved, Notices &notices);

/// A free path in `folder`, named after the present time or, if that is later, after `earliest`.
QString newReplayPath(const QString &folder, const QDateTime &earliest = {});

} // namespace qsnake
