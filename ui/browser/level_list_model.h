#pragma once

#include "core/model/profile.h"
#include "ui/board/theme.h"
#include "ui/browser/shelf.h"

#include <QAbstractListModel>
#include <QCache>
#include <QImage>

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

/// The levels on some shelves. Listing them reads none: the LevelIndex does that in the background.
/// A thumbnail is drawn when a view first asks for it.
class LevelListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { EntryRole = Qt::UserRole, PathRole };

    static constexpr QSize thumbnailSize{160, 120};

    explicit LevelListModel(Profile &profile, QObject *parent = nullptr);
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
    using Stamp = LevelIndex::Stamp;
    using Thumbnail = std::pair<QImage, LevelSummary>;

    static Stamp stampOf(const LevelEntry &entry);
    void lookUpRecord(LevelEntry &entry) const;
    void drawInBackground(const LevelEntry &entry);
    void setSummary(const QString &path, const LevelSummary &summary);
    void announceAllChanged();

    Profile &m_profile;
    QList<LevelEntry> m_entries;
    QHash<QString, int> m_rows;
    QHash<QString, Stamp> m_stamps;
    Theme m_theme;
    qreal m_pixelRatio = 1;

    QCache<QString, QImage> m_thumbnails;
    int m_lastRequest = 0;
    Worker m_painters;
    std::unordered_map<QString, JobWatcher<Thumbnail>> m_thumbnailJobs;
};

} // namespace qsnake
