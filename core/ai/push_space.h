#pragma once

#include "core/ai/crate_bound.h"
#include "core/ai/floor_plan.h"
#include "core/ai/puzzle_search.h"

namespace qsnake::ai {

/// A puzzle like Sokoban, push by push. Where a walk changes nothing but the head's cell, only the
/// shortest walk to each push matters, so the positions in between need not be kept.
///
/// The rules for pieces judge every step and make every push. On a symmetric board, a position and
/// its mirror images count as one.
class PushSpace : public PuzzleSpace
{
public:
    /// Whether the snake is a lone head for good, with only crates and plates around, and has yet
    /// to cover them all.
    static bool suits(const Game &game);

    explicit PushSpace(const Game &game);

    Position start() override { return m_start; }
    void expand(std::string_view position, Explorer &explorer) override;
    std::vector<Move> movesThrough(std::span<const std::string_view> path) override;

private:
    using Spot = FloorPlan::Spot;
    using Spots = QVarLengthArray<Spot, 32>;

    /// The last step of the shortest walk to a spot.
    struct Arrival
    {
        int steps = -1; ///< Of the whole walk, or −1 if there is none.
        Spot from = 0;
        Direction direction = Direction::Up;
    };

    /// A push that has been made, as the board shows until it is taken back.
    struct Push
    {
        Spot from;
        Direction direction;
        Spot head; ///< After it.
        int moves; ///< With the walk before it.
    };

    /// Makes each push from there in turn, for as long as `afterPush` returns true.
    template <typename AfterPush>
    void tryPushes(std::string_view from, AfterPush afterPush);
    template <typename AfterPush>
    bool tryPush(Spot from, Direction direction, AfterPush afterPush);
    Spot layOut(std::string_view position);
    Spots crateSpots() const;
    std::string_view pack(Spot head, const Spots &crates);
    std::string_view packLeastImage(const Push &push);

    Board m_board; ///< Without the snake. Its changed cells are those of the crates.
    CrateBound m_bound;
    FloorPlan m_floor;
    int m_spotBits;
    std::vector<char> m_packed;
    Position m_start{std::string_view()};

    Spots m_crates; ///< Of the position that is laid out.
    std::vector<std::uint8_t> m_hasCrate;
    std::vector<Arrival> m_arrivals;
    std::vector<Spot> m_reached;
    Events m_events;
};

} // namespace qsnake::ai
