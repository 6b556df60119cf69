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

    /// Of the whole file. Empty if there is none yet.
    const QString &path() const { return m_origin.path; }
    /// Without a file, the name of the level or pack.
    QString displayName() const;
    bool isAt(const QString &path) const;

    /// False for what is new, built in or imported, and for a damaged pack.
    bool savesInPlace() const { return m_origin.savesInPlace; }
    /// Warnings about the reading itself, such as what an import changed.
    Problems notes() const;
    /// Of a pack's file as a whole: its damage, or what its import left out.
    const Problems &packProblems() const { return m_origin.packProblems; }

    void startNew(Level level);

    // On an error these leave the document as it is.

    /// The path of a pack's level opens the whole pack, with that level in view.
    [[nodiscard]] std::optional<Error> open(const QString &path, const ImportChoices &choices = {});
    [[nodiscard]] std::optional<Error> reload();
    [[nodiscard]] std::optional<Error> saveAs(const QString &path);
    /// Saves a single level as a pack of one, which is named after the file. The level's own file
    /// stays as it is.
    [[nodiscard]] std::optional<Error> saveAsPack(const QString &path, const QString &author);

    DiskState diskState() const;
    /// Takes note of what is on disk now, but keeps the document, which is then unsaved.
    void keepDocument();

    Draft draft() const;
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
        Problems packProblems;
    };

    using Content = std::variant<Level, EditedPack>;
    using Reading = std::pair<Origin, Result<Content>>;

    static Reading readLevelFile(const QString &path, const ImportChoices &choices);
    static Reading readPackFile(const QString &path);
    Reading readAgain() const;
    void reset(Content content, int index);
    void replace(const QString &stepName, Content content, int index);
    std::optional<Error> write(const QString &path, const Result<QByteArray> &bytes);
    bool showLevelWith(const QByteArray &fingerprint);
    void setOrigin(Origin origin);
    void watch();

    LevelDocument &m_document;
    Origin m_origin;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace qsnake
