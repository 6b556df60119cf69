#include "core/game/ranking.h"

namespace qsnake {

GameResult GameResult::of(const Game &game)
{
    const Snake &snake = game.snakes().front();
    GameResult result{snake.score, snake.body.length(), game.time(), snake.moves, game.splits()};
    if (game.gravity()) {
        for (const Snake &other : std::span(game.snakes()).subspan(1)) {
            result.score += other.score;
            result.length = std::max(result.length, other.body.length());
            result.moves += other.moves;
        }
    }
    return result;
}

std::optional<Crash> playersCrash(const Game &game)
{
    const auto dead = std::ranges::find_if_not(game.snakes(), &Snake::isAlive);
    return game.gravity() && dead != game.snakes().end() ? dead->crash
                                                         : game.snakes().front().crash;
}

bool isRanked(const Game &game)
{
    return ranksByTime(game.rules()) ? game.outcome() == Outcome::Won
                                     : game.snakes().front().score > 0;
}

std::optional<Millis> lastSplitGap(const Game &game, const GameResult &best)
{
    const std::size_t marks = game.splits().size();
    if (marks == 0 || marks > best.splits.size() || game.snakes().size() > 1)
        return std::nullopt;
    return game.splits().back() - best.splits[marks - 1];
}

bool beats(const GameResult &one, const GameResult &other, const Rules &rules)
{
    if (ranksByTime(rules))
        return std::pair(-one.time, one.score) > std::pair(-other.time, other.score);
    return std::pair(one.score, -one.time) > std::pair(other.score, -other.time);
}

} // namespace qsnake
