#include "core/storage/solution_store.h"

#include "core/formats/fingerprint.h"
#include "core/formats/snake_text.h"
#include "core/formats/text_lines.h"
#include "core/storage/files.h"
#include "core/text.h"

#include <QCryptographicHash>

namespace qsnake {
namespace {

constexpr auto solutionSuffix = ".txt"_L1;

QString hashOfText(const QByteArray &levelText)
{
    // A pack parts its levels with empty lines.
    return QString::fromLatin1(
        QCryptographicHash::hash(levelText.trimmed(), QCryptographicHash::Sha256).toHex());
}

} // namespace

SolutionStore::SolutionStore(const UserFolders &folders)
    : m_folder(folders.dataFolder + "/solutions/"_L1)
{
}

QString SolutionStore::solutionOf(const QByteArray &levelText) const
{
    return read(hashOfText(levelText));
}

QString SolutionStore::recall(const QByteArray &levelText) const
{
    const QString own = solutionOf(levelText);
    return own.isEmpty() ? read(keyOf(levelText)) : own;
}

std::optional<Error> SolutionStore::keep(const QByteArray &levelText, const QString &moves)
{
    return write(hashOfText(levelText), moves);
}

std::optional<Error> SolutionStore::keepByKey(const QByteArray &levelText, const QString &moves)
{
    return write(keyOf(levelText), moves);
}

/// A text that cannot be read has only its hash.
QString SolutionStore::keyOf(const QByteArray &levelText) const
{
    const QString hash = hashOfText(levelText);
    if (!m_keys.contains(hash)) {
        const DecodedText decoded = decodeText(levelText);
        const std::optional<LevelReading> reading = parseSnakeText(decoded.lines());
        m_keys.insert(hash, reading && reading->level ? levelKey(*reading->level) : hash);
    }
    return m_keys.value(hash);
}

QString SolutionStore::read(const QString &name) const
{
    if (!m_known.contains(name)) {
        const Result<QByteArray> bytes =
            readOrdinaryFile(m_folder + name + solutionSuffix, limits::maxLevelBytes);
        m_known.insert(name, bytes ? QString::fromUtf8(*bytes).trimmed() : QString());
    }
    return m_known.value(name);
}

std::optional<Error> SolutionStore::write(const QString &name, const QString &moves)
{
    if (read(name) == moves)
        return std::nullopt;
    const QString path = m_folder + name + solutionSuffix;
    if (moves.isEmpty())
        removeFile(path);
    else if (std::optional<Error> error = saveFileWithFolder(path, moves.toUtf8() + '\n'))
        return error;
    m_known.insert(name, moves);
    return std::nullopt;
}

} // namespace qsnake
