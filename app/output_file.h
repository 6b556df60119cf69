#pragma once

#include "app/console.h"
#include "core/result.h"

#include <QCommandLineOption>

namespace qsnake {

/// Where `convert`, `pack` or `generate` writes: a file, or standard output for "-".
struct Output
{
    QString path;
    QStringList inputs; ///< The files that the new bytes hold in full, which may be replaced.
    bool isForced = false;

    static QCommandLineOption forceOption();

    bool isStandardOutput() const { return path == u"-"; }
    /// Whether writing these bytes would change a file that has something in it.
    bool wouldReplace(const QByteArray &bytes) const;
    /// Refuses to replace a file that is no input, unless forced. `advice` ends that message.
    ExitStatus write(const QByteArray &bytes, const QString &advice) const;
    /// What would keep write() from saving new bytes, so that a long job need not begin.
    [[nodiscard]] std::optional<Error> refusalInAdvance(const QString &advice) const;
};

/// For `--record`, which replaces nothing but an older replay.
[[nodiscard]] std::optional<Error> checkReplayTarget(const QString &path);

} // namespace qsnake
