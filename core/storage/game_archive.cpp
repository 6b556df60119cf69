#include "core/storage/game_archive.h"

#include "core/formats/fingerprint.h"
#include "core/game/ranking.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/files.h"
#include "core/storage/replay_file.h"
#include "core/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>

namespace qsnake {
namespace {

bool isWorthKeeping(const SavedGame &saved)
{
    if (saved.isOwnPuzzle())
        return true;
    const Game &game = saved.game.game();
    const Snake &snake = game.snakes().front();
    return game.rules().turnBased ? game.puzzleMoves() >= 5
                                  : game.time() >= 30s || snake.eaten >= 5;
}

QString leftPuzzlesFolder(const UserFolders &folders)
{
    return folders.dataFolder + "/puzzles"_L1;
}

/// Newest first. Files that the player put there under other names are not ours to remove.
QFileInfoList recentFiles(const UserFolders &folders)
{
    static const QRegularExpression ownName(uR"(^\d{8}-\d{9}-\d+\.snakereplay$)"_s);
    QFileInfoList files =
        QDir(folders.replaysFolder()).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed);
    files.removeIf([](const QFileInfo &file) { return !file.fileName().contains(ownName); });
    return files;
}

/// A path that sorts after every recent game, even after one saved while the clock was ahead.
QString newRecentPath(const UserFolders &folders)
{
    const QString newest = recentFiles(folders).value(0).fileName();
    const QDateTime stamp(QDate::fromString(newest.left(8), u"yyyyMMdd"),
                          QTime::fromString(newest.mid(9, 9), u"HHmmsszzz"), QTimeZone::utc());
    return newReplayPath(folders.replaysFolder(), stamp.addMSecs(1));
}

/// A damaged file is renamed.
std::optional<SavedGame> readSavedGame(const QString &path, Notices &notices)
{
    const Result<QByteArray> bytes = readOrdinaryFile(path, limits::maxReplayBytes);
    if (!bytes) {
        notices.append(leftAloneText(path, bytes.error().message));
        return std::nullopt;
    }
    ReplayReading reading = readReplay(*bytes);
    if (reading.game)
        return SavedGame{*std::move(reading.game), reading.resume};

    if (reading.problem->code == ProblemCode::NewerVersion
        || reading.problem->code == ProblemCode::TooLarge)
        notices.append(leftAloneText(path, reading.problem->message));
    else
        renameDamaged(path, notices);
    return std::nullopt;
}

} // namespace

bool SavedGame::isOwnPuzzle() const
{
    return resume.contains(u"history") && !resume[u"practice"].toBool()
           && !resume.contains(u"ghost");
}

GameArchive::GameArchive(UserFolders folders)
    : m_folders(std::move(folders))
    , m_lock(m_folders.savedGameFile() + ".lock"_L1)
{
    m_lock.setStaleLockTime(0); // it is held for as long as the program runs
}

std::optional<SavedGame> GameArchive::resumeSaved(Notices &notices)
{
    if (!QFileInfo::exists(m_folders.savedGameFile()) || !lockSavedGame())
        return std::nullopt;
    std::optional<SavedGame> saved = readSavedGame(m_folders.savedGameFile(), notices);
    if (!saved || saved->game.game().isOver())
        return std::nullopt;
    m_savePath = m_folders.savedGameFile();
    return saved;
}

std::optional<SavedGame> GameArchive::readLeftPuzzle(const GameSetup &setup, Notices &notices)
{
    archiveUnresumed(notices); // the last run may have ended in this puzzle
    const QString path = puzzlePath(setup);
    std::optional<SavedGame> left =
        QFileInfo::exists(path) ? readSavedGame(path, notices) : std::nullopt;
    return left && !left->game.game().isOver() ? left : std::nullopt;
}

void GameArchive::removeLeftPuzzle(const GameSetup &setup, Notices &notices)
{
    if (const QString path = puzzlePath(setup);
        QFileInfo::exists(path) && readSavedGame(path, notices))
        removeFile(path);
}

bool GameArchive::save(const SavedGame &saved, Notices &notices)
{
    // Asked at every save, since the copy that held the file may have ended.
    QString path = m_folders.savedGameFile();
    if (m_savePath != path && !claimSavedGame(notices))
        path = newRecentPath(m_folders); // as the newest, it is the last to be pruned
    if (!saveOwnReplay(path, saved, notices))
        return false;
    if (path != m_savePath)
        removeSave();
    m_savePath = path;
    return true;
}

bool GameArchive::addFinished(const RecordedGame &game, Notices &notices)
{
    if (!addRecent({game}, notices))
        return false;
    saveOwnReplay(m_folders.replaysFolder() + "/last"_L1 + replaySuffix, {game}, notices);
    return true;
}

void GameArchive::abandon(const SavedGame &saved, Notices &notices)
{
    if (isWorthKeeping(saved) && !archiveUnfinished(saved, notices))
        m_savePath.clear(); // keeps the file, which is now the only copy
    removeSave();
}

