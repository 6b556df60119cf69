#include "core/puzzles/puzzle_judge.h"

#include "core/puzzles/journey.h"

#include <bit>

namespace qsnake::puzzles {
namespace {

struct Aim
{
    int leastMoves;
    int mostMoves;      ///< More are allowed, at a price.
    int leastPositions; ///< Fewer are allowed, at a price.
    int mostPositions;
    int leastDifficulty; ///< Well inside the grade.
    int mostDifficulty;
};

constexpr std::array<Aim, allPuzzleGrades.size()> aims{{
    {10, 14, 150, 2'000, 80, leastDifficulties[1] - 1},
    {18, 22, 400, 5'000, 900, leastDifficulties[2] - 1},
    {28, 34, 800, 12'000, 6'000, std::numeric_limits<int>::max()},
}};

constexpr int effortOfSketch = 4;
constexpr int effortOfSearch = 30;
constexpr int effortOfJourney = 100;
constexpr int effortOfWalk = 700;

const Aim &aimOf(PuzzleGrade grade)
{
    return aims.at(static_cast<std::size_t>(grade));
}

int doublingsOf(int number)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
}

GameSetup setupOf(const Sketch &sketch)
{
    Level level = levelOf(sketch);
    const Rules rules = level.rules.appliedTo({}).inEffect();
    return {std::move(level), rules};
}

Sketch without(Sketch sketch, const Prop &prop)
{
    std::erase(sketch.props, prop);
    return sketch;
}

Sketch withoutAny(Sketch sketch, Role role)
{
    std::erase_if(sketch.props, [role](const Prop &prop) { return prop.role == role; });
    return sketch;
}

Sketch withPlainFood(Sketch sketch, Role special)
{
    for (Prop &prop : sketch.props)
        prop.role = prop.role == special ? Role::Food : prop.role;
    return sketch;
}

Sketch withWallFor(const Sketch &sketch, Role role)
{
    const Prop &prop = *std::ranges::find(sketch.props, role, &Prop::role);
    Sketch walled = without(sketch, prop);
    for (const Cell cell : prop.cells())
        walled.land[cell] = Tile::Wall;
    return walled;
}

/// A sketch has its crux if none of these has a solution.
std::vector<Sketch> withoutCrux(const Sketch &sketch, Role crux)
{
    if (crux == Role::Reverse || crux == Role::Shrink)
        return {withPlainFood(sketch, crux)};
    if (crux == Role::Snake)
        return {without(sketch, sketch.props[0]), without(sketch, sketch.props[1])};
    // Under gravity, a wall would do as well for a crate that is only stood on.
    if (sketch.gravity && crux == Role::Crate)
        return {withoutAny(sketch, crux), withWallFor(sketch, crux)};
    return {withoutAny(sketch, crux)};
}

/// Each lacks a prop, or what is special about one. None may be solved in as many moves.
std::vector<Sketch> withOnePropAtRest(const Sketch &sketch)
{
    using enum Role;
    constexpr std::array removable{Food, Reverse, Shrink, Door, Fragile, Arrow};
    std::vector<Sketch> lesser;
    for (const Prop &prop : sketch.props) {
        if (std::ranges::count(removable, prop.role) > 0
            || (prop.role == Crate && sketch.has(Exit)))
            lesser.push_back(without(sketch, prop));
    }
    if (sketch.has(Portal))
        lesser.push_back(withoutAny(sketch, Portal));
    if (sketch.has(Key))
        lesser.push_back(withWallFor(sketch, Door));
    if (sketch.has(Reverse))
        lesser.push_back(withPlainFood(sketch, Reverse));
    return lesser;
}

} // namespace

PuzzleJudge::PuzzleJudge(const Recipe &recipe, PuzzleGrade grade)
    : m_recipe(recipe)
    , m_grade(grade)
{
}

std::optional<Rating> PuzzleJudge::rate(const Sketch &sketch)
{
    return rate(sketch, {.mostPositions = aimOf(m_grade).mostPositions / 4});
}

std::optional<Rating> PuzzleJudge::rateAgainst(const Sketch &sketch, const Rating &other,
                                               int setback)
{
    // What is much shorter, larger or untidier is seldom better, and not worth a whole search.
    const Aim &aim = aimOf(m_grade);
    return rate(sketch, {.leastScore = other.score - setback,
                         .leastMoves = std::min(other.moves, aim.leastMoves) - 3,
                         .mostPositions = std::min(2 * other.positions + 200, aim.mostPositions),
                         .mostClutter = other.clutter + 20});
}

std::optional<Rating> PuzzleJudge::rate(const Sketch &sketch, const Bar &bar)
{
    m_effort += effortOfSketch;
    if (!isSound(sketch))
        return std::nullopt;
    const int clutter = clutterOf(sketch);
    if (clutter > bar.mostClutter)
        return std::nullopt;

    const GameSetup setup = setupOf(sketch);
    PositionGraph graph(setup);
    const auto isLongEnough = [&] {
        return graph.shortest().value_or(bar.leastMoves) >= bar.leastMoves;
    };
    graph.growWhile([&] { return graph.size() <= bar.mostPositions && isLongEnough(); });
    m_effort += effortOfSearch + graph.expanded();
    if (!graph.isComplete() || !graph.shortest() || !isLongEnough())
        return std::nullopt;

    m_effort += effortOfJourney;
    Survey survey(graph, setup.level);
    const Aim &aim = aimOf(m_grade);
    Rating rating{scoreOfPlay(setup, graph, survey) - clutter, *graph.shortest(), graph.size(),
                  clutter};
    rating.isFit = rating.moves >= aim.leastMoves;
    // Each of these takes a search and can only lower the score.
    const std::array<std::function<int()>, 3> tests{
        [&] { return faultsOfCrux(sketch); },
        [&] { return faultsOfGrade(survey); },
        [&] { return faultsOfIdleProps(sketch, rating.moves); },
    };
    for (const std::function<int()> &test : tests) {
        if (rating.score < bar.leastScore)
            break;
        const int faults = test();
        rating.score -= faults;
        rating.isFit = rating.isFit && faults == 0;
    }
    return rating.score < bar.leastScore ? std::nullopt : std::optional(rating);
}

int PuzzleJudge::scoreOfPlay(const GameSetup &setup, const PositionGraph &graph,
                             Survey &survey) const
{
    const Aim &aim = aimOf(m_grade);
    const int moves = *graph.shortest();
    const Journey journey = journeyThrough(setup, graph, survey);
    const int interest = 5 * std::min(journey.movesAway, aim.leastMoves / 2)
                         + 6 * std::min(journey.twists, aim.leastMoves / 4)
                         + 20 * std::min(static_cast<int>(journey.baits.size()), 3)
                         + 4 * std::min(journey.slips, 4) + 10 * std::min(journey.feats, 3);
    const int dullness = 4 * std::max(journey.longestStroll - 4, 0) + 3 * journey.forcedMoves
                         + 4 * std::max(journey.forcedMoves - moves / 3, 0)
                         + (journey.beginsWithMeal ? 25 : 0);
    // With few positions, a player wins by trying them all.
    const int cramp = 30 * std::max(aim.leastPositions - graph.size(), 0) / aim.leastPositions;
    // Two snakes can make the same moves in many orders.
    const int priceOfSolutions = m_recipe.crux == Role::Snake ? 3 : 7;
    const int looseness = priceOfSolutions * doublingsOf(graph.countShortestSolutions(1 << 20));
    const int misfit =
        10 * std::max(aim.leastMoves - moves, 0) + 6 * std::max(moves - aim.mostMoves, 0);
    return interest - dullness - cramp - looseness - misfit;
}

int PuzzleJudge::faultsOfGrade(Survey &survey)
{
    m_effort += effortOfWalk;
    const Aim &aim = aimOf(m_grade);
    const int difficulty = *difficultyOf(survey, [] { return true; });
    if (difficulty < aim.leastDifficulty)
        return 40 - 30 * difficulty / aim.leastDifficulty;
    return difficulty > aim.mostDifficulty ? 50 - 40 * aim.mostDifficulty / difficulty : 0;
}

int PuzzleJudge::faultsOfCrux(const Sketch &sketch)
{
    const auto isUnsolvable = [this](const Sketch &some) {
        return shortestOf(some, Survey::never) == Survey::never;
    };
    if (!m_recipe.crux)
        return 0;
    const std::vector<Sketch> lesser = withoutCrux(sketch, *m_recipe.crux);
    const auto missed = std::ssize(lesser) - std::ranges::count_if(lesser, isUnsolvable);
    return missed == 0 ? 0 : 50 + 30 * static_cast<int>(missed);
}

int PuzzleJudge::faultsOfIdleProps(const Sketch &sketch, int moves)
{
    const auto isAsLong = [&](const Sketch &some) {
        return shortestOf(some, moves).value_or(moves) == moves;
    };
    return 30 * static_cast<int>(std::ranges::count_if(withOnePropAtRest(sketch), isAsLong));
}

std::optional<int> PuzzleJudge::shortestOf(const Sketch &sketch, int mostMoves)
{
    PositionGraph graph(setupOf(sketch));
    graph.growWhile([&] {
        return !graph.shortest() && !graph.reaches(mostMoves)
               && graph.size() <= 2 * aimOf(m_grade).mostPositions;
    });
    m_effort += effortOfSearch + graph.expanded();
    if (graph.shortest())
        return graph.shortest();
    return graph.reaches(mostMoves) ? std::optional(Survey::never) : std::nullopt;
}

} // namespace qsnake::puzzles
