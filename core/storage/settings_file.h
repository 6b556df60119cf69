#pragma once

#include "core/result.h"

#include <QVariantMap>

#include <optional>

namespace qsnake {

/// The INI file behind the settings and the windows' memories, with keys such as "rules/interval".
/// A value is whatever stood in the file, so whoever reads one validates it.
class SettingsFile
{
public:
    explicit SettingsFile(QString path);

    /// Why the file could not be read at the start. It is then never written.
    const std::optional<Error> &readError() const { return m_readError; }

    QVariant value(const QString &key) const { return m_values.value(key); }

    /// The value as one string. QSettings splits a typed value at its commas, and this joins it.
    QString text(const QString &key) const { return value(key).toStringList().join(u", "); }

    /// Changes these keys and keeps every other, also those that another running copy wrote.
    /// After an error the changes still hold for this run, and the next store() tries them again.
    [[nodiscard]] std::optional<Error> store(const QVariantMap &changes);

private:
    QString m_path;
    std::optional<Error> m_readError;
    QVariantMap m_values;
    QVariantMap m_unsaved;
};

} // namespace qsnake
