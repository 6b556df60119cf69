#include "app/pack_command.h"

#include "app/command_line.h"
#include "app/commands.h"
#include "app/output_file.h"
#include "core/formats/level_writer.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QFileInfo>

namespace qsnake {

namespace {

/// Returns whether there was no error.
bool reportProblems(const Problems &problems, const QString &path)
{
    for (const Problem &problem : hasErrors(problems) ? errorsAmong(problems) : problems)
        printMessage(describe(problem, path));
    return !hasErrors(problems);
}

bool addLevelsOf(const QString &source, LevelPack &pack)
{
    const auto add = [&](const LevelReading &reading) {
        if (reading.isPlayable())
            pack.levels.push_back({writeLevel(*reading.level)});
        return reportProblems(reading.problems, LevelAddress::parse(source).file);
    };
    if (!isPackFile(source) || LevelAddress::parse(source).number > 0)
        return add(loadLevel(source));

    const PackFile other = loadPack(source);
    bool isSound = reportProblems(other.problems, source);
    for (int number = 1; number <= other.size() && isSound; ++number)
        isSound = add(other.read(number));
    return isSound;
}

} // namespace

ExitStatus packFiles(const QString &target, const QStringList &sources,
                     const std::optional<QString> &name)
{
    // A pack that is added to, or is only tidied, keeps its name, which its progress follows.
    const bool keepsWords =
        isPackFile(sources.front())
        && (sources.size() == 1 || QFileInfo(sources.front()) == QFileInfo(target));
    PackFile pack = keepsWords ? loadPack(sources.front())
                               : PackFile{{.name = QFileInfo(target).completeBaseName()}};
    pack.name = name.value_or(pack.name);
    pack.levels.clear();

    bool isSound = true;
    for (const QString &source : sources) {
        if (const std::optional<Error> refusal = checkOutputFile(target, FileKind::Pack, source);
            refusal && target != u"-")
            return badFile(refusal->message);
        isSound = addLevelsOf(source, pack) && isSound;
        if (pack.size() > limits::maxPackLevels)
            break;
    }
    if (!isSound)
        return ExitStatus::BadFile;
    const Result<QByteArray> bytes = writePack(pack);
    if (bytes && target == u"-") {
        printBytes(*bytes);
        return ExitStatus::Fine;
    }
    const std::optional<Error> error = savePack(target, pack);
    return error ? badFile(error->message) : ExitStatus::Fine;
}

ExitStatus runPack()
{
    const QCommandLineOption name(u"name"_s, Text::tr("Names the pack. The default is OUT’s name."),
                                  Text::tr("TEXT"));
    CommandLine line(
        {u"pack"_s, Text::tr("OUT.snakepack FILE..."),
         Text::tr("Writes the levels of these levels and packs as one pack, in order."), 2,
         std::numeric_limits<qsizetype>::max()},
        {name});
    if (const auto status = line.parse())
        return *status;

    QStringList paths = line.operands();
    std::ranges::transform(paths, paths.begin(), CommandLine::filePath);
    if (!paths.front().endsWith(packSuffix, Qt::CaseInsensitive))
        line.complain(Text::tr("OUT has to end in .snakepack, not “%1”.").arg(paths.front()));
    if (const auto status = line.error())
        return *status;
    return packFiles(paths.front(), paths.sliced(1),
                     line.isSet(name) ? std::optional(line.value(name)) : std::nullopt);
}

} // namespace qsnake
