#include "ui/browser/level_list_model.h"

#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/text.h"
#include "ui/board/thumbnail.h"
#include "ui/common/game_words.h"

#include <QFileInfo>

namespace qsnake {
namespace {

constexpr int keptThumbnails = 400; // more than the largest screen shows

QList<LevelEntry> listLevels(const QList<Shelf> &shelves, LevelIndex &index)
{
    QList<LevelEntry> entries;
    for (const Shelf &shelf : shelves) {
        if (shelf.pack) {
            LevelIndex::Summaries summaries = index.summariesIn(shelf.pack->path);
            summaries.resize(shelf.pack->levels.size()); // the file may have changed since
            for (int number = 1; number <= shelf.pack->size(); ++number)
                entries.append(
                    {shelf.pack->pathOf(number), shelf, number, {}, summaries[number - 1]});
        } else {
            for (int number = 1; const QString &path : levelsIn(shelf.id))
                entries.append({path, shelf, number++, {}, index.summaryOf(path)});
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

LevelListModel::LevelListModel(Profile &profile, QObject *parent)
    : QAbstractListModel(parent)
    , m_profile(profile)
    , m_thumbnails(keptThumbnails)
    , m_painters(std::clamp(QThread::idealThreadCount() - 1, 1, 4))
{
    connect(&profile.levels(), &LevelIndex::levelRead, this, &LevelListModel::setSummary);
}

LevelListModel::~LevelListModel()
{
    m_profile.levels().stopReadingSingleLevels();
}

void LevelListModel::refresh(const QList<Shelf> &shelves)
{
    QList<LevelEntry> entries = listLevels(shelves, m_profile.levels());
    QHash<QString, int> rows;
    const QHash<QString, Stamp> oldStamps = std::exchange(m_stamps, {});
    for (int row = 0; LevelEntry & entry : entries) {
        const Stamp stamp = stampOf(entry);
        rows.insert(entry.path, row++);
        m_stamps.insert(entry.path, stamp);
        if (!m_rows.contains(entry.path) || oldStamps[entry.path] != stamp) {
            m_thumbnails.remove(entry.path);
            m_thumbnailJobs.erase(entry.path);
        } else if (!entry.summary) { // it may have come with the thumbnail
            entry.summary = entryAt(m_rows[entry.path]).summary;
        }
        lookUpRecord(entry);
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
    m_thumbnailJobs.clear();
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
    return LevelIndex::stampOf(entry.path);
}

void LevelListModel::lookUpRecord(LevelEntry &entry) const
{
    if (entry.summary)
        entry.record = m_profile.progress().current().recordOf(entry.summary->key);
}

/// The job brings a summary too, so that a card on screen need not wait for its turn in the index.
void LevelListModel::drawInBackground(const LevelEntry &entry)
{
    JobWatcher<Thumbnail> &job = m_thumbnailJobs[entry.path];
    if (job.isRunning())
        return;

    const auto draw = [entry, theme = m_theme, ratio = m_pixelRatio](QPromise<Thumbnail> &promise) {
        const LevelReading reading = entry.read();
        QImage image;
        if (reading.level) {
            image = renderThumbnail(*reading.level, theme, thumbnailSize * ratio);
            image.setDevicePixelRatio(ratio);
        }
        promise.addResult(Thumbnail{image, summarizeLevel(reading)});
    };
    // The latest request goes first: it is what the user is looking at.
    job.watch(m_painters.run<Thumbnail>(draw, ++m_lastRequest),
              [this, path = entry.path](const Thumbnail &drawn) {
                  m_thumbnails.insert(path, new QImage(drawn.first));
                  setSummary(path, drawn.second);
              });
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
