#include "ui/play/result_text.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/common/game_words.h"

#include <QLocale>

namespace qsnake {
namespace {

QString loneResultText(const Game &game)
{
    if (const std::optional<Crash> crash = game.snakes().front().crash)
        return crashText(crash->cause);
    if (game.ending() == Ending::Time)
        return Text::tr("Time’s up!");
    if (game.outcome() != Outcome::Won)
        return Text::tr("A rival got there first");
    if (game.rules().turnBased)
        return Text::tr("Solved!");
    return game.ending() != Ending::Full ? Text::tr("You made it!")
                                         : Text::tr("You filled the board!");
}

QString matchResultText(const Match &match, int winner)
{
    if (match.players == 1 && winner == 0)
        return Text::tr("You win the match!");
    //: %1 is a name.
    return Text::tr("%1 wins the match!").arg(snakeName(match, winner));
}

QString resultText(const Game &game, const GameStatus &status)
{
    if (!status.plan.isMatch())
        return loneResultText(game);
    const Match &match = status.plan.match;
    if (const std::optional<int> winner = match.winner(status.rounds))
        return matchResultText(match, *winner);
    if (!roundWinner(game))
        return Text::tr("The round is a draw");
    return match.players == 1 && game.winner() == 0
               ? Text::tr("You win the round")
               //: %1 is a name.
               : Text::tr("%1 wins the round").arg(snakeName(match, *roundWinner(game)));
}

QString nextStepText(GameStatus::Next next, Outcome outcome)
{
    switch (next) {
    case GameStatus::Next::Level:
        return Text::tr("Next Level");
    case GameStatus::Next::World:
        return Text::tr("Next World");
    case GameStatus::Next::EndlessPuzzle:
        return Text::tr("Next Puzzle");
    case GameStatus::Next::Round:
        return Text::tr("Next Round");
    case GameStatus::Next::Rematch:
        return Text::tr("Rematch");
    case GameStatus::Next::Again:
        break;
    }
    return outcome == Outcome::Won ? Text::tr("Play Again") : Text::tr("Try Again");
}

/// Says why the round ended, since a snake that is behind can win by being the last one left.
QString roundDetails(const Game &game, const GameStatus &status)
{
    if (status.plan.match.isDecided(status.rounds))
        return {};
    QStringList sentences;
    if (game.ending() == Ending::LastAlive)
        sentences << Text::tr("The last snake left.");
    else if (game.ending() == Ending::Time)
        sentences << Text::tr("Time’s up!");
    if (const std::optional<GamePlan> next = status.plan.nextArena())
        sentences << Text::tr("Next arena: %1").arg(shownName(next->level));
    return sentences.join(u' ');
}

/// On this level, before this game. It is 0 if there is no such win.
int fewestMoves(const Game &game, const GameStatus &status)
{
    if (status.countsForStars)
        return status.record ? status.record->moves : 0;
    return game.rules().turnBased && status.best ? status.best->moves : 0;
}

void addFigures(ResultText &text, const Game &game, const GameStatus &status)
{
    const GameResult own = GameResult::of(game);
    const bool won = game.outcome() == Outcome::Won;
    const QString points = Text::tr("%Ln point(s)", nullptr, own.score);
    const QString length = Text::tr("Length %L1").arg(own.length);
    QStringList details;
    if (text.stars || game.rules().turnBased) {
        details.append(Text::tr("%Ln move(s)", nullptr, own.moves));
        if (!game.rules().turnBased)
            details << points << durationText(own.time);
        if (const int fewest = fewestMoves(game, status); fewest > 0 && fewest < own.moves)
            details.append(Text::tr("Your best: %L1").arg(fewest));
    } else if (ranksByTime(game.rules()) && won) {
        text.figure = raceTimeText(own.time);
        details << points << length;
    } else if (const GoalProgress goal = progressOf(game, 0);
               (status.countsForStars || ranksByTime(game.rules())) && goal.needed > 0
               && goal.kind != GoalProgress::Kind::FullBoard) {
        text.figure = Text::tr("%L1 / %L2").arg(goal.done).arg(goal.needed);
        details << points << durationText(own.time);
    } else {
        text.figure = QLocale().toString(own.score);
        details << length << durationText(own.time);
    }
    text.details = details.join(u" · ");
}

QString packEndingText(const GameStatus &status)
{
    if (hasErrors(status.plan.pack->problems))
        return Text::tr("The rest of this pack did not arrive. Ask for it again.");
    if (!status.inPack)
        return {};
    const Tally &tally = *status.inPack;
    const QString name = excerpt(shownName(*status.plan.pack));
    if (tally.won < tally.levels)
        return Text::tr("That was the last level of “%1”, with %Ln still to win.", nullptr,
                        tally.levels - tally.won)
            .arg(name);
    if (tally.stars == tally.starsToBeHad && tally.stars > 0)
        return Text::tr("Every star in “%1” is yours!").arg(name);
    return Text::tr("You have won all of “%1”!").arg(name)
           + (tally.starsToBeHad > 0 ? u'\n' + tallyText(tally) : QString());
}

/// A first game beats nothing.
bool setsRecord(const Game &game, const GameStatus &status)
{
    if (status.countsForStars || game.rules().turnBased)
        return game.outcome() == Outcome::Won && !status.practice && !status.history.isHinted()
               && GameResult::of(game).moves < fewestMoves(game, status);
    return status.place == 0 && status.best;
}

void addRemark(ResultText &text, const Game &game, const GameStatus &status)
{
    const bool isRecord = setsRecord(game, status);
    QStringList lines;
    if (isRecord)
        lines.append(Text::tr("New record!"));
    else if (status.place > 0 && !status.countsForStars && !game.rules().turnBased)
        lines.append(Text::tr("Number %L1 in your top ten").arg(*status.place + 1));

    if (status.endsPack) {
        lines.append(packEndingText(status));
    } else if (status.practice) {
        lines.append(Text::tr("Just practice: nothing is earned."));
    } else if (text.stars && status.history.isHinted()) {
        lines.append(Text::tr("Solve it without a hint for more stars."));
    } else if (status.streak > 1) {
        lines.append(Text::tr("%n day(s) in a row", nullptr, status.streak));
    } else if (text.stars && *text.stars < mostStars) {
        const int par = *status.plan.level.par;
        lines.append(Text::tr("Win in %Ln move(s) for the next star.", nullptr,
                              *text.stars == 1 ? movesForTwoStars(par) : par));
    } else if (status.missesOutOnStars() && game.outcome() == Outcome::Won) {
        lines.append(Text::tr("Stars need the standard rules."));
    }
    text.remark = lines.join(u'\n').trimmed();
    text.isGoodNews = isRecord;
}

} // namespace

QString crashText(CrashCause cause)
{
    switch (cause) {
    case CrashCause::Edge:
        return Text::tr("You hit the edge");
    case CrashCause::Wall:
        return Text::tr("You hit a wall");
    case CrashCause::Self:
        return Text::tr("You hit yourself");
    case CrashCause::Snake:
        return Text::tr("You hit another snake");
    case CrashCause::Arrow:
        return Text::tr("You went against an arrow");
    case CrashCause::Hole:
        return Text::tr("You fell into a hole");
    case CrashCause::Door:
        return Text::tr("The door was shut");
    case CrashCause::Crate:
        return Text::tr("The crate would not budge");
    case CrashCause::Spike:
        return Text::tr("Ouch, spikes");
    case CrashCause::Fall:
        return Text::tr("Splash!");
    case CrashCause::Endless:
        return Text::tr("That fall never ends");
    case CrashCause::HeadOn:
        break;
    }
    return Text::tr("You met a snake head-on");
}

bool leadsToEndless(const Game &game, const GameStatus &status)
{
    return game.outcome() == Outcome::Won && status.plan.puzzleDay().isValid() && !status.practice;
}

ResultText resultTextFor(const Game &game, const GameStatus &status)
{
    const bool won = game.outcome() == Outcome::Won;
    using enum GameStatus::Next;
    const bool leadsOn = leadsToEndless(game, status);
    ResultText text{.title = resultText(game, status),
                    .nextStep = leadsOn ? Text::tr("More Puzzles")
                                        : nextStepText(status.next, game.outcome()),
                    .offersRetry = leadsOn || status.next == Level || status.next == World
                                   || status.next == EndlessPuzzle};
    if (status.plan.isMatch()) {
        text.details = roundDetails(game, status);
        return text;
    }
    if (won && status.countsForStars)
        text.stars = status.history.isHinted()
                         ? 1
                         : starsFor(GameResult::of(game).moves, *status.plan.level.par);
    if (status.inPack && status.inPack->won == status.inPack->levels) {
        text.title = !isBuiltIn(status.plan.path) ? Text::tr("Pack complete!")
                     : status.next == World       ? Text::tr("World complete!")
                                                  : Text::tr("The end. Well played!");
    }
    if (status.plan.day.isValid() && !status.practice)
        text.shareText = dailyShareText(
            status.plan.day, {.won = won, .result = GameResult::of(game)}, status.streak);
    if (const QDate day = status.plan.puzzleDay(); day.isValid() && text.stars) {
        const int moves = status.history.isHinted() ? 0 : game.puzzleMoves();
        text.shareText =
            puzzleShareText(day, {.isStarred = true, .moves = moves}, status.plan.level.par);
    }
    if (!status.newSkins.empty())
        text.newSkin = status.newSkins.back();
    addRemark(text, game, status);
    addFigures(text, game, status);
    return text;
}

bool deservesCheers(const Game &game, const GameStatus &status)
{
    constexpr int mealsOfAFeat = 10;
    if (status.practice)
        return false;
    // Lasting until the time is up is no win to speak of.
    if (game.outcome() == Outcome::Won && (game.ending() != Ending::Time || game.setup().isMatch()))
        return true;
    return status.place == 0 && game.snakes().front().eaten >= mealsOfAFeat;
}

} // namespace qsnake
