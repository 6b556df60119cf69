#include "ui/board/snake_life.h"

#include "ui/board/snake_art.h"

#include <cmath>
#include <numbers>

namespace qsnake {
namespace {

/// A flourish on the snake's centre line, so many cells behind the centre of its head's cell.
Flourish flourishAlong(Flourish::Kind kind, const Snake &snake, int index, double behind,
                       double strength)
{
    const int segment = std::min(qRound(behind), snake.body.length() - 1);
    const double ahead = segment - behind;
    const Direction way = snake.body[ahead > 0 ? segment - 1 : segment].entered;
    const Cell cell = snake.body[segment].cell;
    return {kind, QPointF(cell.x + 0.5, cell.y + 0.5) + vectorOf(way) * ahead, index, way,
            qRound(strength * Flourish::steps)};
}

} // namespace

Face faceOf(const Game &game, const Snake &snake, const Glide &glide)
{
    if (game.foods().empty() || !snake.isAlive())
        return {};
    const Cell head = snake.body.head().cell;
    const Cell food = std::ranges::min(game.foods(), {}, [head](const Food &some) {
                          return std::abs(some.cell.x - head.x) + std::abs(some.cell.y - head.y);
                      }).cell;
    const QPointF offset(food.x - head.x, food.y - head.y);
    const double ahead = QPointF::dotProduct(offset, vectorOf(snake.nextHeading()));
    const double aside = QPointF::dotProduct(offset, vectorOf(rightOf(snake.nextHeading())));
    const int gaze = qRound(std::atan2(aside, ahead) / (2 * std::numbers::pi) * Face::gazeSteps);

    int gape = aside == 0 && ahead > 0 && ahead <= 2 ? 3 - qRound(ahead) : 0;
    if (glide.meal && glide.progress < 0.75)
        gape = glide.progress < 0.45 ? 2 : 1;
    return {static_cast<std::uint8_t>((gaze + Face::gazeSteps) % Face::gazeSteps),
            static_cast<std::uint8_t>(gape)};
}

void appendFlourishes(std::vector<Flourish> &flourishes, const Game &game, int index,
                      const Glide &glide, std::span<const int> mealMoves)
{
    using enum Flourish::Kind;
    const Snake &snake = game.snakes()[index];
    const double lag = 1 - glide.progress;
    const double firmLength = snake.body.length() - 1.6; // short of the tail's tip

    const double farthest = std::min(6.0, firmLength);
    for (const int meal : mealMoves) {
        const double behind = 0.9 + 1.15 * (snake.moves - meal - lag);
        if (behind >= 0.9 && behind < farthest)
            flourishes.push_back(flourishAlong(Bulge, snake, index, behind + lag,
                                               1 - std::pow((behind - 0.9) / (farthest - 0.9), 2)));
    }

    constexpr int streaks = 3;
    for (int streak = 1; snake.boostLeft > 0 && streak <= streaks && streak < snake.body.length();
         ++streak)
        flourishes.push_back(
            flourishAlong(Streak, snake, index, streak + lag - 0.2, 1 - (streak - 1.0) / streaks));

    // It flicks over two moves in every few, unless its mouth is open or it is about to turn.
    constexpr int movesAFlick = 9;
    const double flick = ((snake.moves + 4 * index + 5) % movesAFlick + glide.progress) / 2;
    if (flick < 1 && snake.nextHeading() == snake.heading && faceOf(game, snake, glide).gape == 0
        && game.terrain().isFloor(adjacent(snake.body.head().cell, snake.heading))) {
        Flourish tongue =
            flourishAlong(Tongue, snake, index, 0, std::sin(flick * std::numbers::pi));
        tongue.place += vectorOf(tongue.facing) * (0.44 - lag);
        flourishes.push_back(tongue);
    }
}

double recoilAfter(Millis time)
{
    // It is thrown back, and sways to rest.
    const double share = std::min(std::chrono::duration<double>(time) / 500ms, 1.0);
    return Glide::restingRecoil
           * (1
              - std::pow(1 - share, 2) * std::cos(share * 3 * std::numbers::pi)
                    * (share < 0.17 ? 1 : 2));
}

Flourish dazeOf(const Snake &snake, Millis time)
{
    const Cell head = snake.body.head().cell;
    return {.kind = Flourish::Kind::Stars,
            .place = QPointF(head.x + 0.5, head.y + 0.5)
                     - vectorOf(snake.body.head().entered) * Glide::restingRecoil,
            .step = static_cast<int>(time / 30ms % Flourish::steps)};
}

} // namespace qsnake
