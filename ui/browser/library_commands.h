#pragma once

#include "core/storage/user_folders.h"

#include <QObject>

class QWidget;

namespace qsnake {

/// What the browser does to the user's folder of levels. Failures are shown in message boxes.
class LibraryCommands : public QObject
{
    Q_OBJECT

public:
    LibraryCommands(UserFolders folders, QWidget &window);

    void askAndImport();
    void importFiles(const QStringList &paths);
    void duplicate(const QString &path);
    void moveToTrash(const QString &path, const QString &title);
    void openFolder();

signals:
    /// `report` tells the user what was done. `newLevel` is empty if none was added.
    void changed(const QString &report, const QString &newLevel);

private:
    UserFolders m_folders;
    QWidget &m_window;
};

} // namespace qsnake
