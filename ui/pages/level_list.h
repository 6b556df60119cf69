#pragma once

#include "core/model/profile.h"

#include <QSortFilterProxyModel>

namespace qsnake {

/// A level, or a whole pack.
struct LevelEntry
{
    QString path;
    /// Where it is listed: the path of a folder, or of the pack that holds it. A built-in pack has
    /// none, since the maps are for those.
    QString shelf;
    SharedPack pack;
    int number = 0;     ///< Its place in that pack, from 1, or 0 for the pack itself.
    bool isOwn = false; ///< It is a file in the user's levels folder.
    std::optional<LevelSummary> summary; ///< Of a level, once it has been read.

    bool isPack() const { return pack && number == 0; }
    /// A pack that is only read where it lies, outside the user's levels.
    bool isGuestPack() const;
    bool isBroken() const;
    /// Of a level that has been read.
    bool hasGravity() const;
    /// Its name, or else its file's or its number.
    QString title() const;
    /// For a whole pack, its first level. It works on any thread.
    LevelReading read() const;
};

/// Every level and pack, in the roles of a CardList. Listing them reads no level: the LevelIndex
/// does that in the background.
class LevelList : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView classicsShelf{":/levels/classic"};
    static constexpr QLatin1StringView arenasShelf{":/levels/arenas"};

    explicit LevelList(Profile &profile, QObject *parent = nullptr);

    /// Lists them again. `guestPack` may lie anywhere, and is listed with the user's own.
    void refresh(const QString &guestPack);

    QModelIndex indexOf(const QString &path) const { return index(m_rows.value(path, -1)); }
    const LevelEntry &entryAt(int row) const { return m_entries.at(row); }
    std::optional<LevelRecord> recordOf(const LevelEntry &entry) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<LevelEntry> list(const QString &guestPack) const;
    int starsOf(const LevelEntry &entry) const;
    QString badgeOf(const LevelEntry &entry) const;
    void setSummary(const QString &path, const LevelSummary &summary);

    Profile &m_profile;
    QList<LevelEntry> m_entries;
    QHash<QString, int> m_rows;
};

/// Narrows that list down to one shelf, or to what the user has typed.
class LevelFilter : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit LevelFilter(LevelList &levels, QObject *parent = nullptr);

    /// With any `text`, all shelves are searched. Each of its words has to stand in a name, author
    /// or comment, or in the name of the file or pack. “Gravity” finds the levels that
    /// have it. Matches in the name come first.
    void narrow(const QString &shelf, const QString &text);

    const LevelEntry &entryAt(const QModelIndex &index) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    bool hasAllWords(const QString &text) const;
    int rankOf(int row) const;

    const LevelList &m_levels;
    QString m_shelf;
    QStringList m_words;
};

} // namespace qsnake
