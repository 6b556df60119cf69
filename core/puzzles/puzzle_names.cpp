#include "core/puzzles/puzzle_names.h"

#include "core/text.h"

#include <QLocale>

namespace qsnake {
namespace {

struct NamedScenery
{
    const char *id;
    std::array<const char *, 5> spots;
};

/// Past days' puzzles depend on this list and its order.
constexpr std::array<NamedScenery, 8> namedSceneries{{
    {"castle",
     {QT_TRANSLATE_NOOP("Levels", "Quiet Courtyard"), QT_TRANSLATE_NOOP("Levels", "Raven Tower"),
      QT_TRANSLATE_NOOP("Levels", "Old Ramparts"), QT_TRANSLATE_NOOP("Levels", "Jester Hall"),
      QT_TRANSLATE_NOOP("Levels", "Ivy Gate")}},
    {"cave",
     {QT_TRANSLATE_NOOP("Levels", "Echo Hollow"), QT_TRANSLATE_NOOP("Levels", "Crystal Nook"),
      QT_TRANSLATE_NOOP("Levels", "Glowworm Grotto"), QT_TRANSLATE_NOOP("Levels", "Bat Roost"),
      QT_TRANSLATE_NOOP("Levels", "Silver Seam")}},
    {"desert",
     {QT_TRANSLATE_NOOP("Levels", "Singing Dune"), QT_TRANSLATE_NOOP("Levels", "Lost Oasis"),
      QT_TRANSLATE_NOOP("Levels", "Lizard Rock"), QT_TRANSLATE_NOOP("Levels", "Amber Canyon"),
      QT_TRANSLATE_NOOP("Levels", "Cactus Corner")}},
    {"meadow",
     {QT_TRANSLATE_NOOP("Levels", "Mole Hill"), QT_TRANSLATE_NOOP("Levels", "Clover Patch"),
      QT_TRANSLATE_NOOP("Levels", "Buttercup Bank"), QT_TRANSLATE_NOOP("Levels", "Cricket Field"),
      QT_TRANSLATE_NOOP("Levels", "Morning Dew")}},
    {"orchard",
     {QT_TRANSLATE_NOOP("Levels", "Plum Lane"), QT_TRANSLATE_NOOP("Levels", "Cherry Terrace"),
      QT_TRANSLATE_NOOP("Levels", "Hedgehog Home"), QT_TRANSLATE_NOOP("Levels", "Honey Grove"),
      QT_TRANSLATE_NOOP("Levels", "Late Harvest")}},
    {"shore",
     {QT_TRANSLATE_NOOP("Levels", "Puffin Point"), QT_TRANSLATE_NOOP("Levels", "Pebble Cove"),
      QT_TRANSLATE_NOOP("Levels", "Low Tide"), QT_TRANSLATE_NOOP("Levels", "Crab Island"),
      QT_TRANSLATE_NOOP("Levels", "Driftwood Bay")}},
    {"snow",
     {QT_TRANSLATE_NOOP("Levels", "Frosty Pass"), QT_TRANSLATE_NOOP("Levels", "Icicle Ledge"),
      QT_TRANSLATE_NOOP("Levels", "Fox Tracks"), QT_TRANSLATE_NOOP("Levels", "First Snow"),
      QT_TRANSLATE_NOOP("Levels", "Penguin Steps")}},
    {"volcano",
     {QT_TRANSLATE_NOOP("Levels", "Ember Ridge"), QT_TRANSLATE_NOOP("Levels", "Warm Stones"),
      QT_TRANSLATE_NOOP("Levels", "Dragon Nest"), QT_TRANSLATE_NOOP("Levels", "Smoky Summit"),
      QT_TRANSLATE_NOOP("Levels", "Cinder Path")}},
}};

constexpr auto dailyPuzzlePrefix = "Puzzle "_L1;
constexpr int leastPuzzleNumber = 100;
constexpr int puzzleNumbers = 900;

} // namespace

void giveNameAndScenery(Level &level, Random &random)
{
    const NamedScenery &scenery = namedSceneries.at(random.below(namedSceneries.size()));
    const char *spot = scenery.spots.at(random.below(static_cast<int>(scenery.spots.size())));
    level.scenery = QString::fromLatin1(scenery.id);
    level.name = QString::fromLatin1(spot) + u' '
                 + QString::number(leastPuzzleNumber + random.below(puzzleNumbers));
}

QString dailyPuzzleName(QDate day)
{
    return dailyPuzzlePrefix + day.toString(Qt::ISODate);
}

QDate puzzleDayNamedBy(const QString &levelName)
{
    const QDate day = QDate::fromString(levelName.mid(dailyPuzzlePrefix.size()), Qt::ISODate);
    return levelName == dailyPuzzleName(day) ? day : QDate();
}

std::optional<QString> shownPuzzleName(const QString &name)
{
    if (const QDate day = puzzleDayNamedBy(name); day.isValid()) {
        //: The name of a day's puzzle. %1 is a date.
        return Text::tr("Puzzle of %1").arg(QLocale().toString(day, QLocale::ShortFormat));
    }
    const QString number = name.section(u' ', -1);
    const QString words = name.section(u' ', 0, -2);
    if (number.toInt() < leastPuzzleNumber || number.toInt() >= leastPuzzleNumber + puzzleNumbers)
        return std::nullopt;
    for (const NamedScenery &scenery : namedSceneries) {
        for (const char *spot : scenery.spots) {
            if (words == QLatin1StringView(spot))
                return QCoreApplication::translate("Levels", spot) + u' ' + number;
        }
    }
    return std::nullopt;
}

} // namespace qsnake
