#include "core/storage/level_file.h"

#include "core/formats/level_writer.h"
#include "core/storage/files.h"

#include <QDir>
#include <QFileInfo>

namespace qsnake {

LevelReading loadLevel(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::maxLevelBytes);
    if (!bytes)
        return LevelReading::failure({ProblemCode::Unreadable, bytes.error().message});
    return readLevel(*bytes, QFileInfo(path).completeBaseName());
}

Result<Level> loadPlayableLevel(const QString &path)
{
    LevelReading reading = loadLevel(path);
    if (reading.isPlayable())
        return *std::move(reading.level);
    return Error{describeErrors(reading.problems, QDir::toNativeSeparators(path))};
}

Level presetLevel(Preset preset)
{
    return *loadPlayableLevel(presetLevelPath(preset));
}

std::optional<Error> saveLevel(const QString &path, const Level &level)
{
    const QByteArray bytes = writeLevel(level);
    if (const std::optional<Error> error = checkLevelSize(bytes))
        return saveError(path, error->message);
    return saveFile(path, bytes);
}

bool isBuiltIn(const QString &path)
{
    return path.startsWith(u":/");
}

} // namespace qsnake
