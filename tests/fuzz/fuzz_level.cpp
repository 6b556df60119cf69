#include "core/formats/pack_text.h"
#include "tests/fuzz/checks.h"

using namespace qsnake;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes = fuzzedBytes(data, size);
    const LevelPack pack = readPack(bytes, QStringLiteral("Fuzzed"));
    for (const PackLevel &level : pack.levels)
        exerciseLevel(level.read(1));
    if (const Result<QByteArray> saved = writePack(pack)) {
        const LevelPack again = readPack(*saved, {});
        require(again.size() == pack.size(), "a saved pack keeps its levels");
        require(again.notes == pack.notes, "a saved pack keeps its notes");
    }
    exerciseLevel(readLevel(bytes, QStringLiteral("Fuzzed")));
    return 0;
}
