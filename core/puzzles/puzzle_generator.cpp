#include "core/puzzles/puzzle_generator.h"

#include "core/puzzles/puzzle_judge.h"
#include "core/puzzles/puzzle_names.h"
#include "core/puzzles/sketching.h"

namespace qsnake {
namespace puzzles {
namespace {

struct Ambition
{
    qint64 effort; ///< Of one attempt.
    // These are scores for play alone.
    int goodScore;  ///< With less, another attempt is made.
    int leastScore; ///< With less after the last attempt, the next recipe has its turn.
};

constexpr std::array<Ambition, allPuzzleGrades.size()> ambitions{
    {{200'000, 40, std::numeric_limits<int>::min()}, {1'000'000, 75, 45}, {3'000'000, 105, 70}}};
constexpr int attemptsPerRecipe = 3;

const Ambition &ambitionFor(PuzzleGrade grade)
{
    return ambitions.at(static_cast<std::size_t>(grade));
}

struct Draft
{
    Sketch sketch;
    Rating rating;
};

/// A tournament: several rough sketches are improved for a while, the better half goes on, and so
/// on until one is left.
class Attempt
{
public:
    Attempt(const Recipe &recipe, const PuzzleOrder &order, Random &random,
            KeepGenerating keepGoing)
        : m_recipe(recipe)
        , m_order(order)
        , m_random(random)
        , m_keepGoing(std::move(keepGoing))
        , m_judge(recipe, order.grade)
        , m_effort(ambitionFor(order.grade).effort)
    {
    }

    /// The best fit puzzle that it came across.
    std::optional<Draft> run() &&
    {
        constexpr int rounds = 4;
        const qint64 effortOfRound = m_effort / (rounds + 1);
        std::vector<Draft> drafts = roughDrafts(effortOfRound);
        for (int round = 1; round <= rounds && !drafts.empty(); ++round) {
            std::ranges::stable_sort(drafts, std::greater(),
                                     [](const Draft &draft) { return draft.rating.score; });
            drafts.resize(std::min(drafts.size(), std::size_t{1} << (rounds - round)));
            for (Draft &draft : drafts)
                improve(draft, effortOfRound / std::ssize(drafts));
        }
        if (m_best)
            polish();
        return std::move(m_best);
    }

private:
    bool goesOnUntil(qint64 effort) const
    {
        const auto percent =
            static_cast<int>(std::min<qint64>(100 * m_judge.effort() / m_effort, 99));
        return m_judge.effort() < effort && m_keepGoing(percent);
    }

    void keepIfBest(const Draft &draft)
    {
        if (draft.rating.isFit && (!m_best || draft.rating.score > m_best->rating.score))
            m_best = draft;
    }

    std::vector<Draft> roughDrafts(qint64 effort)
    {
        std::vector<Draft> drafts;
        while (goesOnUntil(effort)) {
            Sketch sketch = roughSketch(m_recipe, m_order, m_random);
            if (const std::optional<Rating> rating = m_judge.rate(sketch))
                drafts.push_back({std::move(sketch), *rating});
        }
        return drafts;
    }

    /// It also takes changes that are a little worse, to get off small hills.
    void improve(Draft &draft, qint64 effort)
    {
        constexpr int mostSetback = 12;
        for (const qint64 end = m_judge.effort() + effort; goesOnUntil(end);) {
            Sketch sketch = varied(draft.sketch, m_random);
            if (sketch == draft.sketch)
                continue;
            const int setback = m_random.below(mostSetback);
            if (const auto rating = m_judge.rateAgainst(sketch, draft.rating, setback)) {
                draft = {std::move(sketch), *rating};
                keepIfBest(draft);
            }
        }
    }

    /// Returns whether filling or clearing that area has made the best puzzle tidier and better.
    bool tidy(const QRect &area)
    {
        const int before = m_best->rating.score;
        for (const Tile tile : {Tile::Floor, Tile::Wall}) {
            const Sketch sketch = withGround(m_best->sketch, area, tile);
            if (clutterOf(sketch) >= m_best->rating.clutter || !m_keepGoing(99))
                continue;
            if (const std::optional<Rating> rating = m_judge.rateAgainst(sketch, m_best->rating, 0))
                keepIfBest({sketch, *rating});
        }
        return m_best->rating.score > before;
    }

    /// Takes away what plays no part.
    void polish()
    {
        const QSize size = m_best->sketch.land.size();
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (const Cell cell : CellRange(size)) {
                for (const QSize patch : {QSize(1, 1),
                                          {2, 1},
                                          {1, 2},
                                          {1, size.height()},
                                          {2, size.height()},
                                          {3, size.height()}})
                    hasChanged = tidy({QPoint(cell.x, cell.y), patch}) || hasChanged;
            }
        }
        const Sketch smaller = trimmed(m_best->sketch);
        if (const std::optional<Rating> rating = m_judge.rateAgainst(smaller, m_best->rating, 20);
            rating && rating->isFit && rating->moves == m_best->rating.moves)
            m_best = {smaller, *rating};
    }

    const Recipe &m_recipe;
    const PuzzleOrder &m_order;
    Random &m_random;
    KeepGenerating m_keepGoing;
    PuzzleJudge m_judge;
    qint64 m_effort;
    std::optional<Draft> m_best;
};

class PuzzleMaker
{
public:
    PuzzleMaker(const PuzzleOrder &order, const KeepGenerating &keepGoing)
        : m_order(order)
        , m_keepGoing(keepGoing)
        , m_random(
              Random::forItem(order.seed, 2 * static_cast<int>(order.grade) + int{order.gravity}))
    {
    }

    std::optional<Level> run() &&
    {
        // Seeds in a row take the recipes in turn.
        const std::vector<Recipe> recipes = recipesFor(m_order);
        for (std::uint64_t turn = m_order.seed; !m_isStopped; ++turn) {
            const Recipe &recipe = recipes[turn % recipes.size()];
            if (const std::optional<Draft> draft = bestDraftOf(recipe); draft && !m_isStopped)
                return finished(*draft, recipe);
        }
        return std::nullopt;
    }

private:
    std::optional<Draft> bestDraftOf(const Recipe &recipe)
    {
        const Ambition &ambition = ambitionFor(m_order.grade);
        std::optional<Draft> best;
        for (int attempt = 0; attempt < attemptsPerRecipe; ++attempt) {
            // Nobody knows how many there will be, so each goes two thirds of the way that is left.
            const auto goesOn = [this, from = m_percent](int percent) {
                m_percent = from + (99 - from) * percent / 150;
                m_isStopped = m_isStopped || (m_keepGoing && !m_keepGoing(m_percent));
                return !m_isStopped;
            };
            std::optional<Draft> draft = Attempt(recipe, m_order, m_random, goesOn).run();
            if (draft && (!best || draft->rating.score > best->rating.score))
                best = std::move(draft);
            if (best && best->rating.scoreForPlay() >= ambition.goodScore)
                break;
        }
        return best && best->rating.scoreForPlay() >= ambition.leastScore ? best : std::nullopt;
    }

    Level finished(const Draft &draft, const Recipe &recipe)
    {
        Level level = levelOf(draft.sketch);
        tidyCrates(level);
        level.par = draft.rating.moves;
        level.hint = QString::fromUtf8(recipe.hint);
        giveNameAndScenery(level, m_random);
        return level;
    }

    const PuzzleOrder &m_order;
    const KeepGenerating &m_keepGoing;
    Random m_random;
    int m_percent = 0;
    bool m_isStopped = false;
};

} // namespace
} // namespace puzzles

std::optional<Level> generatePuzzle(const PuzzleOrder &order, const KeepGenerating &keepGoing)
{
    return puzzles::PuzzleMaker(order, keepGoing).run();
}

} // namespace qsnake
