#include "core/storage/progress.h"

#include "core/formats/fingerprint.h"
#include "core/game/stars.h"
#include "core/storage/daily.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QJsonArray>
#include <QSet>

namespace qsnake {

namespace {

QStringList oldWinsIn(const QJsonObject &content)
{
    return content[u"won"].toVariant().toStringList();
}

bool isSoundOldProgress(const QJsonObject &content)
{
    const QJsonValue won = content[u"won"];
    return won.isArray() && won.toArray() == QJsonArray::fromStringList(oldWinsIn(content));
}

template <typename IsSound>
bool holdsOnly(const QJsonValue &object, IsSound isSound)
{
    const QJsonObject members = object.toObject();
    return object.isObject() && std::all_of(members.begin(), members.end(), isSound);
}

bool isSoundProgress(const QJsonObject &content)
{
    const auto hasFigures = [](const QJsonValue &record) {
        return record[u"score"].toInt(-1) >= 0 && record[u"moves"].toInt(-1) >= 0
               && record[u"timeMs"].toInteger(-1) >= 0;
    };
    return holdsOnly(content[u"days"], hasFigures)
           && holdsOnly(content[u"packs"], [&](const QJsonValue &pack) {
                  return holdsOnly(pack[u"wins"], hasFigures);
              });
}

QJsonObject figuresJson(int score, int moves, Millis time)
{
    return {{u"score"_s, score}, {u"moves"_s, moves}, {u"timeMs"_s, qint64{time.count()}}};
}

void writeProgress(const Progress &progress, QJsonObject &content)
{
    QJsonObject packs;
    for (const auto &[name, pack] : progress.packs.asKeyValueRange()) {
        QJsonObject wins;
        for (const auto &[key, record] : pack.wins.asKeyValueRange()) {
            QJsonObject win = figuresJson(record.score, record.moves, record.time);
            win[u"starred"] = record.isStarred;
            wins[key] = win;
        }
        packs[name] = QJsonObject{
            {u"wins"_s, wins}, {u"last"_s, pack.lastKey}, {u"lastNumber"_s, pack.lastNumber}};
    }
    QJsonObject days;
    for (const auto &[date, day] : progress.days.asKeyValueRange()) {
        QJsonObject best = figuresJson(day.result.score, day.result.moves, day.result.time);
        best[u"won"] = day.won;
        best[u"onTheDay"] = day.playedOnTheDay;
        days[date.toString(Qt::ISODate)] = best;
    }
    content[u"packs"] = packs;
    content[u"days"] = days;
}

Progress parseProgress(const QJsonObject &content)
{
    Progress progress;
    const QJsonObject packs = content[u"packs"].toObject();
    for (const QString &name : packs.keys()) {
        PackProgress &pack = progress.packs[name];
        pack.lastKey = packs[name][u"last"].toString();
        pack.lastNumber = packs[name][u"lastNumber"].toInt();
        const QJsonObject wins = packs[name][u"wins"].toObject();
        for (const QString &key : wins.keys()) {
            const QJsonValue win = wins[key];
            pack.wins[key] = {win[u"starred"].toBool(), win[u"score"].toInt(),
                              win[u"moves"].toInt(), Millis(win[u"timeMs"].toInteger())};
        }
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

std::optional<LevelRecord> Progress::recordOf(const QString &pack, const QString &levelKey) const
{
    const QMap<QString, LevelRecord> wins = packs.value(pack).wins;
    return wins.contains(levelKey) ? std::optional(wins[levelKey]) : std::nullopt;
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
    for (const auto &[name, pack] : news.packs.asKeyValueRange()) {
        PackProgress &kept = packs[name];
        for (const auto &[key, record] : pack.wins.asKeyValueRange())
            kept.wins[key].merge(record);
        if (!pack.lastKey.isEmpty()) {
            kept.lastKey = pack.lastKey;
            kept.lastNumber = pack.lastNumber;
        }
    }
    for (const auto &[date, day] : news.days.asKeyValueRange()) {
        if (days.contains(date))
            mergeDay(days[date], day, date);
        else
            days.insert(date, day);
    }
}

ProgressFile::ProgressFile(const UserFolders &folders)
    : m_file{folders.dataFolder + "/progress.json"_L1, u"qsnake progress"_s, 1, isSoundProgress}
    , m_firstReleasesFile{folders.dataFolder + "/campaign.json"_L1, u"qsnake campaign"_s, 1,
                          isSoundOldProgress}
{
}

Progress ProgressFile::read(Notices &notices) const
{
    Progress progress = parseProgress(m_file.read(notices));
    const QStringList oldWins = oldWinsIn(m_firstReleasesFile.read(notices));
    for (const QString &name : QSet(oldWins.begin(), oldWins.end())) {
        if (const std::optional<LevelAddress> address = campaignLevelOnceNamed(name)) {
            const PackFile &pack =
                **std::ranges::find(campaignPacks(), address->file, &PackFile::path);
            progress.packs[pack.name].wins[levelKey(*pack.read(address->number).level)].isStarred =
                true;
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
