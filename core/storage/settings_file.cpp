#include "core/storage/settings_file.h"

#include "core/storage/files.h"
#include "core/storage/json_file.h"
#include "core/text.h"

#include <QFile>
#include <QSet>
#include <QSettings>
#include <QTemporaryDir>

namespace qsnake {
namespace {

constexpr qint64 maxSettingsBytes = 1 << 20;

QVariantMap readIni(const QString &path)
{
    QVariantMap values;
    retryWhileBusy([&] {
        const QSettings ini(path, QSettings::IniFormat);
        for (const QString &key : ini.allKeys())
            values.insert(key.toLower(), ini.value(key));
        return ini.status() != QSettings::AccessError;
    });
    return values;
}

struct StoredSettings
{
    QVariantMap values;
    std::optional<Error> error; ///< Why the file must not be written.
};

/// QSettings reads a file of any size, waits for ever on a pipe, and takes any bytes for UTF-8.
StoredSettings readStored(const QString &path)
{
    if (!QFile::exists(path))
        return {};
    const Result<QByteArray> bytes = readOrdinaryFile(path, maxSettingsBytes);
    if (!bytes)
        return {.error = Error{leftAloneText(path, bytes.error().message)}};
    if (bytes->size() > maxSettingsBytes)
        return {.error = Error{leftAloneText(path, Text::tr("It is larger than 1 MiB."))}};

    StoredSettings stored{readIni(path)};
    if (!bytes->isValidUtf8() || bytes->contains('\0')) {
        // Its other lines still count.
        QSet<QString> garbled;
        for (const QByteArray &line : bytes->split('\n')) {
            if (!line.isValidUtf8())
                garbled.insert(QString::fromLatin1(line).section(u'=', 0, 0).trimmed().toLower());
        }
        stored.values.removeIf([&garbled](QVariantMap::iterator entry) {
            return garbled.contains(entry.key().section(u'/', -1));
        });
        stored.error =
            Error{leftAloneText(path, Text::tr("It is not UTF-8 text. Save it as UTF-8."))};
    }
    return stored;
}

/// On a full disk, Qt 6.4's QSettings cuts its file short and reports success. So it writes a
/// scratch file, which has to read back whole. The test aFullDiskKeepsTheOldSettings() needs this.
std::optional<QByteArray> iniText(const QVariantMap &values)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return std::nullopt;

    const QString written = scratch.filePath(u"written.conf"_s);
    QSettings ini(written, QSettings::IniFormat);
    for (const auto &[key, value] : values.asKeyValueRange())
        ini.setValue(key, value);
    ini.sync();

    // Read under a new name, since QSettings would answer from its cache for the old one.
    const QString proof = scratch.filePath(u"proof.conf"_s);
    if (!retryWhileBusy([&] { return QFile::rename(written, proof); })
        || readIni(proof).keys() != values.keys())
        return std::nullopt;
    const Result<QByteArray> bytes = readFile(proof, maxSettingsBytes);
    return bytes && bytes->endsWith('\n') ? std::optional(*bytes) : std::nullopt;
}

} // namespace

SettingsFile::SettingsFile(QString path)
    : m_path(std::move(path))
{
    StoredSettings stored = readStored(m_path);
    m_values = std::move(stored.values);
    m_readError = std::move(stored.error);
}

std::optional<Error> SettingsFile::store(const QVariantMap &changes)
{
    m_values.insert(changes);
    m_unsaved.insert(changes);

    auto [merged, refusal] = readStored(m_path);
    if (refusal)
        return refusal;
    merged.insert(m_unsaved);
    const std::optional<QByteArray> text = iniText(merged);
    if (!text)
        return saveError(m_path, Text::tr("The folder for temporary files is full or read-only"));
    std::optional<Error> error = saveFileWithFolder(m_path, *text);
    if (!error)
        m_unsaved.clear();
    return error;
}

} // namespace qsnake
