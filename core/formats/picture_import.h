#pragma once

#include "core/formats/level_reader.h"
#include "core/result.h"

namespace qsnake {

namespace limits {
inline constexpr qint64 maxPictureBytes = 16 << 20;
inline constexpr int maxPictureSide = 6'000;
} // namespace limits

/// Decoding a picture takes Qt Gui, which `core` does not link, so the program lends it this.
struct PictureDecoder
{
    /// From the header alone. Nothing if the bytes are no picture.
    std::optional<QSize> (*measure)(const QByteArray &bytes) = nullptr;
    /// From 0 for black to 255 for white or transparent, scaled to `size`.
    Result<Grid<std::uint8_t>> (*lightness)(const QByteArray &bytes, QSize size) = nullptr;
};

/// Call it once, before any level is read. Without one, no file is a picture.
void installPictureDecoder(PictureDecoder decoder);

/// Reads a picture, unchecked: dark is wall. Gives nothing if the bytes are no picture.
std::optional<LevelReading> importPicture(const QByteArray &bytes, const ImportChoices &choices);

} // namespace qsnake
