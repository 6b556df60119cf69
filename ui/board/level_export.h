#pragma once

#include "core/result.h"
#include "ui/board/theme.h"

namespace qsnake {

/// Saves a picture of the whole level as a PNG file.
[[nodiscard]] std::optional<Error> savePicture(const QString &path, const Level &level,
                                               const Theme &theme);

} // namespace qsnake
