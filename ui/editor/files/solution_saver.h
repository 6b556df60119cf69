#pragma once

#include "core/storage/solution_store.h"
#include "ui/editor/level_document.h"

#include <QSet>
#include <QTimer>

namespace qsnake {

/// Gives a document the designer's own solutions, and stores them for each state of it that is in
/// a file or a draft.
class SolutionSaver : public QObject
{
    Q_OBJECT

public:
    SolutionSaver(LevelDocument &document, const UserFolders &folders, QObject *parent = nullptr);

    void writeNow();

signals:
    void failed(const QString &message);

private:
    const LevelDocument &m_document;
    SolutionStore m_store;
    QTimer m_delay;
    /// The texts that have a solution in the store only for a draft's sake.
    QSet<QByteArray> m_unsavedTexts;
};

} // namespace qsnake
