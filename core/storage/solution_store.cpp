#include "core/storage/solution_store.h"

#include "core/board/level.h"
#include "core/storage/files.h"
#include "core/text.h"

#include <QCryptographicHash>

namespace qsnake {

SolutionStore::SolutionStore(const UserFolders &folders)
    : m_folder(folders.dataFolder + "/solutions/"_L1)
{
}

QString SolutionStore::solutionOf(const QByteArray &levelText) const
{
    const QString path = pathOf(levelText);
    if (!m_known.contains(path)) {
        const Result<QByteArray> bytes = readOrdinaryFile(path, limits::maxLevelBytes);
        m_known.insert(path, bytes ? QString::fromUtf8(*bytes).trimmed() : QString());
    }
    return m_known.value(path);
}

std::optional<Error> SolutionStore::keep(const QByteArray &levelText, const QString &moves)
{
    if (solutionOf(levelText) == moves)
        return std::nullopt;
    const QString path = pathOf(levelText);
    if (moves.isEmpty())
        removeFile(path);
    else if (std::optional<Error> error = saveFileWithFolder(path, moves.toUtf8() + '\n'))
        return error;
    m_known.insert(path, moves);
    return std::nullopt;
}

QString SolutionStore::pathOf(const QByteArray &levelText) const
{
    // A pack parts its levels with empty lines.
    const QByteArray hash =
        QCryptographicHash::hash(levelText.trimmed(), QCryptographicHash::Sha256);
    return m_folder + QLatin1StringView(hash.toHex()) + ".txt"_L1;
}

} // namespace qsnake
