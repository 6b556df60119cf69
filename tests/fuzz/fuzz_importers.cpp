#include "core/formats/snakefall_import.h"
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
                     "drawings %d\n",
                     playable[LevelFormat::Snakefall], playable[LevelFormat::Nsnake],
                     playable[LevelFormat::Nibbles], playable[LevelFormat::Sokoban],
                     playable[LevelFormat::Drawing]);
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

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static ImportTally tally;
    const LevelReading reading =
        readLevel(withNibblesSize(fuzzedBytes(data, size)), QStringLiteral("Fuzzed"));
    if (reading.isPlayable())
        ++tally.playable[reading.format];
    exerciseLevel(reading);
    if (reading.isPlayable() && hasLinkedReplay(*reading.level)) {
        if (Result<RecordedGame> replay = playLinkedReplay(*reading.level))
            exerciseGame(std::move(*replay));
    }
    for (const PackLevel &level : readPack(fuzzedBytes(data, size), {}).levels)
        exerciseLevel(level.read(1));
    return 0;
}
