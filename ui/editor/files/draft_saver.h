#pragma once

#include "ui/editor/files/document_file.h"

namespace qsnake {

/// Keeps a draft on disk for as long as a document has unsaved changes.
class DraftSaver : public QObject
{
    Q_OBJECT

public:
    DraftSaver(const LevelDocument &document, const DocumentFile &file, const UserFolders &folders,
               QObject *parent = nullptr);

    /// Takes over the file of a draft that was just restored, so that the work stays on disk.
    void adopt(DraftFile draftFile);

    /// Writes any unsaved changes without the usual delay.
    void writeNow();

signals:
    void failed(const QString &reason);

private:
    void onChange();
    void write();

    const LevelDocument &m_document;
    const DocumentFile &m_file;
    DraftFile m_draftFile;
    std::optional<Draft> m_written;
    QTimer m_delay;
};

} // namespace qsnake
