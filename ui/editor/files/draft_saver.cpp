#include "ui/editor/files/draft_saver.h"

namespace qsnake {

DraftSaver::DraftSaver(const LevelDocument &document, const DocumentFile &file,
                       const UserFolders &folders, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_file(file)
    , m_draftFile(folders)
    , m_delay(this)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(2));
    connect(&m_delay, &QTimer::timeout, this, &DraftSaver::write);
    connect(&document, &LevelDocument::historyChanged, this, &DraftSaver::onChange);
}

void DraftSaver::adopt(DraftFile draftFile)
{
    m_draftFile.discard();
    m_draftFile = std::move(draftFile);
    m_written.reset();
    onChange();
}

void DraftSaver::writeNow()
{
    if (m_document.isModified())
        write();
}

void DraftSaver::onChange()
{
    if (!m_document.isModified()) {
        m_delay.stop();
        m_draftFile.discard();
        m_written.reset();
    } else if (!m_delay.isActive()) { // counted from the first change, however many follow
        m_delay.start();
    }
}

void DraftSaver::write()
{
    Draft draft = m_file.draft();
    if (draft == m_written)
        return;
    if (const std::optional<Error> error = m_draftFile.write(draft))
        emit failed(tr("Your changes are not safe from a crash. %1").arg(error->message));
    else
        m_written = std::move(draft);
}

} // namespace qsnake
