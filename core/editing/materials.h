#pragma once

#include "core/editing/symmetry.h"
#include "core/result.h"

#include <variant>

namespace qsnake {

/// A piece without its place.
struct PieceSort
{
    PieceKind kind;
    Colour colour = Colour::Red; ///< Always red for a kind that has none.

    friend bool operator==(PieceSort, PieceSort) = default;
};

/// These take a gesture of their own, so no shape can be made of them.
enum class Marker : std::uint8_t { Start, Portal };

/// What the editor's palette offers.
using Material = std::variant<Tile, FoodKind, PieceSort, Marker>;

/// The materials that one key steps through.
enum class Family : std::uint8_t { Wall, Ground, Food, Piece, Start, Portal };

Family familyOf(const Material &material);

/// Every row of the tables that a level can hold, family by family, with pieces in that colour.
std::vector<Material> allMaterials(Colour colour);
/// The same with each piece in every colour that it can have.
std::vector<Material> allMaterials();

/// Unchanged if it has no colour.
Material inColour(Material material, Colour colour);

/// False for what the level's rules forbid, or leave nothing of its own to do, as speed food in a
/// puzzle.
bool suits(const Material &material, const Level &level);

/// "Wall", "Arrow ↑", "Key (Red)".
QString nameOf(const Material &material);
/// "Wall", "Arrow", "Key".
QString shortNameOf(const Material &material);
/// What it does in play. It may be empty.
QString helpOf(const Material &material, bool gravity = false);

/// Lays it on `cells` and their mirror images. A marker changes nothing.
Result<Level> withMaterial(Level level, const Cells &cells, const Material &material,
                           Symmetry symmetry = Symmetry::None);

/// The cells of `area` that have it, even under something else. None has a marker.
Cells cellsWith(const Level &level, const Cells &area, const Material &material);

/// Swaps one material for another in `area`. A cell stays as it is where the new one would take the
/// place of some other thing.
Result<Level> withReplaced(Level level, const Cells &area, const Material &from,
                           const Material &to);

} // namespace qsnake
