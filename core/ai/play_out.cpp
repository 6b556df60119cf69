#include "core/ai/play_out.h"

#include "core/ai/solver.h"

namespace qsnake {
namespace {

/// Its limit is one of memory and not of time, so that every machine plays the same game.
std::optional<Script> solvedScript(const Game &game, const Observer &observer)
{
    if (whyNotSolvable(game.rules()))
        return std::nullopt;
    const Solution solution =
        solve(game, {64U << 20U, [&](qint64) { return observer.keepGoing(game); }});
    if (solution.result != Solution::Result::Solved)
        return std::nullopt;
    return Script(solution.moves.begin(), solution.moves.end());
}

} // namespace

Lineup autopilotFor(const Game &game, const Observer &observer)
{
    Lineup lineup{.script = solvedScript(game, observer)};
    if (!lineup.script && game.gravity()) {
        lineup.script.emplace();
    } else if (!lineup.script) {
        lineup.computers.setDriver(0, game.rules().turnBased ? makeRival(game, 0, Strength::Hard)
                                                             : makeAutopilot(game, 0));
    }
    return lineup;
}

bool playOut(Game &game, Lineup lineup, const Observer &observer)
{
    const auto press = [&](int snake, Direction direction) {
        if (game.press(snake, direction))
            observer.onPress({game.time(), snake, direction});
    };
    const std::optional<Script> &script = lineup.script;
    MoveBudget budget;
    for (int letter = 0; !game.isOver();) {
        // In a puzzle, a letter is used up even if it makes no move.
        const Snake &first = game.snakes().front();
        const bool isScripted = script && first.isInPlay();
        const bool wantsLetter = isScripted && (game.rules().turnBased || letter == first.tries());
        if (wantsLetter ? letter == std::ssize(*script) : !isScripted && budget.isSpent(game))
            break;
        if (!observer.keepGoing(game))
            return false;
        if (const std::optional<Move> move = wantsLetter ? (*script)[letter++] : std::nullopt)
            press(move->snake, move->direction);
        lineup.computers.steer(game, press);
        if (!script && game.nextDue() == Millis::max()) // the puzzle has refused the driver's move
            break;
        game.advance();
    }
    return true;
}

bool MoveBudget::isSpent(const Game &game)
{
    // With lives, the rivals play on after the first snake is out.
    const auto inPlay = std::ranges::find_if(game.snakes(), &Snake::isInPlay);
    const Snake &snake = game.rules().lives > 1 && !game.isOver() ? *inPlay : game.snakes().front();
    if (const std::pair state(&snake - game.snakes().data(), snake.eaten);
        std::exchange(m_snakeAndMeals, state) != state)
        m_lastMealMove = snake.tries();
    const QSize size = game.terrain().size();
    if (game.setup().timeLimit())
        return false;
    // A peaceful snake may shed what it eats for ever.
    const int most = std::max(progressOf(game, 0).needed, size.width() * size.height());
    if (game.rules().peaceful && snake.shed > most)
        return true;
    return snake.tries() - m_lastMealMove >= movesPerCell * size.width() * size.height();
}

} // namespace qsnake
