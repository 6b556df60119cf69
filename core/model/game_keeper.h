#pragma once

#include "core/storage/game_archive.h"
#include "core/storage/score_book.h"

#include <QHash>
#include <QThreadPool>

namespace qsnake {

/// Does all the disk work of play on one other thread, in order, so that no save holds up a frame.
/// Its signals come on its own thread. The destructor waits until everything is written.
class GameKeeper : public QObject
{
    Q_OBJECT

public:
    explicit GameKeeper(const UserFolders &folders, QObject *parent = nullptr);

    ~GameKeeper() override;
    Q_DISABLE_COPY_MOVE(GameKeeper)

    /// This one works at once, and has to come first.
    std::optional<SavedGame> resumeSaved(Notices &notices)
    {
        return m_archive.resumeSaved(notices);
    }

    /// Another game is in progress. Results that are still to come for the last one are dropped.
    void begin(const GameSetup &setup);
    void save(const SavedGame &saved);
    /// With a name, it enters the scores too.
    void finish(const RecordedGame &game, const std::optional<QString> &scoreName);
    void abandon(const SavedGame &saved);
    /// Removes the last save, which leads nowhere any more.
    void dropSave();
    /// Saves the game in progress, which came from this file among the recent games.
    void adopt(const SavedGame &saved, const QString &path);

    /// These two answer by signal, after all that was to be written before them.
    void readScores(const GameSetup &setup);
    void readOtherGames();

    /// Blocks until the disk is up to date.
    void flush() { m_worker.waitForDone(); }

    /// The same, after one more try at the results that could not be written.
    void finishWriting();

signals:
    void bestKnown(const qsnake::GameResult &best);
    /// The finished game's place in its table, from 0.
    void placed(int place);
    /// `current` is the table of the setup that was asked about, also if it has no entry yet.
    void scoresRead(const qsnake::ScoreTable &current, const std::vector<qsnake::ScoreTable> &all);
    /// The recent games, and a long saved one that this run did not resume.
    void otherGamesRead(const std::vector<qsnake::RecentGame> &games);
    void noticed(const QString &notice);

private:
    using Write = std::function<bool(Notices &)>;

    void enqueue(std::function<void(Notices &)> job);
    // These two are for the worker.
    void writeNowOrLater(Write write, Notices &notices);
    void retryWrites(Notices &notices);
    void noteResult(const GameSetup &setup, const GameResult &result);
    /// From the worker: calls `tell` on the keeper's thread, unless another game has begun since.
    void report(int game, std::function<void()> tell);

    UserFolders m_folders;
    GameArchive m_archive;
    ScoreBook m_scores;
    std::vector<Write> m_failedWrites;
    QHash<QString, GameResult> m_bestOfThisRun; ///< By table, for when the scores cannot be kept.
    int m_gameNumber = 0;
    QThreadPool m_worker; // last, so that it ends before what its jobs use
};

} // namespace qsnake
