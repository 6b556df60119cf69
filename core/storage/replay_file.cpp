#include "core/storage/replay_file.h"

#include "core/storage/files.h"

#include <QFileInfo>

namespace qsnake {

ReplayReading loadReplay(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::maxReplayBytes);
    if (!bytes)
        return {.problem = Problem{ProblemCode::Unreadable, bytes.error().message}};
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
