#include "app/command_line.h"
#include "app/commands.h"
#include "app/progress_line.h"
#include "core/ai/solver.h"
#include "core/formats/report_json.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QElapsedTimer>

namespace qsnake {
namespace {

struct SolveJob
{
    RuleChanges rules;
    std::chrono::seconds time;
    bool asJson;
};

Solution solveWithProgress(const GameSetup &setup, Millis time)
{
    ProgressLine progress;
    QElapsedTimer timer;
    timer.start();
    Millis nextNews = 500ms;
    const Solution solution =
        solve(Game(setup), {.keepGoing = [&](qint64 states) {
                  const Millis elapsed(timer.elapsed());
                  if (elapsed >= nextNews) {
                      nextNews += 250ms;
                      progress.show(Text::tr("Positions so far: %L1").arg(states));
                  }
                  return elapsed < time;
              }});
    progress.clear();
    return solution;
}

QString solutionText(const Solution &solution)
{
    switch (solution.result) {
    case Solution::Result::Solved:
        return Text::tr("solved in %n move(s): %1", nullptr,
                        static_cast<int>(solution.moves.size()))
            .arg(movesText(solution.moves));
    case Solution::Result::Unsolvable:
        return Text::tr("no solution");
    case Solution::Result::Unknown:
        break;
    }
    return Text::tr("too large to tell, after %L1 positions").arg(solution.states);
}

/// Returns whether it was solved. `number` is its place in a pack, if it is in one.
bool solveLevel(const QString &path, int number, LevelReading reading, const SolveJob &job)
{
    Result<GameSetup> setup = Error{};
    if (reading.level) {
        const SetupRequest request{.level = *reading.level, .forcedRules = job.rules};
        if (const std::optional<Error> refusal = whyNotSolvable(request.resultingRules()))
            reading.problems.push_back({ProblemCode::BadValue, refusal->message});
        else if (const std::optional<Problem> error =
                     errorUnder(request.level, request.resultingRules()))
            reading.problems = hasErrors(reading.problems) ? reading.problems : Problems{*error};
        else
            setup = makeSetup(request);
    }

    const QString label =
        number > 0 ? Text::tr("%1: level %2").arg(path, QString::number(number)) : path;
    QJsonObject json = checkReportJson(path, reading);
    Solution solution;
    if (setup) {
        solution = solveWithProgress(*setup, job.time);
        json = {{u"file"_s, path},
                {u"name"_s, reading.level->name},
                {u"result"_s, keyword(solution.result)},
                {u"states"_s, solution.states}};
        if (solution.result == Solution::Result::Solved)
            json[u"moves"] = movesText(solution.moves);
    } else {
        printMessage(describeErrors(reading.problems, reading.level ? label : path));
    }
    if (number > 0)
        json[u"level"] = number;
    if (job.asJson)
        printJsonLine(json);
    else if (setup)
        printLine(u"%1: “%2”: %3"_s.arg(label, reading.level->name, solutionText(solution)));
    return solution.result == Solution::Result::Solved;
}

bool solveFile(const QString &path, const SolveJob &job)
{
    const QString file = CommandLine::filePath(path);
    if (!isPackFile(file))
        return solveLevel(path, 0, loadLevel(file), job);
    const PackFile pack = loadPack(file);
    bool solvedAll = !hasErrors(pack.problems);
    if (!solvedAll)
        solveLevel(path, 0, {.problems = pack.problems}, job);
    for (int number = 1; number <= pack.size() && flushOutput(); ++number)
        solvedAll = solveLevel(path, number, pack.read(number), job) && solvedAll;
    return solvedAll;
}

} // namespace

ExitStatus runSolve()
{
    const QCommandLineOption seconds(
        u"seconds"_s, Text::tr("Gives each level up after N seconds. The default is 10."), u"N"_s);
    CommandLine line(
        {u"solve"_s, Text::tr("LEVEL..."),
         Text::tr("Finds a shortest solution of each puzzle, or proves that there is none."), 1,
         std::numeric_limits<qsizetype>::max()},
        {seconds, CommandLine::setOption(), CommandLine::jsonOption()});
    if (const auto status = line.parse())
        return *status;
    const SolveJob job{line.ruleChanges(),
                       std::chrono::seconds(line.number(seconds, 1, 86'400).value_or(10)),
                       line.isSet(CommandLine::jsonOption())};
    if (const auto status = line.error())
        return *status;

    bool solvedAll = true;
    for (const QString &path : line.operands()) {
        solvedAll = solveFile(path, job) && solvedAll;
        if (!flushOutput())
            break;
    }
    return solvedAll ? ExitStatus::Fine : ExitStatus::BadFile;
}

} // namespace qsnake
