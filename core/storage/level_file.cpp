#include "core/storage/level_file.h"

#include "core/formats/picture_import.h"
#include "core/storage/files.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace qsnake {

LevelSource loadLevelSource(const QString &path, const ImportChoices &choices)
{
    if (const auto [file, number] = LevelAddress::parse(path); number > 0) {
        const PackFile pack = loadPack(file);
        return {number <= pack.size() ? std::optional(pack.levels[number - 1].text) : std::nullopt,
                pack.read(number)};
    }
    const Result<QByteArray> bytes = readFile(path, limits::maxPictureBytes);
    if (!bytes)
        return {.reading = LevelReading::failure({ProblemCode::Unreadable, bytes.error().message})};
    if (holdsPack(*bytes))
        return {*bytes, LevelReading::failure({ProblemCode::NotALevel,
                                               Text::tr("This is a pack, not a single level.")})};
    return {*bytes, readLevel(*bytes, QFileInfo(path).completeBaseName(), choices)};
}

LevelReading loadLevel(const QString &path, const ImportChoices &choices)
{
    return loadLevelSource(path, choices).reading;
}

Result<Level> loadPlayableLevel(const QString &path)
{
    LevelReading reading = loadLevel(path);
    if (reading.isPlayable())
        return *std::move(reading.level);
    return Error{
        describeErrors(reading.problems, QDir::toNativeSeparators(LevelAddress::parse(path).file))};
}

Level presetLevel(Preset preset)
{
    return *loadPlayableLevel(presetLevelPath(preset));
}

QString baseNameOf(const QString &path, const Level &level)
{
    const bool hasOwnFile = !path.isEmpty() && LevelAddress::parse(path).number == 0;
    return hasOwnFile ? QFileInfo(path).completeBaseName() : baseNameFor(level.name);
}

QString baseNameFor(const QString &name)
{
    static const QRegularExpression unfit(uR"([/\\:*?"<>|\x00-\x1f]|^\.)"_s);
    // To Windows these are devices, whatever suffix follows.
    static const QRegularExpression device(
        uR"(^(aux|con|conin\$|conout\$|nul|prn|(?:com|lpt)[\d¹²³])(?= *(?:\.|$)))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return excerpt(name, 60).replace(unfit, u"-"_s).replace(device, uR"(\1-)"_s);
}

bool isBuiltIn(const QString &path)
{
    return path.startsWith(u":/");
}

} // namespace qsnake
