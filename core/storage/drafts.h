#pragma once

#include "core/editing/edited_pack.h"
#include "core/result.h"
#include "core/storage/user_folders.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace qsnake {

/// Unsaved work, and the file that it began from.
struct Draft
{
    std::variant<Level, EditedPack> content;
    /// Empty if there is no file yet. Release 0.2 edited a pack's level on its own, and
    /// its drafts give that level's LevelAddress.
    QString path;
    QByteArray fingerprint; ///< Of that file or level, to tell whether it has changed since.
    int index = 0;          ///< Of the pack's level that was in view.

    friend bool operator==(const Draft &, const Draft &) = default;
};

/// The file of one editor's draft, locked for as long as this object lives. The file stays on disk
/// until discard(), so it survives a crash.
class DraftFile
{
public:
    /// For a new draft. Nothing is on disk before the first write().
    explicit DraftFile(const UserFolders &folders);

    /// The newest draft that no running editor holds, and whose path is not in `passedOver`.
    static std::optional<DraftFile> claimOrphan(const UserFolders &folders,
                                                const QStringList &passedOver = {});

    /// The file is a level or a pack that any text editor, and qsnake itself, can open.
    const QString &path() const { return m_path; }
    QDateTime writtenAt() const;

    Result<Draft> read() const;
    [[nodiscard]] std::optional<Error> write(const Draft &draft);
    void discard();

private:
    explicit DraftFile(QString path);
    bool claim();
    bool claimIfOrphaned();

    friend bool hasOrphanedDrafts(const UserFolders &folders);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

/// Whether an editor left unsaved work behind.
bool hasOrphanedDrafts(const UserFolders &folders);

} // namespace qsnake
