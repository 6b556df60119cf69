#pragma once

#include "ui/board/theme.h"
#include "ui/browser/level_summary.h"
#include "ui/browser/shelf.h"

#include <QAbstractListModel>
#include <QCache>
#include <QDateTime>
#include <QThreadPool>

namespace qsnake {

struct LevelEntry
{
    QString path;
    Shelf shelf;
    int number = 0;                      ///< Its place on its shelf, from 1.
    std::optional<LevelRecord> record;   ///< If it has been won.
    std::optional<LevelSummary> summary; ///< Missing until the file has been read.

    LevelReading read() const;

    /// The level's name, or else the file's or its number.
    QString title() const;
};

/// The levels on some shelves. Listing them reads none: a
/// background thread reads each one, and draws a thumbnail when a view first asks for it.
class LevelListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { EntryRole = Qt::UserRole, PathRole };

    static constexpr QSize thumbnailSize{160, 120};

    explicit LevelListModel(Catalogue &catalogue, QObject *parent = nullptr);
    ~LevelListModel() override;
    Q_DISABLE_COPY_MOVE(LevelListModel)

    /// Lists the levels again, and reads those that are new or have changed.
    void refresh(const QList<Shelf> &shelves);
    void setLook(const Theme &theme, qreal pixelRatio);

    QModelIndex indexOf(const QString &path) const;
    const LevelEntry &entryAt(int row) const { return m_entries.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    /// Tells one content of a file from another, without reading it.
    using Stamp = std::pair<QDateTime, qint64>;

    static Stamp stampOf(const LevelEntry &entry);
    void lookUpRecord(LevelEntry &entry) const;
    void readInBackground(const LevelEntry &entry);
    void drawInBackground(const LevelEntry &entry);
    void setSummary(const QString &path, const LevelSummary &summary);
    void announceAllChanged();

    Catalogue &m_catalogue;
    QList<LevelEntry> m_entries;
    QHash<QString, int> m_rows;
    QHash<QString, Stamp> m_stamps;
    Theme m_theme;
    qreal m_pixelRatio = 1;

    QCache<QString, QImage> m_thumbnails;
    QHash<QString, int> m_awaitedThumbnails; ///< The number of the request that counts.
    int m_lastRequest = 0;
    QThreadPool m_workers;
};

} // namespace qsnake
