#pragma once

#include "core/ai/crate_bound.h"
#include "core/ai/puzzle_search.h"

namespace qsnake::ai {

/// A puzzle like Sokoban, push by push. Where a walk changes nothing but the head's cell, only the
/// shortest walk to each push matters, so the positions in between need not be kept.
///
/// The rules for pieces judge every step and make every push.
class PushSpace : public PuzzleSpace
{
public:
    /// Whether the snake is a lone head for good, among crates and plates that it has yet to match.
    static bool suits(const Game &game);

    explicit PushSpace(const Game &game);

    Position start() override { return m_start; }
    void expand(std::string_view position, const Visitor &visit) override;
    std::vector<Move> movesThrough(std::span<const std::string_view> path) override;
    std::size_t effortOfExpanding() const override { return 8 * m_floor.size(); }

private:
    /// The index of a cell in m_floor.
    using Spot = int;
    static constexpr Spot noSpot = -1;

    /// The last step of the shortest walk to a spot.
    struct Arrival
    {
        int steps = -1; ///< Of the whole walk, or −1 if there is none.
        Spot from = noSpot;
        Direction direction = Direction::Up;
    };

    /// Makes each push from there in turn, for as long as `afterPush` returns true.
    template <typename AfterPush>
    void tryPushes(std::string_view from, AfterPush afterPush);
    template <typename AfterPush>
    bool tryPush(Spot from, Direction direction, AfterPush afterPush);
    Spot layOut(std::string_view position);
    std::string_view pack(Spot head, std::span<const Cell> crates);

    Board m_board; ///< Without the snake.
    CrateBound m_bound;
    std::vector<Cell> m_floor; ///< In reading order.
    Grid<Spot> m_spots;
    std::vector<std::array<Spot, 4>>
        m_steps; ///< Where the rules lead a head, if no crate is there.
    int m_spotBits = 0;
    std::vector<char> m_packed;
    Position m_start{std::string_view()};

    std::vector<Cell> m_crates; ///< In reading order, as they lie on m_board between pushes.
    std::vector<Cell> m_pushedCrates;
    std::vector<std::uint8_t> m_hasCrate;
    std::vector<Arrival> m_arrivals;
    std::vector<Spot> m_reached;
    Events m_events;
};

} // namespace qsnake::ai
