#include "core/ai/floor_plan.h"

#include "core/game/piece_rules.h"

#include <QRect>

namespace qsnake::ai {

FloorPlan::FloorPlan(const Board &board)
    : m_spots(board.terrain().size(), noSpot)
{
    for (const Cell cell : m_spots.cells()) {
        if (board.terrain().isFloor(cell)) {
            m_spots[cell] = static_cast<Spot>(m_cells.size());
            m_cells.push_back(cell);
        }
    }
    for (const Cell cell : m_cells) {
        std::ranges::transform(allDirections, m_steps.emplace_back().begin(), [&](Direction way) {
            const std::optional<Cell> next = passage(board, cell, way);
            return next ? m_spots[*next] : noSpot;
        });
    }
    for (const bool mirrors : {false, true}) {
        for (int turns = 0; turns < 4; ++turns) {
            if (std::optional<Symmetry> symmetry = symmetryFor(mirrors, turns, board))
                m_symmetries.push_back(std::move(*symmetry));
        }
    }
}

/// Mirrors the floor from left to right, if asked, and then gives it so many quarter turns. That is
/// a symmetry if every piece lands on its like, and every step on a step.
std::optional<FloorPlan::Symmetry> FloorPlan::symmetryFor(bool mirrors, int turns,
                                                          const Board &board) const
{
    QRect box;
    for (const Cell cell : m_cells)
        box |= QRect(cell.x, cell.y, 1, 1);
    if (turns % 2 == 1 && box.width() != box.height())
        return std::nullopt;

    Symmetry images;
    const Cell twiceMiddle{box.left() + box.right(), box.top() + box.bottom()};
    for (const Cell cell : m_cells) {
        Cell offset{2 * cell.x - twiceMiddle.x, 2 * cell.y - twiceMiddle.y}; // in half cells
        offset.x *= mirrors ? -1 : 1;
        for (int turn = 0; turn < turns; ++turn)
            offset = {-offset.y, offset.x};
        const Cell image{(offset.x + twiceMiddle.x) / 2, (offset.y + twiceMiddle.y) / 2};
        if (m_spots[image] == noSpot || board[image].fixture() != board[cell].fixture())
            return std::nullopt;
        images.push_back(m_spots[image]);
    }

    for (int way = 0; way < 4; ++way) {
        const int imageOfWay = ((mirrors ? 4 - way : way) + turns) % 4;
        for (std::size_t spot = 0; spot < size(); ++spot) {
            const Spot next = m_steps[spot][way];
            if (m_steps[images[spot]][imageOfWay] != (next == noSpot ? noSpot : images[next]))
                return std::nullopt;
        }
    }
    return images;
}

} // namespace qsnake::ai
