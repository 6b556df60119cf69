#pragma once

#include "app/console.h"

#include <QStringList>

#include <optional>

namespace qsnake {

/// Writes the levels of these levels and packs to `target`, or with "-" to standard output. It
/// reports their problems, and writes nothing if one has an error. A lone pack keeps its words.
ExitStatus packFiles(const QString &target, const QStringList &sources,
                     const std::optional<QString> &name = {});

} // namespace qsnake
