#include "core/model/progress_tracker.h"

#include "core/formats/fingerprint.h"
#include "core/game/ranking.h"

namespace qsnake {

namespace {

QString keyOfLevelIn(const PackFile &pack, int number)
{
    const LevelReading reading = pack.read(number);
    return reading.isPlayable() ? levelKey(*reading.level) : QString();
}

} // namespace

ProgressTracker::ProgressTracker(const UserFolders &folders, LevelIndex &levels, DiskWriter &disk,
                                 QObject *parent)
    : QObject(parent)
    , m_levels(levels)
    , m_disk(disk)
    , m_file(folders)
{
    connect(&levels, &LevelIndex::packRead, this, &ProgressTracker::changed);
}

const Progress &ProgressTracker::current()
{
    if (!m_current)
        reload();
    return *m_current;
}

void ProgressTracker::reload()
{
    Notices notices;
    Progress stored = m_file.read(notices);
    if (m_current)
        stored.merge(*m_current);
    m_current = std::move(stored);
    m_disk.announce(notices);
}

std::optional<Tally> ProgressTracker::tally(const std::vector<SharedPack> &packs)
{
    Tally sum;
    bool isComplete = true;
    for (const SharedPack &pack : packs) {
        for (const std::optional<LevelSummary> &level : m_levels.summariesIn(pack->path)) {
            isComplete = isComplete && level;
            if (isComplete && !level->key.isEmpty())
                sum.add(current().recordOf(level->key), level->par);
        }
    }
    return isComplete ? std::optional(sum) : std::nullopt;
}

std::optional<int> ProgressTracker::starsEarned()
{
    const std::optional<Tally> campaign = tally(campaignPacks());
    const std::optional<Tally> puzzles = tally(puzzlePacks());
    return campaign && puzzles ? std::optional(campaign->stars + puzzles->stars) : std::nullopt;
}

int ProgressTracker::leftOffIn(const PackFile &pack)
{
    const Bookmark bookmark = current().bookmarkIn(pack);
    const bool isMarked = !bookmark.levelKey.isEmpty();
    if (isMarked && keyOfLevelIn(pack, bookmark.number) == bookmark.levelKey)
        return bookmark.number;
    // The marked level may have moved. Without one, the first level that is not won is next.
    std::optional<int> firstOpen;
    for (int number = 1; number <= pack.size() && (isMarked || !firstOpen); ++number) {
        const QString key = keyOfLevelIn(pack, number);
        if (isMarked && key == bookmark.levelKey)
            return number;
        if (!firstOpen && !key.isEmpty() && !current().recordOf(key))
            firstOpen = number;
    }
    return firstOpen.value_or(1);
}

GamePlan ProgressTracker::leftOffAmong(const std::vector<SharedPack> &packs)
{
    for (const SharedPack &world : packs) {
        const int last = leftOffIn(*world);
        for (int step = 0; step < world->size(); ++step) {
            const int number = (last - 1 + step) % world->size() + 1;
            if (!current().recordOf(keyOfLevelIn(*world, number)))
                return *GamePlan::ofPack(world, number);
        }
    }
    return *GamePlan::ofPack(packs.front(), 1);
}

void ProgressTracker::noteOpened(const GamePlan &plan)
{
    if (!plan.pack)
        return;
    const Bookmark bookmark{plan.pack->name, levelKey(plan.level), plan.number};
    if (bookmark != current().bookmarks.value(plan.pack->path))
        add({.bookmarks = {{plan.pack->path, bookmark}}});
}

void ProgressTracker::credit(const GameStatus &status, const Game &game)
{
    if (!status.countsForProgress())
        return;
    const GamePlan &plan = status.plan;
    const bool won = game.outcome() == Outcome::Won;
    const GameResult result = GameResult::of(game);
    if (plan.day.isValid()) {
        if (game.snakes().front().eaten == 0) // a day counts from one meal
            return;
        // A game that runs past midnight still counts for the day on which it began.
        const QDate begun = QDateTime::currentDateTimeUtc().addMSecs(-game.time().count()).date();
        add({.days = {{plan.day, {won, plan.day >= begun, result}}}});
    } else if (won && !plan.challenge && plan.mode.isClassic()) {
        const bool isStarred = countsForStars(game.setup(), plan.level);
        // A win without figures is worth one star.
        const LevelRecord record = isStarred && !status.history.isHinted()
                                       ? LevelRecord{true, result.score, result.moves, result.time}
                                       : LevelRecord{isStarred};
        add({.wins = {{levelKey(plan.level), record}}});
        if (const std::optional<GamePlan> next = plan.next())
            noteOpened(*next);
    }
}

void ProgressTracker::add(const Progress &news)
{
    if (!m_current)
        reload();
    m_current->merge(news);
    m_ofThisRun.merge(news);
    m_disk.writeOrKeep(
        [file = m_file, all = m_ofThisRun](Notices &notices) { return file.add(all, notices); },
        m_file.path());
    emit changed();
}

} // namespace qsnake
