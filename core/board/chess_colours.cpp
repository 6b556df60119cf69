#include "core/board/chess_colours.h"

namespace qsnake {

std::optional<ChessColours> chessColoursOf(const Terrain &terrain, const Grid<Reach> &reach,
                                           Cell anyFairCell)
{
    ChessColours cells;
    Grid<int> colour(terrain.size());
    colour[anyFairCell] = 1;
    std::vector<Cell> pending{anyFairCell};
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        (colour[cell] > 0 ? cells.more : cells.fewer).push_back(cell);
        for (const Cell next : terrain.neighbours(cell)) {
            if (colour[next] == colour[cell])
                return std::nullopt;
            if (colour[next] == 0 && reach[next] == Reach::Fair) {
                colour[next] = -colour[cell];
                pending.push_back(next);
            }
        }
    }
    if (cells.more.size() < cells.fewer.size())
        cells.more.swap(cells.fewer);
    return cells;
}

} // namespace qsnake
