#pragma once

#include "core/formats/level_reader.h"
#include "core/result.h"

namespace qsnake {

namespace limits {
inline constexpr qint64 maxPictureBytes = 16 << 20;
inline constexpr int maxPictureSide = 6'000;
} // namespace limits

/// A pixel that is less light than this is wall, unless the user chooses otherwise.
inline constexpr int middleGrey = 128;

/// Decoding a picture takes Qt Gui, which `core` does not link, so the program lends it this.
struct PictureDecoder
{
    /// From the header alone. Nothing if the bytes are no picture.
    std::optional<QSize> (*measure)(const QByteArray &bytes) = nullptr;
    /// Each as 0xRRGGBB, laid over white, after scaling to `size`.
    Result<Grid<std::uint32_t>> (*pixels)(const QByteArray &bytes, QSize size) = nullptr;
};

/// Call it once, before any level is read. Without one, no file is a picture.
void installPictureDecoder(PictureDecoder decoder);

/// Reads a picture, without checking the level. Gives nothing if the bytes are no picture.
std::optional<LevelReading> importPicture(const QByteArray &bytes, const ImportChoices &choices);

} // namespace qsnake
