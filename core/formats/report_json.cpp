#include "core/formats/report_json.h"

#include "core/text.h"

#include <QJsonArray>

namespace qsnake {
namespace {

QJsonArray cellJson(Cell cell)
{
    return {cell.x, cell.y};
}

QJsonObject problemJson(const Problem &problem)
{
    QJsonObject json{{u"severity"_s, keyword(problem.severity())},
                     {u"code"_s, keyword(problem.code)},
                     {u"message"_s, problem.message}};
    if (problem.line)
        json[u"line"] = *problem.line;
    if (problem.cell)
        json[u"cell"] = cellJson(*problem.cell);
    return json;
}

QJsonObject foodJson(const Food &food)
{
    return {{u"cell"_s, cellJson(food.cell)}, {u"kind"_s, keyword(food.kind)}};
}

QJsonObject pieceJson(const Piece &piece)
{
    QJsonObject json{{u"cell"_s, cellJson(piece.cell)}, {u"kind"_s, keyword(piece.kind)}};
    if (infoOf(piece.kind).hasColour)
        json[u"colour"] = keyword(piece.colour);
    return json;
}

template <typename Range, typename ToJson>
QJsonArray arrayOf(const Range &range, ToJson toJson)
{
    QJsonArray array;
    for (const auto &item : range)
        array.append(toJson(item));
    return array;
}

/// Under gravity a crate is one piece, which stands at the first of its cells.
QJsonArray piecesJson(const Game &game)
{
    const GravityBoard *gravity = game.gravity();
    if (!gravity)
        return arrayOf(game.board().pieces(), pieceJson);

    const auto order = [&game](Cell cell) { return game.level().map.indexOf(cell); };
    std::map<int, std::vector<Cell>> crates;
    for (int body = gravity->snakeCount(); body < gravity->bodyCount(); ++body) {
        std::vector<Cell> cells = gravity->cellsOf(body);
        std::ranges::sort(cells, {}, order);
        if (!cells.empty())
            crates[order(cells.front())] = cells;
    }
    QJsonArray pieces;
    for (const Piece &piece : game.board().pieces()) {
        QJsonObject json = pieceJson(piece);
        if (piece.kind == PieceKind::Crate) {
            if (!crates.contains(order(piece.cell)))
                continue;
            json[u"cells"] = arrayOf(crates[order(piece.cell)], cellJson);
        }
        pieces.append(json);
    }
    return pieces;
}

QJsonObject snakeJson(const Snake &snake, int version)
{
    const auto segmentJson = [](const Segment &segment) { return cellJson(segment.cell); };
    QJsonObject json{{u"alive"_s, snake.isInPlay()},
                     {u"moves"_s, snake.moves},
                     {u"score"_s, snake.score},
                     {u"heading"_s, keyword(snake.heading)},
                     {u"body"_s, snake.onBoard ? arrayOf(snake.body, segmentJson) : QJsonArray()}};
    if (!snake.isInPlay())
        json[u"cause"] = keyword(snake.crash->cause);
    if (version > 1)
        json[u"meals"] = snake.eaten;
    if (version > 2)
        json[u"lives"] = snake.lives;
    return json;
}

} // namespace

QJsonObject checkReportJson(const QString &fileName, const LevelReading &reading)
{
    QJsonObject json{{u"file"_s, fileName},
                     {u"ok"_s, reading.isPlayable()},
                     {u"problems"_s, arrayOf(reading.problems, problemJson)}};
    if (reading.level) {
        json[u"name"] = reading.level->name;
        json[u"width"] = reading.level->map.width();
        json[u"height"] = reading.level->map.height();
        json[u"wrap"] = keyword(reading.level->wrap);
    }
    return json;
}

QJsonObject gameStateJson(const Game &game)
{
    const int version = game.setup().rulesVersion();
    const auto ofSnake = [version](const Snake &snake) { return snakeJson(snake, version); };
    // The seed is a string, since JSON readers round 64-bit numbers.
    QJsonObject json{{u"seed"_s, QString::number(game.setup().seed)},
                     {u"outcome"_s, keyword(game.outcome())},
                     {u"timeMs"_s, qint64{game.lastMoveTime().count()}},
                     {u"foods"_s, arrayOf(game.foods(), foodJson)},
                     {u"snakes"_s, arrayOf(game.snakes(), ofSnake)}};
    if (game.winner())
        json[u"winner"] = *game.winner();
    if (version > 1) {
        json[u"pieces"] = piecesJson(game);
        json[u"holes"] = arrayOf(game.board().holes(), cellJson);
        json[u"newWalls"] = arrayOf(game.newWalls(), cellJson);
        if (game.ending())
            json[u"end"] = keyword(*game.ending());
    }
    return json;
}

} // namespace qsnake
