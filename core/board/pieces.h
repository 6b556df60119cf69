#pragma once

#include "core/board/cell.h"
#include "core/keywords.h"

#include <span>

namespace qsnake {

/// Each has a row in pieces.cpp, and one in ui/board/piece_art.cpp.
enum class PieceKind : std::uint8_t { Key, Door, Plate, Crate, Exit };

template <>
struct Keywords<PieceKind>
{
    static constexpr auto words = std::array{"key", "door", "plate", "crate", "exit"};
};
inline constexpr int pieceKindCount = Keywords<PieceKind>::words.size();

/// What ties a door to its keys and plates.
enum class Colour : std::uint8_t { Red, Green, Blue, Yellow };
inline constexpr std::array allColours{Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow};

template <>
struct Keywords<Colour>
{
    static constexpr auto words = std::array{"red", "green", "blue", "yellow"};
};

struct Piece
{
    Cell cell;
    PieceKind kind = PieceKind::Crate;
    Colour colour = Colour::Red; ///< Always red for a kind that has none.
    /// Crates with the same number, other than 0, are the cells of one wide crate.
    int group = 0;

    friend bool operator==(const Piece &, const Piece &) = default;
};

/// How a piece lies in its cell.
enum class Layer : std::uint8_t {
    Floor, ///< It is set into the floor, so a start or a loose piece may stand on it.
    Fixed, ///< It stays where it is, and a level gives it the cell to itself.
    Loose, ///< A head pushes it.
};

struct PieceInfo
{
    PieceKind kind;
    int since; ///< The version of the rules, and of the level format, that brought it.
    Layer layer;
    bool hasColour = false;
    bool needsFirmGround = false;
    bool blocksPushes = false; ///< No loose piece can be pushed into its cell.
    bool blocksFood = false;   ///< New food never appears where the way leads through it.
    bool worksWithGravity = false;
    const char *nameText;
    const char *helpText;

    QString name() const;
    QString help() const;
};

std::span<const PieceInfo> allPieces();
const PieceInfo &infoOf(PieceKind kind);

QString colourName(Colour colour);

} // namespace qsnake
