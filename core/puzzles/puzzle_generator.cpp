#include "core/puzzles/puzzle_generator.h"

#include "core/puzzles/puzzle_judge.h"
#include "core/puzzles/puzzle_names.h"
#include "core/puzzles/sketching.h"

namespace qsnake {
namespace puzzles {
namespace {

/// The effort of one attempt, for each grade.
constexpr std::array<qint64, allPuzzleGrades.size()> efforts{400'000, 1'500'000, 5'000'000};
constexpr int attemptsPerRecipe = 3;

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
        , m_effort(efforts.at(static_cast<std::size_t>(order.grade)))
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

    std::optional<Draft> rated(Sketch sketch, int leastScore)
    {
        const std::optional<Rating> rating = m_judge.rate(sketch, leastScore);
        if (!rating)
            return std::nullopt;
        Draft draft{std::move(sketch), *rating};
        if (rating->isFit && (!m_best || rating->score > m_best->rating.score))
            m_best = draft;
        return draft;
    }

    std::vector<Draft> roughDrafts(qint64 effort)
    {
        std::vector<Draft> drafts;
        while (goesOnUntil(effort)) {
            if (auto draft = rated(roughSketch(m_recipe, m_order, m_random), PuzzleJudge::anyScore))
                drafts.push_back(*std::move(draft));
        }
        return drafts;
    }

    /// It also takes changes that are a little worse, to get off small hills.
    void improve(Draft &draft, qint64 effort)
    {
        constexpr int mostSetback = 10;
        for (const qint64 end = m_judge.effort() + effort; goesOnUntil(end);) {
            Sketch sketch = varied(draft.sketch, m_random);
            const int leastScore = draft.rating.score - m_random.below(mostSetback);
            if (sketch == draft.sketch)
                continue;
            if (std::optional<Draft> next = rated(std::move(sketch), leastScore))
                draft = *std::move(next);
        }
    }

    /// Makes every change of one cell that tidies the best puzzle and leaves it as good.
    void polish()
    {
        for (int before = PuzzleJudge::anyScore; before < m_best->rating.score;) {
            before = m_best->rating.score;
            for (const Cell cell : m_best->sketch.land.cells()) {
                for (const Tile tile : {Tile::Floor, Tile::Wall}) {
                    Sketch tidier = withGround(m_best->sketch, cell, tile);
                    if (clutterOf(tidier) < clutterOf(m_best->sketch) && m_keepGoing(99))
                        rated(std::move(tidier), m_best->rating.score + 1);
                }
            }
        }
        const Sketch smaller = trimmed(m_best->sketch);
        if (const std::optional<Rating> rating = m_judge.rate(smaller);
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

} // namespace
} // namespace puzzles

std::optional<Level> generatePuzzle(const PuzzleOrder &order, const KeepGenerating &keepGoing)
{
    using namespace puzzles;
    const auto kind = 2 * static_cast<std::uint64_t>(order.grade) + std::uint64_t{order.gravity};
    Random random = Random::forItem(order.seed, kind);
    const std::vector<Recipe> recipes = recipesFor(order);

    bool isStopped = false;
    int reached = 0;
    for (std::size_t attempt = 0;; ++attempt) {
        // Each attempt takes the progress four fifths of the way that is left.
        const auto goesOn = [&, from = reached](int percent) {
            reached = from + (99 - from) * percent / 125;
            isStopped = isStopped || (keepGoing && !keepGoing(reached));
            return !isStopped;
        };
        // Seeds in a row take the recipes in turn.
        const Recipe &recipe =
            recipes[(order.seed % recipes.size() + attempt / attemptsPerRecipe) % recipes.size()];
        const std::optional<Draft> draft = Attempt(recipe, order, random, goesOn).run();
        if (isStopped)
            return std::nullopt;
        if (!draft)
            continue;

        Level level = levelOf(draft->sketch);
        tidyCrates(level);
        level.par = draft->rating.moves;
        level.hint = QString::fromUtf8(recipe.hint);
        giveNameAndScenery(level, random);
#ifdef QSNAKE_TUNING
        level.comment = QString::asprintf("recipe %d attempt %d score %d clutter %d",
                                          int(&recipe - recipes.data()), int(attempt),
                                          draft->rating.score, clutterOf(draft->sketch));
#endif
        return level;
    }
}

} // namespace qsnake
