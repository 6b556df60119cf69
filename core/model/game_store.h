#pragma once

#include "core/model/disk_writer.h"
#include "core/storage/game_archive.h"
#include "core/storage/score_book.h"
#include "core/storage/totals.h"

#include <QHash>

namespace qsnake {

/// The saved game, the recent games, the high scores and the totals, read and written through the
/// DiskWriter. Whoever owns both has to let the writer finish before destroying this.
class GameStore
{
public:
    struct Scores
    {
        ScoreTable current; ///< Of the setup that was asked about, also if it has no entry yet.
        std::vector<ScoreTable> all;
    };

    GameStore(const UserFolders &folders, DiskWriter &disk);

    /// The game that was left unfinished. This blocks.
    std::optional<SavedGame> resumeSaved(Notices &notices);

    /// This puzzle as it was left unsolved, if it was. It blocks too.
    std::optional<SavedGame> readLeftPuzzle(const GameSetup &setup);
    QFuture<SavedGame> readLastLeftPuzzle();
    void removeLeftPuzzle(const GameSetup &setup);

    /// Saves the game in progress over its last save.
    void save(const SavedGame &saved);
    /// The same for a game that was resumed from the recent games, whose file is then removed.
    void saveResumed(const SavedGame &saved, const QString &recentPath);
    /// Ends the game in progress. A puzzle is kept to be reopened, and another long game joins the
    /// recent games.
    void abandon(const SavedGame &saved);
    void removeSave();

    /// Adds a game that is over to the recent games and, with a name, to the scores. The result is
    /// its place there from 0, if it earns one.
    QFuture<int> finish(const RecordedGame &game, const std::optional<QString> &scoreName);

    /// Call it before finish().
    void addToTotals(const Game &game);
    QFuture<Totals> readTotals();

    /// There is no result if no game has been scored with this setup.
    QFuture<GameResult> readBest(const GameSetup &setup);
    QFuture<Scores> readScores(const GameSetup &setup);
    /// Without the game in progress, but with a long saved game that this run did not resume.
    QFuture<std::vector<RecentGame>> readRecentGames();

private:
    void noteResult(const GameSetup &setup, const GameResult &result);

    UserFolders m_folders;
    DiskWriter &m_disk;
    // Only the writer's jobs touch these.
    GameArchive m_archive;
    ScoreBook m_scores;
    TotalsFile m_totals;
    QHash<QString, GameResult> m_best; ///< By table. It holds even if the scores cannot be saved.
};

} // namespace qsnake
