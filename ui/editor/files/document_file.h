#pragma once

#include "core/formats/level_reader.h"
#include "core/storage/drafts.h"
#include "ui/editor/level_document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace qsnake {

/// Ties a document to its file: reads it, writes it and watches it. It asks no questions.
class DocumentFile : public QObject
{
    Q_OBJECT

public:
    enum class DiskState : std::uint8_t { AsKnown, Changed, Gone };

    explicit DocumentFile(LevelDocument &document, QObject *parent = nullptr);

    /// Empty for a new level.
    const QString &path() const { return m_origin.path; }
    QString displayName() const;
    bool isAt(const QString &path) const;
    bool isInPack() const { return m_origin.packSize > 0; }

    /// False for a new, built-in or imported level.
    bool savesInPlace() const { return m_origin.savesInPlace; }
    /// Warnings about the reading itself, such as what an import changed.
    Problems notes() const;

    void startNew(Level level);
    /// On an error these leave the document as it is.
    [[nodiscard]] std::optional<Error> open(const QString &path, const ImportChoices &choices = {});
    [[nodiscard]] std::optional<Error> reload();
    [[nodiscard]] std::optional<Error> saveAs(const QString &path);

    /// Follows a level that has moved in its pack. Call it before diskState().
    void followMoveInPack();
    /// A level whose text is no longer in its pack is Gone, unless it can be reloaded with no loss.
    DiskState diskState() const;
    /// Takes note of what is on disk now, but keeps the document, which is then unsaved. A level
    /// from a pack becomes a new one, since its place may be another level's by now.
    void keepDocument();

    Draft draft() const { return {m_document.level(), path(), m_origin.fingerprint}; }
    void restore(const Draft &draft);

signals:
    /// The path or the notes have changed.
    void changed();
    /// Something happened to the file or its folder. diskState() tells whether it matters.
    void touched();

private:
    struct Origin
    {
        QString path;
        QByteArray fingerprint;
        bool savesInPlace = false;
        Problems notes;
        std::vector<Start> starts; ///< As they were read.
        ImportChoices choices;
        int packSize = 0; ///< 0 for a file of its own.
    };

    static std::pair<Origin, Result<Level>> read(const QString &path, const ImportChoices &choices);
    void setOrigin(Origin origin);
    void watch();

    LevelDocument &m_document;
    Origin m_origin;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace qsnake
