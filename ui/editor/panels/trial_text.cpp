#include "ui/editor/panels/trial_text.h"

#include "core/text.h"
#include "ui/common/game_words.h"

namespace qsnake {
namespace {

QString difficultyWord(int percentWon)
{
    if (percentWon >= 65)
        return Text::tr("Easy", "a level");
    if (percentWon >= 40)
        return Text::tr("Medium", "a level");
    return percentWon >= 15 ? Text::tr("Hard", "a level") : Text::tr("Very hard", "a level");
}

} // namespace

QString autopilotVerdict(const TrialPlan &plan, const TrialFindings &findings, bool isRunning)
{
    const int games = plan.autopilotGames();
    if (isRunning && findings.games < games)
        return Text::tr("The autopilot is playing. Wins: %1").arg(findings.wins);

    QStringList sentences;
    if (findings.games < games)
        sentences
            << Text::tr("Stopped. Wins so far: %1 of %2.").arg(findings.wins).arg(findings.games);
    else if (findings.wins > 0)
        sentences
            << Text::tr("The autopilot won %1 of %n game(s).", nullptr, games).arg(findings.wins);
    else if (!findings.unfillableCells().empty())
        return Text::tr("No snake can fill this board, so it cannot be won. Set a goal.");
    else
        sentences << Text::tr("The autopilot found no win in %n game(s). There may still be one.",
                              nullptr, games);

    if (findings.wins > 0) {
        const auto [moves, time] = findings.usualWin();
        //: %1 is a time, such as "2:05".
        sentences << Text::tr("A win takes it %Ln move(s), or %1.", nullptr, moves)
                         .arg(durationText(time));
        if (!findings.shortestWin)
            sentences << Text::tr("Every win was too long to watch.");
    } else if (plan.setup.isWonByFilling()) {
        sentences << Text::tr("It has to fill the board, all but the dead ends.");
    }
    if (findings.givenUp() > 0)
        sentences << Text::tr("It gave up %n time(s), after too long without eating.", nullptr,
                              findings.givenUp());
    return sentences.join(u' ');
}

QString prospectLegend(const TrialFindings &findings)
{
    if (!findings.prospect)
        return {};
    switch (findings.prospect->kind) {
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

QString crashMarksLegend(const TrialFindings &findings)
{
    return findings.crashes.empty()
               ? QString()
               : Text::tr("The autopilot’s crashes: %1").arg(findings.crashes.size());
}

QString heatLegend(const Difficulty &alone)
{
    return alone.crashes.empty() ? QString()
                                 : Text::tr("Where that player crashes. Red is most often.");
}

QString difficultyVerdict(const TrialPlan &plan, const Difficulty &alone)
{
    if (alone.games == 0)
        return {};
    if (plan.setup.isWonByFilling())
        return Text::tr("A player who sometimes slips eats %n food(s) on average.", nullptr,
                        alone.meals / alone.games);
    const int percent = alone.percentOf(alone.wins.front());
    //: %1 is a word such as "Easy".
    return Text::tr("%1: a player who sometimes slips wins %2% of games.")
        .arg(difficultyWord(percent))
        .arg(percent);
}

QString fairnessVerdict(const TrialPlan &plan, const Difficulty &match)
{
    if (match.games == 0)
        return {};
    QStringList lines{Text::tr("With such a player on every start:")};
    int won = 0;
    for (int start = 0; start < plan.match->players; ++start) {
        won += match.wins.at(start);
        //: %2 is a cell, such as "3,4".
        lines << Text::tr("Start %1 at %2 wins %3%")
                     .arg(start + 1)
                     .arg(cellText(plan.match->level.starts[start].head))
                     .arg(match.percentOf(match.wins.at(start)));
    }
    if (won < match.games)
        lines << Text::tr("Nobody wins %1%").arg(match.percentOf(match.games - won));
    lines << Text::tr("A gap of about ten points may be chance.");
    return lines.join(u'\n');
}

} // namespace qsnake
