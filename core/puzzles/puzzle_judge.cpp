#include "core/puzzles/puzzle_judge.h"

#include "core/puzzles/survey.h"

#include <bit>
#include <set>

namespace qsnake::puzzles {
namespace {

struct Aim
{
    int leastMoves;
    int mostMoves; ///< More are allowed, at a price.
    int mostPositions;
    int leastSteps; ///< Of stepsToWin(), well inside the grade.
    int mostSteps;
};

constexpr std::array<Aim, allPuzzleGrades.size()> aims{{
    {10, 14, 2'000, 25, leastStepsOfGrade[1] - 1},
    {18, 22, 5'000, 70, leastStepsOfGrade[2] - 1},
    {28, 34, 12'000, 300, Survey::never},
}};

constexpr int effortOfSketch = 4;
constexpr int effortOfSearch = 30;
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

/// What a player meets along a shortest solution.
struct Journey
{
    int movesAway = 0;     ///< After which the win looks no nearer.
    int twists = 0;        ///< Runs of those.
    int longestStroll = 0; ///< The longest run of the others.
    int forcedMoves = 0;
    int slips = 0; ///< Positions with a move that looks right and loses, though not plainly.
    /// The numbers of tasks left at which going straight for the next one gets it done, and loses.
    std::set<int> baits;
};

/// Where a player ends up who makes the move that looks best, until a task is done or none looks
/// right.
int afterRushing(int position, int tasks, Survey &survey)
{
    while (position != PositionGraph::won && survey.outlookOf(position).tasks >= tasks) {
        int best = position;
        for (const int next : survey.movesFrom(position)) {
            if (survey.outlookOf(next) < survey.outlookOf(best))
                best = next;
        }
        if (std::exchange(position, best) == best)
            break;
    }
    return position;
}

/// Notes the wrong moves from a position, and gives the right one that looks best.
int weighChoices(int position, Survey &survey, Journey &journey)
{
    const Outlook outlook = survey.outlookOf(position);
    std::optional<int> right;
    int choices = 0;
    bool slips = false;
    for (const int next : survey.movesFrom(position)) {
        choices += int{!survey.isPlainlyLost(next)};
        if (survey.movesLeft(next) < survey.movesLeft(position)) {
            if (!right || survey.outlookOf(next) < survey.outlookOf(*right))
                right = next;
        } else if (survey.outlookOf(next) < outlook) {
            slips = slips || (survey.isLost(next) && !survey.isPlainlyLost(next));
            const int end = afterRushing(next, outlook.tasks, survey);
            if (survey.isLost(end) && survey.outlookOf(end).tasks < outlook.tasks)
                journey.baits.insert(outlook.tasks);
        }
    }
    journey.forcedMoves += int{choices == 1};
    journey.slips += int{slips};
    return *right;
}

Journey journeyThrough(Survey &survey)
{
    Journey journey;
    int stroll = 0;
    for (int position = 0; position != PositionGraph::won;) {
        const int next = weighChoices(position, survey, journey);
        if (survey.outlookOf(next) < survey.outlookOf(position)) {
            journey.longestStroll = std::max(journey.longestStroll, ++stroll);
        } else {
            ++journey.movesAway;
            journey.twists += int{std::exchange(stroll, 0) > 0 || position == 0};
        }
        position = next;
    }
    return journey;
}

/// Without that prop. A portal takes its other end along.
Sketch without(Sketch sketch, const Prop &prop)
{
    std::erase_if(sketch.props, [&prop](const Prop &other) {
        return other == prop || (prop.role == Role::Portal && other.role == Role::Portal);
    });
    return sketch;
}

Sketch withPlainFood(Sketch sketch, Role special)
{
    for (Prop &prop : sketch.props)
        prop.role = prop.role == special ? Role::Food : prop.role;
    return sketch;
}

/// If one of these has no solution, the sketch has its crux.
std::vector<Sketch> withoutCrux(const Sketch &sketch, Role crux)
{
    if (crux == Role::Reverse || crux == Role::Shrink)
        return {withPlainFood(sketch, crux)};
    if (crux != Role::Snake) {
        Sketch bare = sketch;
        std::erase_if(bare.props, [crux](const Prop &prop) { return prop.role == crux; });
        return {bare};
    }
    std::vector<Sketch> loners;
    for (const Prop &prop : sketch.props) {
        if (prop.role == Role::Snake)
            loners.push_back(without(sketch, prop));
    }
    return loners;
}

/// The sketch without what this prop does, if it is of a kind that can be idle.
std::optional<Sketch> withPropAtRest(const Sketch &sketch, const Prop &prop)
{
    switch (prop.role) {
    case Role::Snake:
    case Role::Plate:
    case Role::Exit:
        return std::nullopt;
    case Role::Crate:
        return sketch.has(Role::Exit) ? std::optional(without(sketch, prop)) : std::nullopt;
    case Role::Key: { // it may be only something to stand on, with its door for a wall
        const Prop &door = *std::ranges::find(sketch.props, Role::Door, &Prop::role);
        Sketch walled = without(sketch, door);
        walled.land[door.cell] = Tile::Wall;
        return walled;
    }
    default:
        return without(sketch, prop);
    }
}

} // namespace

PuzzleJudge::PuzzleJudge(const Recipe &recipe, PuzzleGrade grade)
    : m_recipe(recipe)
    , m_grade(grade)
{
}

std::optional<Rating> PuzzleJudge::rate(const Sketch &sketch, int leastScore)
{
    m_effort += effortOfSketch;
    if (!isSound(sketch))
        return std::nullopt;
    const Aim &aim = aimOf(m_grade);
    const GameSetup setup = setupOf(sketch);
    PositionGraph graph(setup);
    graph.growWhile([&] { return graph.size() <= aim.mostPositions; });
    m_effort += effortOfSearch + graph.expanded();
    if (!graph.isComplete() || !graph.shortest())
        return std::nullopt;

    Survey survey(graph, setup.level);
    Rating rating{scoreOfSolution(sketch, graph, survey), *graph.shortest()};
    rating.isFit = rating.moves >= aim.leastMoves;
    // Each of these takes a search and can only lower the score.
    const std::array<std::function<int()>, 3> tests{
        [&] { return faultsOfCrux(sketch); },
        [&] { return faultsOfGrade(survey); },
        [&] { return faultsOfIdleProps(sketch, rating.moves); },
    };
    for (const std::function<int()> &test : tests) {
        if (rating.score < leastScore)
            break;
        const int faults = test();
        rating.score -= faults;
        rating.isFit = rating.isFit && faults == 0;
    }
    return rating.score < leastScore ? std::nullopt : std::optional(rating);
}

int PuzzleJudge::scoreOfSolution(const Sketch &sketch, const PositionGraph &graph,
                                 Survey &survey) const
{
    const Aim &aim = aimOf(m_grade);
    const int moves = *graph.shortest();
    const Journey journey = journeyThrough(survey);
    const int interest = 4 * std::min(journey.movesAway, aim.leastMoves / 2)
                         + 6 * std::min(journey.twists, aim.leastMoves / 4)
                         + 20 * std::min(static_cast<int>(journey.baits.size()), 3)
                         + 4 * std::min(journey.slips, 4);
    const int dullness = 4 * std::max(journey.longestStroll - 4, 0) + 2 * journey.forcedMoves;
    // Two snakes can make the same moves in many orders.
    const int priceOfSolutions = m_recipe.crux == Role::Snake ? 3 : 7;
    const int looseness = priceOfSolutions * doublingsOf(graph.countShortestSolutions(1 << 20));
    const int misfit =
        10 * std::max(aim.leastMoves - moves, 0) + 6 * std::max(moves - aim.mostMoves, 0);
    return interest - dullness - looseness - misfit - clutterOf(sketch);
}

int PuzzleJudge::faultsOfGrade(Survey &survey)
{
    m_effort += effortOfWalk;
    const Aim &aim = aimOf(m_grade);
    const int steps = *stepsToWin(survey, [] { return true; });
    if (steps < aim.leastSteps)
        return 10 + 30 * (aim.leastSteps - steps) / aim.leastSteps;
    return steps > aim.mostSteps ? 10 + 40 * (steps - aim.mostSteps) / steps : 0;
}

int PuzzleJudge::faultsOfCrux(const Sketch &sketch)
{
    const auto isUnsolvable = [this](const Sketch &some) {
        return shortestOf(some, Survey::never) == Survey::never;
    };
    const bool hasCrux =
        !m_recipe.crux || std::ranges::any_of(withoutCrux(sketch, *m_recipe.crux), isUnsolvable);
    return hasCrux ? 0 : 80;
}

int PuzzleJudge::faultsOfIdleProps(const Sketch &sketch, int moves)
{
    int faults = 0;
    bool hasTriedPortals = false;
    for (const Prop &prop : sketch.props) {
        if (prop.role == Role::Portal && std::exchange(hasTriedPortals, true))
            continue;
        const std::optional<Sketch> rest = withPropAtRest(sketch, prop);
        if (rest && shortestOf(*rest, moves).value_or(moves) == moves)
            faults += 30;
    }
    return faults;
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
