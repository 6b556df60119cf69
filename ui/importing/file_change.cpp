#include "ui/importing/file_change.h"

#include "core/storage/files.h"
#include "core/storage/level_library.h"
#include "core/text.h"

#include <QFileInfo>

namespace qsnake {

FileChange::FileChange(const QString &name, QString path, Content before, Content after,
                       std::function<void(const std::optional<Error> &)> undone)
    : QUndoCommand(name)
    , m_path(std::move(path))
    , m_before(std::move(before))
    , m_after(std::move(after))
    , m_undone(std::move(undone))
{
}

FileChange::Content FileChange::contentOf(const QString &path)
{
    const Result<QByteArray> bytes = readOrdinaryFile(path, limits::maxPackBytes);
    return bytes ? Content(*bytes) : std::nullopt;
}

void FileChange::undo()
{
    setObsolete(true); // there is no redo
    if (contentOf(m_path) != m_after)
        m_undone(Error{Text::tr("“%1” has changed since, so it is left as it is.")
                           .arg(QFileInfo(m_path).fileName())});
    else if (!m_before)
        m_undone(moveLevelToTrash(m_path));
    else if (m_before->size() > limits::maxPackBytes)
        m_undone(Error{
            Text::tr("“%1” is too large to bring back here.").arg(QFileInfo(m_path).fileName())});
    else
        m_undone(saveFileWithFolder(m_path, *m_before));
}

} // namespace qsnake
