#include "core/model/game_keeper.h"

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
}

GameKeeper::~GameKeeper()
{
    finishWriting();
}

void GameKeeper::begin(const GameSetup &setup)
{
    enqueue([this, setup, game = ++m_gameNumber](Notices &notices) {
        const ScoreTable table = m_scores.table(setup, notices);
        if (!table.entries.empty())
            noteResult(setup, table.entries.front());
        if (const auto best = m_bestOfThisRun.constFind(table.key); best != m_bestOfThisRun.cend())
            report(game, [this, result = *best] { emit bestKnown(result); });
    });
}

void GameKeeper::save(const SavedGame &saved)
{
    enqueue([this, saved](Notices &notices) { m_archive.save(saved, notices); });
}

void GameKeeper::finish(const RecordedGame &game, const std::optional<QString> &scoreName)
{
    enqueue([this, game, scoreName, number = m_gameNumber](Notices &notices) {
        retryWrites(notices);
        writeNowOrLater([=, this](Notices &met) { return m_archive.addFinished(game, met); },
                        notices);
        m_archive.clearSlot();
        if (scoreName) {
            if (isRanked(game.game()))
                noteResult(game.game().setup(), GameResult::of(game.game()));
            const auto enter = [=, this](Notices &met) {
                const auto [place, failed] = m_scores.enter(game, *scoreName, met);
                if (place)
                    report(number, [this, earned = *place] { emit placed(earned); });
                return !failed;
            };
            writeNowOrLater(enter, notices);
        }
    });
}

void GameKeeper::abandon(const SavedGame &saved)
{
    enqueue([this, saved](Notices &notices) { m_archive.abandon(saved, notices); });
}

void GameKeeper::dropSave()
{
    enqueue([this](Notices & /*notices*/) { m_archive.clearSlot(); });
}

void GameKeeper::adopt(const SavedGame &saved, const QString &path)
{
    enqueue([this, saved, path](Notices &notices) {
        if (m_archive.save(saved, notices))
            QFile::remove(path);
    });
}

void GameKeeper::readScores(const GameSetup &setup)
{
    enqueue([this, setup](Notices &notices) {
        const ScoreTable current = m_scores.table(setup, notices);
        const std::vector<ScoreTable> all = m_scores.tables(notices);
        QMetaObject::invokeMethod(this, [this, current, all] { emit scoresRead(current, all); });
    });
}

void GameKeeper::readOtherGames()
{
    enqueue([this](Notices &notices) {
        m_archive.shelveUnresumed(notices);
        std::vector<RecentGame> games = recentGames(m_folders);
        std::erase_if(games,
                      [this](const RecentGame &game) { return game.path == m_archive.slot(); });
        QMetaObject::invokeMethod(this, [this, games] { emit otherGamesRead(games); });
    });
}

void GameKeeper::finishWriting()
{
    enqueue([this](Notices &notices) { retryWrites(notices); });
    flush();
}

void GameKeeper::writeNowOrLater(Write write, Notices &notices)
{
    constexpr std::size_t mostWaiting = 100;
    if (!write(notices) && m_failedWrites.size() < mostWaiting)
        m_failedWrites.push_back(std::move(write));
}

void GameKeeper::retryWrites(Notices &notices)
{
    std::erase_if(m_failedWrites, [&notices](const Write &write) { return write(notices); });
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

void GameKeeper::noteResult(const GameSetup &setup, const GameResult &result)
{
    const QString key = scoreTableKey(setup);
    if (!m_bestOfThisRun.contains(key) || beats(result, m_bestOfThisRun[key], setup.rules))
        m_bestOfThisRun[key] = result;
}

void GameKeeper::report(int game, std::function<void()> tell)
{
    QMetaObject::invokeMethod(this, [this, game, tell = std::move(tell)] {
        if (game == m_gameNumber)
            tell();
    });
}

} // namespace qsnake
