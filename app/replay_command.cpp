#include "app/command_line.h"
#include "app/commands.h"
#include "app/game_report.h"
#include "core/formats/report_json.h"
#include "core/storage/replay_file.h"
#include "core/text.h"

namespace qsnake {

ExitStatus runReplay()
{
    CommandLine line(
        {u"replay"_s, Text::tr("FILE"),
         Text::tr("Plays a replay through, verifies its checksum, and prints its end."), 1, 1},
        {CommandLine::jsonOption()});
    if (const auto status = line.parse())
        return *status;

    const QString path = line.operands().constFirst();
    const bool asJson = line.isSet(CommandLine::jsonOption());
    const ReplayReading reading = loadReplay(CommandLine::filePath(path));
    if (!reading.game) {
        if (asJson)
            printJsonLine(checkReportJson(path, LevelReading::failure(*reading.problem)));
        return badFile(describe(*reading.problem, path));
    }
    printLine(gameReport(reading.game->game(), asJson));
    return ExitStatus::Fine;
}

} // namespace qsnake
