#include "core/storage/drafts.h"

#include "core/formats/level_reader.h"
#include "core/formats/level_writer.h"
#include "core/formats/text_lines.h"
#include "core/storage/files.h"
#include "core/text.h"

#include <QDir>
#include <QDirIterator>
#include <QUuid>

namespace qsnake {
namespace {

// A draft is a level's or a pack's file below one comment line: "; draft FINGERPRINT PATH". A
// pack's line ends with the index of the level in view.
constexpr QByteArrayView draftMark = "; draft ";
constexpr qint64 maxDraftBytes = limits::maxPackBytes + limits::maxLevelBytes;

} // namespace

DraftFile::DraftFile(const UserFolders &folders)
    : DraftFile(folders.draftsFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128)
                + ".snake"_L1)
{
}

DraftFile::DraftFile(QString path)
    : m_path(std::move(path))
    , m_lock(std::make_unique<QLockFile>(m_path + ".lock"_L1))
{
    m_lock->setStaleLockTime(0); // only the end of its process frees a lock, never its age
}

std::optional<DraftFile> DraftFile::claimOrphan(const UserFolders &folders,
                                                const QStringList &passedOver)
{
    const QFileInfoList files =
        QDir(folders.draftsFolder()).entryInfoList({u"*.snake"_s}, QDir::Files, QDir::Time);
    for (const QFileInfo &file : files) {
        if (passedOver.contains(file.filePath()))
            continue;
        if (DraftFile draft(file.filePath()); draft.claimIfOrphaned())
            return draft;
    }
    return std::nullopt;
}

QDateTime DraftFile::writtenAt() const
{
    return QFileInfo(m_path).lastModified();
}

Result<Draft> DraftFile::read() const
{
    Result<QByteArray> bytes = readFile(m_path, maxDraftBytes);
    if (!bytes)
        return bytes.error();

    // A text editor may have given it a BOM or other line ends.
    if (const DecodedText decoded = decodeText(*bytes); decoded.isValid)
        *bytes = decoded.text.toUtf8();

    Draft draft;
    if (const qsizetype lineEnd = bytes->indexOf('\n');
        lineEnd > 0 && bytes->startsWith(draftMark)) {
        const QByteArrayList words = bytes->left(lineEnd).sliced(draftMark.size()).split(' ');
        draft.fingerprint = QByteArray::fromHex(words.value(0));
        draft.path = QString::fromUtf8(QByteArray::fromPercentEncoding(words.value(1)));
        draft.index = words.value(2).toInt();
        bytes->remove(0, lineEnd + 1);
    }

    if (holdsPack(*bytes)) {
        const LevelPack pack = readPack(*bytes, {});
        if (pack.levels.empty())
            return Error{Text::tr("It holds no level.")};
        draft.content = EditedPack::of(pack);
        return draft;
    }

    LevelReading reading = readLevel(*bytes, {});
    if (!reading.level)
        return Error{errorsAmong(reading.problems).front().message};
    draft.content = *std::move(reading.level);
    return draft;
}

std::optional<Error> DraftFile::write(const Draft &draft)
{
    // The lock comes first, so that the draft never looks orphaned.
    if (!QFileInfo(m_path).dir().mkpath(u"."_s) || !claim())
        return saveError(m_path, Text::tr("Its folder cannot be written to"));

    const QByteArray origin = draftMark.toByteArray() + draft.fingerprint.toHex() + ' '
                              + draft.path.toUtf8().toPercentEncoding("/");
    if (const auto *level = std::get_if<Level>(&draft.content))
        return saveFile(m_path, origin + '\n' + writeLevel(*level));
    const Result<QByteArray> pack = writePack(std::get<EditedPack>(draft.content).toPack());
    return pack ? saveFile(m_path, origin + ' ' + QByteArray::number(draft.index) + '\n' + *pack)
                : saveError(m_path, pack.error().message);
}

void DraftFile::discard()
{
    if (!m_lock->isLocked())
        return;
    removeFile(m_path);
    m_lock->unlock();
}

bool DraftFile::claim()
{
    return takeLock(*m_lock);
}

bool DraftFile::claimIfOrphaned()
{
    return claim() && QFile::exists(m_path); // its editor may have discarded it meanwhile
}

bool hasOrphanedDrafts(const UserFolders &folders)
{
    // Every start asks this, so it neither sorts the drafts nor looks past the first.
    for (QDirIterator files(folders.draftsFolder(), {u"*.snake"_s}, QDir::Files);
         files.hasNext();) {
        if (DraftFile(files.next()).claimIfOrphaned())
            return true;
    }
    return false;
}

} // namespace qsnake
