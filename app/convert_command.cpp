#include "app/command_line.h"
#include "app/commands.h"
#include "app/output_file.h"
#include "app/pack_command.h"
#include "core/formats/grid_import.h"
#include "core/formats/grid_rows.h"
#include "core/formats/level_writer.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"
#include "ui/board/board_painter.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace qsnake {

namespace {

/// The options that say how to read a text grid or a picture.
struct ImportOptions
{
    QCommandLineOption wall{u"wall"_s, Text::tr("The symbols of a text grid that are walls."),
                            u"CHARS"_s};
    QCommandLineOption start{
        u"start"_s, Text::tr("The symbol of a text grid where a snake starts."), u"CHAR"_s};
    QCommandLineOption size{u"size"_s, Text::tr("Scales a picture to so many cells."), u"WxH"_s};

    ImportChoices choicesIn(CommandLine &line) const
    {
        ImportChoices choices;
        for (const QString &symbols : line.values(wall))
            choices.walls = choices.walls.value_or(QStringList()) + symbolsNamedBy(symbols);
        if (line.isSet(start)) {
            choices.start = lettersOf(line.value(start)).join(QString());
            if (choices.start->isEmpty())
                line.complain(Text::tr("--start takes one symbol."));
            else if (choices.walls && choices.walls->contains(*choices.start))
                line.complain(Text::tr("“%1” cannot be both wall and start.").arg(*choices.start));
        }
        if (line.isSet(size)) {
            static const QRegularExpression form(uR"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)"_s);
            const QString typed = line.value(size);
            const QRegularExpressionMatch match = form.match(typed);
            choices.size = {match.captured(1).toInt(), match.captured(2).toInt()};
            if (!limits::allowsSize(*choices.size))
                line.complain(Text::tr("--size takes a size from %1x%1 to %2x%2, not “%3”.")
                                  .arg(limits::minSide)
                                  .arg(limits::maxSide)
                                  .arg(typed));
        }
        return choices;
    }
};

/// A choice that does nothing must not pass for one that has worked.
void complainOfIdleChoices(CommandLine &line, const ImportChoices &choices,
                           const LevelReading &reading)
{
    if (choices.areForGrid() && reading.format != LevelFormat::Drawing)
        line.complain(Text::tr("--wall and --start are for a text grid."));
    if (choices.size && reading.format != LevelFormat::Picture)
        line.complain(Text::tr("--size is for a picture."));
    if (choices.start && reading.format == LevelFormat::Drawing
        && std::ranges::count(reading.symbols, *choices.start, &GridSymbol::text) == 0)
        line.complain(Text::tr("The grid has no “%1” for --start.").arg(*choices.start));
}

ExitStatus writeConverted(const LevelReading &reading, const QString &source, const QString &target)
{
    if (target == u"-") {
        printBytes(writeLevel(*reading.level));
        return ExitStatus::Fine;
    }
    const bool toPicture = target.endsWith(u".png", Qt::CaseInsensitive);
    if (const auto refusal =
            checkOutputFile(target, toPicture ? FileKind::Picture : FileKind::Level, source))
        return badFile(refusal->message);
    if (QFileInfo(source) == QFileInfo(target) && reading.format == LevelFormat::Picture)
        return badFile(saveError(target, Text::tr("It is the picture that is being read")).message);
    if (QFileInfo(source) == QFileInfo(target) && reading.hasComments)
        printMessage(
            Text::tr("%1: warning: %2").arg(source, Text::tr("Its comments are dropped.")));
    const std::optional<Error> error =
        toPicture ? savePicture(target, *reading.level, loadTheme(u"light"_s, {}))
                  : saveLevel(target, *reading.level);
    return error ? badFile(error->message) : ExitStatus::Fine;
}

} // namespace

ExitStatus runConvert()
{
    const ImportOptions options;
    CommandLine line({u"convert"_s, Text::tr("IN OUT"),
                      Text::tr("Writes a level as OUT.snake, as a picture OUT.png, or as text to "
                               "standard output if OUT is “-”. A pack becomes OUT.snakepack."),
                      2, 2},
                     {CommandLine::levelOption(), options.wall, options.start, options.size});
    if (const auto status = line.parse())
        return *status;

    const QString source = line.levelPath(line.operands().at(0));
    const QString sourceFile = LevelAddress::parse(source).file;
    const QString target = CommandLine::filePath(line.operands().at(1));
    const bool toPicture = target.endsWith(u".png", Qt::CaseInsensitive);
    const bool toPack = target.endsWith(packSuffix, Qt::CaseInsensitive);
    const bool isWholePack = source == sourceFile && isPackFile(source);
    if (isWholePack && !toPack && target != u"-")
        line.complain(
            Text::tr("A pack becomes a .snakepack. For one of its levels, give --level."));
    if (!toPicture && !toPack && target != u"-" && !target.endsWith(u".snake", Qt::CaseInsensitive))
        line.complain(Text::tr("OUT has to end in .snake, .snakepack or .png, or be “-”, not “%1”.")
                          .arg(target));
    const ImportChoices choices = options.choicesIn(line);
    if ((toPack || isWholePack) && (choices.areForGrid() || choices.size))
        line.complain(Text::tr("--wall, --start and --size make a single level, not a pack."));
    if (const auto status = line.error())
        return *status;

    if (toPack && source != sourceFile && QFileInfo(sourceFile) == QFileInfo(target))
        return badFile(saveError(target, Text::tr("It would lose its other levels")).message);
    if (toPack || isWholePack)
        return packFiles(target, {source});

    const LevelReading reading = loadLevel(source, choices);
    if (reading.level)
        complainOfIdleChoices(line, choices, reading);
    if (const auto status = line.error())
        return *status;
    for (const Problem &problem :
         reading.isPlayable() ? reading.problems : errorsAmong(reading.problems)) {
        printMessage(describe(problem, sourceFile));
    }
    return reading.isPlayable() ? writeConverted(reading, source, target) : ExitStatus::BadFile;
}

} // namespace qsnake
