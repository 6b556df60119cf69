#include "core/model/game_store.h"

#include "core/storage/files.h"

namespace qsnake {

GameStore::GameStore(const UserFolders &folders, DiskWriter &disk)
    : m_folders(folders)
    , m_disk(disk)
    , m_archive(folders)
    , m_scores(folders)
    , m_totals(folders)
{
}

std::optional<SavedGame> GameStore::resumeSaved(Notices &notices)
{
    m_disk.wait();
    return m_archive.resumeSaved(notices);
}

std::optional<SavedGame> GameStore::readLeftPuzzle(const GameSetup &setup)
{
    m_disk.wait();
    Notices notices;
    std::optional<SavedGame> left = m_archive.readLeftPuzzle(setup, notices);
    m_disk.announce(notices);
    return left;
}

QFuture<SavedGame> GameStore::readLastLeftPuzzle()
{
    return m_disk.read<SavedGame>(
        [this](Notices & /*notices*/) { return lastLeftPuzzle(m_folders); });
}

void GameStore::removeLeftPuzzle(const GameSetup &setup)
{
    m_disk.post([this, setup](Notices &notices) { m_archive.removeLeftPuzzle(setup, notices); });
}

void GameStore::save(const SavedGame &saved)
{
    m_disk.post([this, saved](Notices &notices) { m_archive.save(saved, notices); });
}

void GameStore::saveResumed(const SavedGame &saved, const QString &recentPath)
{
    m_disk.post([this, saved, recentPath](Notices &notices) {
        if (m_archive.save(saved, notices))
            removeFile(recentPath);
    });
}

void GameStore::abandon(const SavedGame &saved)
{
    m_disk.post([this, saved](Notices &notices) { m_archive.abandon(saved, notices); });
}

void GameStore::removeSave()
{
    m_disk.post([this](Notices & /*notices*/) { m_archive.removeSave(); });
}

QFuture<int> GameStore::finish(const RecordedGame &game, const std::optional<QString> &scoreName)
{
    m_disk.retry();
    m_disk.writeOrKeep(
        [this, game](Notices &notices) { return m_archive.addFinished(game, notices); });
    removeSave();
    if (!scoreName)
        return {};

    // The write is a job of its own, so that it happens even if nobody waits for the place.
    const auto place = std::make_shared<std::optional<int>>();
    m_disk.writeOrKeep([this, game, name = *scoreName, place](Notices &notices) {
        if (isRanked(game.game()))
            noteResult(game.game().setup(), GameResult::of(game.game()));
        const ScoreBook::Entered entered = m_scores.enter(game, name, notices);
        *place = entered.place;
        return !entered.failed;
    });
    return m_disk.read<int>([place](Notices & /*notices*/) { return *place; });
}

void GameStore::addToTotals(const Game &game)
{
    m_disk.writeOrKeep([this, game](Notices &notices) { return m_totals.add(game, notices); });
}

QFuture<Totals> GameStore::readTotals()
{
    return m_disk.read<Totals>([this](Notices &notices) { return m_totals.read(notices); });
}

QFuture<GameResult> GameStore::readBest(const GameSetup &setup)
{
    return m_disk.read<GameResult>([this, setup](Notices &notices) {
        const ScoreTable table = m_scores.table(setup, notices);
        if (!table.entries.empty())
            noteResult(setup, table.entries.front());
        return m_best.contains(table.key) ? std::optional(m_best[table.key]) : std::nullopt;
    });
}

QFuture<GameStore::Scores> GameStore::readScores(const GameSetup &setup)
{
    return m_disk.read<Scores>([this, setup](Notices &notices) {
        return Scores{m_scores.table(setup, notices), m_scores.tables(notices)};
    });
}

QFuture<std::vector<RecentGame>> GameStore::readRecentGames()
{
    return m_disk.read<std::vector<RecentGame>>([this](Notices &notices) {
        m_archive.archiveUnresumed(notices);
        std::vector<RecentGame> games = recentGames(m_folders);
        std::erase_if(games,
                      [this](const RecentGame &game) { return game.path == m_archive.savePath(); });
        return games;
    });
}

void GameStore::noteResult(const GameSetup &setup, const GameResult &result)
{
    const QString key = scoreTableKey(setup);
    if (!m_best.contains(key) || beats(result, m_best[key], setup.rules))
        m_best[key] = result;
}

} // namespace qsnake
