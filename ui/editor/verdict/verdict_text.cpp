#include "ui/editor/verdict/verdict_text.h"

#include "core/editing/level_kind.h"
#include "core/model/play_check.h"
#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/editor/verdict/puzzle_remarks.h"

#include <QHash>

namespace qsnake {
namespace {

using Remarks = std::vector<Remark>;

Problems problemsIn(const Evidence &evidence)
{
    Problems problems = evidence.report.problems;
    if (!hasErrors(problems))
        std::ranges::copy(parProblems(evidence.level, evidence.puzzle.shortest),
                          std::back_inserter(problems));
    std::ranges::copy(evidence.readingNotes, std::back_inserter(problems));
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

Remark puzzleHeadline(const Evidence &evidence)
{
    if (!evidence.solution)
        return {Text::tr("Solving…")};
    if (evidence.puzzle.shortest) {
        Remark headline = solvedHeadline(evidence.puzzle);
        const bool floats =
            std::ranges::count(evidence.report.problems, ProblemCode::Floating, &Problem::code) > 0;
        if (floats && headline.mark == Mark::Good)
            headline.mark = Mark::Warning;
        return headline;
    }
    if (evidence.solution->result == Solution::Result::Unsolvable)
        return {Text::tr("The puzzle has no solution."), Mark::Error};
    return {Text::tr("The puzzle is too large to solve. It may still have a solution."),
            Mark::Warning};
}

Remark trialHeadline(const Evidence &evidence)
{
    const TrialFindings &findings = evidence.findings;
    const int games = evidence.trial->autopilotGames();
    const int wins = static_cast<int>(findings.wins.size());
    if (evidence.isTrialRunning && findings.games < games)
        return {Text::tr("The autopilot is playing. Wins: %1").arg(wins)};
    if (wins > 0) {
        return {
            Text::tr("It can be won: the autopilot won %1 of %n game(s).", nullptr, findings.games)
                .arg(wins),
            Mark::Good};
    }
    if (findings.alone.wins.front() > 0)
        return {Text::tr("It can be won, though not by the autopilot."), Mark::Good};
    if (findings.games < games)
        return {Text::tr("Stopped. Wins so far: %1 of %2.").arg(wins).arg(findings.games)};
    return {Text::tr("The autopilot found no win in %n game(s). There may still be one.", nullptr,
                     games),
            Mark::Warning};
}

/// Problems that differ only in their cell, as those of a row of doors do.
struct AlikeProblems
{
    const Problem *first;
    int others;
};

std::vector<AlikeProblems> grouped(const Problems &problems)
{
    std::vector<AlikeProblems> groups;
    QHash<QString, std::size_t> groupByWording;
    for (const Problem &problem : problems) {
        QString wording = problem.message;
        if (problem.cell)
            wording.remove(cellText(*problem.cell));
        if (const auto known = groupByWording.constFind(wording); known != groupByWording.cend()) {
            ++groups[*known].others;
        } else {
            groupByWording.insert(wording, groups.size());
            groups.push_back({&problem, 0});
        }
    }
    return groups;
}

Mark markOf(const Problem &problem)
{
    if (problem.code == ProblemCode::Floating)
        return Mark::Floats;
    return problem.severity() == Severity::Error ? Mark::Error : Mark::Warning;
}

void addProblems(Remarks &remarks, const Problems &problems)
{
    constexpr std::size_t mostShown = 50; // more would only slow down painting

    const std::vector<AlikeProblems> groups = grouped(problems);
    int unshown = static_cast<int>(problems.size());
    for (const auto &[first, others] :
         std::span(groups).first(std::min(groups.size(), mostShown))) {
        //: %1 is a sentence about a problem in one cell.
        const QString pattern = Text::tr("%1 (%n more like it)", nullptr, others);
        remarks.push_back({others > 0 ? pattern.arg(first->message) : first->message,
                           markOf(*first), first->cell});
        unshown -= 1 + others;
    }
    if (unshown > 0)
        remarks.push_back({Text::tr("And %n more problem(s).", nullptr, unshown)});
}

void addPuzzlePar(Remarks &remarks, std::optional<int> par, int shortest)
{
    if (par == shortest) {
        remarks.push_back({Text::tr("Par follows the shortest solution.")});
    } else if (par > shortest) {
        remarks.push_back(
            {Text::tr("Your par leaves %n move(s) to spare.", nullptr, *par - shortest)});
    } else if (!par) {
        remarks.push_back({Text::tr("It has no par, so it gives no stars.")});
    }
}

QString prospectText(FillProspect::Kind kind)
{
    switch (kind) {
    case FillProspect::Kind::Tour:
        break;
    case FillProspect::Kind::NoTour:
        return Text::tr("No round trip through every cell was found, so this board is hard to "
                        "fill, or impossible.");
    case FillProspect::Kind::Colours:
        return Text::tr("A snake takes marked and unmarked cells by turns, and too many are "
                        "marked. Walling some of them evens that out.");
    case FillProspect::Kind::Rooms:
        return Text::tr(
            "These rooms have one door each. A snake has only two ends to leave in them.");
    case FillProspect::Kind::Crowded:
        return Text::tr("These cells share too few ways in and out for one snake to pass through "
                        "them all. Open a wall beside them.");
    }
    return {};
}

void addProspect(Remarks &remarks, const TrialFindings &findings)
{
    if (!findings.prospect || findings.prospect->kind == FillProspect::Kind::Tour)
        return;
    const QString text = prospectText(findings.prospect->kind);
    if (const std::vector<Cell> &cells = findings.prospect->cells; !cells.empty())
        remarks.push_back({text, Mark::Unfillable, cells.front()});
    else if (findings.wins.empty())
        remarks.push_back({text});
}

void addDifficulty(Remarks &remarks, const TrialPlan &plan, const Difficulty &alone)
{
    if (alone.games == 0)
        return;
    if (plan.setup.isWonByFilling() && plan.setup.rivals == 0) {
        remarks.push_back({Text::tr("A player who sometimes slips usually eats %n food(s).",
                                    nullptr, alone.meals[alone.meals.size() / 2])});
        return;
    }
    //: %1 is a word such as "Easy".
    remarks.push_back({Text::tr("%1: a player who sometimes slips wins %2% of games.")
                           .arg(gradeName(*alone.grade()))
                           .arg(alone.percentOf(alone.wins.front()))});
}

void addWins(Remarks &remarks, const Level &level, const TrialFindings &findings)
{
    if (findings.wins.empty())
        return;
    const TrialFindings::Win &usual = findings.usualWin();
    //: %1 is a time, such as "2:05".
    const QString text = Text::tr("The autopilot takes %Ln move(s), or %1.", nullptr, usual.moves)
                             .arg(durationText(usual.time))
                         + u' ' + Text::tr("A fair par is %L1.").arg(findings.suggestedPar());
    const bool isTooTight = level.par && level.par < findings.wins.front().moves;
    remarks.push_back({text, isTooTight ? Mark::Warning : Mark::None});
    if (!findings.shortestWin)
        remarks.push_back({Text::tr("Every win was too long to watch.")});
}

void addLosses(Remarks &remarks, const TrialFindings &findings)
{
    if (!findings.crashes.empty()) {
        remarks.push_back({Text::tr("The autopilot’s crashes: %1").arg(findings.crashes.size()),
                           Mark::Crash, findings.crashes.front()});
    }
    if (findings.givenUp > 0) {
        remarks.push_back({Text::tr("It gave up %n time(s), after too long without eating.",
                                    nullptr, findings.givenUp)});
    }
    if (!findings.alone.crashes.empty() && findings.unfillableCells().empty()) {
        remarks.push_back(
            {Text::tr("Where a player who slips crashes. Red is most often."), Mark::Heat});
    }
}

void addFairness(Remarks &remarks, const TrialPlan &plan, const Difficulty &match)
{
    if (match.games == 0)
        return;
    remarks.push_back({Text::tr("With such a player on every start:")});
    int won = 0;
    for (int start = 0; start < plan.match->players; ++start) {
        won += match.wins.at(start);
        const Cell head = plan.match->level.starts[start].head;
        //: %2 is a cell, such as "3,4".
        remarks.push_back({.text = Text::tr("Start %1 at %2 wins %3%")
                                       .arg(start + 1)
                                       .arg(cellText(head))
                                       .arg(match.percentOf(match.wins.at(start))),
                           .cell = head});
    }
    if (won < match.games)
        remarks.push_back({Text::tr("Nobody wins %1%").arg(match.percentOf(match.games - won))});
    remarks.push_back({Text::tr("A gap of about ten points may be chance.")});
}

void addShadingLegend(Remarks &remarks, const Grid<Reach> &reach)
{
    if (!cellsWith(reach, Reach::Sealed).empty())
        remarks.push_back({Text::tr("Sealed: no snake can get there."), Mark::Sealed});
    if (const std::vector<Cell> cells = cellsWith(reach, Reach::DeadEnd); !cells.empty()) {
        remarks.push_back(
            {Text::tr("Dead end: no new food appears there."), Mark::DeadEnd, cells.front()});
    }
}

} // namespace

Remark headlineOf(const Evidence &evidence)
{
    const Problems &problems = evidence.report.problems;
    if (hasErrors(problems))
        return {Text::tr("The level cannot be played yet."), Mark::Error};
    if (isForSolver(evidence.level))
        return puzzleHeadline(evidence);
    const bool isUnfillable =
        !evidence.findings.unfillableCells().empty()
        || std::ranges::count(problems, ProblemCode::Unfillable, &Problem::code) > 0;
    if (isUnfillable && evidence.findings.wins.empty())
        return {Text::tr("It cannot be won: no snake can fill this board."), Mark::Error};
    if (evidence.trial)
        return trialHeadline(evidence);
    if (const auto count = static_cast<int>(problemsIn(evidence).size()); count > 0) {
        return {Text::tr("The level plays, with %n warning(s).", nullptr, count), Mark::Warning};
    }
    return {Text::tr("The level plays.")};
}

Remarks remarksOn(const Evidence &evidence)
{
    const Level &level = evidence.level;
    const bool plays = !hasErrors(evidence.report.problems);
    Remarks remarks = remarksOnSuggestions(evidence.puzzle, hasGravity(level));
    addProspect(remarks, evidence.findings);
    addProblems(remarks, problemsIn(evidence));
    std::ranges::move(remarksOnSolutions(evidence.puzzle), std::back_inserter(remarks));
    if (evidence.puzzle.shortest > 0) {
        addPuzzlePar(remarks, level.par, *evidence.puzzle.shortest);
        if (!evidence.puzzle.intended && !evidence.puzzle.newWin)
            remarks.push_back({Text::tr(
                "Win it with F5 and keep your solution, to be told if an edit breaks it.")});
    }
    if (isPuzzle(level) && plays && !isForSolver(level))
        remarks.push_back({whyNotSolvable(level.rules.appliedTo({}))->message});
    if (kindOf(level) == LevelKind::Arcade && level.starts.size() > 1)
        remarks.push_back({Text::tr("It is played alone, from the first start. Choose Match to "
                                    "give it rivals.")});
    if (level.rivals && level.rivals->count >= std::ssize(level.starts))
        remarks.push_back({Text::tr("The game finds a place for each rival that has no start. To "
                                    "pick one yourself, choose Start and Shift+click.")});
    if (evidence.trial) {
        addDifficulty(remarks, *evidence.trial, evidence.findings.alone);
        addWins(remarks, level, evidence.findings);
        addLosses(remarks, evidence.findings);
        addFairness(remarks, *evidence.trial, evidence.findings.match);
    } else if (plays && !isForSolver(level)) {
        remarks.push_back(
            {Text::tr("Press F6 to learn whether it can be won, and how hard it is.")});
    }
    if (!isPuzzle(level))
        addShadingLegend(remarks, evidence.report.reach);
    return remarks;
}

std::vector<CellBadge> badgesOf(const Evidence &evidence)
{
    std::vector<CellBadge> badges = puzzleBadges(evidence.puzzle);
    for (const Problem &problem : evidence.report.problems) {
        if (problem.code == ProblemCode::Floating)
            badges.push_back({*problem.cell, CellBadge::Kind::Floats});
    }
    return badges;
}

} // namespace qsnake
