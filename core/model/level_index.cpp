#include "core/model/level_index.h"

#include "core/formats/fingerprint.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QFileInfo>

namespace qsnake {
namespace {

QString goalText(const Level &level)
{
    if (level.objective == Objective::Crates)
        return Text::tr("Push the crates onto the plates.");
    if (countOf(level, PieceKind::Exit) > 0 && !level.goal)
        return level.foods.empty() ? Text::tr("Reach the exit.")
                                   : Text::tr("Eat everything, and then reach the exit.");
    const Rules rules = level.rules.appliedTo({});
    if (level.objective == Objective::AllFood)
        return Text::tr("Eat everything that you see.");
    if (const std::optional<int> meals = mealGoalOf(level, rules))
        return Text::tr("Eat %Ln time(s).", nullptr, *meals);
    return rules.timeLimit > 0 ? Text::tr("Stay alive until the time is up.")
                               : Text::tr("Grow until you fill the board.");
}

bool readAlike(const PackLevel &one, const PackLevel &other)
{
    return one.text == other.text && one.line == other.line
           && one.fault.has_value() == other.fault.has_value();
}

} // namespace

LevelSummary summarizeLevel(const LevelReading &reading)
{
    constexpr int longestText = 200;
    constexpr int mostProblems = 3;

    LevelSummary summary{.problemCount = static_cast<int>(reading.problems.size())};
    Problems problems = reading.problems;
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    summary.firstProblems.assign(problems.begin(),
                                 problems.begin() + std::min(summary.problemCount, mostProblems));
    if (const std::optional<Level> &level = reading.level) {
        summary.storedName = level->name;
        summary.name = excerpt(shownName(*level), longestText);
        summary.author = excerpt(level->author, longestText);
        summary.comment = excerpt(shownComment(*level), longestText);
        summary.size = level->map.size();
        summary.goal = goalText(*level);
        if (const auto starts = static_cast<int>(level->starts.size()); starts > 1) {
            summary.goal += u'\n'
                            + (hasGravity(*level)
                                   ? Text::tr("You steer %n snake(s).", nullptr, starts)
                                   : Text::tr("Made for a match of %n snake(s)", nullptr, starts));
        }
        summary.key = reading.isPlayable() ? levelKey(*level) : QString();
        summary.par = level->par;
        summary.rules = level->rules;
        summary.seed = level->seed;
    }
    return summary;
}

LevelIndex::Stamp LevelIndex::stampOf(const QString &path)
{
    const QFileInfo file(path);
    return {file.fileTime(QFile::FileMetadataChangeTime), file.size()};
}

LevelIndex::LevelIndex(const UserFolders &folders, QObject *parent)
    : QObject(parent)
    , m_ownFolder(folders.levelsFolder())
    , m_worker(std::clamp(QThread::idealThreadCount() - 1, 1, 4))
{
}

SharedPack LevelIndex::pack(const QString &path)
{
    const Stamp stamp = stampOf(path);
    File &file = m_packs[path];
    // A fresh stamp proves nothing, since two saves may come within one tick of the disk's clock.
    const bool isUnchanged = file.pack && file.stamp == stamp;
    if (isUnchanged && stamp.first.secsTo(QDateTime::currentDateTimeUtc()) > 2)
        return file.pack;

    auto loaded = std::make_shared<const PackFile>(loadPack(path));
    if (isUnchanged && loaded->name == file.pack->name
        && std::ranges::equal(loaded->levels, file.pack->levels, readAlike))
        return file.pack;

    file.reading.cancel();
    file.summaries.resize(loaded->levels.size());
    for (int index = 0; index < loaded->size(); ++index) {
        if (file.summaries[index] && !readAlike(loaded->levels[index], file.pack->levels[index]))
            file.summaries[index].reset();
    }
    file.stamp = stamp;
    file.pack = std::move(loaded);
    return file.pack;
}

std::vector<SharedPack> LevelIndex::ownPacks()
{
    std::vector<SharedPack> packs;
    for (const QString &path : packsIn(m_ownFolder))
        packs.push_back(pack(path));
    return packs;
}

const LevelIndex::Summaries &LevelIndex::summariesIn(const QString &packPath)
{
    File &file = m_packs[packPath];
    if (!file.pack)
        pack(packPath);
    readMissing(packPath, file);
    return file.summaries;
}

std::optional<LevelSummary> LevelIndex::summaryOf(const QString &path)
{
    File &file = singleLevel(path);
    readMissing(path, file);
    return file.summaries.front();
}

void LevelIndex::stopReadingSingleLevels()
{
    for (auto &[path, file] : m_singleLevels)
        file.reading.cancel();
}

LibraryNames LevelIndex::ownNames()
{
    LibraryNames names;
    for (const QString &path : levelsIn(m_ownFolder)) {
        std::optional<LevelSummary> &summary = singleLevel(path).summaries.front();
        if (!summary)
            summary = summarizeLevel(loadLevel(path));
        if (summary->isReadable())
            names.add(summary->storedName, false, path);
    }
    for (const SharedPack &own : ownPacks())
        names.add(own->name, true, own->path);
    return names;
}

LevelIndex::File &LevelIndex::singleLevel(const QString &path)
{
    File &file = m_singleLevels[path];
    if (const Stamp stamp = stampOf(path); file.summaries.empty() || file.stamp != stamp) {
        file.reading.cancel();
        file.stamp = stamp;
        file.summaries = Summaries(1);
    }
    return file;
}

void LevelIndex::readMissing(const QString &path, File &file)
{
    if (file.reading.isRunning())
        return;
    std::vector<int> missing;
    for (int index = 0; index < std::ssize(file.summaries); ++index) {
        if (!file.summaries[index])
            missing.push_back(index);
    }
    if (missing.empty())
        return;

    using Read = std::pair<int, LevelSummary>;
    const auto read = [path, source = file.pack, missing](QPromise<Read> &promise) {
        for (const int index : missing) {
            if (promise.isCanceled())
                return;
            promise.addResult(
                Read{index, summarizeLevel(source ? source->read(index + 1) : loadLevel(path))});
        }
    };
    const auto keep = [this, path, &file](const Read &result) {
        const auto &[index, summary] = result;
        file.summaries[index] = summary;
        emit levelRead(file.pack ? file.pack->pathOf(index + 1) : path, summary);
    };
    file.reading.watch(m_worker.run<Read>(read), keep, [this, &file] {
        if (file.pack)
            emit packRead();
    });
}

} // namespace qsnake
