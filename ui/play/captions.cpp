#include "ui/play/captions.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/input/key_map.h"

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
    case CrashCause::HeadOn:
        break;
    }
    return Text::tr("Game over: you met a snake head-on");
}

QString resultText(const Game &game)
{
    const Snake &first = game.snakes().front();
    const int players = game.setup().players;
    if (game.snakes().size() == 1) {
        if (first.crash)
            return crashText(first.crash->cause);
        if (game.ending() == Ending::Time)
            return Text::tr("Time’s up!");
        if (ranksByTime(game.rules()))
            return Text::tr("You won in %1").arg(raceTimeText(game.time()));
        return game.ending() == Ending::Goal ? Text::tr("You won: the goal is reached")
                                             : Text::tr("You won: the board is full");
    }
    if (game.outcome() == Outcome::Draw)
        return Text::tr("The round is a draw");
    if (players == 1 && first.crash)
        return crashText(first.crash->cause);
    if (!game.winner())
        return Text::tr("The rivals win the round");
    return players == 1 && game.winner() == 0
               ? Text::tr("You win the round")
               //: %1 is "Player 2" or "Rival 1".
               : Text::tr("%1 wins the round").arg(snakeName(players, *game.winner()));
}

QString scoreText(const Game &game, const GameStatus &status)
{
    const int score = game.snakes().front().score;
    if (status.practice)
        return Text::tr("Score %L1, as practice.").arg(score);
    if (status.place == 0)
        return Text::tr("New record! Score %L1.").arg(score);
    if (status.place > 0)
        return Text::tr("Score %L1, in place %2.").arg(score).arg(*status.place + 1);
    return Text::tr("Score %L1.").arg(score);
}

Caption endCaption(const Game &game, const GameStatus &status, const QString &key)
{
    const Caption::Tone tone = game.outcome() == Outcome::Won    ? Caption::Tone::Good
                               : game.outcome() == Outcome::Lost ? Caption::Tone::Bad
                                                                 : Caption::Tone::Neutral;
    if (game.snakes().size() > 1)
        //: %1 is a key.
        return {resultText(game), Text::tr("%1 starts the next round.").arg(key),
                Text::tr("Next round"), tone};

    //: %1 is a sentence with the score, and %2 a key.
    Caption caption{resultText(game), Text::tr("%1 %2 makes a new game."), Text::tr("Play again"),
                    tone};
    if (status.leadsToNextLevel) {
        //: %1 is a sentence with the score, and %2 a key.
        caption.detail = Text::tr("%1 %2 goes to the next level.");
        caption.button = Text::tr("Next level");
    }
    caption.detail = caption.detail.arg(scoreText(game, status), key);
    return caption;
}

QString steeringHint(int players, const KeyBindings &bindings)
{
    if (players == 1)
        return soloSteeringNames(bindings);
    QStringList sets;
    // A replay that was taken over may have more players than there are keys for.
    for (int player = 0; player < std::min(players, KeyBindings::steeringSets); ++player)
        sets.append(Text::tr("%1 (%2)").arg(steeringSetName(bindings, player),
                                            QString::number(player + 1)));
    return sets.join(Text::tr(", "));
}

QString rulesLine(const GameStatus &status)
{
    const QString fixed = fixedByLevel(status.chosenLevel);
    QStringList sentences;
    if (!status.mode.isClassic())
        sentences.append(Text::tr("%1: %2").arg(status.mode.name(), status.mode.line()));
    if (!fixed.isEmpty())
        sentences.append(Text::tr("On this level: %1.").arg(fixed));
    return sentences.join(u' ');
}

QString waitingHeadline(const GameModel &model)
{
    if (model.ghost())
        return Text::tr("Race the ghost: it cannot touch you");
    constexpr int longestComment = 600; // the label measures all of it, on every paint
    const QString comment = excerpt(shownComment(model.game().level()), longestComment);
    return comment.isEmpty() ? Text::tr("Ready when you are") : comment;
}

Caption phaseCaption(const GameModel &model, const GameStatus &status, const KeyBindings &bindings)
{
    const QString key = keyName(bindings.keys.at(KeyBindings::firstPauseSlot));
    switch (model.phase()) {
    case Phase::Waiting:
        return {waitingHeadline(model),
                //: %1 names the steering keys, and %2 is a key.
                Text::tr("Steer to start: %1. %2 pauses.")
                    .arg(steeringHint(model.game().setup().players, bindings), key),
                Text::tr("Start", "button")};
    case Phase::Playing:
        if (model.hasAutopilot())
            return {Text::tr("Autopilot"), Text::tr("Steer to take over. %1 pauses.").arg(key),
                    Text::tr("Pause", "button")};
        return {status.practice ? Text::tr("Practice") : QString(), Text::tr("%1 pauses.").arg(key),
                Text::tr("Pause", "button")};
    case Phase::Paused:
        return {status.practice ? Text::tr("Paused, in practice") : Text::tr("Paused"),
                Text::tr("Steer or press %1 to go on.").arg(key), Text::tr("Resume")};
    case Phase::Finished:
        break;
    }
    return endCaption(model.game(), status, key);
}

} // namespace

Caption captionFor(const GameModel &model, const GameStatus &status, const KeyBindings &bindings)
{
    Caption caption = phaseCaption(model, status, bindings);
    caption.rules = rulesLine(status);
    return caption;
}

} // namespace qsnake
