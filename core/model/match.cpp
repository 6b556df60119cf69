#include "core/model/match.h"

#include "core/text.h"

#include <QJsonArray>

namespace qsnake {

void countRound(Rounds &rounds, const Game &game)
{
    for (int snake = 0; snake < game.setup().snakeCount(); ++snake)
        rounds.at(snake) += game.winsRound(snake) ? 1 : 0;
}

std::vector<int> Match::winners(const Rounds &rounds) const
{
    std::vector<int> found;
    for (int snake = 0; snake < snakes() && roundsToWin > 0; ++snake) {
        if (rounds.at(snake) >= roundsToWin)
            found.push_back(snake);
    }
    return found;
}

QJsonObject Match::toJson() const
{
    QJsonObject json{{u"strength"_s, keyword(strength)}};
    if (snakes() == 1)
        return json;
    QJsonArray nameList;
    QJsonArray colorList;
    std::ranges::copy(names, std::back_inserter(nameList));
    std::ranges::copy(colors, std::back_inserter(colorList));
    json[u"players"] = players;
    json[u"rivals"] = rivals;
    json[u"roundsToWin"] = roundsToWin;
    json[u"names"] = nameList;
    json[u"colors"] = colorList;
    return json;
}

Match Match::fromJson(const QJsonObject &json)
{
    Match match{json[u"players"].toInt(1), json[u"rivals"].toInt(),
                fromKeyword<Strength>(json[u"strength"].toString()).value_or(Strength::Normal),
                std::clamp(json[u"roundsToWin"].toInt(), 0, lengths.back())};
    std::array<int, limits::maxStarts> colors{};
    for (int snake = 0; snake < limits::maxStarts; ++snake) {
        match.names.at(snake) = excerpt(json[u"names"][snake].toString().simplified(), longestName);
        colors.at(snake) = json[u"colors"][snake].toInt(-1);
    }
    if (std::ranges::is_permutation(colors, match.colors))
        match.colors = colors;
    return match;
}

} // namespace qsnake
