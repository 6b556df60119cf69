#pragma once

#include "core/model/profile.h"

#include <QMessageBox>
#include <QUndoStack>

namespace qsnake {

/// Receives, replaces and trashes whole levels and packs, with the questions and errors that go
/// with it. Each change is written at once, and can be undone. Only the editor changes a pack.
/// A window has one of these, so that an undo takes back its latest change, wherever that was made.
class LibraryCommands : public QObject
{
    Q_OBJECT

public:
    /// Its dialogs belong to `window`.
    LibraryCommands(Profile &profile, QWidget &window);

    QUndoStack &history() { return m_history; }

    void askAndImport();
    void importFiles(const QStringList &paths);
    void importClipboard();

    /// Gives a level that has no file one among the user's own, without changed(). The path is
    /// empty if that has failed, or the user would rather not.
    QString keep(const Level &level);
    /// The same for a copy, which always gets a new file.
    QString keepCopy(const Level &level);
    void duplicate(const QString &path);
    void moveToTrash(const QStringList &paths, const QString &title);
    void openFolder();

signals:
    /// `report` tells the user what was done. `path` is the level or pack to show, if there is one.
    void changed(const QString &report, const QString &path);

private:
    struct Shelved
    {
        QString path; ///< Empty if the user would rather not have it.
        bool hasReplaced = false;
    };

    void receive(const std::vector<Result<LevelImport>> &imports);
    Result<Shelved> shelve(const LevelImport &imported, LibraryNames &names);
    /// YesRole replaces, NoRole keeps both.
    QMessageBox::ButtonRole askToReplace(const LevelImport &imported,
                                         const LibraryNames::Match &known);
    Result<QString> writeCopy(const Result<LevelImport> &copy);
    std::optional<Error> write(const QString &stepName, const QString &path,
                               const QByteArray &bytes);
    void record(const QString &stepName, const QString &path,
                const std::optional<QByteArray> &before);
    void conclude(const std::optional<Error> &error, const QString &report, const QString &path);

    UserFolders m_folders;
    LevelIndex &m_index;
    QWidget &m_window;
    QUndoStack m_history;
};

} // namespace qsnake
