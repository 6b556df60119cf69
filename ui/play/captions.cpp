#include "ui/play/captions.h"

#include "core/ai/solver.h"
#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/play/result_text.h"

#include <QLocale>

namespace qsnake {
namespace {

QString crashText(CrashCause cause)
{
    switch (cause) {
    case CrashCause::Edge:
        return Text::tr("Game over: you hit the edge");
    case CrashCause::Wall:
        return Text::tr("Game over: you hit a wall");
    case CrashCause::Self:
        return Text::tr("Game over: you hit yourself");
    case CrashCause::Snake:
        return Text::tr("Game over: you hit another snake");
    case CrashCause::Arrow:
        return Text::tr("Game over: you went against an arrow");
    case CrashCause::Hole:
        return Text::tr("Game over: you fell into a hole");
    case CrashCause::Door:
        return Text::tr("Game over: the door was shut");
    case CrashCause::Crate:
        return Text::tr("Game over: the crate would not budge");
    case CrashCause::HeadOn:
        break;
    }
    return Text::tr("Game over: you met a snake head-on");
}

QString loneResultText(const Game &game)
{
    if (const std::optional<Crash> crash = game.snakes().front().crash)
        return crashText(crash->cause);
    if (game.ending() == Ending::Time)
        return Text::tr("Time’s up!");
    if (game.rules().turnBased)
        return Text::tr("Solved!");
    if (ranksByTime(game.rules()))
        return Text::tr("You won in %1").arg(raceTimeText(game.time()));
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

QString scoreText(const Game &game, const GameStatus &status)
{
    const int score = game.snakes().front().score;
    if (status.practice)
        return Text::tr("Just practice, but %Ln point(s)!", nullptr, score);
    if (status.place == 0)
        return Text::tr("New record! %Ln point(s).", nullptr, score);
    if (status.place > 0)
        return Text::tr("%Ln point(s), and number %1 in your top ten.", nullptr, score)
            .arg(*status.place + 1);
    return Text::tr("%Ln point(s).", nullptr, score);
}

Caption endCaption(const Game &game, const GameStatus &status, const QString &key)
{
    const Caption::Tone tone = game.outcome() == Outcome::Won    ? Caption::Tone::Good
                               : game.outcome() == Outcome::Lost ? Caption::Tone::Bad
                                                                 : Caption::Tone::Neutral;
    const auto caption = [&](const QString &invitation) {
        const QString score = game.snakes().size() == 1 && !game.rules().turnBased
                                  ? scoreText(game, status) + u' '
                                  : QString();
        return Caption{resultText(game, status), score + invitation.arg(key),
                       nextStepText(status.next, game.outcome()), tone};
    };
    switch (status.next) {
    case GameStatus::Next::Level:
        //: %1 is a key.
        return caption(Text::tr("Press %1 for the next level."));
    case GameStatus::Next::World:
        return caption(Text::tr("Press %1 for the next world."));
    case GameStatus::Next::Round:
        return caption(Text::tr("Press %1 for the next round."));
    case GameStatus::Next::Rematch:
        return caption(Text::tr("Press %1 for a rematch."));
    case GameStatus::Next::Again:
        break;
    }
    return caption(Text::tr("Press %1 for another go."));
}

QString rulesLine(const GameStatus &status)
{
    const GamePlan &plan = status.plan;
    const QString fixed = fixedByLevel(plan.level);
    const Mode mode = plan.challenge && fixed.isEmpty() ? modeOf(plan.challenge->rules) : plan.mode;
    QStringList sentences;
    if (plan.pack)
        //: %1 is the name of a pack.
        sentences.append(Text::tr("%1: Level %2 of %3.")
                             .arg(excerpt(shownName(*plan.pack)), QLocale().toString(plan.number),
                                  QLocale().toString(plan.pack->size())));
    if (status.plan.match.roundsToWin > 0 && status.plan.match.snakes() > 1)
        sentences.append(Text::tr("First to %n round(s).", nullptr, status.plan.match.roundsToWin));
    if (!mode.isClassic())
        sentences.append(Text::tr("%1: %2").arg(mode.name(), mode.line()));
    if (plan.isPuzzle())
        sentences.append(excerpt(shownComment(plan.level), 200));
    if (!fixed.isEmpty())
        sentences.append(Text::tr("On this level: %1.").arg(fixed));
    return sentences.join(u' ').trimmed();
}

QString waitingHeadline(const GameModel &model)
{
    if (model.ghost())
        return Text::tr("Race the ghost: it cannot touch you");
    constexpr int longestComment = 600; // the label measures all of it, on every paint
    const QString comment = excerpt(shownComment(model.game().level()), longestComment);
    return comment.isEmpty() ? Text::tr("Ready when you are") : comment;
}

Caption puzzleCaption(const Game &game)
{
    const bool canMove = std::ranges::any_of(allDirections, [&game](Direction direction) {
        return game.allows({0, direction});
    });
    return {canMove ? Text::tr("Take your time") : Text::tr("No way on"),
            whyNotSolvable(game.rules()) ? Text::tr("Z undoes, R restarts.")
                                         : Text::tr("Z undoes, R restarts, H hints (★ at most).")};
}

Caption phaseCaption(const GameModel &model, const GameStatus &status, const KeyMap &keys)
{
    const QString key = keys.pauseName();
    if (model.isPuzzle() && model.phase() != Phase::Finished)
        return puzzleCaption(model.game());
    switch (model.phase()) {
    case Phase::Waiting:
        if (status.missesOutOnStars())
            return {waitingHeadline(model),
                    Text::tr("No stars with these rules. Steer to start anyway."),
                    Text::tr("Start", "button")};
        return {waitingHeadline(model),
                //: %1 names the steering keys, and %2 is a key.
                Text::tr("Steer to start: %1. Or click, or swipe. %2 pauses.")
                    .arg(keys.steeringNames(), key),
                Text::tr("Start", "button")};
    case Phase::Playing:
        if (model.game().snakes().size() > 1 && model.count() > 0)
            return {Text::tr("Get ready: %1").arg(model.count()), Text::tr("%1 pauses.").arg(key),
                    Text::tr("Pause", "button")};
        if (model.hasAutopilot())
            return {Text::tr("Autopilot"), Text::tr("Steer to take over. %1 pauses.").arg(key),
                    Text::tr("Pause", "button")};
        return {status.practice ? Text::tr("Practice") : QString(), Text::tr("%1 pauses.").arg(key),
                Text::tr("Pause", "button")};
    case Phase::Paused:
        return {status.practice ? Text::tr("Practice paused") : Text::tr("Paused"),
                Text::tr("Steer or press %1 to go on.").arg(key), Text::tr("Resume")};
    case Phase::Finished:
        break;
    }
    return endCaption(model.game(), status, key);
}

} // namespace

QString resultText(const Game &game, const GameStatus &status)
{
    if (game.snakes().size() == 1)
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

Caption captionFor(const GameModel &model, const GameStatus &status, const KeyMap &keys)
{
    Caption caption = phaseCaption(model, status, keys);
    caption.rules = rulesLine(status);
    return caption;
}

} // namespace qsnake
