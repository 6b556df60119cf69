#pragma once

#include "core/model/profile.h"

#include <QObject>
#include <QUndoStack>

class QWidget;

namespace qsnake {

/// What changes the user's levels and packs, with the questions and errors that go with it. Each
/// change is written at once, and can be undone.
class LibraryCommands : public QObject
{
    Q_OBJECT

public:
    /// Its dialogs belong to `window`.
    LibraryCommands(Profile &profile, QWidget &window);

    QUndoStack &history() { return m_history; }

    // Single levels go into the pack at `packPath`, or with an empty one into My Levels.
    void askAndImport(const QString &packPath);
    void importFiles(const QStringList &paths, const QString &packPath);
    void importClipboard(const QString &packPath);

    void duplicate(const QString &path);
    void moveToTrash(const QStringList &paths, const QString &title);
    void openFolder();

    /// Asks for its name.
    void makePack(const QStringList &levelPaths);
    void addToPack(const QString &packPath, const QStringList &levelPaths);
    /// Numbers count from 1.
    void moveInPack(const QString &packPath, int from, int to);
    void removeFromPack(const QString &packPath, QList<int> numbers, const QString &title);
    void describePack(const QString &packPath);
    void exportPack(const PackFile &pack);

signals:
    /// `report` tells the user what was done. `path` is the level or pack to show, if there is one.
    void changed(const QString &report, const QString &path);

private:
    void receive(const std::vector<Result<LevelImport>> &imports, const QString &packPath);
    /// Gives an empty path if the user would rather not have it.
    Result<QString> shelve(const LevelImport &imported, LibraryNames &names);
    /// Unless the same level is in My Levels already.
    std::optional<Error> keepLoose(const PackFile &pack, int number, LibraryNames &names);
    std::optional<Error> appendTo(const QString &packPath, const std::vector<PackLevel> &levels);
    std::optional<Error> write(const QString &stepName, const QString &path,
                               const QByteArray &bytes);
    std::optional<Error> writePackTo(const QString &stepName, const QString &path,
                                     const LevelPack &pack);
    void record(const QString &stepName, const QString &path,
                const std::optional<QByteArray> &before);
    void conclude(const std::optional<Error> &error, const QString &report, const QString &path);

    UserFolders m_folders;
    LevelIndex &m_index;
    QWidget &m_window;
    QUndoStack m_history;
};

} // namespace qsnake
