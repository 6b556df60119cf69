#include "core/storage/level_library.h"

#include "core/formats/fingerprint.h"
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

QStringList libraryFilesIn(const QString &folder, const QStringList &patterns)
{
    const QDir directory(folder);
    QMap<std::pair<QString, QString>, QString> sorted;
    for (const QString &name : directory.entryList(patterns, QDir::Files, QDir::Unsorted))
        sorted.insert({countingKey(name.section(u'.', 0, -2)).chopped(1), name},
                      directory.filePath(name));
    return sorted.values();
}

/// Opens only the files that can be collections from other games, and each only once until its size
/// changes, so that listing thousands of levels stays quick.
bool isListedAsPack(const QString &path)
{
    const bool isSingleByName = std::ranges::any_of(
        std::array{".snake"_L1, ".nsnake"_L1, ".gnl"_L1},
        [&path](QLatin1StringView suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); });
    if (isSingleByName)
        return false;

    struct Verdict
    {
        qint64 size = -1;
        bool isPack = false;
    };
    thread_local QHash<QString, Verdict> verdicts;
    const qint64 size = QFileInfo(path).size();
    Verdict &verdict = verdicts[path];
    if (verdict.size != size)
        verdict = {size, isPackFile(path)};
    return verdict.isPack;
}

Result<LevelImport> importOfLevel(const Level &level, const QString &baseName,
                                  const QString &source)
{
    const QByteArray text = writeLevel(level);
    if (const std::optional<Error> error = checkLevelSize(text))
        return saveError(source, error->message);
    return LevelImport{baseName, text, false, {.name = level.name, .levels = {{text}}}};
}

/// `source` names the bytes in messages. Pasted ones have no `ownName`.
Result<LevelImport> importOf(const QByteArray &bytes, const std::optional<QString> &ownName,
                             const QString &source, const ImportChoices &choices)
{
    const QString baseName = ownName.value_or(Text::tr("Pasted"));
    if (holdsPack(bytes) || source.endsWith(packSuffix, Qt::CaseInsensitive)) {
        const LevelPack pack = readPack(bytes, baseName);
        const bool isHuge = bytes.size() > limits::maxPackBytes;
        if (hasErrors(pack.problems) && (pack.levels.empty() || isHuge))
            return Error{describeErrors(pack.problems, source)};
        const Result<QByteArray> converted = pack.isImported() ? writePack(pack) : bytes;
        return LevelImport{baseName, converted ? *converted : bytes, true, pack,
                           pack.isImported() ? pack.problems : errorsAmong(pack.problems)};
    }
    LevelReading reading = readLevel(bytes, baseName, choices);
    if (!reading.level)
        return Error{describeErrors(reading.problems, source)};
    if (!ownName && reading.format == LevelFormat::Snakefall) // whose levels never have a name
        reading.level->name = u"Snakefall "_s + levelKey(*reading.level).first(4).toUpper();
    Result<LevelImport> imported = importOfLevel(*reading.level, baseName, source);
    if (!imported)
        return imported;
    if (reading.format == LevelFormat::Snake)
        imported->bytes = bytes;
    if (choices.nameSymbols() || choices.size) // whoever chose has seen what comes of it
        return imported;
    std::ranges::copy_if(
        reading.problems, std::back_inserter(imported->notes),
        [](const Problem &problem) { return problem.code == ProblemCode::ImportChange; });
    return imported;
}

/// The names and texts of the levels of `pack` whose text is not in `other`. The texts are in the
/// form that is saved, so that how a level was typed makes no difference.
std::vector<std::pair<QString, QByteArray>> levelsOnlyIn(const LevelPack &pack,
                                                         const LevelPack &other)
{
    QHash<QByteArray, int> unmatched;
    for (const PackLevel &level : other.levels)
        ++unmatched[level.text];
    std::vector<std::pair<QString, QByteArray>> levels;
    for (int number = 1; number <= pack.size(); ++number) {
        const PackLevel &entry = pack.levels[number - 1];
        if (unmatched[entry.text]-- > 0)
            continue;
        const std::optional<Level> level = readLevel(entry.text, {}).level;
        levels.emplace_back(level && !level->name.isEmpty() ? level->name
                                                            : Text::tr("Level %L1").arg(number),
                            level ? writeLevel(*level) : entry.text);
    }
    return levels;
}

/// A copy is the user's own and so is never translated. It begins with what they read.
Level ownCopyOf(const Level &level)
{
    Level copy = level;
    copy.name = Text::tr("%1 (copy)").arg(shownName(level));
    copy.comment = shownComment(level);
    copy.hint = shownHint(level);
    return copy;
}

} // namespace

QStringList levelNamePatterns()
{
    return {u"*.snake"_s, u"*.nsnake"_s, u"*.gnl"_s, u"*.xsb"_s,
            u"*.sok"_s,   u"*.slc"_s,    u"*.txt"_s};
}

QStringList levelsIn(const QString &folder)
{
    QStringList paths = libraryFilesIn(folder, levelNamePatterns());
    paths.removeIf(isListedAsPack);
    return paths;
}

