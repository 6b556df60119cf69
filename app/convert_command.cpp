#include "app/command_line.h"
#include "app/commands.h"
#include "app/output_file.h"
#include "app/pack_command.h"
#include "core/formats/level_writer.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"
#include "ui/board/level_export.h"

#include <QFileInfo>

namespace qsnake {

ExitStatus runConvert(Program &program)
{
    CommandLine line({u"convert"_s, Text::tr("IN OUT"),
                      Text::tr("Writes a level as OUT.snake, as a picture OUT.png, or as text to "
                               "standard output if OUT is “-”. A pack becomes OUT.snakepack."),
                      2, 2},
                     {CommandLine::levelOption()});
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
    if (const auto status = line.error())
        return *status;

    if (toPack && source != sourceFile && QFileInfo(sourceFile) == QFileInfo(target))
        return badFile(saveError(target, Text::tr("It would lose its other levels")).message);
    if (toPack || isWholePack)
        return packFiles(target, {source});

    const LevelReading reading = loadLevel(source);
    for (const Problem &problem :
         reading.isPlayable() ? reading.problems : errorsAmong(reading.problems)) {
        printMessage(describe(problem, sourceFile));
    }
    if (!reading.isPlayable())
        return ExitStatus::BadFile;

    if (target == u"-") {
        printBytes(writeLevel(*reading.level));
        return ExitStatus::Fine;
    }
    if (const auto refusal =
            checkOutputFile(target, toPicture ? FileKind::Picture : FileKind::Level, source))
        return badFile(refusal->message);
    if (reading.hasComments && QFileInfo(source) == QFileInfo(target))
        printMessage(
            Text::tr("%1: warning: %2").arg(source, Text::tr("Its comments are dropped.")));
    if (toPicture)
        program.enableDrawing();
    const std::optional<Error> error =
        toPicture ? savePicture(target, *reading.level, loadTheme(u"light"_s, {}))
                  : saveLevel(target, *reading.level);
    return error ? badFile(error->message) : ExitStatus::Fine;
}

} // namespace qsnake
