#include "core/model/match.h"

#include "core/text.h"

#include <QJsonArray>

#include <numeric>

namespace qsnake {

namespace {

/// Best first. Snakes that are level in everything keep their order.
std::vector<int> placesInRound(const Game &game)
{
    std::vector<int> order(game.snakes().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&game](int index) {
        const Snake &snake = game.snakes()[index];
        return std::tuple(game.winner() == index, snake.isInPlay(), figureOf(game, index),
                          snake.score);
    });
    return order;
}

} // namespace

Measure measureOf(const Game &game)
{
    using enum GoalProgress::Kind;
    const GoalProgress::Kind goal = progressOf(game, 0).kind;
    if (game.setup().timeLimit() || goal == PlacedFood || goal == Crates)
        return Measure::Score;
    return goal == Meals ? Measure::Meals : Measure::Length;
}

int figureOf(const Game &game, int snake)
{
    const Snake &counted = game.snakes().at(snake);
    switch (measureOf(game)) {
    case Measure::Score:
        return counted.score;
    case Measure::Meals:
        return counted.eaten;
    case Measure::Length:
        break;
    }
    return counted.body.length();
}

std::optional<int> roundWinner(const Game &game)
{
    return game.outcome() == Outcome::Lost && game.snakes().size() > 1 ? placesInRound(game).front()
                                                                       : game.winner();
}

void countRound(Rounds &rounds, const Game &game)
{
    if (const std::optional<int> winner = roundWinner(game))
        ++rounds.at(*winner);
}

std::vector<int> standings(const Rounds &rounds, const Game &game)
{
    std::vector<int> order = placesInRound(game);
    std::ranges::stable_sort(order, std::greater(),
                             [&rounds](int snake) { return rounds.at(snake); });
    return order;
}

std::optional<int> Match::winner(const Rounds &rounds) const
{
    for (int snake = 0; snake < snakes() && roundsToWin > 0; ++snake) {
        if (rounds.at(snake) >= roundsToWin)
            return snake;
    }
    return std::nullopt;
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
    json[u"rotatesArenas"] = rotatesArenas;
    if (lives)
        json[u"lives"] = *lives;
    return json;
}

Match Match::fromJson(const QJsonObject &json)
{
    Match match{std::clamp(json[u"players"].toInt(1), 1, limits::maxStarts),
                std::clamp(json[u"rivals"].toInt(), 0, limits::maxStarts - 1),
                fromKeyword<Strength>(json[u"strength"].toString()).value_or(Strength::Normal),
                std::clamp(json[u"roundsToWin"].toInt(), 0, lengths.back())};
    std::array<int, limits::maxStarts> colors{};
    for (int snake = 0; snake < limits::maxStarts; ++snake) {
        match.names.at(snake) = excerpt(json[u"names"][snake].toString().simplified(), longestName);
        colors.at(snake) = json[u"colors"][snake].toInt(-1);
    }
    if (std::ranges::is_permutation(colors, match.colors))
        match.colors = colors;
    if (const int lives = json[u"lives"].toInt(); std::ranges::count(livesOffered, lives) > 0)
        match.lives = lives;
    match.rotatesArenas = json[u"rotatesArenas"].toBool();
    return match;
}

} // namespace qsnake
