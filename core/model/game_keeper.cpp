#include "core/model/game_keeper.h"

#include "core/storage/campaign.h"
#include "core/storage/leftovers.h"

#include <QFile>

namespace qsnake {

GameKeeper::GameKeeper(const UserFolders &folders, QObject *parent)
    : QObject(parent)
    , m_folders(folders)
    , m_archive(folders)
    , m_scores(folders)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1); // expiring would wake an idle program
    m_worker.start([folders] { removeLeftovers(folders); });
}

void GameKeeper::begin(const GameSetup &setup)
{
    enqueue([this, setup, game = ++m_gameNumber](Notices &notices) {
        if (const ScoreTable table = m_scores.table(setup, notices); !table.entries.empty())
            report(game, &GameKeeper::bestScoreKnown, table.entries.front().score);
    });
}

void GameKeeper::save(const SavedGame &saved)
{
    enqueue([this, saved](Notices &notices) { m_archive.save(saved, notices); });
}

void GameKeeper::finish(const RecordedGame &game, const Rewards &rewards)
{
    enqueue([this, game, rewards, number = m_gameNumber](Notices &notices) {
        m_archive.finish(game, notices);
        if (rewards.scoreName) {
            if (const std::optional<int> place = m_scores.enter(game, *rewards.scoreName, notices))
                report(number, &GameKeeper::placed, *place);
        }
        if (rewards.wonLevelPath) {
            Progress progress(m_folders);
            if (const std::optional<Error> error = progress.markWon(*rewards.wonLevelPath))
                notices.append(error->message);
            notices += progress.notices();
        }
    });
}

void GameKeeper::abandon(const SavedGame &saved)
{
    enqueue([this, saved](Notices &notices) { m_archive.abandon(saved, notices); });
}

void GameKeeper::adopt(const SavedGame &saved, const QString &path)
{
    enqueue([this, saved, path](Notices &notices) {
        if (m_archive.save(saved, notices))
            QFile::remove(path);
    });
}

std::vector<RecentGame> GameKeeper::otherGames()
{
    enqueue([this](Notices &notices) { m_archive.shelveUnresumed(notices); });
    flush();
    std::vector<RecentGame> games = recentGames(m_folders);
    std::erase_if(games, [this](const RecentGame &game) { return game.path == m_archive.slot(); });
    return games;
}

void GameKeeper::enqueue(std::function<void(Notices &)> job)
{
    m_worker.start([this, job = std::move(job)] {
        Notices notices;
        job(notices);
        for (const QString &notice : std::as_const(notices))
            QMetaObject::invokeMethod(this, [this, notice] { emit noticed(notice); });
    });
}

void GameKeeper::report(int game, void (GameKeeper::*signal)(int), int value)
{
    QMetaObject::invokeMethod(this, [=, this] {
        if (game == m_gameNumber)
            emit(this->*signal)(value);
    });
}

} // namespace qsnake
