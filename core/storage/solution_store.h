#pragma once

#include "core/result.h"
#include "core/storage/user_folders.h"

#include <QHash>

namespace qsnake {

/// The solutions that a designer intends, as movesText(). They are kept apart from the levels, so
/// that no way of sharing a level can give one away. A level is known by its text, wherever its
/// file is and whichever pack holds it. Failing that, it is known by its levelKey(), which outlasts
/// a new name or comment. Levels that play alike share that key, so it cannot serve alone: one
/// would replace the other's solution.
class SolutionStore
{
public:
    explicit SolutionStore(const UserFolders &folders);

    /// By the text alone. Empty if there is none.
    QString solutionOf(const QByteArray &levelText) const;
    /// By the text, or else by the key.
    QString recall(const QByteArray &levelText) const;

    // Empty `moves` remove it. These touch the disk only if something changes.
    [[nodiscard]] std::optional<Error> keep(const QByteArray &levelText, const QString &moves);
    [[nodiscard]] std::optional<Error> keepByKey(const QByteArray &levelText, const QString &moves);

private:
    QString keyOf(const QByteArray &levelText) const;
    QString read(const QString &name) const;
    std::optional<Error> write(const QString &name, const QString &moves);

    QString m_folder;
    mutable QHash<QString, QString> m_keys;  ///< By the hash of a text.
    mutable QHash<QString, QString> m_known; ///< By the name of a file.
};

} // namespace qsnake
