#include "core/formats/picture_import.h"

#include "core/text.h"

namespace qsnake {
namespace {

PictureDecoder &installedDecoder()
{
    static PictureDecoder decoder;
    return decoder;
}

QString pixelsText(QSize size)
{
    return u"%1×%2"_s.arg(size.width()).arg(size.height());
}

} // namespace

void installPictureDecoder(PictureDecoder decoder)
{
    installedDecoder() = decoder;
}

std::optional<LevelReading> importPicture(const QByteArray &bytes, const ImportChoices &choices)
{
    const PictureDecoder &decoder = installedDecoder();
    const std::optional<QSize> pixels = decoder.measure ? decoder.measure(bytes) : std::nullopt;
    if (!pixels)
        return std::nullopt;

    LevelReading reading{.format = LevelFormat::Picture};
    const auto refuse = [&reading](ProblemCode code, const QString &message) {
        reading.problems.push_back({code, message});
        return reading;
    };
    if (bytes.size() > limits::maxPictureBytes
        || std::max(pixels->width(), pixels->height()) > limits::maxPictureSide) {
        return refuse(ProblemCode::TooLarge,
                      Text::tr("This picture of %1 pixels is too large. The limits are %L2 pixels "
                               "a side, and 16 MiB.")
                          .arg(pixelsText(*pixels))
                          .arg(limits::maxPictureSide));
    }
    reading.pictureSize = pixels;
    const QSize size = choices.size.value_or(*pixels);
    if (!limits::allowsSize(size)) {
        return refuse(ProblemCode::BadSize,
                      Text::tr("This picture has %1 pixels, but a board is from %2×%2 to %3×%3. "
                               "Give a size with “qsnake convert --size WxH”, or open it in the "
                               "editor.")
                          .arg(pixelsText(*pixels))
                          .arg(limits::minSide)
                          .arg(limits::maxSide));
    }
    const Result<Grid<std::uint8_t>> lightness = decoder.lightness(bytes, size);
    if (!lightness) {
        reading.pictureSize.reset();
        return refuse(ProblemCode::NotALevel,
                      Text::tr("This picture is damaged: %1").arg(lightness.error().message));
    }

    reading.level = Level{.map = Grid<Tile>(size)};
    for (const Cell cell : lightness->cells())
        reading.level->map[cell] =
            (*lightness)[cell] < choices.threshold ? Tile::Wall : Tile::Floor;
    reading.problems.push_back(
        {ProblemCode::ImportChange,
         Text::tr("Read as a picture. Dark became wall, and light or transparent became floor.")});
    return reading;
}

} // namespace qsnake
