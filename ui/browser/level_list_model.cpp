#include "ui/browser/level_list_model.h"

#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/text.h"

#include <QFileInfo>

namespace qsnake {
namespace {

constexpr int keptThumbnails = 400; // more than the largest screen shows

QList<LevelEntry> listLevels(const UserFolders &folders, const Progress &progress)
{
    QList<LevelEntry> entries;
    const auto addShelf = [&](Shelf shelf, const QStringList &paths) {
        for (int number = 1; const QString &path : paths)
            entries.append({path, shelf, number++, progress.isWon(path)});
    };
    addShelf(Shelf::Campaign, campaignLevels());
    addShelf(Shelf::Classic, levelsIn(u":/levels/classic"_s));
    addShelf(Shelf::Own, levelsIn(folders.levelsFolder()));
    return entries;
}

QString spokenState(const LevelEntry &entry)
{
    if (entry.summary && entry.summary->isBroken())
        return LevelListModel::tr("%1, broken").arg(entry.title());
    return entry.isWon ? LevelListModel::tr("%1, won").arg(entry.title()) : entry.title();
}

} // namespace

QString LevelEntry::title() const
{
    return summary && !summary->name.isEmpty() ? summary->name : QFileInfo(path).fileName();
}

LevelListModel::LevelListModel(QObject *parent)
    : QAbstractListModel(parent)
    , m_thumbnails(keptThumbnails)
{
    m_workers.setMaxThreadCount(std::clamp(QThread::idealThreadCount() - 1, 1, 4));
}

LevelListModel::~LevelListModel()
{
    m_workers.clear();
    m_workers.waitForDone();
}

void LevelListModel::refresh(const UserFolders &folders, const Progress &progress)
{
    QList<LevelEntry> entries = listLevels(folders, progress);
    QHash<QString, int> rows;
    const QHash<QString, Stamp> oldStamps = std::exchange(m_stamps, {});
    for (int row = 0; LevelEntry & entry : entries) {
        const QFileInfo file(entry.path);
        const Stamp stamp(file.fileTime(QFile::FileMetadataChangeTime), file.size());
        rows.insert(entry.path, row++);
        m_stamps.insert(entry.path, stamp);
        if (m_rows.contains(entry.path) && oldStamps[entry.path] == stamp) {
            entry.summary = entryAt(m_rows[entry.path]).summary;
        } else {
            m_thumbnails.remove(entry.path);
            m_awaitedThumbnails.remove(entry.path);
            readInBackground(entry.path);
        }
    }

    if (rows == m_rows) {
        m_entries = std::move(entries);
        announceAllChanged();
        return;
    }
    beginResetModel();
    m_entries = std::move(entries);
    m_rows = std::move(rows);
    endResetModel();
}

void LevelListModel::setLook(const Theme &theme, qreal pixelRatio)
{
    if (theme.id == m_theme.id && qFuzzyCompare(pixelRatio, m_pixelRatio))
        return;
    m_theme = theme;
    m_pixelRatio = pixelRatio;
    m_thumbnails.clear();
    m_awaitedThumbnails.clear();
    announceAllChanged();
}

QModelIndex LevelListModel::indexOf(const QString &path) const
{
    return index(m_rows.value(path, -1));
}

int LevelListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant LevelListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const LevelEntry &entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return entry.title();
    case Qt::AccessibleTextRole:
        return spokenState(entry);
    case Qt::DecorationRole:
        if (const QImage *thumbnail = m_thumbnails.object(entry.path))
            return *thumbnail;
        // Only being asked tells the model which thumbnails are worth drawing.
        const_cast<LevelListModel *>(this)->drawInBackground(entry.path);
        return {};
    case EntryRole:
        return QVariant::fromValue(entry);
    case PathRole:
        return entry.path;
    default:
        return {};
    }
}

void LevelListModel::readInBackground(const QString &path)
{
    m_workers.start([this, path, stamp = m_stamps[path]] {
        const LevelSummary summary = summarizeLevel(loadLevel(path));
        QMetaObject::invokeMethod(this, [this, path, stamp, summary] {
            if (m_stamps.value(path) == stamp)
                setSummary(path, summary);
        });
    });
}

void LevelListModel::drawInBackground(const QString &path)
{
    if (m_awaitedThumbnails.contains(path))
        return;

    const int request = m_awaitedThumbnails[path] = ++m_lastRequest;
    const auto draw = [this, path, request, theme = m_theme, ratio = m_pixelRatio] {
        const LevelReading reading = loadLevel(path);
        const LevelSummary summary = summarizeLevel(reading);
        QImage image;
        if (reading.level) {
            image = renderThumbnail(*reading.level, theme, thumbnailSize * ratio);
            image.setDevicePixelRatio(ratio);
        }
        QMetaObject::invokeMethod(this, [this, path, request, image, summary] {
            if (m_awaitedThumbnails.value(path) != request)
                return;
            m_awaitedThumbnails.remove(path);
            m_thumbnails.insert(path, new QImage(image));
            setSummary(path, summary);
        });
    };
    // The latest request goes first: it is what the user is looking at.
    m_workers.start(draw, request);
}

void LevelListModel::setSummary(const QString &path, const LevelSummary &summary)
{
    if (const QModelIndex level = indexOf(path); level.isValid()) {
        m_entries[level.row()].summary = summary;
        emit dataChanged(level, level);
    }
}

void LevelListModel::announceAllChanged()
{
    if (!m_entries.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace qsnake
