#include "core/ai/fallible_player.h"

namespace qsnake::ai {

FalliblePlayer::FalliblePlayer(const Game &game, int snake, Random random)
    : m_snake(snake)
    , m_random(random)
    , m_mind(game, snake, Strength::Normal, m_random.next())
{
}

Direction FalliblePlayer::choose(const Game &game)
{
    // A turn is late with the odds of this time to that of a move.
    constexpr int lapseMs = 6;
    constexpr int lapseInHasteMs = 14;

    const Snake &snake = game.snakes()[m_snake];
    const Direction wanted = m_mind.choose(game);
    const bool mayBeLate = !std::exchange(m_wasLate, false) && snake.moves > 0 && !snake.holding;
    if (wanted != snake.heading && mayBeLate) {
        const auto moveMs = static_cast<int>((snake.due - snake.lastMove).count());
        m_wasLate =
            m_random.below(std::max(moveMs, 1)) < (m_straightMoves == 0 ? lapseInHasteMs : lapseMs);
    }
    const Direction taken = m_wasLate ? snake.heading : wanted;
    m_straightMoves = taken == snake.heading ? m_straightMoves + 1 : 0;
    return taken;
}

} // namespace qsnake::ai
