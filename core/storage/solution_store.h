#pragma once

#include "core/result.h"
#include "core/storage/user_folders.h"

#include <QHash>

namespace qsnake {

/// The solutions that a designer intends, as movesText(). They are kept apart from the levels, so
/// that no way of sharing a level can give one away. A level is known by its text, wherever its
/// file is and whichever pack holds it.
class SolutionStore
{
public:
    explicit SolutionStore(const UserFolders &folders);

    /// Empty if there is none.
    QString solutionOf(const QByteArray &levelText) const;
    /// Empty `moves` remove it. It touches the disk only if something changes.
    [[nodiscard]] std::optional<Error> keep(const QByteArray &levelText, const QString &moves);

private:
    QString pathOf(const QByteArray &levelText) const;

    QString m_folder;
    mutable QHash<QString, QString> m_known; ///< By path.
};

} // namespace qsnake
