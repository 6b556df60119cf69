#pragma once

#include "core/board/gravity_scene.h"

#include <string_view>

namespace qsnake {

/// How the scenes of one gravity level are packed into a few bytes each.
///
/// A body is its first place, or 0 if it is off the board. A snake adds its length and the
/// direction of each link. Then each food and key has a bit.
class GravityPacking
{
public:
    /// Of the snakes among themselves, and of the crates of each shape.
    enum class Order : std::uint8_t {
        ByNumber,
        ByPlace, ///< Scenes in which such bodies have only changed roles get the same bytes.
    };

    explicit GravityPacking(const GravityScene &scene);

    std::size_t bufferSize() const { return m_bufferSize; }
    /// Gives the part of the buffer that it has filled.
    std::string_view pack(const GravityScene &scene, Order order, char *buffer) const;
    void unpack(std::string_view bytes, GravityScene &scene) const;

private:
    int m_placeBits;
    int m_lengthBits;
    std::vector<std::vector<int>> m_cratesByShape;
    std::size_t m_bufferSize = 0;
};

} // namespace qsnake
