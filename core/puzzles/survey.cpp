#include "core/puzzles/survey.h"

#include "core/board/reach.h"

#include <numeric>

namespace qsnake::puzzles {
namespace {

/// Farther than any two cells of a board are apart.
constexpr int outOfReach = limits::maxSide * limits::maxSide;

} // namespace

Survey::Survey(PositionGraph &graph, const Level &level)
    : m_graph(graph)
    , m_level(level)
    , m_terrain(level)
    , m_exits(placesOf(PieceKind::Exit))
    , m_plates(placesOf(PieceKind::Plate))
    , m_movesLeft(graph.size(), never)
    , m_outlooks(graph.size())
{
    findMovesLeft();
}

Outlook Survey::outlookOf(int position)
{
    if (position == PositionGraph::won)
        return {};
    std::optional<Outlook> &outlook = m_outlooks[position];
    if (!outlook) {
        outlook = std::visit([this](const auto &board) { return outlookOn(board); },
                             m_graph.boardAt(position));
    }
    return *outlook;
}

/// A breadth-first search backwards from the wins.
void Survey::findMovesLeft()
{
    // The moves into a position come from origins[ends[position] … ends[position + 1]).
    std::vector<int> ends(m_graph.size() + 1);
    std::vector<int> queue;
    for (int position = 0; position < m_graph.size(); ++position) {
        for (const int next : movesFrom(position)) {
            if (next != PositionGraph::won)
                ++ends[next];
            else if (std::exchange(m_movesLeft[position], 1) == never)
                queue.push_back(position);
        }
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<int> origins(ends.back());
    for (int position = 0; position < m_graph.size(); ++position) {
        for (const int next : movesFrom(position)) {
            if (next != PositionGraph::won)
                origins[--ends[next]] = position;
        }
    }

    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int position = queue[next];
        for (int move = ends[position]; move < ends[position + 1]; ++move) {
            if (isLost(origins[move]))
                m_movesLeft[queue.emplace_back(origins[move])] = m_movesLeft[position] + 1;
        }
    }
}

/// Whether so many more moves can be made from a lost position.
bool Survey::lasts(int position, int moves) const
{
    return moves == 0 || std::ranges::any_of(movesFrom(position), [&](int next) {
               return lasts(next, moves - 1);
           });
}

Outlook Survey::outlookOn(const Game &game)
{
    m_targets.clear();
    if (m_level.objective != Objective::Crates && !progressOf(game, 0).isMet()) {
        for (const Food &food : m_level.foods) {
            if (game.board().hasFood(food.cell))
                m_targets.push_back(m_level.map.indexOf(food.cell));
        }
    }
    for (const Cell key : game.layout().cellsOf(PieceKind::Key)) {
        if (game.board()[key].fixture())
            m_targets.push_back(m_level.map.indexOf(key));
    }
    int tasks = 1 + static_cast<int>(m_targets.size());

    if (cratesOnPlates(game.board()) < std::ssize(m_plates)) {
        for (const Cell crate : game.board().cellsOfLoose(PieceKind::Crate)) {
            const int pushes = stepsBetween(crate, m_plates);
            tasks += pushes;
            if (pushes > 0)
                m_targets.push_back(m_level.map.indexOf(crate));
        }
    }
    const Cell head = game.snakes().front().body.head().cell;
    return {tasks, stepsBetween(head, m_targets.empty() ? m_exits : m_targets)};
}

Outlook Survey::outlookOn(const GravityBoard &board)
{
    const GravityScene &scene = board.scene();
    m_targets.clear();
    for (int item = 0; item < std::ssize(scene.items()); ++item) {
        if (!scene.isTaken(item))
            m_targets.push_back(m_level.map.indexOf(scene.cellAt(scene.items()[item].place)));
    }
    Outlook outlook{static_cast<int>(m_targets.size())};
    for (int snake = 0; snake < scene.snakeCount(); ++snake) {
        if (!scene.isOnBoard(snake))
            continue;
        ++outlook.tasks;
        outlook.steps += stepsBetween(scene.cellAt(scene.placesOf(snake).front()),
                                      m_targets.empty() ? m_exits : m_targets);
    }
    return outlook;
}

Survey::Places Survey::placesOf(PieceKind kind) const
{
    Places places;
    for (const Piece &piece : m_level.pieces) {
        if (piece.kind == kind)
            places.push_back(m_level.map.indexOf(piece.cell));
    }
    return places;
}

/// To the nearest of the targets.
int Survey::stepsBetween(Cell cell, const Places &targets)
{
    auto known = m_stepsTo.find(targets);
    if (known == m_stepsTo.end()) {
        constexpr qint64 mostCellsKept = 1 << 21;
        if (std::ssize(m_stepsTo) * m_level.map.width() * m_level.map.height() > mostCellsKept)
            m_stepsTo.clear();
        std::vector<Cell> cells;
        cells.reserve(targets.size());
        for (const int target : targets)
            cells.push_back(m_level.map.cellAt(target));
        known =
            m_stepsTo.emplace(targets, stepsFrom(std::move(cells), m_terrain, outOfReach)).first;
    }
    return known->second[cell];
}

} // namespace qsnake::puzzles
