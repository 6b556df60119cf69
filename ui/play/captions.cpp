#include "ui/play/captions.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/play/result_text.h"

#include <QLocale>

namespace qsnake {
namespace {

constexpr int longestComment = 200;

Mode modeIn(const GamePlan &plan)
{
    return plan.challenge && plan.level.rules.isEmpty() ? modeOf(plan.challenge->rules) : plan.mode;
}

/// It is empty where the goal is only to fill the board.
QString goalSentence(const Game &game)
{
    if (game.gravity() && game.snakes().size() > 1) {
        return game.level().foods.empty()
                   ? Text::tr("Get every snake to the exit.")
                   : Text::tr("Eat everything that you see. Then get every snake to the exit.");
    }
    const GoalProgress goal = progressOf(game, 0);
    QStringList sentences;
    if (goal.kind == GoalProgress::Kind::Meals)
        sentences.append(Text::tr("Eat %Ln time(s).", nullptr, goal.needed));
    else if (goal.kind == GoalProgress::Kind::PlacedFood && goal.needed > 0)
        sentences.append(Text::tr("Eat everything that you see."));
    else if (goal.kind == GoalProgress::Kind::Crates)
        sentences.append(Text::tr("Push the crates onto the plates."));
    if (game.hasExit())
        sentences.append(sentences.isEmpty() ? Text::tr("Reach the exit.")
                                             : Text::tr("Then reach the exit."));
    return sentences.join(u' ');
}

/// The campaign's levels explain their own rules.
QString ownRulesSentence(const GamePlan &plan)
{
    const QString fixed = plan.pack && isBuiltIn(plan.path) ? QString() : fixedByLevel(plan.level);
    return fixed.isEmpty() ? QString() : Text::tr("On this level: %1.").arg(fixed);
}

QString rulesLine(const Game &game, const GameStatus &status)
{
    const GamePlan &plan = status.plan;
    const Mode mode = modeIn(plan);
    QStringList sentences{mode.isClassic() ? goalSentence(game) : mode.line()};
    if (plan.match.roundsToWin > 1 && plan.match.snakes() > 1)
        sentences.append(
            Text::tr("Win %n round(s) to take the match.", nullptr, plan.match.roundsToWin));
    if (status.countsForStars)
        sentences.append(Text::tr("Three stars in %Ln move(s).", nullptr, *plan.level.par));
    sentences.append(ownRulesSentence(plan));
    if (status.missesOutOnStars())
        sentences.append(Text::tr("No stars with these rules."));
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString waitingHeadline(const GameModel &model, const GameStatus &status)
{
    if (model.ghost())
        return Text::tr("Race the ghost: it cannot touch you");
    const QString comment = excerpt(shownComment(status.plan.level), longestComment);
    return comment.isEmpty() ? Text::tr("Ready when you are") : comment;
}

QString puzzleDetail(const GameStatus &status, const PuzzleCoach &coach)
{
    if (coach.isAtDeadEnd() && coach.hint() != PuzzleCoach::Hint::UndoFirst)
        return Text::tr("No way on from here. Z undoes, R restarts.");
    if (!coach.canHint())
        return Text::tr("Z undoes, R restarts.");
    if (status.history.isHinted() && status.countsForStars)
        return Text::tr("Restart to play for three stars again.");
    if (coach.nextHintIsFree())
        return Text::tr("Z undoes, R restarts, and H gives a free hint.");
    return status.countsForStars
               ? Text::tr("H shows a move, but this try then earns only one star.")
               : Text::tr("Z undoes, R restarts, and H shows a move.");
}

/// A hint chooses the snake that it means, so it names that one where there are several.
QString stepHintText(const Game &game, const std::vector<Move> &moves)
{
    const int left = static_cast<int>(moves.size());
    if (game.snakes().size() == 1)
        return Text::tr("This way: %n move(s) to go", nullptr, left);
    return Text::tr("Snake %1, this way: %n move(s) to go", nullptr, left)
        .arg(moves.front().snake + 1);
}

QString puzzleHeadline(const Game &game, const Level &level, const PuzzleCoach &coach)
{
    const Advice &advice = coach.advice();
    switch (coach.hint()) {
    case PuzzleCoach::Hint::Words:
        return Text::tr("Hint: %1").arg(excerpt(shownHint(level), longestComment));
    case PuzzleCoach::Hint::Thinking:
        return Text::tr("Thinking…");
    case PuzzleCoach::Hint::Step:
        return stepHintText(game, advice.solution.moves);
    case PuzzleCoach::Hint::UndoFirst:
        return Text::tr("No way on: undo %n move(s)", nullptr, advice.undoFirst);
    case PuzzleCoach::Hint::TooLarge:
        return Text::tr("This one is too large for a hint.");
    case PuzzleCoach::Hint::NoSolution:
        return Text::tr("This puzzle has no solution.");
    case PuzzleCoach::Hint::None:
        break;
    }
    if (const QString comment = excerpt(shownComment(level), longestComment); !comment.isEmpty())
        return comment;
    const QString goal = goalSentence(game);
    return goal.isEmpty() ? Text::tr("Take your time") : goal;
}

} // namespace

QString titleFor(const GameModel &model, const GameStatus &status)
{
    const GamePlan &plan = status.plan;
    if (model.hasAutopilot())
        return Text::tr("Autopilot");
    if (status.practice)
        return Text::tr("Practice");
    if (plan.isMatch()) // its scoreboard needs the room
        return {};
    if (const Mode mode = modeIn(plan); !mode.isClassic() && !plan.day.isValid())
        return mode.name();
    const QString name = excerpt(shownName(plan.level));
    const bool showsNumber = plan.pack && plan.level.name != QString::number(plan.number);
    return showsNumber ? u"%1 · %2"_s.arg(QLocale().toString(plan.number), name) : name;
}

Caption captionFor(const GameModel &model, const GameStatus &status, const KeyMap &keys)
{
    const QString key = keys.pauseName();
    switch (model.phase()) {
    case Phase::Waiting:
        return {waitingHeadline(model, status),
                //: %1 names the steering keys, and %2 is a key.
                Text::tr("Steer to start: %1. Or click, or swipe. %2 pauses.")
                    .arg(keys.steeringNames(), key),
                rulesLine(model.game(), status)};
    case Phase::Playing:
        if (model.game().setup().isMatch() && model.count() > 0)
            return {Text::tr("Get ready: %1").arg(model.count())};
        if (model.rivalsPlayOn())
            return {Text::tr("The rivals play on"),
                    Text::tr("Press %1 to skip to the end.").arg(key)};
        break;
    case Phase::Paused:
        return {Text::tr("Paused"), Text::tr("Steer or press %1 to go on.").arg(key)};
    case Phase::Finished:
        break;
    }
    return {};
}

Caption levelCaption(const Game &game, const GameStatus &status)
{
    const QString comment = excerpt(shownComment(status.plan.level), longestComment);
    const QString rules = rulesLine(game, status);
    return comment.isEmpty() ? Caption{rules} : Caption{.headline = comment, .rules = rules};
}

Caption puzzleCaption(const Game &game, const GameStatus &status, const PuzzleCoach &coach)
{
    if (const std::optional<Crash> crash = playersCrash(game))
        return {crashText(crash->cause), Text::tr("No harm done. Z or Space undoes, R restarts.")};
    return {puzzleHeadline(game, status.plan.level, coach), puzzleDetail(status, coach),
            ownRulesSentence(status.plan)};
}

} // namespace qsnake
