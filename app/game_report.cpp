#include "app/game_report.h"

#include "core/formats/report_json.h"
#include "core/text.h"

#include <QJsonDocument>

namespace qsnake {

QString gameReport(const Game &game, bool asJson)
{
    if (asJson)
        return QString::fromUtf8(QJsonDocument(gameStateJson(game)).toJson(QJsonDocument::Compact));

    const Snake &snake = game.snakes().front();
    QString outcome = keyword(game.outcome());
    if (snake.crash)
        outcome += u" (%1)"_s.arg(keyword(snake.crash->cause));
    return Text::tr("seed %1: %2, score %3, length %4, moves %5, time %6 ms")
        .arg(game.setup().seed)
        .arg(outcome)
        .arg(snake.score)
        .arg(snake.body.length())
        .arg(snake.moves)
        .arg(game.lastMoveTime().count());
}

} // namespace qsnake
