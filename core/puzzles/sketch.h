#pragma once

#include "core/board/level.h"

#include <QRect>
#include <QVarLengthArray>

namespace qsnake::puzzles {

enum class Role : std::uint8_t {
    Snake,
    Food,
    Reverse,
    Shrink,
    Crate,
    Plate,
    Key,
    Door,
    Portal, ///< One end of the pair.
    Fragile,
    Arrow,
    Exit,
};

/// Anything in a sketch that the generator moves about.
struct Prop
{
    Role role = Role::Food;
    Cell cell;
    Direction way = Direction::Right;
    int length = 1; ///< The rest of a snake or a wide crate lies straight behind `cell`.

    QVarLengthArray<Cell, 8> cells() const;
    bool isBody() const { return role == Role::Snake || role == Role::Crate; }

    friend bool operator==(const Prop &, const Prop &) = default;
};

/// A puzzle in the making.
struct Sketch
{
    bool gravity = false;
    Grid<Tile> land; ///< Floor, walls and spikes.
    std::vector<Prop> props;

    /// Off the board counts as a wall, except in the sky and at the sides of a view from the side.
    bool isWall(Cell cell) const;
    bool isOpen(Cell cell) const { return land.contains(cell) && land[cell] == Tile::Floor; }
    bool has(Role role) const;

    friend bool operator==(const Sketch &, const Sketch &) = default;
};

/// With its rules, but no words. Where there is no exit, any plates are the goal.
Level levelOf(const Sketch &sketch);

/// Whether its level is free of errors and warnings, and has no cell that is shut away.
bool isSound(const Sketch &sketch);

/// How little it looks like a place, by its corners, nooks, floating rocks and the like.
int clutterOf(const Sketch &sketch);

/// Without the rows and columns at its edges in which nothing can happen.
Sketch trimmed(const Sketch &sketch);

} // namespace qsnake::puzzles
