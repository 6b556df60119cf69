#include "core/board/trap_rooms.h"

#include <limits>

namespace qsnake {
namespace {

/// A fair cell in a depth-first search. Its descendants follow it in the list of nodes.
struct SearchNode
{
    Cell cell;
    int parent = -1;
    int earliest = 0; ///< Tarjan's low-link: the first node next to it or to any descendant.
    int depth = 0;
    int size = 1; ///< The number of its descendants, and itself.
    int neighbours = 0;
    int longestLoop = 0; ///< Among the loops that were found through it or beyond it.

    /// Whether every way from here to the root leads through the parent, which is then an
    /// articulation point.
    bool isCutOff() const { return parent >= 0 && earliest >= parent; }
    /// Of the two sides of an opening, the smaller is the room.
    bool beginsRoom(std::size_t nodeCount) const
    {
        return isCutOff() && 2 * static_cast<std::size_t>(size) <= nodeCount;
    }
};

/// `firstWay`, from 0 to 3, rotates the order in which a cell's neighbours are tried.
std::vector<SearchNode> searchFrom(Cell root, const Terrain &terrain, const Grid<Reach> &reach,
                                   int firstWay = 0)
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
        const int depth = parent < 0 ? 0 : nodes[parent].depth + 1;
        SearchNode &node = nodes.emplace_back(SearchNode{cell, parent, index, depth});
        const Neighbours sides = terrain.neighbours(cell);
        for (int way = 0; way < sides.count; ++way) {
            const Cell next = sides.cells[(firstWay + way) % sides.count];
            if (reach[next] != Reach::Fair)
                continue;
            ++node.neighbours;
            if (indices[next] < 0) {
                pending.emplace_back(next, index);
                continue;
            }
            // A neighbour that has been seen is an ancestor, so the step to it closes a loop.
            node.earliest = std::min(node.earliest, indices[next]);
            node.longestLoop = std::max(node.longestLoop, depth - nodes[indices[next]].depth + 1);
        }
    }
    for (std::size_t index = nodes.size() - 1; index > 0; --index) {
        SearchNode &parent = nodes[nodes[index].parent];
        parent.size += nodes[index].size;
        parent.earliest = std::min(parent.earliest, nodes[index].earliest);
        parent.longestLoop = std::max(parent.longestLoop, nodes[index].longestLoop);
    }
    return nodes;
}

/// A search whose root lies outside every room.
std::vector<SearchNode> searchFromOutside(Cell anyFairCell, const Terrain &terrain,
                                          const Grid<Reach> &reach)
{
    std::vector<SearchNode> nodes = searchFrom(anyFairCell, terrain, reach);
    // If most of the board is cut off from that cell, the cell is in a room. The deepest such
    // majority begins outside all rooms.
    const auto majority =
        std::find_if(nodes.rbegin(), nodes.rend(), [&nodes](const SearchNode &node) {
            return node.isCutOff() && node.parent > 0 && !node.beginsRoom(nodes.size());
        });
    return majority == nodes.rend() ? nodes : searchFrom(majority->cell, terrain, reach);
}

} // namespace

std::vector<std::vector<Cell>> findTrapRooms(const Terrain &terrain, const Grid<Reach> &reach,
                                             Cell anyFairCell, int length)
{
    const std::vector<SearchNode> nodes = searchFromOutside(anyFairCell, terrain, reach);

    // The opening counts as one more cell, and a passage that leads only into a trap is part of it.
    std::vector<bool> isTrap(nodes.size());
    for (std::size_t index = nodes.size() - 1; index > 0; --index) {
        const SearchNode &node = nodes[index];
        isTrap[index] = node.beginsRoom(nodes.size())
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

bool hasTrapRooms(const Level &level, const Rules &rules)
{
    const std::optional<int> meals = mealGoalOf(level, rules);
    if (rules.foods == 0 || rules.turnBased || rules.peaceful || (!meals && hasGoal(level, rules)))
        return false;
    const Terrain terrain(level);
    const Start &start = level.starts.front();
    const Grid<Reach> reach = mapReach(terrain, {&start, 1});
    const std::vector<Cell> fair = cellsWith(reach, Reach::Fair);
    if (std::ssize(fair) < limits::minFairCells)
        return false;

    // The last meal wins at once, wherever it lies.
    const int longest =
        meals ? start.length + (*meals - 1) * rules.growth : static_cast<int>(fair.size());
    const auto bearsFood = [&level](Cell cell) { return level.map[cell] == Tile::Floor; };
    return std::ranges::any_of(
        findTrapRooms(terrain, reach, fair.front(), longest),
        [&](const std::vector<Cell> &room) { return std::ranges::any_of(room, bearsFood); });
}

Grid<int> safeLengths(const Terrain &terrain, const Start &start)
{
    constexpr int anyLength = std::numeric_limits<int>::max();
    const Grid<Reach> reach = mapReach(terrain, {&start, 1});
    const Cell root =
        searchFromOutside(cellsWith(reach, Reach::Fair).front(), terrain, reach).front().cell;

    // A snake turns round on a loop, and gets a cell to spare so that it need not chase its tail.
    // Finding the longest loop is NP-hard, so this takes the best that four searches come across,
    // which errs on the safe side.
    Grid<int> lengths(terrain.size(), anyLength);
    for (int firstWay = 0; firstWay < std::ssize(allDirections); ++firstWay) {
        const std::vector<SearchNode> nodes = searchFrom(root, terrain, reach, firstWay);
        std::size_t roomEnd = 0;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const SearchNode &node = nodes[index];
            if (node.beginsRoom(nodes.size()))
                roomEnd = std::max(roomEnd, index + node.size);
            if (index < roomEnd)
                lengths[node.cell] =
                    std::max(firstWay > 0 ? lengths[node.cell] : 0, node.longestLoop - 1);
        }
    }
    return lengths;
}

} // namespace qsnake
