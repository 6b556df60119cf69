#include "ui/play/captions.h"

#include "core/text.h"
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

} // namespace

Caption captionFor(const GameModel &model, const KeyBindings &bindings)
{
    const Game &game = model.game();
    const QString pauseKey = keyName(bindings.keys.at(KeyBindings::firstPauseSlot));
    switch (model.phase()) {
    case Phase::Waiting:
        return {
            game.level().comment.isEmpty() ? Text::tr("Ready when you are") : game.level().comment,
            Text::tr("Steer to start: %1. %2 pauses.").arg(soloSteeringNames(bindings), pauseKey),
            Text::tr("Start")};
    case Phase::Playing:
        return {{}, Text::tr("%1 pauses.").arg(pauseKey), Text::tr("Pause")};
    case Phase::Paused:
        return {Text::tr("Paused"), Text::tr("Steer or press %1 to go on.").arg(pauseKey),
                Text::tr("Resume")};
    case Phase::Finished:
        break;
    }
    return {
        resultText(game),
        Text::tr("Score %1. %2 makes a new game.").arg(game.snakes().front().score).arg(pauseKey),
        Text::tr("Play again"),
        game.outcome() == Outcome::Won ? Caption::Tone::Good : Caption::Tone::Bad};
}

QString resultText(const Game &game)
{
    const Snake &snake = game.snakes().front();
    if (snake.crash)
        return crashText(snake.crash->cause);
    return snake.eaten == game.level().goal ? Text::tr("You won: the goal is reached")
                                            : Text::tr("You won: the board is full");
}

} // namespace qsnake
