#include "core/storage/daily.h"

#include "core/board/generator.h"
#include "core/random.h"
#include "core/text.h"

#include <QDateTime>

namespace qsnake {

namespace {

constexpr auto dailyPrefix = "Daily "_L1;

/// A mode as the daily challenge has it. These stay as they are even if the modes change.
struct DailyTwist
{
    QStringView mode;
    std::array<QStringView, 3> rules;
    std::optional<int> mostMeals; ///< Without a number, the clock ends the game.
};

constexpr std::array<DailyTwist, 5> dailyTwists{{
    {u"sprint", {u"sprint=25"}, {}},
    {u"blitz", {u"time-limit=60", u"foods=3", u"bonus-food=on"}, {}},
    {u"walls", {u"growing-walls=on"}, 30},
    {u"twin", {u"twin=on"}, 25},
    {u"feast", {u"growth=4", u"foods=5"}, 20},
}};

std::vector<DailyTwist> twistsOf(QDate day)
{
    if (day < QDate(2027, 1, 1))
        return {};
    Random random(dailySeed(day) ^ streams::daily);
    const int count = static_cast<int>(dailyTwists.size());
    const int first = random.below(count);
    const int second = random.below(count);
    const bool bothRaceTheClock =
        !dailyTwists.at(first).mostMeals && !dailyTwists.at(second).mostMeals;
    if (first == second || bothRaceTheClock || random.below(3) == 0)
        return {dailyTwists.at(first)};
    return {dailyTwists.at(std::min(first, second)), dailyTwists.at(std::max(first, second))};
}

} // namespace

std::uint64_t dailySeed(QDate day)
{
    return day.toString(u"yyyyMMdd").toULongLong();
}

std::vector<Mode> dailyModes(QDate day)
{
    std::vector<Mode> modes;
    for (const DailyTwist &twist : twistsOf(day))
        modes.push_back(modeWithId(twist.mode).value());
    return modes;
}

Level dailyLevel(QDate day)
{
    constexpr std::array layouts{WallPattern::Maze, WallPattern::Rooms, WallPattern::Scattered};
    Level level =
        generateLevel(layouts.at(day.toJulianDay() % layouts.size()), {28, 20}, dailySeed(day));
    level.name = dailyPrefix + day.toString(Qt::ISODate);
    level.comment = QLatin1StringView(
        QT_TRANSLATE_NOOP("Levels", "Today's level and food are the same for everyone"));
    level.goal = 40;
    for (const DailyTwist &twist : twistsOf(day)) {
        for (const QStringView rule : twist.rules) {
            if (!rule.isEmpty())
                std::ignore = *level.rules.add(rule);
        }
        level.goal = std::min(level.goal, twist.mostMeals);
    }
    return level;
}

QDate dayNamedBy(const QString &levelName)
{
    return levelName.startsWith(dailyPrefix)
               ? QDate::fromString(levelName.sliced(dailyPrefix.size()), Qt::ISODate)
               : QDate();
}

QDate today()
{
    return QDateTime::currentDateTimeUtc().date();
}

} // namespace qsnake
