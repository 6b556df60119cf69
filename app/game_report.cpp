#include "app/game_report.h"

#include "core/formats/report_json.h"
#include "core/text.h"

#include <QJsonDocument>

namespace qsnake {

namespace {

QString outcomeWord(Outcome outcome)
{
    const std::array words{Text::tr("playing"), Text::tr("won"), Text::tr("lost"),
                           Text::tr("draw")};
    return words.at(static_cast<std::size_t>(outcome));
}

QString crashWord(CrashCause cause)
{
    const std::array words{
        Text::tr("edge", "what a snake hit"),    Text::tr("wall", "what a snake hit"),
        Text::tr("self", "what a snake hit"),    Text::tr("snake", "what a snake hit"),
        Text::tr("head-on", "what a snake hit"), Text::tr("arrow", "what a snake hit"),
        Text::tr("hole", "what a snake hit"),    Text::tr("door", "what a snake hit"),
        Text::tr("crate", "what a snake hit")};
    static_assert(std::tuple_size_v<decltype(words)> == Keywords<CrashCause>::words.size());
    return words.at(static_cast<std::size_t>(cause));
}

} // namespace

QString gameReport(const Game &game, bool asJson)
{
    if (asJson)
        return QString::fromUtf8(QJsonDocument(gameStateJson(game)).toJson(QJsonDocument::Compact));

    const Snake &snake = game.snakes().front();
    QString outcome = outcomeWord(game.outcome());
    if (snake.crash)
        outcome = Text::tr("%1 (%2)").arg(outcome, crashWord(snake.crash->cause));
    return Text::tr("seed %1: %2, score %3, length %4, moves %5, time %6 ms")
        .arg(game.setup().seed)
        .arg(outcome)
        .arg(snake.score)
        .arg(snake.body.length())
        .arg(snake.moves)
        .arg(game.lastMoveTime().count());
}

} // namespace qsnake
