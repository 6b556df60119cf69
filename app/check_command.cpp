#include "app/command_line.h"
#include "app/commands.h"
#include "core/formats/report_json.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <limits>

namespace qsnake {
namespace {

void printReport(const QString &path, const LevelReading &reading)
{
    for (const Problem &problem : reading.problems)
        printLine(describe(problem, path));
    if (reading.isPlayable()) {
        const Level &level = *reading.level;
        printLine(Text::tr("%1: ok: “%2”, %3×%4")
                      .arg(path, level.name, QString::number(level.map.width()),
                           QString::number(level.map.height())));
    }
}

} // namespace

ExitStatus runCheck(Program & /*program*/)
{
    CommandLine line({u"check"_s, Text::tr("LEVEL..."),
                      Text::tr("Reports each level's errors and warnings."), 1,
                      std::numeric_limits<qsizetype>::max()},
                     {CommandLine::jsonOption()});
    if (const auto status = line.parse())
        return *status;

    ExitStatus status = ExitStatus::Fine;
    for (const QString &path : line.operands()) {
        const LevelReading reading = loadLevel(CommandLine::filePath(path));
        if (line.isSet(CommandLine::jsonOption()))
            printJsonLine(checkReportJson(path, reading));
        else
            printReport(path, reading);
        if (!reading.isPlayable())
            status = ExitStatus::BadFile;
        if (!flushOutput())
            break;
    }
    return status;
}

} // namespace qsnake
