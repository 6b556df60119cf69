#pragma once

#include "core/model/game_plan.h"
#include "core/storage/progress.h"

#include <QDateTime>
#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace qsnake {

/// How far a player has come in some levels.
struct Tally
{
    int levels = 0; ///< Broken ones do not count.
    int won = 0;
    int stars = 0;
    int starsToBeHad = 0;
};

/// The packs there are, and the player's progress in them. It answers from memory, and does its
/// writing and its longer reading on other threads.
class Catalogue : public QObject
{
    Q_OBJECT

public:
    explicit Catalogue(const UserFolders &folders, QObject *parent = nullptr);
    ~Catalogue() override;
    Q_DISABLE_COPY_MOVE(Catalogue)

    /// It reads the file again only if that has changed.
    SharedPack pack(const QString &path);
    std::vector<SharedPack> ownPacks();

    /// It is read when it is first asked for.
    const Progress &progress();
    /// Takes in what other running copies have achieved.
    void reload();

    /// Nothing while their levels are still being read. changed() follows.
    std::optional<Tally> tally(const std::vector<SharedPack> &packs);

    /// The number of the level to go on with.
    int leftOffIn(const PackFile &pack);
    /// In the first of these built-in packs that is not all won.
    GamePlan leftOffAmong(const std::vector<SharedPack> &packs);

    void noteOpened(const GamePlan &plan);
    /// For a lone snake's game that is over, and was no practice.
    void noteResult(const GamePlan &plan, const Game &game, bool wasHinted);

    /// Blocks until the disk is up to date, after one more try at what could not be written.
    void finishWriting();

signals:
    void changed();
    void noticed(const QString &notice);

private:
    struct LevelMark
    {
        QString key; ///< Empty for a broken level.
        std::optional<int> par;
    };
    struct KnownPack
    {
        std::pair<QDateTime, qint64> stamp;
        SharedPack pack;
        std::optional<std::vector<LevelMark>> marks;
        bool isBeingMarked = false;
    };

    void markInBackground(KnownPack &known);
    void add(const Progress &news);
    void write(const Progress &news);
    void tell(const Notices &notices);

    UserFolders m_folders;
    ProgressFile m_file;
    std::optional<Progress> m_progress;
    std::optional<Progress> m_unsaved; ///< Only the writer touches it.
    QHash<QString, KnownPack> m_packs;
    std::atomic<bool> m_isEnding = false;
    // Last, so that they end before what their jobs use.
    QThreadPool m_reader;
    QThreadPool m_writer;
};

} // namespace qsnake
