#pragma once

#include "core/board/cell.h"
#include "core/keywords.h"

#include <span>

namespace qsnake {

/// Each has a row in pieces.cpp, and one in ui/board/piece_art.cpp.
enum class PieceKind : std::uint8_t { Key, Door, Plate, Crate, Exit };
inline constexpr int pieceKindCount = 5;

template <>
struct Keywords<PieceKind>
{
    static constexpr std::array words{"key", "door", "plate", "crate", "exit"};
};

/// What ties a door to its keys and plates.
enum class Colour : std::uint8_t { Red, Green, Blue, Yellow };
inline constexpr std::array allColours{Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow};

template <>
struct Keywords<Colour>
{
    static constexpr std::array words{"red", "green", "blue", "yellow"};
};

struct Piece
{
    Cell cell;
    PieceKind kind = PieceKind::Crate;
    Colour colour = Colour::Red; ///< Always red for a kind that has none.

    friend bool operator==(const Piece &, const Piece &) = default;
};

struct PieceInfo
{
    PieceKind kind;
    bool hasColour = false;
    bool needsFirmGround = false;
    const char *nameText;
    const char *helpText;

    QString name() const;
    QString help() const;
};

std::span<const PieceInfo> allPieces();
const PieceInfo &infoOf(PieceKind kind);

QString colourName(Colour colour);

} // namespace qsnake
