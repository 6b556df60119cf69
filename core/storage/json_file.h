#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>

namespace qsnake {

/// Sentences for the player about what could not be read or kept. None of it stops play.
using Notices = QStringList;

/// A versioned JSON file of the program's own, which running copies share. A damaged one is
/// renamed. One that is from a newer version, too large or unreadable is never written.
struct JsonFile
{
    QString path;
    QString format;  ///< The value of its "format" key.
    int version = 1; ///< The one that is written. Earlier ones are read too.
    /// Checks the keys other than "format" and "version". A file that fails is damaged.
    std::function<bool(const QJsonObject &)> isValid;

    /// Empty if there is nothing usable.
    QJsonObject read(Notices &notices) const;

    /// Reads, changes and saves it while holding a lock. Returns whether the change was saved.
    bool update(const std::function<void(QJsonObject &)> &change, Notices &notices) const;
};

/// Renames a damaged file to a free name beside it. Returns whether its old name is free now.
bool renameDamaged(const QString &path, Notices &notices);

/// The notice for a file that is neither read nor written. `cause` is a whole sentence.
QString leftAloneText(const QString &path, const QString &cause);

} // namespace qsnake
