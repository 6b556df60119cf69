#include "app/command_line.h"
#include "app/commands.h"
#include "app/progress_line.h"
#include "core/formats/report_json.h"
#include "core/puzzles/explanation.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QLocale>

namespace qsnake {
namespace {

struct SolveJob
{
    RuleChanges rules;
    std::chrono::seconds time;
    bool explains;
    bool asJson;
};

/// Runs a search, which gets limits that show its progress and stop it when the time is up.
template <typename Search>
auto withProgress(Millis time, Search search)
{
    ProgressLine progress;
    QElapsedTimer timer;
    timer.start();
    Millis nextNews = 500ms;
    const auto keepGoing = [&](qint64 states) {
        const Millis elapsed(timer.elapsed());
        if (elapsed >= nextNews) {
            nextNews += 250ms;
            progress.show(Text::tr("Positions so far: %L1").arg(states));
        }
        return elapsed < time;
    };
    const auto result = search(SolverLimits{.keepGoing = keepGoing});
    progress.clear();
    return result;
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

QString idleText(const IdlePiece &piece)
{
    const QString cell = cellText(piece.cells.front());
    switch (piece.kind) {
    case IdlePiece::Kind::Crate:
        return Text::tr("the crate at %1").arg(cell);
    case IdlePiece::Kind::Portal:
        return Text::tr("the portal at %1").arg(cell);
    case IdlePiece::Kind::Door:
        return Text::tr("the door at %1").arg(cell);
    case IdlePiece::Kind::Food:
        break;
    }
    return Text::tr("the food at %1").arg(cell);
}

void printExplanation(const Explanation &explanation)
{
    const auto &[solutions, idle, grade] = explanation;
    const QString unknown = Text::tr("unknown, since the search reached its limit");
    QString count = solutions ? QLocale().toString(*solutions) : unknown;
    if (solutions == Explanation::mostSolutions)
        count = Text::tr("%1 or more").arg(count);
    QStringList pieces;
    if (idle)
        std::ranges::transform(*idle, std::back_inserter(pieces), idleText);
    if (pieces.isEmpty())
        pieces.append(idle ? Text::tr("nothing") : unknown);

    printLine(u"  "_s + Text::tr("Shortest solutions: %1").arg(count));
    printLine(u"  "_s + Text::tr("Idle: %1").arg(pieces.join(u"; ")));
    printLine(u"  "_s + Text::tr("Grade: %1").arg(grade ? gradeName(*grade) : unknown));
}

void addExplanation(QJsonObject &json, const Explanation &explanation)
{
    const auto &[solutions, idle, grade] = explanation;
    json[u"solutions"] = solutions ? QJsonValue(*solutions) : QJsonValue();
    json[u"grade"] = grade ? keyword(*grade) : u"unknown"_s;
    json[u"idle"] = QJsonValue();
    if (!idle)
        return;
    QJsonArray pieces;
    for (const auto &[kind, cells] : *idle) {
        pieces.append(QJsonObject{{u"kind"_s, keyword(kind)},
                                  {u"cell"_s, QJsonArray{cells.front().x, cells.front().y}}});
    }
    json[u"idle"] = pieces;
}

/// Gives nothing, and adds the reason to the reading, if the level is no puzzle to solve.
std::optional<GameSetup> puzzleSetupOf(LevelReading &reading, const RuleChanges &rules)
{
    if (!reading.level)
        return std::nullopt;
    const SetupRequest request{.level = *reading.level, .forcedRules = rules};
    if (const std::optional<Error> refusal = whyNotSolvable(request.resultingRules()))
        reading.problems.push_back({ProblemCode::BadValue, refusal->message});
    else if (const std::optional<Problem> error =
                 errorUnder(request.level, request.resultingRules()))
        reading.problems = hasErrors(reading.problems) ? reading.problems : Problems{*error};
    else if (Result<GameSetup> setup = makeSetup(request))
        return std::move(*setup);
    return std::nullopt;
}

/// Returns whether it was solved. `number` is its place in a pack, if it is in one.
bool solveLevel(const QString &path, int number, LevelReading reading, const SolveJob &job)
{
    const std::optional<GameSetup> setup = puzzleSetupOf(reading, job.rules);
    const QString label =
        number > 0 ? Text::tr("%1: level %2").arg(path, QString::number(number)) : path;
    const auto printJson = [number](QJsonObject json) {
        if (number > 0)
            json[u"level"] = number;
        printJsonLine(json);
    };
    if (!setup) {
        printMessage(describeErrors(reading.problems, reading.level ? label : path));
        if (job.asJson)
            printJson(checkReportJson(path, reading));
        return false;
    }

    const Solution solution = withProgress(
        job.time, [&setup](const SolverLimits &limits) { return solve(Game(*setup), limits); });
    const bool isSolved = solution.result == Solution::Result::Solved;
    std::optional<Explanation> explanation;
    if (isSolved && job.explains) {
        explanation = withProgress(job.time, [&](const SolverLimits &limits) {
            return explain(*setup, static_cast<int>(solution.moves.size()), limits);
        });
    }

    if (job.asJson) {
        QJsonObject json{{u"file"_s, path},
                         {u"name"_s, reading.level->name},
                         {u"result"_s, keyword(solution.result)},
                         {u"states"_s, solution.states}};
        if (isSolved)
            json[u"moves"] = movesText(solution.moves);
        if (explanation)
            addExplanation(json, *explanation);
        printJson(json);
    } else {
        printLine(u"%1: “%2”: %3"_s.arg(label, reading.level->name, solutionText(solution)));
        if (explanation)
            printExplanation(*explanation);
    }
    return isSolved;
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
    else if (pack.levels.empty())
        printMessage(pack.errorText());
    for (int number = 1; number <= pack.size() && flushOutput(); ++number)
        solvedAll = solveLevel(path, number, pack.read(number), job) && solvedAll;
    return solvedAll;
}

} // namespace

ExitStatus runSolve()
{
    const QCommandLineOption seconds(
        u"seconds"_s, Text::tr("Gives each level up after N seconds. The default is 10."), u"N"_s);
    const QCommandLineOption explains(
        u"explain"_s,
        Text::tr("Also counts the shortest solutions, finds idle pieces and gives a grade."));
    CommandLine line(
        {u"solve"_s, Text::tr("LEVEL..."),
         Text::tr("Finds a shortest solution of each puzzle, or proves that there is none."), 1,
         std::numeric_limits<qsizetype>::max()},
        {seconds, explains, CommandLine::setOption(), CommandLine::jsonOption()});
    if (const auto status = line.parse())
        return *status;
    const SolveJob job{line.ruleChanges(),
                       std::chrono::seconds(line.number(seconds, 1, 86'400).value_or(10)),
                       line.isSet(explains), line.isSet(CommandLine::jsonOption())};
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
