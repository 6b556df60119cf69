#include "core/storage/pack_file.h"

#include "core/storage/files.h"
#include "core/text.h"

#include <QDir>
#include <QRegularExpression>

namespace qsnake {

namespace {

constexpr auto campaignFolder = ":/levels/campaign/"_L1;

std::vector<SharedPack> builtInPacksIn(const QString &folder)
{
    std::vector<SharedPack> packs;
    for (const QString &name : QDir(folder).entryList(QDir::Files, QDir::Name))
        packs.push_back(std::make_shared<const PackFile>(loadPack(folder + name)));
    return packs;
}

/// The line is in small letters.
QHash<QByteArray, LevelAddress> campaignLevelsByNameLine()
{
    QHash<QByteArray, LevelAddress> addresses;
    for (const SharedPack &pack : campaignPacks()) {
        for (int number = 1; const PackLevel &level : pack->levels)
            addresses.insert(level.text.split('\n').value(1).toLower(), {pack->path, number++});
    }
    return addresses;
}

} // namespace

LevelAddress LevelAddress::parse(const QString &path)
{
    if (path.startsWith(campaignFolder) && path.endsWith(u".snake"))
        return campaignLevelByOldName(QFileInfo(path).baseName().section(u'-', 1))
            .value_or(LevelAddress{path});

    static const QRegularExpression numbered(uR"(#([1-9]\d{0,4})$)"_s);
    const QRegularExpressionMatch match = numbered.match(path);
    const QString file = path.left(match.capturedStart());
    if (!match.hasMatch() || QFileInfo::exists(path)
        || !(file.endsWith(packSuffix, Qt::CaseInsensitive) || QFileInfo(file).isFile()))
        return {path};
    return {file, match.captured(1).toInt()};
}

QString LevelAddress::toString() const
{
    return number > 0 ? file + u'#' + QString::number(number) : file;
}

LevelReading PackFile::read(int number) const
{
    if (number >= 1 && number <= size())
        return levels[number - 1].read(number);
    if (levels.empty() && hasErrors(problems))
        return {.problems = problems};
    return LevelReading::failure(
        {ProblemCode::Unreadable,
         Text::tr("There is no level %1: the pack has %n level(s).", nullptr, size()).arg(number)});
}

QString PackFile::errorText() const
{
    if (levels.empty() && !hasErrors(problems))
        return Text::tr("The pack “%1” has no levels yet.").arg(excerpt(name));
    return describeErrors(problems, QFileInfo(path).fileName());
}

bool isPackFile(const QString &path)
{
    if (path.isEmpty() || path.endsWith(packSuffix, Qt::CaseInsensitive))
        return !path.isEmpty();
    // Mail and downloads rename files. A pipe cannot be looked at twice.
    const Result<QByteArray> bytes =
        readOrdinaryFile(path, std::min(QFileInfo(path).size(), limits::maxPackBytes));
    return bytes && holdsPack(*bytes);
}

PackFile loadPack(const QString &path)
{
    const QFileInfo file(path);
    const Result<QByteArray> bytes = readFile(path, limits::maxPackBytes);
    return {bytes ? readPack(*bytes, file.completeBaseName())
                  : LevelPack{.name = file.completeBaseName(),
                              .problems = {{ProblemCode::Unreadable, bytes.error().message}}},
            file.absoluteFilePath()};
}

const std::vector<SharedPack> &campaignPacks()
{
    static const std::vector<SharedPack> packs = builtInPacksIn(campaignFolder);
    return packs;
}

const std::vector<SharedPack> &puzzlePacks()
{
    static const std::vector<SharedPack> packs = builtInPacksIn(u":/levels/puzzles/"_s);
    return packs;
}

std::optional<LevelAddress> campaignLevelByOldName(const QString &oldName)
{
    static const QHash<QByteArray, LevelAddress> addresses = campaignLevelsByNameLine();
    const auto found = addresses.find("name: " + oldName.toUtf8().replace('-', ' '));
    return found == addresses.end() ? std::nullopt : std::optional(*found);
}

} // namespace qsnake
