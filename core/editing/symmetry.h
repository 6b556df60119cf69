#pragma once

#include "core/board/generator.h"
#include "core/editing/cell_transform.h"
#include "core/editing/shapes.h"

namespace qsnake {

enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, Both, HalfTurn, QuarterTurn };

/// The largest square of the board, within which a quarter turn works.
QRect turningSquareOf(QSize board);

/// The transforms that a symmetry applies, the identity first. Unless the board is square, a
/// quarter turn takes some cells off it.
std::vector<CellTransform> mirrorsOf(Symmetry symmetry, QSize board);

/// Those of `cells` that are on the board and their mirror images, each once, in the order given.
Cells withMirrorImages(const Cells &cells, QSize board, Symmetry symmetry);

/// generateLevel() with walls of that symmetry. Its own have that of a half-turn.
Level generateLevel(WallPattern pattern, QSize size, std::uint64_t seed, Symmetry symmetry);

// The given one first, and then each mirror image that is on the board and meets no other.
std::vector<Start> withMirrorImages(const Start &start, QSize board, Symmetry symmetry);
std::vector<Portal> withMirrorImages(const Portal &portal, QSize board, Symmetry symmetry);

} // namespace qsnake
