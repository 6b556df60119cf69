#pragma once

#include "core/board/ground.h"
#include "core/board/pieces.h"
#include "core/rules/foods.h"

namespace qsnake {

/// All that a cell holds, apart from snakes: its ground, a fixture, a loose piece and food.
/// It is one number, so a Position stores it without knowing its parts.
class Contents
{
public:
    Contents() = default;
    explicit Contents(std::uint32_t bits)
        : m_bits(bits)
    {
    }
    std::uint32_t bits() const { return m_bits; }

    Tile tile() const { return static_cast<Tile>(get(Part::Tile)); }
    /// The piece that is not loose, if there is one.
    std::optional<PieceKind> fixture() const { return getOptional<PieceKind>(Part::Fixture); }
    /// The fixture's colour.
    Colour colour() const { return static_cast<Colour>(get(Part::Colour)); }
    std::optional<PieceKind> loosePiece() const { return getOptional<PieceKind>(Part::Loose); }
    std::optional<FoodKind> food() const { return getOptional<FoodKind>(Part::Food); }

    bool hasPiece() const { return fixture() || loosePiece(); }
    /// Food may lie on it.
    bool isPlainFloor() const { return tile() == Tile::Floor && !hasPiece(); }
    /// Whether its fixture or its loose piece has this trait.
    bool hasPieceThat(bool PieceInfo::*trait) const
    {
        return (fixture() && infoOf(*fixture()).*trait)
               || (loosePiece() && infoOf(*loosePiece()).*trait);
    }

    bool hasSameGroundAndFood(Contents other) const
    {
        const Contents difference(m_bits ^ other.m_bits);
        return difference.get(Part::Tile) == 0 && difference.get(Part::Food) == 0;
    }

    Contents withTile(Tile tile) const { return with(Part::Tile, static_cast<int>(tile)); }
    Contents withFood(FoodKind kind) const { return with(Part::Food, static_cast<int>(kind) + 1); }
    Contents withPiece(PieceKind kind, Colour colour = Colour::Red) const
    {
        const int value = static_cast<int>(kind) + 1;
        return infoOf(kind).layer == Layer::Loose
                   ? with(Part::Loose, value)
                   : with(Part::Fixture, value).with(Part::Colour, static_cast<int>(colour));
    }
    Contents withoutFood() const { return with(Part::Food, 0); }
    Contents withoutFixture() const { return with(Part::Fixture, 0).with(Part::Colour, 0); }
    Contents withoutLoosePiece() const { return with(Part::Loose, 0); }

    friend bool operator==(Contents, Contents) = default;

private:
    /// Those that change most often come first, since a Position is shorter for small numbers.
    enum class Part : std::uint8_t { Tile, Loose, Food, Fixture, Colour };
    static constexpr int bitsPerPart = 4;
    static constexpr std::uint32_t partMask = (1U << bitsPerPart) - 1;
    static_assert(tileCount <= partMask && pieceKindCount < partMask && foodKindCount < partMask);

    static int shiftOf(Part part) { return static_cast<int>(part) * bitsPerPart; }
    std::uint32_t get(Part part) const { return m_bits >> shiftOf(part) & partMask; }
    /// Such a part is 0 for nothing, or else the kind plus one.
    template <typename Kind>
    std::optional<Kind> getOptional(Part part) const
    {
        return get(part) == 0 ? std::nullopt : std::optional(static_cast<Kind>(get(part) - 1));
    }
    Contents with(Part part, std::uint32_t value) const
    {
        return Contents((m_bits & ~(partMask << shiftOf(part))) | value << shiftOf(part));
    }

    std::uint32_t m_bits = 0;
};

} // namespace qsnake
