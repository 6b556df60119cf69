#include "core/formats/picture_import.h"
#include "core/formats/snakefall_import.h"
#include "core/formats/text_grid.h"
#include "core/storage/level_library.h"
#include "tests/fuzz/checks.h"

#include <QStringList>

#include <cstdio>
#include <map>

using namespace qsnake;

namespace {

/// Tells at the end of a run whether it got into each importer.
struct ImportTally
{
    ~ImportTally()
    {
        std::fprintf(stderr,
                     "Playable imports: Snakefall %d, nSnake %d, Nibbles %d, Sokoban %d, "
                     "drawings %d, pictures %d\n",
                     playable[LevelFormat::Snakefall], playable[LevelFormat::Nsnake],
                     playable[LevelFormat::Nibbles], playable[LevelFormat::Sokoban],
                     playable[LevelFormat::Drawing], playable[LevelFormat::Picture]);
    }

    std::map<LevelFormat, int> playable;
};

/// Few mutations leave a text at exactly 92×66 letters, so what follows a line "nibbles" is cut or
/// filled to that size.
QByteArray withNibblesSize(const QByteArray &bytes)
{
    if (!bytes.startsWith("nibbles\n"))
        return bytes;
    QStringList rows = QString::fromUtf8(bytes).split(u'\n').sliced(1);
    rows.resize(66);
    for (QString &row : rows)
        row = row.leftJustified(92, u'.', true);
    return rows.join(u'\n').toUtf8();
}

// Qt decodes real pictures. This stands in for it, with a format of "picture", a byte each for the
// width and the height, and then a byte for each pixel.
constexpr QByteArrayView pictureMark = "picture";

std::optional<QSize> measureStandIn(const QByteArray &bytes)
{
    const QByteArray sides = bytes.mid(pictureMark.size(), 2);
    if (!bytes.startsWith(pictureMark) || sides.size() < 2)
        return std::nullopt;
    return QSize(1 + static_cast<uchar>(sides[0]), 1 + static_cast<uchar>(sides[1]));
}

Result<Grid<std::uint32_t>> pixelsOfStandIn(const QByteArray &bytes, QSize size)
{
    const QByteArray values = bytes.mid(pictureMark.size() + 2);
    if (values.isEmpty())
        return Error{"It has no pixels."};
    Grid<std::uint32_t> pixels(size);
    for (qsizetype index = 0; const Cell cell : pixels.cells())
        pixels[cell] = static_cast<uchar>(values[index++ % values.size()]) * 0x01fe01U & 0xffffffU;
    return pixels;
}

/// Takes from the top of `bytes` the lines that stand for the options of `qsnake convert`.
ImportChoices takeChoices(QByteArray &bytes)
{
    ImportChoices choices;
    while (bytes.startsWith("--") && bytes.contains('\n')) {
        const QString line = QString::fromUtf8(bytes.left(bytes.indexOf('\n')));
        bytes.remove(0, bytes.indexOf('\n') + 1);
        const QString value = line.section(u' ', 1);
        if (line.startsWith(u"--wall"))
            choices.walls = symbolsNamedBy(value);
        else if (line.startsWith(u"--start"))
            choices.start = symbolNamedBy(value);
        else
            choices.size = {value.section(u'x', 0, 0).toInt(), value.section(u'x', 1).toInt()};
    }
    return choices;
}

void exercisePaste(const QByteArray &bytes, const ImportChoices &choices)
{
    if (const Result<LevelImport> pasted = LevelImport::ofText(QString::fromUtf8(bytes), choices)) {
        require(pasted->isPack || readLevel(pasted->bytes, {}).level,
                "a pasted level is kept in a file that opens");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static ImportTally tally;
    installPictureDecoder({measureStandIn, pixelsOfStandIn});
    QByteArray bytes = fuzzedBytes(data, size);
    const ImportChoices choices = takeChoices(bytes);
    const LevelReading reading =
        readLevel(withNibblesSize(bytes), QStringLiteral("Fuzzed"), choices);
    if (reading.isPlayable())
        ++tally.playable[reading.format];
    exerciseLevel(reading);
    if (reading.isPlayable() && hasLinkedReplay(*reading.level)) {
        if (Result<RecordedGame> replay = playLinkedReplay(*reading.level))
            exerciseGame(std::move(*replay));
    }
    for (const PackLevel &level : readPack(bytes, {}).levels)
        exerciseLevel(level.read(1));
    exercisePaste(bytes, choices);
    return 0;
}
