#include "core/storage/replay_file.h"

#include "core/formats/snakefall_import.h"
#include "core/storage/files.h"
#include "core/text.h"

#include <QFileInfo>

namespace qsnake {
namespace {

/// Gives nothing unless the bytes are Snakefall's, or a level that has kept a link's replay.
std::optional<ReplayReading> readLinkedReplay(const QByteArray &bytes)
{
    const LevelReading reading = readLevel(bytes, u"Snakefall"_s);
    const bool hasReplay = reading.level && hasLinkedReplay(*reading.level);
    if (reading.format != LevelFormat::Snakefall && !hasReplay)
        return std::nullopt;
    if (!reading.isPlayable())
        return ReplayReading{.problem = errorsAmong(reading.problems).front()};
    Result<RecordedGame> game = playLinkedReplay(*reading.level);
    if (game)
        return ReplayReading{.game = std::move(*game)};
    QStringList causes{game.error().message};
    for (const Problem &problem : reading.problems) {
        if (problem.code == ProblemCode::ImportChange && !hasReplay)
            causes.append(problem.message);
    }
    return ReplayReading{.problem = Problem{ProblemCode::BadReplay, causes.join(u' ')}};
}

} // namespace

ReplayReading loadReplay(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::maxReplayBytes);
    if (!bytes)
        return {.problem = Problem{ProblemCode::Unreadable, bytes.error().message}};
    if (std::optional<ReplayReading> linked =
            bytes->trimmed().startsWith('{') ? std::nullopt : readLinkedReplay(*bytes))
        return *std::move(linked);
    return readReplay(*bytes);
}

std::optional<Error> saveReplay(const QString &path, const RecordedGame &game,
                                const QJsonObject &resume)
{
    const Result<QByteArray> bytes = writeReplay(game, resume);
    return bytes ? saveFile(path, *bytes) : saveError(path, bytes.error().message);
}

bool isReplayFile(const QString &path)
{
    // Mail and downloads rename files.
    return path.endsWith(replaySuffix, Qt::CaseInsensitive) || holdsReplay(path);
}

bool holdsReplay(const QString &path)
{
    // A pipe cannot be looked at twice.
    if (!QFileInfo(path).isFile())
        return false;
    const Result<QByteArray> opening = readFile(path, 4096);
    return opening && opening->trimmed().startsWith('{') && opening->contains("\"checksum\"");
}

} // namespace qsnake
