#include "app/command_line.h"
#include "app/commands.h"
#include "core/formats/report_json.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <limits>

namespace qsnake {
namespace {

void printReport(const QString &path, const LevelReading &reading, int number)
{
    for (const Problem &problem : reading.problems)
        printLine(describe(problem, path));
    if (reading.isPlayable()) {
        const Level &level = *reading.level;
        printLine(Text::tr("%1: ok: “%2”, %3×%4")
                      .arg(number > 0 ? Text::tr("%1: level %2").arg(path, QString::number(number))
                                      : path,
                           level.name, QString::number(level.map.width()),
                           QString::number(level.map.height())));
    }
}

/// Returns whether the level can be played. `number` is its place in a pack, if it is in one.
bool report(const QString &path, const LevelReading &reading, bool asJson, int number = 0)
{
    if (asJson) {
        QJsonObject json = checkReportJson(path, reading);
        if (number > 0)
            json[u"level"] = number;
        printJsonLine(json);
    } else {
        printReport(path, reading, number);
    }
    return reading.isPlayable();
}

/// A pack's own problems get a line of their own, before those of its levels.
bool reportPack(const QString &path, const PackFile &pack, bool asJson)
{
    bool isOk = !hasErrors(pack.problems);
    if (!pack.problems.empty() && asJson) {
        QJsonObject json = checkReportJson(path, {.problems = pack.problems});
        json[u"ok"] = isOk;
        printJsonLine(json);
    } else if (!asJson) {
        // If the pack was cut short, its last level reports that, so it is not printed twice.
        const std::optional<Problem> fault =
            pack.levels.empty() ? std::nullopt : pack.levels.back().fault;
        for (const Problem &problem : pack.problems) {
            if (!fault || fault->message != problem.message)
                printLine(describe(problem, path));
        }
    }
    if (isOk && pack.levels.empty())
        printMessage(pack.errorText());
    for (int number = 1; number <= pack.size() && flushOutput(); ++number)
        isOk = report(path, pack.read(number), asJson, number) && isOk;
    return isOk;
}

} // namespace

ExitStatus runCheck()
{
    CommandLine line({u"check"_s, Text::tr("LEVEL..."),
                      Text::tr("Reports each level's errors and warnings."), 1,
                      std::numeric_limits<qsizetype>::max()},
                     {CommandLine::jsonOption()});
    if (const auto status = line.parse())
        return *status;

    ExitStatus status = ExitStatus::Fine;
    for (const QString &path : line.operands()) {
        const QString file = CommandLine::filePath(path);
        const bool asJson = line.isSet(CommandLine::jsonOption());
        if (!(isPackFile(file) ? reportPack(path, loadPack(file), asJson)
                               : report(path, loadLevel(file), asJson)))
            status = ExitStatus::BadFile;
        if (!flushOutput())
            break;
    }
    return status;
}

} // namespace qsnake
