#include "tests/support/extremes.h"

#include "core/formats/replay_json.h"

#include <QJsonDocument>

namespace qsnake {

Level longestDeadEnd()
{
    Level level{.starts = {{{0, 0}, Direction::Right, 1}}, .map = Grid<Tile>({256, 256})};
    for (const Cell cell : level.map.cells()) {
        const int gap = cell.y % 4 == 1 ? 255 : 0;
        if (cell.y % 2 == 1 && cell.x != gap)
            level.map[cell] = Tile::Wall;
    }
    level.map[{0, 1}] = level.map[{1, 1}] = Tile::Floor;
    level.map[{0, 2}] = level.map[{1, 2}] = level.map[{0, 3}] = Tile::Wall;
    level.map[{2, 3}] = Tile::Floor;
    return level;
}

GameSetup endlessSetup(int side, int snakes, const Rules &rules)
{
    Level level{.name = "Endless", .wrap = Wrap::Both, .map = Grid<Tile>({side, side})};
    for (int row = 0; row < snakes; ++row)
        level.starts.push_back({{2, row}});
    level.foods.push_back({{0, side - 1}});
    return {.level = level, .rules = rules, .players = snakes};
}

QByteArray replayClaiming(const GameSetup &setup, Millis end)
{
    QJsonObject json = QJsonDocument::fromJson(*writeReplay(RecordedGame(setup))).object();
    json["endMs"] = qint64{end.count()};
    return QJsonDocument(json).toJson();
}

QByteArray deepAndWideJson()
{
    const QByteArray nest = QByteArray(500, '[') + QByteArray(500, ']') + ',';
    return '[' + nest.repeated(limits::maxReplayBytes / nest.size() - 1) + "0]";
}

} // namespace qsnake
