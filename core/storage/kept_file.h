#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>

namespace qsnake {

/// Sentences for the player about what could not be read or kept. None of it stops play.
using Notices = QStringList;

/// A versioned JSON file of the program's own, which running copies share. A damaged one is set
/// aside, and one that is from a newer version, too large or unreadable is left alone.
struct KeptFile
{
    QString path;
    QString format;  ///< The value of its "format" key.
    int version = 1; ///< The one that is written. Earlier ones are read too.
    /// Whether the rest of the content is as this version writes it.
    std::function<bool(const QJsonObject &)> isSound;

    /// Empty if there is nothing usable.
    QJsonObject read(Notices &notices) const;

    /// Reads, changes and saves it while holding a lock. Returns whether the change was saved.
    bool update(const std::function<void(QJsonObject &)> &change, Notices &notices) const;
};

/// Renames a damaged file to a free name beside it. Returns whether its old name is free now.
bool setAside(const QString &path, Notices &notices);

QString leftAloneText(const QString &path, const QString &cause);

} // namespace qsnake
