#include "core/model/catalogue.h"

#include "core/formats/fingerprint.h"
#include "core/game/ranking.h"
#include "core/storage/daily.h"
#include "core/storage/level_library.h"

#include <QFileInfo>

namespace qsnake {

namespace {

QString keyOfLevelIn(const PackFile &pack, int number)
{
    const LevelReading reading = pack.read(number);
    return reading.isPlayable() ? levelKey(*reading.level) : QString();
}

} // namespace

Catalogue::Catalogue(const UserFolders &folders, QObject *parent)
    : QObject(parent)
    , m_folders(folders)
    , m_file(folders)
{
    for (QThreadPool *pool : {&m_reader, &m_writer}) {
        pool->setMaxThreadCount(1);
        pool->setExpiryTimeout(-1); // expiring would wake an idle program
    }
}

Catalogue::~Catalogue()
{
    m_isEnding = true;
    finishWriting();
}

SharedPack Catalogue::pack(const QString &path)
{
    const QFileInfo file(path);
    const std::pair stamp(file.fileTime(QFile::FileMetadataChangeTime), file.size());
    KnownPack &known = m_packs[path];
    // Two saves may come within one tick of the file system's clock.
    if (known.pack && known.stamp == stamp
        && stamp.first.secsTo(QDateTime::currentDateTimeUtc()) > 2)
        return known.pack;
    auto loaded = std::make_shared<const PackFile>(loadPack(path));
    const bool isSame = known.pack && known.stamp == stamp
                        && std::ranges::equal(loaded->levels, known.pack->levels, {},
                                              &PackLevel::text, &PackLevel::text)
                        && loaded->name == known.pack->name;
    if (!isSame)
        known = {stamp, std::move(loaded)};
    return known.pack;
}

std::vector<SharedPack> Catalogue::ownPacks()
{
    std::vector<SharedPack> packs;
    for (const QString &path : packsIn(m_folders.levelsFolder()))
        packs.push_back(pack(path));
    return packs;
}

const Progress &Catalogue::progress()
{
    if (!m_progress)
        reload();
    return *m_progress;
}

void Catalogue::reload()
{
    Notices notices;
    Progress stored = m_file.read(notices);
    if (m_progress)
        stored.merge(*m_progress);
    m_progress = std::move(stored);
    tell(notices);
}

std::optional<Tally> Catalogue::tally(const std::vector<SharedPack> &packs)
{
    std::optional<Tally> sum = Tally();
    for (const SharedPack &wanted : packs) {
        if (!m_packs.contains(wanted->path))
            pack(wanted->path);
        KnownPack &known = m_packs[wanted->path];
        if (!known.marks) {
            markInBackground(known);
            sum.reset();
        }
        if (!sum)
            continue;
        for (const auto &[key, par] : *known.marks) {
            if (key.isEmpty())
                continue;
            const std::optional<LevelRecord> record = progress().recordOf(key);
            ++sum->levels;
            sum->won += record ? 1 : 0;
            sum->stars += record ? record->stars(par) : 0;
            sum->starsToBeHad += par ? mostStars : 0;
        }
    }
    return sum;
}

int Catalogue::leftOffIn(const PackFile &pack)
{
    const Bookmark bookmark = progress().bookmarkIn(pack);
    const bool isMarked = !bookmark.levelKey.isEmpty();
    if (isMarked && keyOfLevelIn(pack, bookmark.number) == bookmark.levelKey)
        return bookmark.number;
    // The marked level may have moved. Without one, the first level that is not won is next.
    std::optional<int> firstOpen;
    for (int number = 1; number <= pack.size() && (isMarked || !firstOpen); ++number) {
        const QString key = keyOfLevelIn(pack, number);
        if (isMarked && key == bookmark.levelKey)
            return number;
        if (!firstOpen && !key.isEmpty() && !progress().recordOf(key))
            firstOpen = number;
    }
    return firstOpen.value_or(1);
}

GamePlan Catalogue::leftOffAmong(const std::vector<SharedPack> &packs)
{
    for (const SharedPack &world : packs) {
        const int last = leftOffIn(*world);
        for (int step = 0; step < world->size(); ++step) {
            const int number = (last - 1 + step) % world->size() + 1;
            if (!progress().recordOf(keyOfLevelIn(*world, number)))
                return *GamePlan::ofPack(world, number);
        }
    }
    return *GamePlan::ofPack(packs.front(), 1);
}

void Catalogue::noteOpened(const GamePlan &plan)
{
    if (!plan.pack)
        return;
    const Bookmark bookmark{plan.pack->name, levelKey(plan.level), plan.number};
    if (bookmark != progress().bookmarks.value(plan.pack->path))
        add({.bookmarks = {{plan.pack->path, bookmark}}});
}

void Catalogue::noteResult(const GamePlan &plan, const Game &game, bool wasHinted)
{
    const bool won = game.outcome() == Outcome::Won;
    const GameResult result = GameResult::of(game);
    if (plan.day.isValid()) {
        // A game that runs past midnight still counts for the day on which it began.
        const QDate begun = QDateTime::currentDateTimeUtc().addMSecs(-game.time().count()).date();
        add({.days = {{plan.day, {won, plan.day >= begun, result}}}});
    } else if (won && !plan.challenge && plan.mode.isClassic()) {
        const bool isStarred = countsForStars(game.setup(), plan.level);
        // A win without figures is worth one star.
        const LevelRecord record = isStarred && !wasHinted
                                       ? LevelRecord{true, result.score, result.moves, result.time}
                                       : LevelRecord{isStarred};
        add({.wins = {{levelKey(plan.level), record}}});
        if (const std::optional<GamePlan> next = plan.next())
            noteOpened(*next);
    }
}

void Catalogue::finishWriting()
{
    if (!m_progress) // then nothing was ever added
        return;
    m_writer.start([this] {
        if (m_unsaved)
            write({});
    });
    m_writer.waitForDone();
}

void Catalogue::markInBackground(KnownPack &known)
{
    if (std::exchange(known.isBeingMarked, true))
        return;
    m_reader.start([this, marked = known.pack] {
        std::vector<LevelMark> marks(marked->levels.size());
        for (int number = 1; number <= marked->size() && !m_isEnding; ++number) {
            if (const LevelReading reading = marked->read(number); reading.isPlayable())
                marks[number - 1] = {levelKey(*reading.level), reading.level->par};
        }
        QMetaObject::invokeMethod(this, [this, marked, marks = std::move(marks)] {
            for (KnownPack &current : m_packs) {
                if (current.pack == marked)
                    current.marks = marks;
            }
            emit changed();
        });
    });
}

void Catalogue::add(const Progress &news)
{
    progress();
    m_progress->merge(news);
    m_writer.start([this, news] { write(news); });
    emit changed();
}

void Catalogue::write(const Progress &news)
{
    Progress all = std::exchange(m_unsaved, std::nullopt).value_or(Progress());
    all.merge(news);
    Notices notices;
    if (!m_file.add(all, notices))
        m_unsaved = std::move(all);
    tell(notices);
}

/// Queued, so that whoever has only just asked can still connect.
void Catalogue::tell(const Notices &notices)
{
    for (const QString &notice : notices)
        QMetaObject::invokeMethod(
            this, [this, notice] { emit noticed(notice); }, Qt::QueuedConnection);
}

} // namespace qsnake
