#pragma once

#include "core/board/terrain.h"

#include <span>

namespace qsnake {

/// What a cell is worth to the snakes that play.
enum class Reach : std::uint8_t {
    NotFloor,
    Sealed,  ///< No start leads here.
    DeadEnd, ///< A snake could get in, but not out again.
    Fair,    ///< New food may appear here, and a full board covers it.
};

/// Sorts every cell, in time linear in the board. Starts that are not on floor are ignored.
Grid<Reach> mapReach(const Terrain &terrain, std::span<const Start> starts);

/// Finds the dead ends among the fair cells, as if all other cells were walls.
void markDeadEnds(const Terrain &terrain, Grid<Reach> &reach);

/// The cells of one kind, in reading order.
std::vector<Cell> cellsWith(const Grid<Reach> &reach, Reach kind);

/// `seed` and the floor connected to it that is not yet `seen`, nearest first. Marks it as seen.
std::vector<Cell> floodFloor(const Terrain &terrain, Cell seed, Grid<bool> &seen);

/// For each cell, the fewest moves from the nearest of `cells`, or else `unreached`.
Grid<int> stepsFrom(std::vector<Cell> cells, const Terrain &terrain, int unreached);

/// The fair cells of each colour, where every move leads from one colour to the other.
struct ChessColours
{
    std::vector<Cell> more;
    std::vector<Cell> fewer;

    /// A snake takes the colours by turns, so it cannot cover many more of one than of the other.
    bool forbidFilling() const { return more.size() > fewer.size() + 1; }
};

/// None where an odd wrap or a portal joins two cells of one colour.
std::optional<ChessColours> chessColoursOf(const Terrain &terrain, const Grid<Reach> &reach,
                                           Cell anyFairCell);

} // namespace qsnake
