#include "core/board/trap_rooms.h"

namespace qsnake {
namespace {

/// A fair cell in a depth-first search. Those below it follow it, `size` in all with itself.
struct SearchNode
{
    Cell cell;
    int parent = -1;
    int earliest = 0; ///< The first node that is next to it, or to any below it.
    int size = 1;
    int neighbours = 0;

    /// Whether every way from here to the root leads through the parent.
    bool isCutOff() const { return parent >= 0 && earliest >= parent; }
};

std::vector<SearchNode> searchFrom(Cell root, const Terrain &terrain, const Grid<Reach> &reach)
{
    Grid<int> indices(terrain.size(), -1);
    std::vector<SearchNode> nodes;
    std::vector<std::pair<Cell, int>> pending{{root, -1}};
    while (!pending.empty()) {
        const auto [cell, parent] = pending.back();
        pending.pop_back();
        if (indices[cell] >= 0)
            continue;
        const int index = indices[cell] = static_cast<int>(nodes.size());
        SearchNode &node = nodes.emplace_back(SearchNode{cell, parent, index});
        for (const Cell next : terrain.neighbours(cell)) {
            if (reach[next] != Reach::Fair)
                continue;
            ++node.neighbours;
            if (indices[next] >= 0)
                node.earliest = std::min(node.earliest, indices[next]);
            else
                pending.emplace_back(next, index);
        }
    }
    for (std::size_t index = nodes.size() - 1; index > 0; --index) {
        SearchNode &parent = nodes[nodes[index].parent];
        parent.size += nodes[index].size;
        parent.earliest = std::min(parent.earliest, nodes[index].earliest);
    }
    return nodes;
}

} // namespace

std::vector<std::vector<Cell>> findTrapRooms(const Terrain &terrain, const Grid<Reach> &reach,
                                             Cell anyFairCell, int length)
{
    // Of two sides of a door, the smaller is the room, so the search has to begin on the other.
    std::vector<SearchNode> nodes = searchFrom(anyFairCell, terrain, reach);
    const auto major = std::find_if(nodes.rbegin(), nodes.rend(), [&nodes](const SearchNode &node) {
        return node.isCutOff() && node.parent > 0 && 2 * node.size > std::ssize(nodes);
    });
    if (major != nodes.rend())
        nodes = searchFrom(major->cell, terrain, reach);

    // A passage that leads only into a trap is part of it.
    std::vector<bool> isTrap(nodes.size());
    for (std::size_t index = nodes.size() - 1; index > 0; --index) {
        const SearchNode &node = nodes[index];
        isTrap[index] = node.isCutOff() && 2 * node.size <= std::ssize(nodes)
                        && (node.size + 1 < length
                            || (node.neighbours == 2 && node.size > 1 && isTrap[index + 1]));
    }
    std::vector<std::vector<Cell>> rooms;
    for (std::size_t index = 0; index < nodes.size();) {
        const std::size_t end = index + (isTrap[index] ? nodes[index].size : 0);
        if (end == index) {
            ++index;
            continue;
        }
        std::vector<Cell> &room = rooms.emplace_back();
        for (; index < end; ++index)
            room.push_back(nodes[index].cell);
    }
    return rooms;
}

} // namespace qsnake
