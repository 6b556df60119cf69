#include "ui/board/snake_animation.h"

#include "core/overloaded.h"
#include "ui/board/snake_art.h"

#include <cmath>
#include <numbers>

namespace qsnake {
namespace {

/// An overlay on the snake's centre line, `behind` cells from the centre of its head's cell.
BoardOverlay overlayAlong(BoardOverlay::Kind kind, const Snake &snake, double behind,
                          double strength)
{
    const int segment = std::min(qRound(behind), snake.body.length() - 1);
    const double ahead = segment - behind;
    const Direction way = snake.body[ahead > 0 ? segment - 1 : segment].entered;
    const Cell cell = snake.body[segment].cell;
    return {kind, centreOf(cell) + vectorOf(way) * ahead, way,
            qRound(strength * BoardOverlay::steps)};
}

constexpr Millis dazeTime = 1400ms;
constexpr Millis winceTime = 450ms;
constexpr Millis gulpTime = 260ms;
constexpr Millis leavingTime = 640ms;
constexpr Millis blinkTime = 125ms;
constexpr Millis waveTimePerCell = 95ms;
constexpr int waveReach = 8;

double shareOf(Millis part, Millis whole)
{
    return std::chrono::duration<double>(part) / whole;
}

/// What a snake is after: the nearest food, or else the nearest exit.
std::optional<Cell> goalInSight(const Game &game, Cell head)
{
    const auto distance = [head](Cell cell) {
        return std::abs(cell.x - head.x) + std::abs(cell.y - head.y);
    };
    if (!game.foods().empty())
        return std::ranges::min(game.foods(), {}, [&](Food food) { return distance(food.cell); })
            .cell;
    const std::vector<Cell> &exits = game.layout().cellsOf(PieceKind::Exit);
    return exits.empty() ? std::nullopt : std::optional(std::ranges::min(exits, {}, distance));
}

/// Glide::recoil at this time after a crash.
double recoilAfter(Millis time)
{
    // The head is thrown back, and sways to rest.
    const double share = std::min(shareOf(time, 500ms), 1.0);
    return Glide::crashRecoil
           * (1
              - std::pow(1 - share, 2) * std::cos(share * 3 * std::numbers::pi)
                    * (share < 0.17 ? 1 : 2));
}

/// The stars that circle the head for `dazeTime` after a crash.
BoardOverlay dazeOf(const Snake &snake, Millis time)
{
    const Cell head = snake.body.head().cell;
    return {.kind = BoardOverlay::Kind::Stars,
            .place = centreOf(head) - vectorOf(snake.body.head().entered) * Glide::crashRecoil,
            .step = static_cast<int>(time / 30ms % BoardOverlay::steps)};
}

} // namespace

Face faceOf(const Game &game, const Snake &snake, const Glide &glide)
{
    const Cell head = snake.body.head().cell;
    const std::optional<Cell> goal = goalInSight(game, head);
    const bool bites = glide.meal && glide.progress < 0.75;
    if (!snake.isAlive() || (!goal && !bites))
        return {};
    const QPointF offset = centreOf(goal.value_or(head)) - centreOf(head);
    const double ahead = QPointF::dotProduct(offset, vectorOf(snake.nextHeading()));
    const double aside = QPointF::dotProduct(offset, vectorOf(rightOf(snake.nextHeading())));
    const int gaze = qRound(std::atan2(aside, ahead) / (2 * std::numbers::pi) * Face::gazeSteps);

    const bool isAboutToEat = !game.foods().empty() && aside == 0 && ahead > 0 && ahead <= 2;
    int gape = isAboutToEat ? 3 - qRound(ahead) : 0;
    if (bites)
        gape = glide.progress < 0.45 ? 2 : 1;
    return {static_cast<std::uint8_t>((gaze + Face::gazeSteps) % Face::gazeSteps),
            static_cast<std::uint8_t>(gape)};
}

void appendOverlays(std::vector<BoardOverlay> &overlays, const Game &game, int index,
                    const Glide &glide)
{
    using enum BoardOverlay::Kind;
    const Snake &snake = game.snakes()[index];
    const double lag = 1 - glide.progress;

    constexpr int streaks = 3;
    for (int streak = 1; snake.boostLeft > 0 && streak <= streaks && streak < snake.body.length();
         ++streak)
        overlays.push_back(
            overlayAlong(Streak, snake, streak + lag - 0.2, 1 - (streak - 1.0) / streaks));

    // The tongue flicks for two moves in nine, unless the mouth is open or a turn is coming.
    // Upwards it would come out of the top of the head.
    constexpr int movesAFlick = 9;
    const double flick = ((snake.moves + 4 * index + 5) % movesAFlick + glide.progress) / 2;
    if (flick < 1 && snake.heading != Direction::Up && snake.nextHeading() == snake.heading
        && faceOf(game, snake, glide).gape == 0
        && game.terrain().isFloor(adjacent(snake.body.head().cell, snake.heading))) {
        BoardOverlay tongue = overlayAlong(Tongue, snake, 0, std::sin(flick * std::numbers::pi));
        tongue.step -= tongue.step % 2; // half as many sprites
        tongue.place += vectorOf(tongue.facing) * (0.44 - lag);
        if (tongue.facing != Direction::Down)
            tongue.place.ry() += 0.12;
        overlays.push_back(tongue);
    }
}

SnakeAnimator::SnakeAnimator(const GameFeed &feed)
    : m_feed(feed)
{
}

void SnakeAnimator::restart(SnakeShape shape, bool reducedMotion)
{
    m_shape = shape;
    m_reducedMotion = reducedMotion;
    m_recent = {};
    settle();
}

void SnakeAnimator::note(const Event &event)
{
    const Game &game = m_feed.game();
    const Millis now = m_feed.clock().now();
    const Overloaded remember{
        [&](const event::Moved &moved) {
            RecentEvents &recent = m_recent.at(moved.snake);
            recent.meal.reset();
            recent.bump.reset();
            recent.move = now;
            std::erase_if(recent.waves,
                          [now](Millis wave) { return now - wave > waveReach * waveTimePerCell; });
            if (hasWon(game, moved.snake)) // it wriggles with joy
                recent.waves = {now + 150ms, now + 450ms, now + 750ms};
        },
        [&](const event::Bumped &bumped) {
            m_recent.at(bumped.snake).meal.reset();
            if (bumped.isNew)
                m_recent.at(bumped.snake).bump = now;
        },
        [&](const event::Ate &ate) {
            RecentEvents &recent = m_recent.at(ate.snake);
            recent.meal = ate.food.kind;
            recent.gulp = now + glideTime(game.snakes()[ate.snake]) * 3 / 4;
            recent.waves.push_back(*recent.gulp);
        },
        [&](const event::Reversed &reversed) {
            m_recent.at(reversed.snake).waves.clear();
            m_recent.at(reversed.snake).gulp.reset();
            // Head and tail swap at once. In a timed game, Snake::holding prevents the glide.
            if (game.rules().turnBased)
                settle();
        },
        [&](const event::Crashed &crashed) { m_recent.at(crashed.snake) = {.crash = now}; },
        [&](const event::CameBack &back) { m_recent.at(back.snake) = {}; },
        [](const auto &) {},
    };
    std::visit(remember, event);
}

SnakeAnimator::Frame SnakeAnimator::frame() const
{
    const std::vector<Snake> &snakes = m_feed.game().snakes();
    Frame frame;
    for (int index = 0; index < std::ssize(snakes); ++index) {
        if (!snakes[index].onBoard)
            appendAbsentSnake(frame, index);
    }
    for (int index = 0; index < std::ssize(snakes); ++index) {
        if (snakes[index].onBoard)
            appendSnake(frame, index);
    }
    return frame;
}

void SnakeAnimator::appendSnake(Frame &frame, int index) const
{
    const bool lives = m_shape == SnakeShape::Living;
    Glide glide{glideProgress(index), m_recent.at(index).meal};
    const bool glides = isGliding(index);
    if (glides) // each step is a sprite to draw, and finer ones would not be seen
        glide.tailSteps = static_cast<int>(glideTime(m_feed.game().snakes()[index]) / 11ms);
    if (lives && glides)
        appendOverlays(frame.overlays, m_feed.game(), index, glide);
    const bool feels = lives && addFeelings(frame, index, glide);
    appendSlices(frame.slices, m_feed.game(), index, m_shape, glide);
    const bool swells =
        lives && !m_reducedMotion && addWaves(frame.slices, index, 1 - glide.progress);
    frame.isInMotion = frame.isInMotion || glides || feels || swells;
}

/// A crashed snake fades away, and later blinks in the place where it will come back.
void SnakeAnimator::appendAbsentSnake(Frame &frame, int index) const
{
    constexpr int mostCells = 64;
    const auto append = [&](const Body &body, Mood mood, int opacity) {
        for (SnakeSlice slice : slicesOf(body, index, mood, mostCells)) {
            slice.opacity = opacity;
            frame.slices.push_back(slice);
        }
    };

    const Snake &snake = m_feed.game().snakes()[index];
    if (const Millis time = timeSince(m_recent.at(index).crash);
        !m_reducedMotion && time < leavingTime) {
        append(snake.body, Mood::Crashed,
               qCeil((SnakeSlice::opaque - 2) * (1 - shareOf(time, leavingTime))));
        frame.isInMotion = true;
    }
    if (snake.comeback && !snake.comeback->cells.empty() && !m_feed.game().isOver()) {
        const std::vector<Cell> &cells = snake.comeback->cells;
        const auto end = cells.begin() + std::min<std::ptrdiff_t>(std::ssize(cells), mostCells + 1);
        const bool blinks = !m_reducedMotion && m_feed.isTimeRunning();
        const bool isDim =
            blinks && (snake.comeback->due - m_feed.time() - 1ms) / blinkTime % 2 == 0;
        append(Snake::atStart(snake.comeback->start, {cells.begin(), end}).body, Mood::Calm,
               isDim ? 2 : 5);
        frame.isInMotion = frame.isInMotion || blinks;
    }
}

bool SnakeAnimator::addFeelings(Frame &frame, int index, Glide &glide) const
{
    const RecentEvents &recent = m_recent.at(index);
    if (m_reducedMotion) { // nothing runs, so a wince lasts until the next move
        if (recent.bump)
            glide.mood = Mood::Wincing;
        return false;
    }
    if (const Millis time = timeSince(recent.crash); time < dazeTime) {
        glide.recoil = recoilAfter(time);
        frame.overlays.push_back(dazeOf(m_feed.game().snakes()[index], time));
        return true;
    }
    if (const Millis time = timeSince(recent.bump); time < winceTime) {
        glide.mood = Mood::Wincing;
        glide.recoil = 0.17 * std::sin(std::numbers::pi * std::sqrt(shareOf(time, winceTime)));
        return true;
    }
    const Millis time = timeSince(recent.gulp);
    if (time >= 0ms && time < gulpTime && !hasWon(m_feed.game(), index))
        glide.mood = Mood::Gulping;
    return time < gulpTime;
}

/// A cell that swells gets a slice if it has none.
bool SnakeAnimator::addWaves(std::vector<SnakeSlice> &slices, int index, double lag) const
{
    const Body &body = m_feed.game().snakes()[index].body;
    const int reach = std::min(waveReach, body.length());
    bool goesOn = false;
    for (const Millis wave : m_recent.at(index).waves) {
        const double behind = shareOf(timeSince(wave), waveTimePerCell);
        goesOn = goesOn || behind < reach;
        if (behind < 0 || behind >= reach)
            continue;
        const double strength = SnakeSlice::swellSteps * (1 - std::pow(behind / waveReach, 3));
        const int first = qFloor(behind + lag);
        for (int segment = first; segment <= std::min(first + 1, body.length() - 1); ++segment) {
            const Cell cell = body[segment].cell;
            auto slice = std::ranges::find_if(slices, [&](const SnakeSlice &some) {
                return some.cell == cell && some.snake == index;
            });
            if (slice == slices.end()) {
                const Bend bend = bendAt(body, segment);
                slice = slices.insert(slices.begin(), {cell, index, bend.entered, bend.left});
            }
            const double offset = behind + lag - segment;
            slice->swell = std::max(slice->swell, qRound(strength * (1 - offset * offset)));
        }
    }
    return goesOn;
}

QPointF SnakeAnimator::headPlace() const
{
    const Segment &head = m_feed.game().snakes().front().body.head();
    return centreOf(head.cell) - vectorOf(head.entered) * (1 - glideProgress(0));
}

/// Also true in the instant between two glides of a living snake, so that frames keep coming.
bool SnakeAnimator::isGliding(int index) const
{
    return glideProgress(index) < 1
           || (m_shape == SnakeShape::Living && !m_feed.game().rules().turnBased
               && m_feed.isTimeRunning() && canGlide(m_feed.game().snakes()[index]));
}

bool SnakeAnimator::canGlide(const Snake &snake) const
{
    return !m_reducedMotion && m_shape != SnakeShape::Squares && snake.isAlive() && !snake.holding
           && !snake.blocked && snake.lastMove > m_settledTime;
}

Millis SnakeAnimator::glideTime(const Snake &snake) const
{
    // A sliding head arrives early and then waits, as in the classic game that it imitates.
    constexpr Millis longestSlide = 150ms;
    const Rules &rules = m_feed.game().rules();
    const Millis time = rules.turnBased ? rules.intervalAfter(0) : snake.due - snake.lastMove;
    return m_shape == SnakeShape::SlidingHead ? std::min(time, longestSlide) : time;
}

double SnakeAnimator::glideProgress(int index) const
{
    const Snake &snake = m_feed.game().snakes()[index];
    if (!canGlide(snake))
        return 1;
    // Game time stops at the end, but the last move is still seen through.
    const Millis time = m_feed.game().isOver() ? timeSince(m_recent.at(index).move)
                                               : m_feed.time() - snake.lastMove;
    // Counting the current millisecond lets a glide end just as the next move is due.
    return std::min(shareOf(time + 1ms, glideTime(snake)), 1.0);
}

/// Longer than any animation for what has not happened.
Millis SnakeAnimator::timeSince(std::optional<Millis> instant) const
{
    return instant ? m_feed.clock().now() - *instant : 1h;
}

} // namespace qsnake
