#include "core/storage/totals.h"

#include "core/game/ranking.h"
#include "core/storage/game_archive.h"

namespace qsnake {
namespace {

bool isValidTotals(const QJsonObject &content)
{
    return std::ranges::all_of(std::array{u"games", u"points", u"longest", u"timeMs"},
                               [&content](QStringView key) {
                                   const qint64 figure = content[key].toInteger(-1);
                                   return figure >= 0 && figure < 1'000'000'000'000'000;
                               });
}

} // namespace

void Totals::add(int score, int length, Millis duration)
{
    ++games;
    points += std::max(score, 0);
    longest = std::max<qint64>(longest, length);
    time += std::max(duration, 0ms);
}

TotalsFile::TotalsFile(const UserFolders &folders)
    : m_folders(folders)
    , m_file{folders.dataFolder + "/totals.json"_L1, u"qsnake totals"_s, 1, isValidTotals}
{
}

Totals TotalsFile::read(Notices &notices) const
{
    return parse(m_file.read(notices));
}

bool TotalsFile::add(const Game &game, Notices &notices) const
{
    const GameResult result = GameResult::of(game);
    return m_file.update(
        [&](QJsonObject &content) {
            Totals totals = parse(content);
            totals.add(result.score, result.length, result.time);
            content[u"games"] = totals.games;
            content[u"points"] = totals.points;
            content[u"longest"] = totals.longest;
            content[u"timeMs"] = qint64{totals.time.count()};
        },
        notices);
}

Totals TotalsFile::parse(const QJsonObject &content) const
{
    if (!content.isEmpty()) {
        return {content[u"games"].toInteger(), content[u"points"].toInteger(),
                content[u"longest"].toInteger(), Millis(content[u"timeMs"].toInteger())};
    }
    Totals totals;
    for (const RecentGame &recent : recentGames(m_folders)) {
        if (recent.summary.outcome != Outcome::Playing)
            totals.add(recent.summary.score, recent.summary.length, recent.summary.time);
    }
    return totals;
}

} // namespace qsnake
