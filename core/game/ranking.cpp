#include "core/game/ranking.h"

namespace qsnake {

GameResult GameResult::of(const Game &game)
{
    const Snake &snake = game.snakes().front();
    return {snake.score, snake.body.length(), game.time(), snake.moves, game.splits()};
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
