#include "core/storage/level_library.h"

#include "core/formats/level_writer.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QDir>
#include <QMap>

namespace qsnake {
namespace {

/// Pads numbers so that they sort by value. QCollator does that only in some locales.
QString countingKey(const QString &name)
{
    constexpr int numberWidth = 20;
    QString key;
    QString number;
    for (const QChar letter : name.toCaseFolded() + u'/') {
        if (letter.isDigit()) {
            number += letter;
            continue;
        }
        if (!number.isEmpty())
            key += std::exchange(number, {}).rightJustified(numberWidth, u'0');
        key += letter;
    }
    return key;
}

Result<QString> addToLibrary(const UserFolders &folders, const QString &baseName,
                             const QByteArray &bytes)
{
    // A leading dot would hide the file, and so the level.
    const QString stem =
        folders.levelsFolder() + u'/'
        + (baseName.isEmpty() || baseName.startsWith(u'.') ? u"level"_s : QString()) + baseName;
    QString path = stem + ".snake"_L1;
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink(); ++number)
        path = stem + u" %1.snake"_s.arg(number);

    if (const std::optional<Error> error = checkLevelSize(bytes))
        return saveError(path, error->message);
    if (std::optional<Error> error = saveFileWithFolder(path, bytes))
        return *std::move(error);
    return path;
}

Error unreadableLevel(const LevelReading &reading, const QString &path)
{
    return {describeErrors(reading.problems, QFileInfo(path).fileName())};
}

} // namespace

QStringList levelNamePatterns()
{
    return {u"*.snake"_s, u"*.nsnake"_s, u"*.gnl"_s, u"*.txt"_s};
}

QStringList levelsIn(const QString &folder)
{
    const QDir directory(folder);
    QMap<std::pair<QString, QString>, QString> sorted;
    for (const QString &name :
         directory.entryList(levelNamePatterns(), QDir::Files, QDir::Unsorted))
        sorted.insert({countingKey(name.section(u'.', 0, -2)).chopped(1), name},
                      directory.filePath(name));
    return sorted.values();
}

Result<ImportedLevel> importLevel(const UserFolders &folders, const QString &path)
{
    const QFileInfo file(path);
    const Result<QByteArray> bytes = readFile(path, limits::maxLevelBytes);
    LevelReading reading =
        bytes ? readLevel(*bytes, file.completeBaseName())
              : LevelReading::failure({ProblemCode::Unreadable, bytes.error().message});
    if (!reading.level)
        return unreadableLevel(reading, path);

    const bool isNative = reading.format == LevelFormat::Snake;
    const Result<QString> added = addToLibrary(folders, file.completeBaseName(),
                                               isNative ? *bytes : writeLevel(*reading.level));
    if (!added)
        return added.error();
    std::erase_if(reading.problems,
                  [](const Problem &problem) { return problem.code != ProblemCode::ImportChange; });
    return ImportedLevel{*added, std::move(reading.problems)};
}

Result<QString> duplicateLevel(const UserFolders &folders, const QString &path)
{
    const LevelReading reading = loadLevel(path);
    if (!reading.level)
        return unreadableLevel(reading, path);

    // The copy is the user's own and so is never translated. It begins with what they read.
    Level copy = *reading.level;
    copy.name = Text::tr("%1 (copy)").arg(shownName(*reading.level));
    copy.comment = shownComment(*reading.level);
    return addToLibrary(folders, QFileInfo(path).completeBaseName() + " copy"_L1, writeLevel(copy));
}

std::optional<Error> moveLevelToTrash(const QString &path)
{
    QFile file(path);
    if (file.moveToTrash())
        return std::nullopt;
    return Error{Text::tr("Cannot move “%1” to the trash: %2.")
                     .arg(QDir::toNativeSeparators(path), file.errorString())};
}

} // namespace qsnake
