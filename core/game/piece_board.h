#pragma once

#include "core/board/terrain.h"
#include "core/game/occupancy.h"
#include "core/game/snake.h"

#include <bitset>

namespace qsnake {

using Colours = std::bitset<allColours.size()>;

/// A level's pieces and ground as they stand in a game, and what they do to a move.
class PieceBoard
{
public:
    struct Spot
    {
        Tile tile = Tile::Floor;
        std::optional<PieceKind> fixture; ///< Any piece but a crate.
        Colour colour = Colour::Red;
        bool hasCrate = false;

        void add(const Piece &piece);
        friend bool operator==(const Spot &, const Spot &) = default;
        bool isPlain() const { return tile == Tile::Floor && !fixture && !hasCrate; }
    };

    /// What never changes.
    struct Layout
    {
        std::array<std::vector<Cell>, allColours.size()> doors;
        std::array<std::vector<Cell>, allColours.size()> plates;
        std::vector<Piece> keys;
        std::vector<Cell> exits;
        std::vector<Cell> fragile;
        int plateCount = 0;
    };

    explicit PieceBoard(const Level &level);

    const Spot &operator[](Cell cell) const { return m_spots[cell]; }
    const Layout &layout() const { return *m_layout; }
    const std::vector<Cell> &crates() const { return m_crates; }
    int cratesOnPlates() const { return m_cratesOnPlates; }
    /// It grows with each change.
    std::uint64_t revision() const { return m_revision; }

    /// Those of the level that are still there, and then the crates.
    std::vector<Piece> remainingOf(const Level &level) const;
    std::vector<Cell> holes() const;

    /// The colours whose plates hold doors open.
    Colours heldOpen(const Occupancy &occupancy) const;
    bool isShutDoor(Cell cell, const Occupancy &occupancy) const;

    /// The arrow, hole or door that stops a head on this step.
    std::optional<CrashCause> hazardOf(Cell from, Direction direction, Cell to,
                                       const Occupancy &occupancy) const;

    /// Where a push takes this crate, if no other snake moves.
    std::optional<Cell> pushTarget(Cell crate, Direction direction, const Terrain &terrain,
                                   const Occupancy &occupancy) const;

    /// Whether a head could make this step, were it not for snakes in the cell that it enters.
    bool allows(Cell from, Direction direction, Cell to, const Terrain &terrain,
                const Occupancy &occupancy) const;

    void addCrate(Cell cell);
    void removeCrate(Cell cell);
    void removeCrates();
    void setTile(Cell cell, Tile tile);
    void takeKey(Cell cell);
    /// Puts back every key and door.
    void lockAll();

private:
    bool platesAreHeld(Colour colour, const Occupancy &occupancy) const;

    std::shared_ptr<const Layout> m_layout;
    Grid<Spot> m_spots;
    std::vector<Cell> m_crates;
    int m_cratesOnPlates = 0;
    std::uint64_t m_revision = 0;
};

} // namespace qsnake
