#include "core/storage/score_book.h"

#include "core/storage/files.h"
#include "core/storage/game_archive.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

namespace qsnake {
namespace {

bool isValidEntry(const QJsonValue &entry)
{
    return entry[u"name"].isString() && entry[u"score"].toInt(-1) >= 0
           && entry[u"length"].toInt() > 0 && entry[u"timeMs"].toInteger(-1) >= 0
           && entry[u"date"].isString();
}

bool isValidTable(const QJsonValue &table)
{
    const QJsonArray entries = table[u"entries"].toArray();
    return table[u"entries"].isArray() && parseRules(table[u"rules"].toObject())
           && std::all_of(entries.begin(), entries.end(), isValidEntry);
}

bool isValidBook(const QJsonObject &book)
{
    const QJsonObject tables = book[u"tables"].toObject();
    return book[u"tables"].isObject() && std::all_of(tables.begin(), tables.end(), isValidTable);
}

/// Of two equal games, the earlier one leads.
int placeAmong(const std::vector<ScoreEntry> &entries, const Game &game)
{
    const GameResult result = GameResult::of(game);
    const auto beaten = std::ranges::find_if(
        entries, [&](const ScoreEntry &entry) { return beats(result, entry, game.rules()); });
    return static_cast<int>(beaten - entries.begin());
}

} // namespace

ScoreBook::ScoreBook(const UserFolders &folders)
    : m_file{folders.scoresFile(), u"qsnake scores"_s, 2, isValidBook}
    , m_replaysFolder(folders.recordsFolder())
{
}

std::vector<ScoreTable> ScoreBook::tables(Notices &notices) const
{
    const QJsonObject json = m_file.read(notices).value(u"tables").toObject();
    std::vector<ScoreTable> all;
    for (const QString &key : json.keys())
        all.push_back(parseTable(key, json[key]));
    return all;
}

ScoreTable ScoreBook::table(const GameSetup &setup, Notices &notices) const
{
    const QString key = scoreTableKey(setup);
    ScoreTable found = parseTable(key, m_file.read(notices).value(u"tables")[key]);
    found.levelName = setup.level.name;
    found.rules = setup.rules;
    return found;
}

ScoreBook::Entered ScoreBook::enter(const RecordedGame &game, const QString &name,
                                    Notices &notices) const
{
    const Game &state = game.game();
    const GameResult result = GameResult::of(state);
    if (!isRanked(state) || placeAmong(table(state.setup(), notices).entries, state) >= tableSize)
        return {};

    QJsonObject entry{{u"name"_s, name},
                      {u"score"_s, result.score},
                      {u"length"_s, result.length},
                      {u"timeMs"_s, qint64{state.time().count()}},
                      {u"moves"_s, result.moves},
                      {u"date"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    QJsonArray splits;
    for (const Millis split : state.splits())
        splits.append(qint64{split.count()});
    if (!splits.isEmpty())
        entry[u"splitsMs"] = splits;
    const QString replayPath = newReplayPath(m_replaysFolder);
    if (saveOwnReplay(replayPath, {game}, notices))
        entry[u"replay"] = QFileInfo(replayPath).fileName();

    const QString key = scoreTableKey(state.setup());
    int place = tableSize;
    QString displacedReplay;
    const auto insert = [&](QJsonObject &book) {
        QJsonObject allTables = book[u"tables"].toObject();
        QJsonObject ownTable = allTables[key].toObject();
        QJsonArray entries = ownTable[u"entries"].toArray();
        place =
            placeAmong(parseTable(key, ownTable).entries, state); // another copy may have played
        entries.insert(place, entry);
        if (entries.size() > tableSize)
            displacedReplay = replayPathOf(entries.takeAt(entries.size() - 1));
        ownTable[u"level"] = state.level().name;
        ownTable[u"rules"] = rulesJson(state.rules());
        ownTable[u"entries"] = entries;
        allTables[key] = ownTable;
        book[u"tables"] = allTables;
    };

    const bool saved = m_file.update(insert, notices);
    if (const QString unused = saved ? displacedReplay : replayPath; !unused.isEmpty())
        removeFile(unused);
    return {saved && place < tableSize ? std::optional(place) : std::nullopt, !saved};
}

ScoreTable ScoreBook::parseTable(const QString &key, const QJsonValue &json) const
{
    const Result<Rules> rules = parseRules(json[u"rules"].toObject());
    ScoreTable parsed{key, json[u"level"].toString(), rules ? *rules : Rules()};
    const QJsonArray entries = json[u"entries"].toArray();
    for (const QJsonValue entry : entries) {
        GameResult result{entry[u"score"].toInt(), entry[u"length"].toInt(),
                          Millis(entry[u"timeMs"].toInteger()),
                          std::max(entry[u"moves"].toInt(), 0)};
        const QJsonArray splits = entry[u"splitsMs"].toArray();
        for (const QJsonValue split : splits)
            result.splits.emplace_back(std::max<qint64>(split.toInteger(), 0));
        parsed.entries.push_back({std::move(result), entry[u"name"].toString(),
                                  QDateTime::fromString(entry[u"date"].toString(), Qt::ISODate),
                                  replayPathOf(entry)});
    }
    return parsed;
}

QString ScoreBook::replayPathOf(const QJsonValue &entry) const
{
    // Whatever the file says, the path stays inside the folder, since enter() may remove it.
    const QString name = QFileInfo(entry[u"replay"].toString()).fileName();
    return name.isEmpty() ? QString() : m_replaysFolder + u'/' + name;
}

} // namespace qsnake
