#pragma once

#include "core/storage/level_library.h"
#include "core/worker.h"

#include <QDateTime>

#include <unordered_map>

namespace qsnake {

/// What a list tells of a level. It is small enough to keep for every level.
struct LevelSummary
{
    QString storedName;
    // These four are for showing: translated, and cut to a sensible length.
    QString name;
    QString author;
    QString comment;
    QString goal;
    QSize size; ///< Invalid if the level could not be read.
    RuleChanges rules;
    std::optional<std::uint64_t> seed;
    QString key; ///< Its levelKey(), if it can be played.
    std::optional<int> par;
    Problems firstProblems; ///< A few, errors first.
    int problemCount = 0;

    bool isReadable() const { return size.isValid(); }
    bool isBroken() const { return hasErrors(firstProblems); }
};

/// It works on any thread.
LevelSummary summarizeLevel(const LevelReading &reading);

/// What is in each level file and pack that anyone has asked about. It reads their levels in the
/// background, and reads a file again only when that has changed.
class LevelIndex : public QObject
{
    Q_OBJECT

public:
    /// One for each level, in order. A level that has yet to be read has none.
    using Summaries = std::vector<std::optional<LevelSummary>>;

    /// A file's time of change and size, which tell that it has changed without reading it.
    using Stamp = std::pair<QDateTime, qint64>;
    static Stamp stampOf(const QString &path);

    explicit LevelIndex(const UserFolders &folders, QObject *parent = nullptr);

    /// The pack as it is on disk now.
    SharedPack pack(const QString &path);
    std::vector<SharedPack> ownPacks();

    // These two answer at once, and start to read what is missing. levelRead() follows.

    /// Of the pack as pack() last gave it.
    const Summaries &summariesIn(const QString &packPath);
    /// Of a level that has a file of its own.
    std::optional<LevelSummary> summaryOf(const QString &path);

    /// Stops reading files of single levels, until they are asked for again.
    void stopReadingSingleLevels();

    /// The user's levels and packs. This reads what is missing at once.
    LibraryNames ownNames();

signals:
    void levelRead(const QString &path, const qsnake::LevelSummary &summary);
    /// All of some pack's levels have been read.
    void packRead();

private:
    struct File
    {
        Stamp stamp;
        SharedPack pack; ///< Null for a single level.
        Summaries summaries;
        JobWatcher<std::pair<int, LevelSummary>> reading; ///< Each result has its level's index.
    };

    File &singleLevel(const QString &path);
    void readMissing(const QString &path, File &file);

    QString m_ownFolder;
    Worker m_worker;
    std::unordered_map<QString, File> m_packs;
    std::unordered_map<QString, File> m_singleLevels;
};

} // namespace qsnake
