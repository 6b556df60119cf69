#include "core/ai/play_out.h"

#include "core/ai/crew.h"

namespace qsnake {

bool playOut(Game &game, const Players &players, const Onlooker &onlooker)
{
    const std::optional<Script> &script = players.script;
    Crew crew;
    if (!script)
        crew.seat(0, makeAutopilot(game, 0));
    crew.addRivals(game, players.rivals);
    const auto press = [&](int snake, Direction direction) {
        if (game.press(snake, direction))
            onlooker.noteTaken({game.time(), snake, direction});
    };

    const Snake &first = game.snakes().front();
    Patience patience;
    while (!game.isOver()
           && (script ? first.tries() < std::ssize(*script) : !patience.hasRunOut(game))) {
        if (!onlooker.goesOn(game))
            return false;
        const int move = first.tries();
        if (const std::optional<Direction> scripted = script ? (*script)[move] : std::nullopt)
            press(0, *scripted);
        while (!game.isOver() && first.tries() == move) {
            crew.steer(game, press);
            game.advance();
        }
    }
    return true;
}

} // namespace qsnake
