#include "app/command_line.h"
#include "app/commands.h"
#include "app/progress_line.h"
#include "core/formats/report_json.h"
#include "core/model/play_check.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QElapsedTimer>

#include <limits>

namespace qsnake {
namespace {

struct CheckOptions
{
    bool asJson;
    bool plays;
};

struct PlaceInPack
{
    int number; ///< From 1.
    int line;
};

PlayReport playWithProgress(const Level &level, const QString &label)
{
    ProgressLine progress;
    QElapsedTimer timer;
    timer.start();
    qint64 shownSeconds = -1;
    PlayReport report = *checkByPlay(level, [&] {
        const qint64 seconds = timer.elapsed() / 1000;
        if (std::exchange(shownSeconds, seconds) != seconds)
            progress.show(Text::tr("Playing %1 (%2 s)").arg(label, QString::number(seconds)));
        return true;
    });
    progress.clear();
    return report;
}

QString playSummary(const Level &level, const PlayReport &played)
{
    QStringList parts{played.resultText()};
    if (played.shortest)
        parts << Text::tr("Shortest: %n move(s)", nullptr, *played.shortest);
    if (level.par)
        parts << Text::tr("Par: %1").arg(*level.par);
    if (played.grade)
        parts << gradeName(*played.grade);
    return parts.join(u" · ");
}

void addToJson(QJsonObject &json, const Level &level, const PlayReport &played)
{
    json[u"result"] = keyword(played.result);
    if (played.shortest)
        json[u"shortest"] = *played.shortest;
    if (level.par)
        json[u"par"] = *level.par;
    if (played.grade)
        json[u"grade"] = keyword(*played.grade);
}

/// Returns whether the level is free of errors.
bool report(const QString &path, LevelReading reading, CheckOptions options,
            std::optional<PlaceInPack> place = {})
{
    const auto labelled = [&place](const QString &file) {
        return place ? Text::tr("%1: level %2").arg(file, QString::number(place->number)) : file;
    };
    std::optional<PlayReport> played;
    if (options.plays && reading.isPlayable()) {
        played = playWithProgress(*reading.level, labelled(excerpt(path)));
        for (Problem problem : played->problems) {
            problem.line = place ? std::optional(place->line) : std::nullopt;
            reading.problems.push_back(std::move(problem));
        }
    }

    if (options.asJson) {
        QJsonObject json = checkReportJson(path, reading);
        if (place)
            json[u"level"] = place->number;
        if (played)
            addToJson(json, *reading.level, *played);
        printJsonLine(json);
        return reading.isPlayable();
    }
    for (const Problem &problem : reading.problems)
        printLine(describe(problem, path));
    if (played) {
        printLine(u"%1: “%2”: %3"_s.arg(labelled(path), reading.level->name,
                                        playSummary(*reading.level, *played)));
    } else if (reading.isPlayable()) {
        const Level &level = *reading.level;
        printLine(Text::tr("%1: ok: “%2”, %3×%4")
                      .arg(labelled(path), level.name, QString::number(level.map.width()),
                           QString::number(level.map.height())));
    }
    return reading.isPlayable();
}

/// A pack's own problems get a line of their own, before those of its levels.
bool reportPack(const QString &path, const PackFile &pack, CheckOptions options)
{
    bool isOk = !hasErrors(pack.problems);
    if (!pack.problems.empty() && options.asJson) {
        QJsonObject json = checkReportJson(path, {.problems = pack.problems});
        json[u"ok"] = isOk;
        printJsonLine(json);
    } else if (!options.asJson) {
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
    for (int number = 1; number <= pack.size() && flushOutput(); ++number) {
        const PlaceInPack place{number, pack.levels[number - 1].line};
        isOk = report(path, pack.read(number), options, place) && isOk;
    }
    return isOk;
}

} // namespace

ExitStatus runCheck()
{
    const QCommandLineOption play(
        u"play"_s,
        Text::tr("Also plays each level, to tell whether it can be won and its par is right."));
    CommandLine line({u"check"_s, Text::tr("LEVEL..."),
                      Text::tr("Reports each level's errors and warnings."), 1,
                      std::numeric_limits<qsizetype>::max()},
                     {play, CommandLine::jsonOption()});
    if (const auto status = line.parse())
        return *status;

    const CheckOptions options{line.isSet(CommandLine::jsonOption()), line.isSet(play)};
    ExitStatus status = ExitStatus::Fine;
    for (const QString &path : line.operands()) {
        const QString file = CommandLine::filePath(path);
        if (!(isPackFile(file) ? reportPack(path, loadPack(file), options)
                               : report(path, loadLevel(file), options)))
            status = ExitStatus::BadFile;
        if (!flushOutput())
            break;
    }
    return status;
}

} // namespace qsnake
