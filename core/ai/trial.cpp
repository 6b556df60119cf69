#include "core/ai/trial.h"

#include "core/ai/play_out.h"
#include "core/ai/rival.h"
#include "core/text.h"

#include <algorithm>

namespace qsnake {

namespace {

/// Thinks as a normal rival does, but now and then turns one move late: more often at speed, and
/// when one turn follows another. In the open that costs nothing, and by a wall the game.
class FalliblePlayer : public Driver
{
public:
    FalliblePlayer(const Game &game, int snake, Random random);

    Direction choose(const Game &game) override;

private:
    int m_snake;
    Random m_random;
    ai::Rival m_rival;
    int m_straightMoves = 0;
    bool m_wasLate = false;
};

FalliblePlayer::FalliblePlayer(const Game &game, int snake, Random random)
    : m_snake(snake)
    , m_random(random)
    , m_rival(game, snake, Strength::Normal, m_random.next())
{
}

Direction FalliblePlayer::choose(const Game &game)
{
    // The chance of a late turn is this time divided by the time of a move.
    constexpr int lapseMs = 6;
    constexpr int lapseInHasteMs = 14;

    const Snake &snake = game.snakes()[m_snake];
    const Direction wanted = m_rival.choose(game);
    const bool mayBeLate = !std::exchange(m_wasLate, false) && snake.moves > 0 && !snake.holding;
    if (wanted != snake.heading && mayBeLate) {
        const auto moveMs = static_cast<int>((snake.due - snake.lastMove).count());
        m_wasLate =
            m_random.below(std::max(moveMs, 1)) < (m_straightMoves == 0 ? lapseInHasteMs : lapseMs);
    }
    const Direction taken = m_wasLate ? snake.heading : wanted;
    m_straightMoves = taken == snake.heading ? m_straightMoves + 1 : 0;
    return taken;
}

} // namespace

std::optional<FallibleGame> playFallibleGame(const GameSetup &setup, int number,
                                             const std::function<bool(const Game &)> &keepGoing,
                                             Strength rivals)
{
    Game game(setup);
    Lineup lineup;
    lineup.computers.addRivals(game, rivals);
    for (int snake = 0; snake < setup.players; ++snake) {
        lineup.computers.setDriver(
            snake, std::make_unique<FalliblePlayer>(game, snake, Random::forItem(number, snake)));
    }

    // Nobody plays one game for longer than this.
    const auto hasTimeLeft = [&game] { return game.time() < std::chrono::hours(1); };
    const auto asks = [&](const Game &) { return hasTimeLeft() && keepGoing(game); };
    if (!playOut(game, std::move(lineup), {asks}) && hasTimeLeft())
        return std::nullopt;

    const Snake &first = game.snakes().front();
    FallibleGame result{.winner = game.winner(), .meals = first.eaten};
    if (setup.snakeCount() == 1 && game.outcome() == Outcome::Won)
        result.winner = 0;
    if (setup.players == 1 && first.crash)
        result.crash = first.body.head().cell;
    return result;
}

QString gradeName(Grade grade)
{
    switch (grade) {
    case Grade::Easy:
        return Text::tr("Easy", "a level");
    case Grade::Medium:
        return Text::tr("Medium", "a level");
    case Grade::Hard:
        return Text::tr("Hard", "a level");
    case Grade::VeryHard:
        break;
    }
    return Text::tr("Very hard", "a level");
}

std::optional<Grade> Difficulty::grade() const
{
    if (games == 0)
        return std::nullopt;
    const int percent = percentOf(wins.front());
    if (percent >= 40)
        return percent >= 65 ? Grade::Easy : Grade::Medium;
    return percent >= 15 ? Grade::Hard : Grade::VeryHard;
}

std::optional<int> Difficulty::reachableGoal() const
{
    if (meals.empty() || meals[meals.size() / 4] == 0)
        return std::nullopt;
    return std::min(meals[meals.size() / 4], limits::maxGoal);
}

void Difficulty::add(const FallibleGame &game)
{
    ++games;
    meals.insert(std::ranges::upper_bound(meals, game.meals), game.meals);
    if (game.winner)
        ++wins.at(*game.winner);
    if (game.crash)
        crashes.push_back(*game.crash);
}

std::optional<TrialGame> playTrialGame(const GameSetup &setup,
                                       const std::function<bool(const Game &)> &keepGoing,
                                       Strength rivals, int movesKept)
{
    Game game(setup);
    const Snake &snake = game.snakes().front();
    std::vector<Press> presses;
    const auto keep = [&](const Press &press) {
        if (snake.moves < movesKept)
            presses.push_back(press);
    };
    const Observer observer{keepGoing, keep};
    Lineup lineup = autopilotFor(game, observer);
    lineup.computers.addRivals(game, rivals);
    if (!playOut(game, std::move(lineup), observer))
        return std::nullopt;

    TrialGame result{.seed = setup.seed,
                     .won = game.outcome() == Outcome::Won,
                     .gaveUp = !game.isOver(),
                     .moves = snake.moves,
                     .time = game.time()};
    if (snake.crash)
        result.crash = snake.body.head().cell;
    if (result.won && snake.moves <= movesKept)
        result.run.emplace(std::move(game), std::move(presses));
    return result;
}

void TrialFindings::add(TrialGame game)
{
    const auto movesOf = [](const RecordedGame &run) { return run.game().snakes().front().moves; };
    ++games;
    givenUp += game.gaveUp ? 1 : 0;
    if (game.won) {
        wins.insert(std::ranges::upper_bound(wins, game.moves, {}, &Win::moves),
                    {game.moves, game.time, game.seed});
    }
    if (game.crash)
        crashes.push_back(*game.crash);
    if (game.run && (!shortestWin || movesOf(*game.run) < movesOf(*shortestWin)))
        shortestWin = std::move(game.run);
}

int TrialFindings::suggestedPar() const
{
    const int moves = usualWin().moves;
    return std::min(moves + (moves + 4) / 5, limits::maxPar);
}

} // namespace qsnake
