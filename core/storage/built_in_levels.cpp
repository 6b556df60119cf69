#include "core/storage/built_in_levels.h"

#include "core/formats/replay_json.h"
#include "core/puzzles/puzzle_names.h"
#include "core/rules/presets.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/storage/score_book.h"
#include "core/text.h"

#include <QDirIterator>
#include <QLocale>

namespace qsnake {
namespace {

/// resources/i18n/CMakeLists.txt hands the texts of the level files to lupdate.
QString translatedLevelText(const QString &text)
{
    return QCoreApplication::translate("Levels", text.toUtf8().constData());
}

/// The text of each built-in level, by the line that names it.
QHash<QByteArray, QByteArray> builtInTexts()
{
    QHash<QByteArray, QByteArray> texts;
    const auto add = [&texts](const QByteArray &text) {
        texts.insert(text.split('\n').value(1), text);
    };
    for (QDirIterator files(u":/levels"_s, {u"*.snake"_s}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        add(*readFile(files.next(), limits::maxLevelBytes));
    for (const auto *packs : {&campaignPacks(), &puzzlePacks()}) {
        for (const SharedPack &pack : *packs) {
            for (const PackLevel &level : pack->levels)
                add(level.text);
        }
    }
    return texts;
}

std::optional<Level> builtInLevelNamed(const QString &name)
{
    if (const QDate day = dayNamedBy(name); day.isValid())
        return dailyLevel(day);
    static const QHash<QByteArray, QByteArray> texts = builtInTexts();
    return readLevel(texts.value("name: " + name.toUtf8()), {}).level;
}

bool isCopyOf(Level level, const Level &builtIn)
{
    if (level.starts.size() > builtIn.starts.size()) // a match adds its own
        level.starts.resize(builtIn.starts.size());
    if (!level.goal) // and a mode may drop the goal
        level.goal = builtIn.goal;
    level.scenery = builtIn.scenery; // the first release had none
    level.comment = builtIn.comment; // and the second had others
    return withoutOwnRules(level) == withoutOwnRules(builtIn);
}

/// Translates the name only if `isMeant` accepts the built-in level of that name as the one meant.
template <typename Predicate>
QString nameToShow(const QString &name, Predicate isMeant)
{
    if (const std::optional<QString> generated = shownPuzzleName(name))
        return *generated;
    // A pack's level without a name is read with its number. From 1000 on, it is likelier a name.
    const int number = name.toInt();
    if (number > 0 && number < 1000 && name == QString::number(number))
        return Text::tr("Level %L1").arg(number);
    const QDate day = dayNamedBy(name);
    //: The name of the daily challenge's level. %1 is a date.
    const QString translated =
        day.isValid() ? Text::tr("Daily %1").arg(QLocale().toString(day, QLocale::ShortFormat))
                      : translatedLevelText(name);
    if (translated == name)
        return name;
    const std::optional<Level> builtIn = builtInLevelNamed(name);
    return builtIn && isMeant(*builtIn) ? translated : name;
}

/// Translates a text of the level only if that is a built-in or generated one.
QString textToShow(const QString &text, const Level &level)
{
    const QString translated = translatedLevelText(text);
    if (translated == text || shownPuzzleName(level.name))
        return translated;
    const std::optional<Level> builtIn = builtInLevelNamed(level.name);
    return builtIn && isCopyOf(level, *builtIn) ? translated : text;
}

} // namespace

std::vector<OpenBoard> openBoards()
{
    const auto path = [](const char *name) {
        return u":/levels/boards/%1.snake"_s.arg(QLatin1StringView(name));
    };
    return {{{10, 9}, false, path("small")},
            {{10, 9}, true, path("small-wrapping")},
            {{17, 15}, false, path("medium")},
            {{17, 15}, true, path("medium-wrapping")},
            {{24, 18}, false, presetLevelPath(Preset::Standard)},
            {{24, 18}, true, path("large-wrapping")}};
}

QStringList arenaPaths()
{
    return levelsIn(u":/levels/arenas"_s);
}

QString shownName(const PackFile &pack)
{
    return isBuiltIn(pack.path) ? translatedLevelText(pack.name) : pack.name;
}

QString shownComment(const PackFile &pack)
{
    return isBuiltIn(pack.path) ? translatedLevelText(pack.comment) : pack.comment;
}

QString shownName(const Level &level)
{
    return nameToShow(level.name, [&](const Level &builtIn) { return isCopyOf(level, builtIn); });
}

QString shownName(const ReplaySummary &game)
{
    return nameToShow(game.levelName, [&game](const Level &builtIn) {
        const std::optional<Level> level = readLevel(game.levelText.toUtf8(), {}).level;
        return level && isCopyOf(*level, builtIn);
    });
}

QString shownName(const ScoreTable &table)
{
    return nameToShow(table.levelName, [&table](const Level &builtIn) {
        Level endless = builtIn;
        endless.goal.reset();
        const auto hasKey = [&table](const Level &level) {
            return scoreTableKey({level, table.rules}) == table.key
                   || scoreTableKey({.level = level, .rules = table.rules, .avoidsTrapRooms = true})
                          == table.key;
        };
        return hasKey(builtIn) || hasKey(endless);
    });
}

QString shownComment(const Level &level)
{
    return textToShow(level.comment, level);
}

QString shownHint(const Level &level)
{
    return textToShow(level.hint, level);
}

} // namespace qsnake
