#pragma once

#include "core/ai/crate_bound.h"
#include "core/ai/puzzle_search.h"

namespace qsnake::ai {

/// Any flat puzzle, move by move. It knows no rule, and has a Game judge and make each move.
class StepSpace : public PuzzleSpace
{
public:
    StepSpace(Game game, bool prunes);

    Position start() override { return m_start; }
    void expand(std::string_view position, Explorer &explorer) override;
    std::vector<Move> movesThrough(std::span<const std::string_view> path) override;

private:
    std::optional<int> leastLeft();

    Game m_game;
    Position m_start;
    std::optional<CrateBound> m_bound;
    Events m_events;
};

} // namespace qsnake::ai