QStringList packsIn(const QString &folder)
{
    QStringList paths =
        libraryFilesIn(folder, {u'*' + packSuffix, u"*.xsb"_s, u"*.sok"_s, u"*.slc"_s, u"*.txt"_s});
    paths.removeIf(std::not_fn(isListedAsPack));
    return paths;
}

Result<LevelImport> LevelImport::ofFile(const QString &path, const ImportChoices &choices)
{
    const QFileInfo file(path);
    const Result<QByteArray> bytes = readFile(path, limits::maxPackBytes);
    if (!bytes)
        return Error{describe({ProblemCode::Unreadable, bytes.error().message}, file.fileName())};
    return importOf(*bytes, file.completeBaseName(), file.fileName(), choices);
}

Result<LevelImport> LevelImport::ofText(const QString &text, const ImportChoices &choices)
{
    Result<LevelImport> imported =
        importOf(withoutChatMessage(text.left(limits::maxPackBytes + 1)).toUtf8(), std::nullopt,
                 Text::tr("Clipboard"), choices);
    if (!imported)
        return imported;
    imported->baseName = baseNameFor(imported->content.name);
    if (!imported->isPack)
        imported->bytes = imported->content.levels.front().text;
    else if (const Result<QByteArray> clean = writePack(imported->content))
        imported->bytes = *clean;
    return imported;
}

Result<LevelImport> LevelImport::copyOf(const QString &levelPath)
{
    const LevelReading reading = loadLevel(levelPath);
    if (!reading.level)
        return Error{describeErrors(reading.problems, QFileInfo(levelPath).fileName())};
    return importOfLevel(ownCopyOf(*reading.level),
                         baseNameOf(levelPath, *reading.level) + " copy"_L1, levelPath);
}

Result<LevelImport> LevelImport::copyOf(const Level &level)
{
    return ofText(QString::fromUtf8(writeLevel(ownCopyOf(level))));
}

QStringList LevelImport::noteLines() const
{
    QStringList lines;
    for (const Problem &note : notes)
        lines.append(describe(note, baseName));
    return lines;
}

PackChanges PackChanges::between(const LevelPack &before, const LevelPack &after)
{
    const auto gone = levelsOnlyIn(before, after);
    QHash<QString, QByteArrayList> unmatched;
    for (const auto &[name, text] : gone)
        unmatched[name].append(text);

    PackChanges changes;
    for (const auto &[name, text] : levelsOnlyIn(after, before)) {
        if (unmatched[name].isEmpty())
            changes.added.append(name);
        else if (unmatched[name].takeFirst() != text)
            changes.changed.append(name);
    }
    for (const auto &[name, text] : gone) {
        if (unmatched[name].removeOne(text))
            changes.removed.append(name);
    }
    return changes;
}

QString freeLibraryPath(const UserFolders &folders, const QString &baseName, bool isPack)
{
    // A leading dot would hide the file, and so the level.
    const QString stem =
        folders.levelsFolder() + u'/'
        + (baseName.isEmpty() || baseName.startsWith(u'.') ? u"level"_s : QString()) + baseName;
    return freePath(stem, isPack ? packSuffix : ".snake"_L1);
}

std::optional<Error> keepBeforeReplacing(const UserFolders &folders, const QString &path)
{
    const QFileInfo file(path);
    const Result<QByteArray> bytes = readOrdinaryFile(path, file.size());
    if (!bytes)
        return bytes.error();
    const QString stem = folders.levelsFolder() + "/replaced/"_L1 + file.completeBaseName();
    return saveFileWithFolder(freePath(stem, u'.' + file.suffix()), *bytes);
}

void LibraryNames::add(const QString &name, bool isPack, const QString &path)
{
    m_paths.insert({isPack, name}, path);
}

std::optional<LibraryNames::Match> LibraryNames::find(const LevelImport &imported) const
{
    const auto textOf = [](const LevelImport &some) {
        const Result<QByteArray> text = writePack(some.content);
        return text ? *text : some.bytes;
    };
    const QString &author = imported.content.author;
    const bool mayUpdate =
        imported.isPack && !author.isEmpty() && !hasErrors(imported.content.problems);

    std::optional<Match> best;
    for (const QString &path : m_paths.values({imported.isPack, imported.content.name})) {
        Match match{path};
        if (const Result<LevelImport> known = LevelImport::ofFile(path)) {
            match.content = known->content;
            if (textOf(*known) == textOf(imported))
                match.likeness = Likeness::Same;
            else if (mayUpdate && known->content.author == author)
                match.likeness = Likeness::Update;
        }
        if (!best || match.likeness >= best->likeness)
            best = std::move(match);
    }
    return best;
}

QString sharingText(const QByteArray &bytes)
{
    return u"```\n"_s + QString::fromUtf8(bytes) + u"```\n"_s;
}

std::optional<Error> moveLevelToTrash(const QString &path)
{
    QFile file(path);
    if (retryWhileBusy([&file] { return file.moveToTrash(); }))
        return std::nullopt;
    return Error{Text::tr("Cannot move “%1” to the trash: %2.")
                     .arg(QDir::toNativeSeparators(path), causeOf(file))};
}

} // namespace qsnake