void GameArchive::archiveUnresumed(Notices &notices)
{
    if (m_savePath != m_folders.savedGameFile() && QFileInfo::exists(m_folders.savedGameFile())
        && lockSavedGame()) {
        vacateSavedGame(notices);
    }
}

/// False only if another running copy has the lock. A read-only folder, in which no lock can be
/// made, still lets the game be resumed.
bool GameArchive::lockSavedGame()
{
    return takeLock(m_lock) || m_lock.error() != QLockFile::LockFailedError;
}

QString GameArchive::puzzlePath(const GameSetup &setup) const
{
    constexpr int digits = 32;
    return leftPuzzlesFolder(m_folders) + u'/' + scoreTableKey(setup).first(digits) + replaySuffix;
}

/// Whether the game in progress may be written to `saved.snakereplay`.
bool GameArchive::claimSavedGame(Notices &notices)
{
    QDir().mkpath(m_folders.dataFolder);
    return lockSavedGame()
           && (!QFileInfo::exists(m_folders.savedGameFile()) || vacateSavedGame(notices));
}

/// Moves a long game in `saved.snakereplay` to the recent games. Returns whether that file may now
/// be overwritten.
bool GameArchive::vacateSavedGame(Notices &notices)
{
    const QString path = m_folders.savedGameFile();
    const std::optional<SavedGame> other = readSavedGame(path, notices);
    if (!other)
        return !QFileInfo::exists(path); // a damaged file has been renamed
    return !isWorthKeeping(*other) || (archiveUnfinished(*other, notices) && removeFile(path));
}

/// It never replaces a file that it cannot read, such as a newer version's.
bool GameArchive::keepPuzzle(const SavedGame &saved, Notices &notices)
{
    const QString path = puzzlePath(saved.game.game().setup());
    const bool isFree = !QFileInfo::exists(path) || readSavedGame(path, notices)
                        || !QFileInfo::exists(path); // a damaged one has been renamed
    return isFree && saveOwnReplay(path, saved, notices);
}

bool GameArchive::archiveUnfinished(const SavedGame &saved, Notices &notices)
{
    if (saved.isOwnPuzzle() && keepPuzzle(saved, notices))
        return true;
    if (!addRecent(saved, notices))
        return false;
    const Game &game = saved.game.game();
    notices.append(
        Text::tr("Your unfinished game on “%1” (score %2) is kept under Recent Games.")
            .arg(excerpt(shownName(game.level())), QString::number(GameResult::of(game).score)));
    return true;
}

bool GameArchive::addRecent(const SavedGame &saved, Notices &notices)
{
    const QFileInfoList others = recentFiles(m_folders);
    if (!saveOwnReplay(newRecentPath(m_folders), saved, notices))
        return false;
    for (const QFileInfo &old : others.mid(gamesKept - 1))
        removeFile(old.filePath());
    return true;
}

void GameArchive::removeSave()
{
    if (!m_savePath.isEmpty())
        removeFile(std::exchange(m_savePath, {}));
}

std::vector<RecentGame> recentGames(const UserFolders &folders)
{
    std::vector<RecentGame> games;
    for (const QFileInfo &file : recentFiles(folders)) {
        const Result<QByteArray> bytes = readFile(file.filePath(), limits::maxReplayBytes);
        if (const auto summary = bytes ? readReplaySummary(*bytes) : std::nullopt)
            games.push_back({file.filePath(), file.lastModified(), *summary});
    }
    return games;
}

std::optional<SavedGame> lastLeftPuzzle(const UserFolders &folders)
{
    const QFileInfoList files =
        QDir(leftPuzzlesFolder(folders))
            .entryInfoList({u"*"_s + replaySuffix}, QDir::Files, QDir::Time);
    ReplayReading reading =
        files.isEmpty() ? ReplayReading() : loadReplay(files.front().filePath());
    if (!reading.game)
        return std::nullopt;
    return SavedGame{*std::move(reading.game), reading.resume};
}

bool saveOwnReplay(const QString &path, const SavedGame &saved, Notices &notices)
{
    QFileInfo(path).dir().mkpath(u"."_s);
    const std::optional<Error> error = saveReplay(path, saved.game, saved.resume);
    if (error) {
        // Without the file's name, which differs for each game, so that the player is told once.
        notices.append(Text::tr("Your games cannot be kept in “%1”: %2.")
                           .arg(QDir::toNativeSeparators(QFileInfo(path).path()), error->cause));
    }
    return !error;
}

QString newReplayPath(const QString &folder, const QDateTime &earliest)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const bool isAhead = earliest.isValid() && earliest > now && earliest.date().year() < 9999;
    // The process id keeps two running copies apart.
    for (QDateTime stamp = isAhead ? earliest : now;; stamp = stamp.addMSecs(1)) {
        const QString path =
            u"%1/%2-%3%4"_s.arg(folder, stamp.toString(u"yyyyMMdd-HHmmsszzz"),
                                QString::number(QCoreApplication::applicationPid()), replaySuffix);
        if (!QFileInfo::exists(path))
            return path;
    }
}

} // namespace qsnake
