#include "tests/fuzz/checks.h"

using namespace qsnake;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    exerciseLevel(readLevel(fuzzedBytes(data, size), QStringLiteral("Fuzzed")));
    return 0;
}
