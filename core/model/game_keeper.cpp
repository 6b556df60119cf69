#include "core/model/game_keeper.h"

#include "core/storage/campaign.h"
#include "core/storage/leftovers.h"

#include <QFile>

namespace qsnake {

GameKeeper::GameKeeper(const Places &places, QObject *parent)
    : QObject(parent)
    , m_places(places)
    , m_archive(places)
    , m_scores(places)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1); // expiring would wake an idle program
    m_worker.start([places] { removeLeftovers(places); });
}

void GameKeeper::begin(const GameSetup &setup)
{
    enqueue([this, setup, game = ++m_gameNumber](Troubles &troubles) {
        if (const ScoreTable table = m_scores.table(setup, troubles); !table.entries.empty())
            report(game, &GameKeeper::bestScoreKnown, table.entries.front().score);
    });
}

void GameKeeper::save(const SavedGame &saved)
{
    enqueue([this, saved](Troubles &troubles) { m_archive.save(saved, troubles); });
}

void GameKeeper::finish(const RecordedGame &game, const Credit &credit)
{
    enqueue([this, game, credit, number = m_gameNumber](Troubles &troubles) {
        m_archive.finish(game, troubles);
        if (credit.scoreName) {
            if (const std::optional<int> place = m_scores.enter(game, *credit.scoreName, troubles))
                report(number, &GameKeeper::placed, *place);
        }
        if (credit.wonLevelPath) {
            Progress progress(m_places);
            if (const std::optional<Error> error = progress.markWon(*credit.wonLevelPath))
                troubles.append(error->message);
            troubles += progress.troubles();
        }
    });
}

void GameKeeper::abandon(const SavedGame &saved)
{
    enqueue([this, saved](Troubles &troubles) { m_archive.abandon(saved, troubles); });
}

void GameKeeper::adopt(const SavedGame &saved, const QString &path)
{
    enqueue([this, saved, path](Troubles &troubles) {
        if (m_archive.save(saved, troubles))
            QFile::remove(path);
    });
}

std::vector<RecentGame> GameKeeper::otherGames()
{
    enqueue([this](Troubles &troubles) { m_archive.shelveUnresumed(troubles); });
    flush();
    std::vector<RecentGame> games = recentGames(m_places);
    std::erase_if(games, [this](const RecentGame &game) { return game.path == m_archive.slot(); });
    return games;
}

void GameKeeper::enqueue(std::function<void(Troubles &)> job)
{
    m_worker.start([this, job = std::move(job)] {
        Troubles troubles;
        job(troubles);
        for (const QString &notice : std::as_const(troubles))
            QMetaObject::invokeMethod(this, [this, notice] { emit troubled(notice); });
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
