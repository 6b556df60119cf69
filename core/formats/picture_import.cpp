#include "core/formats/picture_import.h"

#include "core/formats/symbol_grid.h"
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

/// From 0 to 255, with the weights of qGray().
int lightnessOf(std::uint32_t rgb)
{
    return static_cast<int>((11 * (rgb >> 16) + 16 * (rgb >> 8 & 0xff) + 5 * (rgb & 0xff)) / 32);
}

/// Three to eight colours that are not all grey each stand for something, such as an apple, which
/// their darkness does not tell. Gives nothing for any other picture.
std::optional<SymbolGrid> gridOfFlatColours(const Grid<std::uint32_t> &pixels)
{
    constexpr qsizetype fewestColours = 3;
    constexpr qsizetype mostColours = 8;
    SymbolGrid grid{.cells = Grid<int>(pixels.size())};
    bool isAllGrey = true;
    for (const Cell cell : pixels.cells()) {
        const std::uint32_t rgb = pixels[cell];
        grid.set(cell, QString::number(rgb, 16).rightJustified(6, u'0'));
        if (grid.symbols.size() > mostColours)
            return std::nullopt;
        isAllGrey = isAllGrey && rgb == (rgb & 0xff) * 0x010101;
    }
    return grid.symbols.size() < fewestColours || isAllGrey ? std::nullopt : std::optional(grid);
}

QString colourNamedBy(const QString &text)
{
    return text.trimmed().toLower().remove(u'#');
}

LevelReading readByColour(const SymbolGrid &grid, const ImportChoices &choices)
{
    std::optional<QStringList> walls;
    if (choices.walls) {
        walls = choices.walls->join(u',').split(u',', Qt::SkipEmptyParts);
        std::ranges::transform(*walls, walls->begin(), colourNamedBy);
    }
    LevelReading reading = readSymbolGrid(grid, LevelFormat::Picture, walls,
                                          colourNamedBy(choices.start.value_or(QString())));
    if (reading.level)
        reading.problems.push_back(symbolsWarning(reading));
    return reading;
}

LevelReading readByDarkness(const Grid<std::uint32_t> &pixels, int threshold, bool inverted)
{
    Level level{.map = Grid<Tile>(pixels.size())};
    for (const Cell cell : pixels.cells())
        level.map[cell] =
            (lightnessOf(pixels[cell]) < threshold) != inverted ? Tile::Wall : Tile::Floor;
    return {
        .level = std::move(level),
        .problems =
            {{ProblemCode::ImportChange,
              inverted ? Text::tr(
                  "Read as a picture. Light or transparent became wall, and dark became floor.")
                       : Text::tr("Read as a picture. Dark became wall, and light or transparent "
                                  "became floor.")}},
        .format = LevelFormat::Picture};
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
    const Result<Grid<std::uint32_t>> colours = decoder.pixels(bytes, size);
    if (!colours) {
        reading.pictureSize.reset();
        return refuse(ProblemCode::NotALevel,
                      Text::tr("This picture is damaged: %1").arg(colours.error().message));
    }

    const std::optional<SymbolGrid> flat =
        size == *pixels && !choices.threshold ? gridOfFlatColours(*colours) : std::nullopt;
    reading =
        flat ? readByColour(*flat, choices)
             : readByDarkness(*colours, choices.threshold.value_or(middleGrey), choices.inverted);
    reading.pictureSize = pixels;
    return reading;
}

} // namespace qsnake
