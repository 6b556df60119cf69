#include "core/puzzles/explanation.h"

#include "core/board/level_check.h"
#include "core/puzzles/survey.h"

namespace qsnake {
namespace {

/// Every thing that could be idle, in reading order.
std::vector<IdlePiece> suspectsIn(const Level &level)
{
    using enum IdlePiece::Kind;
    std::vector<IdlePiece> suspects;
    for (std::vector<Cell> &cells : cratesOf(level))
        suspects.push_back({Crate, std::move(cells)});
    for (const auto &[first, second] : level.portals)
        suspects.push_back({Portal, {first, second}});
    for (const Piece &piece : level.pieces) {
        if (piece.kind == PieceKind::Door)
            suspects.push_back({Door, {piece.cell}});
    }
    for (const auto &food : level.foods)
        suspects.push_back({Food, {food.cell}});

    const auto indexOf = [&level](Cell cell) { return level.map.indexOf(cell); };
    for (IdlePiece &suspect : suspects)
        std::ranges::sort(suspect.cells, {}, indexOf);
    std::ranges::stable_sort(suspects, {},
                             [&](const IdlePiece &some) { return indexOf(some.cells.front()); });
    return suspects;
}

void takeAway(Level &level, const IdlePiece &thing)
{
    const auto covers = [&thing](Cell cell) {
        return std::ranges::find(thing.cells, cell) != thing.cells.end();
    };
    const auto erasePieces = [&](PieceKind kind) {
        std::erase_if(level.pieces,
                      [&](const Piece &piece) { return piece.kind == kind && covers(piece.cell); });
    };
    switch (thing.kind) {
    case IdlePiece::Kind::Crate:
        erasePieces(PieceKind::Crate);
        break;
    case IdlePiece::Kind::Door:
        erasePieces(PieceKind::Door);
        break;
    case IdlePiece::Kind::Portal:
        std::erase_if(level.portals, [&](const Portal &portal) { return covers(portal.first); });
        break;
    case IdlePiece::Kind::Food:
        std::erase_if(level.foods, [&](const Food &food) { return covers(food.cell); });
        break;
    }
}

std::optional<std::vector<IdlePiece>> idlePiecesOf(const GameSetup &setup, int shortest,
                                                   const SolverLimits &limits)
{
    std::vector<IdlePiece> idle;
    for (IdlePiece &suspect : suspectsIn(setup.level)) {
        if (!limits.keepGoing(0))
            return std::nullopt;
        GameSetup without = setup;
        takeAway(without.level, suspect);
        if (errorUnder(without.level, without.rules)) // the goal needs it
            continue;
        const Solution solution = solve(Game(std::move(without)), limits);
        if (solution.result == Solution::Result::Unknown)
            return std::nullopt;
        if (solution.result == Solution::Result::Solved && std::ssize(solution.moves) == shortest)
            idle.push_back(std::move(suspect));
    }
    return idle;
}

} // namespace

Explanation explain(const GameSetup &setup, int shortest, const SolverLimits &limits)
{
    Explanation explanation{.idle = idlePiecesOf(setup, shortest, limits)};

    puzzles::PositionGraph graph(setup);
    graph.growWhile([&] {
        constexpr int positionsBetweenChecks = 256;
        return graph.memory() <= limits.bytes
               && (graph.expanded() % positionsBetweenChecks != 0
                   || limits.keepGoing(graph.size()));
    });
    if (!graph.shortest() || !graph.reaches(*graph.shortest()))
        return explanation;
    explanation.solutions = graph.countShortestSolutions(Explanation::mostSolutions);
    if (!graph.isComplete())
        return explanation;

    puzzles::Survey survey(graph, setup.level);
    if (const auto difficulty =
            difficultyOf(survey, [&] { return limits.keepGoing(graph.size()); }))
        explanation.grade = puzzles::gradeFor(*difficulty);
    return explanation;
}

} // namespace qsnake
