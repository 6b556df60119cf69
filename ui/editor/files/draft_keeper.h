#pragma once

#include "ui/editor/files/document_file.h"

namespace qsnake {

/// Keeps a draft on disk for as long as a document has unsaved changes.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    DraftKeeper(const LevelDocument &document, const DocumentFile &file, const UserFolders &folders,
                QObject *parent = nullptr);

    /// Carries on with a draft that was just restored, so that there is never a moment without.
    void adopt(DraftFile draftFile);

    /// Without the usual delay.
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
