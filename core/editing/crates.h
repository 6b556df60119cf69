#pragma once

#include "core/editing/materials.h"

namespace qsnake {

// Under gravity a crate may have several cells. Edits work on those one by one, and may leave the
// crates' numbers untidy. A Canvas tidies them.

/// Whether a stroke of this material is one crate, rather than a crate a cell.
bool drawsWideCrate(const Material &material, const Level &level);

/// Makes `cells` part of the crate on `from`, or of a new one if there is none. Each mirror image
/// is a crate of its own, unless it meets the stroke.
Result<Level> withCrateDrawn(Level level, const Cells &cells, Cell from, Symmetry symmetry);

/// All the cells of the crate on this one. There are none if there is no crate.
Cells cellsOfCrateAt(const Level &level, Cell cell);

/// No crate of the level has a higher number.
int highestCrateGroup(const Level &level);

} // namespace qsnake
