#pragma once

#include "core/result.h"

#include <optional>

namespace qsnake {

enum class FileKind : std::uint8_t { Level, Pack, Replay, Picture };

/// Refuses a target that holds another kind of file, that is `source` under another name, or whose
/// name cannot be written as it was given.
[[nodiscard]] std::optional<Error> checkOutputFile(const QString &target, FileKind kind,
                                                   const QString &source);

} // namespace qsnake
