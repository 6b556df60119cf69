#include "core/formats/fingerprint.h"

#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/formats/report_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace qsnake {

namespace {

QString hashOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QByteArray compact(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

/// Makes setups that play alike equal: drops the description and whatever the rules leave unused,
/// and sorts the foods, portals and pieces.
GameSetup normalized(GameSetup setup)
{
    Level &level = setup.level;
    level = withoutDescription(std::move(level));
    level.starts.resize(setup.snakeCount());
    if (setup.rules.sprint > 0)
        level.goal.reset();

    const auto order = [&level](Cell cell) { return level.map.indexOf(cell); };
    for (Food &food : level.foods)
        food.kind = servedAs(food.kind, setup.rules);
    for (Portal &portal : level.portals) {
        if (order(portal.second) < order(portal.first))
            std::swap(portal.first, portal.second);
    }
    std::ranges::sort(level.foods, {}, [&](const Food &food) { return order(food.cell); });
    std::ranges::sort(level.portals, {}, [&](const Portal &portal) { return order(portal.first); });

    std::ranges::sort(level.pieces, {},
                      [&](const Piece &piece) { return std::pair(order(piece.cell), piece.kind); });
    tidyCrates(level);
    if (!setup.rules.speedFood) {
        setup.rules.boostMoves = Rules().boostMoves;
        setup.rules.boostPercent = Rules().boostPercent;
    }
    return setup;
}

} // namespace

QString scoreTableKey(const GameSetup &setup)
{
    const GameSetup lone = normalized({.level = withoutOwnRules(setup.level),
                                       .rules = setup.rules,
                                       .avoidsTrapRooms = setup.avoidsTrapRooms});
    return hashOf(QByteArray::number(lone.rulesVersion()) + writeLevel(lone.level)
                  + compact(rulesJson(lone.rules)));
}

QString levelKey(const Level &level)
{
    constexpr int digits = 32;
    return hashOf(writeLevel(normalized({level}).level)).first(digits);
}

QString checksumOf(const Game &game)
{
    return hashOf(compact(gameStateJson(game)));
}

} // namespace qsnake
