#include "ui/board/snake_animation.h"

#include "core/overloaded.h"
#include "ui/board/snake_art.h"

#include <cmath>
#include <numbers>

namespace qsnake {
namespace {

/// An overlay on the snake's centre line, `behind` cells from the centre of its head's cell.
SnakeOverlay overlayAlong(SnakeOverlay::Kind kind, const Snake &snake, int index, double behind,
                          double strength)
{
    const int segment = std::min(qRound(behind), snake.body.length() - 1);
    const double ahead = segment - behind;
    const Direction way = snake.body[ahead > 0 ? segment - 1 : segment].entered;
    const Cell cell = snake.body[segment].cell;
    return {kind, centreOf(cell) + vectorOf(way) * ahead, index, way,
            qRound(strength * SnakeOverlay::steps)};
}

constexpr Millis dazeTime = 1400ms;

/// Glide::recoil at this time after a crash.
double recoilAfter(Millis time)
{
    // The head is thrown back, and sways to rest.
    const double share = std::min(std::chrono::duration<double>(time) / 500ms, 1.0);
    return Glide::restingRecoil
           * (1
              - std::pow(1 - share, 2) * std::cos(share * 3 * std::numbers::pi)
                    * (share < 0.17 ? 1 : 2));
}

/// The stars that circle the head for `dazeTime` after a crash.
SnakeOverlay dazeOf(const Snake &snake, Millis time)
{
    const Cell head = snake.body.head().cell;
    return {.kind = SnakeOverlay::Kind::Stars,
            .place = centreOf(head) - vectorOf(snake.body.head().entered) * Glide::restingRecoil,
            .step = static_cast<int>(time / 30ms % SnakeOverlay::steps)};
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

void appendOverlays(std::vector<SnakeOverlay> &overlays, const Game &game, int index,
                    const Glide &glide, std::span<const int> mealMoves)
{
    using enum SnakeOverlay::Kind;
    const Snake &snake = game.snakes()[index];
    const double lag = 1 - glide.progress;
    const double firmLength = snake.body.length() - 1.6; // short of the tail's tip

    const double farthest = std::min(6.0, firmLength);
    for (const int meal : mealMoves) {
        const double behind = 0.9 + 1.15 * (snake.moves - meal - lag);
        if (behind >= 0.9 && behind < farthest)
            overlays.push_back(overlayAlong(Bulge, snake, index, behind + lag,
                                            1 - std::pow((behind - 0.9) / (farthest - 0.9), 2)));
    }

    constexpr int streaks = 3;
    for (int streak = 1; snake.boostLeft > 0 && streak <= streaks && streak < snake.body.length();
         ++streak)
        overlays.push_back(
            overlayAlong(Streak, snake, index, streak + lag - 0.2, 1 - (streak - 1.0) / streaks));

    // The tongue flicks for two moves in nine, unless the mouth is open or a turn is coming.
    constexpr int movesAFlick = 9;
    const double flick = ((snake.moves + 4 * index + 5) % movesAFlick + glide.progress) / 2;
    if (flick < 1 && snake.nextHeading() == snake.heading && faceOf(game, snake, glide).gape == 0
        && game.terrain().isFloor(adjacent(snake.body.head().cell, snake.heading))) {
        SnakeOverlay tongue =
            overlayAlong(Tongue, snake, index, 0, std::sin(flick * std::numbers::pi));
        tongue.place += vectorOf(tongue.facing) * (0.44 - lag);
        overlays.push_back(tongue);
    }
}

SnakeAnimator::SnakeAnimator(const GameFeed &feed)
    : m_feed(feed)
{
}

void SnakeAnimator::restart(SnakeShape themeShape, bool reducedMotion)
{
    m_shape = reducedMotion && isSmooth(themeShape) ? SnakeShape::Smooth : themeShape;
    m_reducedMotion = reducedMotion;
    m_recent = {};
    settle();
}

void SnakeAnimator::note(const Event &event)
{
    const Overloaded remember{
        [this](const event::Moved &moved) { m_recent.at(moved.snake).meal.reset(); },
        [this](const event::Bumped &bumped) { m_recent.at(bumped.snake).meal.reset(); },
        [this](const event::Ate &ate) {
            constexpr std::size_t mostBulges = 4;
            RecentEvents &recent = m_recent.at(ate.snake);
            recent.meal = ate.food.kind;
            if (recent.mealMoves.size() == mostBulges)
                recent.mealMoves.erase(recent.mealMoves.begin());
            recent.mealMoves.push_back(m_feed.game().snakes()[ate.snake].moves);
        },
        [this](const event::Reversed &reversed) {
            m_recent.at(reversed.snake).mealMoves.clear();
            // Head and tail swap at once. In a timed game, Snake::holding prevents the glide.
            if (m_feed.game().rules().turnBased)
                settle();
        },
        [this](const event::Crashed &crashed) {
            m_recent.at(crashed.snake).crashInstant = m_feed.clock().now();
        },
        [this](const event::CameBack &back) { m_recent.at(back.snake) = {}; },
        [](const auto &) {},
    };
    std::visit(remember, event);
}

SnakeAnimator::Frame SnakeAnimator::frame() const
{
    const Game &game = m_feed.game();
    Frame frame;
    for (int index = 0; index < std::ssize(game.snakes()); ++index) {
        const Snake &snake = game.snakes()[index];
        const RecentEvents &recent = m_recent.at(index);
        const bool lives = m_shape == SnakeShape::Living && snake.onBoard;
        Glide glide{glideProgress(snake), recent.meal};
        const bool glides = isGliding(snake);
        if (lives && glides)
            appendOverlays(frame.overlays, game, index, glide, recent.mealMoves);

        const Millis sinceCrash =
            recent.crashInstant ? m_feed.clock().now() - *recent.crashInstant : dazeTime;
        const bool isDazed = lives && sinceCrash < dazeTime;
        if (isDazed) {
            glide.recoil = recoilAfter(sinceCrash);
            frame.overlays.push_back(dazeOf(snake, sinceCrash));
        }
        appendSlices(frame.slices, game, index, m_shape, glide);
        frame.isInMotion = frame.isInMotion || glides || isDazed;
    }
    return frame;
}

QPointF SnakeAnimator::headPlace() const
{
    const Snake &snake = m_feed.game().snakes().front();
    const Segment &head = snake.body.head();
    return centreOf(head.cell) - vectorOf(head.entered) * (1 - glideProgress(snake));
}

/// Also true in the instant between two glides of a smooth snake, so that frames keep coming.
bool SnakeAnimator::isGliding(const Snake &snake) const
{
    return glideProgress(snake) < 1
           || (isSmooth(m_shape) && !m_feed.game().rules().turnBased && m_feed.isTimeRunning()
               && canGlide(snake));
}

bool SnakeAnimator::canGlide(const Snake &snake) const
{
    return !m_reducedMotion && m_shape != SnakeShape::Squares && snake.isAlive() && !snake.holding
           && !snake.blocked && snake.lastMove > m_settledTime;
}

double SnakeAnimator::glideProgress(const Snake &snake) const
{
    if (!canGlide(snake))
        return 1;
    // A sliding head arrives early and then waits, as in the classic game that it imitates.
    constexpr Millis longestSlide = 150ms;
    const Rules &rules = m_feed.game().rules();
    Millis duration = rules.turnBased ? rules.intervalAfter(0) : snake.due - snake.lastMove;
    if (m_shape == SnakeShape::SlidingHead)
        duration = std::min(duration, longestSlide);
    // Counting the current millisecond lets a glide end just as the next move is due.
    return std::min(std::chrono::duration<double>(m_feed.time() - snake.lastMove + 1ms) / duration,
                    1.0);
}

} // namespace qsnake
