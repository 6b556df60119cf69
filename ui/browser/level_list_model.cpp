#include "ui/browser/level_list_model.h"

#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/text.h"
#include "ui/common/game_words.h"

#include <QFileInfo>

namespace qsnake {
namespace {

constexpr int keptThumbnails = 400; // more than the largest screen shows

QList<LevelEntry> listLevels(const QList<Shelf> &shelves)
{
    QList<LevelEntry> entries;
    for (const Shelf &shelf : shelves) {
        if (shelf.pack) {
            for (int number = 1; number <= shelf.pack->size(); ++number)
                entries.append({shelf.pack->pathOf(number), shelf, number});
        } else {
            for (int number = 1; const QString &path : levelsIn(shelf.id))
                entries.append({path, shelf, number++});
        }
    }
    return entries;
}

QString spokenState(const LevelEntry &entry)
{
    if (entry.summary && entry.summary->isBroken())
        return LevelListModel::tr("%1, broken").arg(entry.title());
    if (const int stars = entry.record ? entry.record->stars(entry.summary->par) : 0; stars > 0)
        return LevelListModel::tr("%1, %n star(s)", nullptr, stars).arg(entry.title());
    return entry.record ? LevelListModel::tr("%1, won").arg(entry.title()) : entry.title();
}

} // namespace

LevelReading LevelEntry::read() const
{
    return shelf.pack ? shelf.pack->read(number) : loadLevel(path);
}

QString LevelEntry::title() const
{
    if (summary && !summary->name.isEmpty())
        return summary->name;
    return shelf.pack ? LevelListModel::tr("Level %1").arg(number) : QFileInfo(path).fileName();
}

LevelListModel::LevelListModel(Catalogue &catalogue, QObject *parent)
    : QAbstractListModel(parent)
    , m_catalogue(catalogue)
    , m_thumbnails(keptThumbnails)
{
    m_workers.setMaxThreadCount(std::clamp(QThread::idealThreadCount() - 1, 1, 4));
}

LevelListModel::~LevelListModel()
{
    m_workers.clear();
    m_workers.waitForDone();
}

void LevelListModel::refresh(const QList<Shelf> &shelves)
{
    QList<LevelEntry> entries = listLevels(shelves);
    QHash<QString, int> rows;
    const QHash<QString, Stamp> oldStamps = std::exchange(m_stamps, {});
    for (int row = 0; LevelEntry & entry : entries) {
        const Stamp stamp = stampOf(entry);
        rows.insert(entry.path, row++);
        m_stamps.insert(entry.path, stamp);
        if (m_rows.contains(entry.path) && oldStamps[entry.path] == stamp) {
            entry.summary = entryAt(m_rows[entry.path]).summary;
            lookUpRecord(entry);
        } else {
            m_thumbnails.remove(entry.path);
            m_awaitedThumbnails.remove(entry.path);
            readInBackground(entry);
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
        const_cast<LevelListModel *>(this)->drawInBackground(entry);
        return {};
    case EntryRole:
        return QVariant::fromValue(entry);
    case PathRole:
        return entry.path;
    default:
        return {};
    }
}

LevelListModel::Stamp LevelListModel::stampOf(const LevelEntry &entry)
{
    if (entry.shelf.pack) {
        const PackLevel &level = entry.shelf.pack->levels.at(entry.number - 1);
        return {
            {},
            static_cast<qint64>(qHashMulti(0, level.text, level.line, level.fault.has_value()))};
    }
    const QFileInfo file(entry.path);
    return {file.fileTime(QFile::FileMetadataChangeTime), file.size()};
}

void LevelListModel::lookUpRecord(LevelEntry &entry) const
{
    if (entry.summary)
        entry.record = m_catalogue.progress().recordOf(entry.summary->key);
}

void LevelListModel::readInBackground(const LevelEntry &entry)
{
    m_workers.start([this, entry, path = entry.path, stamp = m_stamps[entry.path]] {
        const LevelSummary summary = summarizeLevel(entry.read());
        QMetaObject::invokeMethod(this, [this, path, stamp, summary] {
            if (m_stamps.value(path) == stamp)
                setSummary(path, summary);
        });
    });
}

void LevelListModel::drawInBackground(const LevelEntry &entry)
{
    const QString path = entry.path;
    if (m_awaitedThumbnails.contains(path))
        return;

    const int request = m_awaitedThumbnails[path] = ++m_lastRequest;
    const auto draw = [this, entry, path, request, theme = m_theme, ratio = m_pixelRatio] {
        const LevelReading reading = entry.read();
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
        lookUpRecord(m_entries[level.row()]);
        emit dataChanged(level, level);
    }
}

void LevelListModel::announceAllChanged()
{
    if (!m_entries.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace qsnake
