#pragma once

#include "core/model/disk_writer.h"
#include "core/model/game_status.h"
#include "core/model/level_index.h"

namespace qsnake {

/// Credits the player with wins and stars, and knows how far they have come in each pack. It
/// answers from memory, and saves through the DiskWriter.
class ProgressTracker : public QObject
{
    Q_OBJECT

public:
    ProgressTracker(const UserFolders &folders, LevelIndex &levels, DiskWriter &disk,
                    QObject *parent = nullptr);

    /// The file is read when this is first called.
    const Progress &current();
    /// Takes in what other running copies have achieved.
    void reload();

    /// Nothing while the packs' levels are still being read. changed() follows.
    std::optional<Tally> tally(const std::vector<SharedPack> &packs);

    /// In the campaign and the built-in puzzles, which unlock skins. It waits as tally() does.
    std::optional<int> starsEarned();

    /// The number of the level to go on with.
    int leftOffIn(const PackFile &pack);
    /// The level to go on with in the first of these built-in packs that is not all won.
    GamePlan leftOffAmong(const std::vector<SharedPack> &packs);

    /// Moves the bookmark of the plan's pack, if it has one, to its level.
    void noteOpened(const GamePlan &plan);
    /// Records what a game that is over has earned, if anything.
    void credit(const GameStatus &status, const Game &game);

signals:
    void changed();

private:
    void add(const Progress &news);

    LevelIndex &m_levels;
    DiskWriter &m_disk;
    ProgressFile m_file;
    std::optional<Progress> m_current;
    Progress m_ofThisRun; ///< Every save has all of it, and so makes up for any that failed.
};

} // namespace qsnake
