#include "core/storage/progress.h"

#include "core/formats/fingerprint.h"
#include "core/game/ranking.h"
#include "core/storage/daily.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QSet>

namespace qsnake {

namespace {

QStringList oldWinsIn(const QJsonObject &content)
{
    return content[u"won"].toVariant().toStringList();
}

bool isValidCampaign(const QJsonObject &content)
{
    const QJsonValue won = content[u"won"];
    return won.isArray() && won.toArray() == QJsonArray::fromStringList(oldWinsIn(content));
}

template <typename IsSound>
bool holdsOnly(const QJsonValue &object, IsSound isValid)
{
    const QJsonObject members = object.toObject();
    return object.isObject() && std::all_of(members.begin(), members.end(), isValid);
}

bool isValidProgress(const QJsonObject &content)
{
    const auto hasFigures = [](const QJsonValue &record) {
        return record[u"score"].toInt(-1) >= 0 && record[u"moves"].toInt(-1) >= 0
               && record[u"timeMs"].toInteger(-1) >= 0;
    };
    const auto hasWins = [&](const QJsonValue &owner) {
        return holdsOnly(owner[u"wins"], hasFigures);
    };
    return holdsOnly(content[u"days"], hasFigures)
           && (content[u"version"] == 1 ? holdsOnly(content[u"packs"], hasWins) : hasWins(content));
}

QJsonObject figuresJson(int score, int moves, Millis time)
{
    return {{u"score"_s, score}, {u"moves"_s, moves}, {u"timeMs"_s, qint64{time.count()}}};
}

void writeProgress(const Progress &progress, QJsonObject &content)
{
    QJsonObject wins;
    for (const auto &[key, record] : progress.wins.asKeyValueRange()) {
        QJsonObject win = figuresJson(record.score, record.moves, record.time);
        win[u"starred"] = record.isStarred;
        wins[key] = win;
    }
    QJsonObject bookmarks;
    for (const auto &[path, bookmark] : progress.bookmarks.asKeyValueRange()) {
        bookmarks[path] = QJsonObject{{u"pack"_s, bookmark.packName},
                                      {u"level"_s, bookmark.levelKey},
                                      {u"number"_s, bookmark.number}};
    }
    QJsonObject days;
    for (const auto &[date, day] : progress.days.asKeyValueRange()) {
        QJsonObject best = figuresJson(day.result.score, day.result.moves, day.result.time);
        best[u"won"] = day.won;
        best[u"onTheDay"] = day.playedOnTheDay;
        days[date.toString(Qt::ISODate)] = best;
    }
    content = {{u"wins"_s, wins}, {u"bookmarks"_s, bookmarks}, {u"days"_s, days}};
}

void addWins(Progress &progress, const QJsonObject &wins)
{
    for (const QString &key : wins.keys()) {
        const QJsonValue win = wins[key];
        progress.wins[key].merge({win[u"starred"].toBool(), win[u"score"].toInt(),
                                  win[u"moves"].toInt(), Millis(win[u"timeMs"].toInteger())});
    }
}

/// Version 1 kept wins and bookmarks by the pack's name, and knew no path. The name takes the
/// path's place, so that the bookmark counts as one whose file is gone.
void addVersion1Packs(Progress &progress, const QJsonObject &packs)
{
    for (const QString &name : packs.keys()) {
        const QJsonValue pack = packs[name];
        addWins(progress, pack[u"wins"].toObject());
        if (const QString last = pack[u"last"].toString(); !last.isEmpty())
            progress.bookmarks[name] = {name, last, pack[u"lastNumber"].toInt()};
    }
}

Progress parseProgress(const QJsonObject &content)
{
    Progress progress;
    addVersion1Packs(progress, content[u"packs"].toObject());
    addWins(progress, content[u"wins"].toObject());
    const QJsonObject bookmarks = content[u"bookmarks"].toObject();
    for (const QString &path : bookmarks.keys()) {
        const QJsonValue bookmark = bookmarks[path];
        progress.bookmarks[path] = {bookmark[u"pack"].toString(), bookmark[u"level"].toString(),
                                    bookmark[u"number"].toInt()};
    }
    const QJsonObject days = content[u"days"].toObject();
    for (const QString &text : days.keys()) {
        const QJsonValue day = days[text];
        if (const QDate date = QDate::fromString(text, Qt::ISODate); date.isValid()) {
            progress.days[date] = {day[u"won"].toBool(),
                                   day[u"onTheDay"].toBool(),
                                   {.score = day[u"score"].toInt(),
                                    .time = Millis(day[u"timeMs"].toInteger()),
                                    .moves = day[u"moves"].toInt()}};
        }
    }
    return progress;
}

/// A win beats a loss. Of two wins in a sprint the quicker is better, and otherwise the higher
/// score.
void mergeDay(DayRecord &kept, const DayRecord &other, QDate date)
{
    const bool playedOnTheDay = kept.playedOnTheDay || other.playedOnTheDay;
    const std::vector<Mode> modes = dailyModes(date);
    const Rules rules =
        other.won && !modes.empty() ? modes.front().changes().appliedTo({}) : Rules();
    if (kept.won != other.won ? other.won : beats(other.result, kept.result, rules))
        kept = other;
    kept.playedOnTheDay = playedOnTheDay;
}

} // namespace

int LevelRecord::stars(std::optional<int> par) const
{
    if (!isStarred || !par)
        return 0;
    return moves > 0 ? starsFor(moves, *par) : 1;
}

void LevelRecord::merge(const LevelRecord &other)
{
    const auto least = [](auto one, auto another) {
        const decltype(one) unknown{};
        return one == unknown || another == unknown ? std::max(one, another)
                                                    : std::min(one, another);
    };
    *this = {isStarred || other.isStarred, std::max(score, other.score), least(moves, other.moves),
             least(time, other.time)};
}

void Tally::add(const std::optional<LevelRecord> &record, std::optional<int> par)
{
    ++levels;
    won += record ? 1 : 0;
    stars += record ? record->stars(par) : 0;
    starsToBeHad += par ? mostStars : 0;
}

std::optional<LevelRecord> Progress::recordOf(const QString &levelKey) const
{
    return wins.contains(levelKey) ? std::optional(wins[levelKey]) : std::nullopt;
}

Bookmark Progress::bookmarkIn(const PackFile &pack) const
{
    if (bookmarks.contains(pack.path))
        return bookmarks[pack.path];
    Bookmark inherited;
    for (const auto &[path, bookmark] : bookmarks.asKeyValueRange()) {
        if (bookmark.packName != pack.name)
            continue;
        if (path == pack.name) // from version 1, and so older than any other
            inherited = bookmark;
        else if (!QFileInfo::exists(path))
            return bookmark;
    }
    return inherited;
}

int Progress::streak(QDate today) const
{
    int count = 0;
    for (QDate day = days.value(today).playedOnTheDay ? today : today.addDays(-1);
         days.value(day).playedOnTheDay; day = day.addDays(-1))
        ++count;
    return count;
}

void Progress::merge(const Progress &news)
{
    for (const auto &[key, record] : news.wins.asKeyValueRange())
        wins[key].merge(record);
    bookmarks.insert(news.bookmarks);
    for (const auto &[date, day] : news.days.asKeyValueRange()) {
        if (days.contains(date))
            mergeDay(days[date], day, date);
        else
            days.insert(date, day);
    }
}

ProgressFile::ProgressFile(const UserFolders &folders)
    : m_file{folders.dataFolder + "/progress.json"_L1, u"qsnake progress"_s, 2, isValidProgress}
    , m_campaignFile{folders.dataFolder + "/campaign.json"_L1, u"qsnake campaign"_s, 1,
                     isValidCampaign}
{
}

Progress ProgressFile::read(Notices &notices) const
{
    Progress progress = parseProgress(m_file.read(notices));
    const QStringList oldWins = oldWinsIn(m_campaignFile.read(notices));
    for (const QString &name : QSet(oldWins.begin(), oldWins.end())) {
        if (const std::optional<LevelAddress> address = campaignLevelByOldName(name)) {
            const PackFile &pack =
                **std::ranges::find(campaignPacks(), address->file, &PackFile::path);
            progress.wins[levelKey(*pack.read(address->number).level)].isStarred = true;
        }
    }
    return progress;
}

bool ProgressFile::add(const Progress &news, Notices &notices) const
{
    return m_file.update(
        [&news](QJsonObject &content) {
            Progress all = parseProgress(content);
            all.merge(news);
            writeProgress(all, content);
        },
        notices);
}

} // namespace qsnake
