#pragma once

#include "core/ai/rival.h"

namespace qsnake::ai {

/// Thinks as a normal rival does, but now and then turns one move late: more often at speed, and
/// when one turn follows another. In the open that costs nothing, and by a wall the game.
class FalliblePlayer : public Driver
{
public:
    FalliblePlayer(const Game &game, int snake, Random random);

    Direction choose(const Game &game) override;

private:
    int m_snake;
    Random m_random;
    Rival m_mind;
    int m_straightMoves = 0;
    bool m_wasLate = false;
};

} // namespace qsnake::ai
