#include "core/ai/walk.h"

namespace qsnake {
namespace {

struct WalkNode
{
    Position position;
    std::size_t parent = 0;
    Move move;
};

std::vector<Move> walkThrough(const std::vector<WalkNode> &nodes, std::size_t index, Move last)
{
    std::vector<Move> moves{last};
    for (; index != 0; index = nodes[index].parent)
        moves.push_back(nodes[index].move);
    std::ranges::reverse(moves);
    return moves;
}

/// Fragile floor is not, though it falls only later.
bool staysAsItIs(Contents contents)
{
    return !contents.food() && !contents.loosePiece() && contents.tile() != Tile::Fragile;
}

bool bringsAFall(const Event &event)
{
    const auto *shifted = std::get_if<event::BodyShifted>(&event);
    return (shifted && shifted->cause != Shift::Portal)
           || std::holds_alternative<event::CrateGone>(event)
           || std::holds_alternative<event::Crashed>(event);
}

/// Breadth first. How far a snake can reach depends on how it lies, so it may enter a cell in
/// several shapes, but in no more than keeps the work in step with the board.
std::vector<Move> findWalkUnderGravity(GravityBoard probe, QSize size, int snake, Cell target)
{
    constexpr qsizetype mostShapes = 24;
    Grid<QList<Position>> entered(size);
    std::vector<WalkNode> nodes{{probe.position()}};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (const Direction direction : allDirections) {
            const Move move{snake, direction};
            probe.setPosition(nodes[index].position);
            if (!probe.allows(move))
                continue;
            const Cell next = adjacent(probe.cellsOf(snake).front(), direction);
            Events events;
            probe.makeMove(move, &events);
            if (next == target && std::ranges::none_of(events, bringsAFall))
                return walkThrough(nodes, index, move);
            QList<Position> &shapes = entered[next];
            if (events.size() == 1 && shapes.size() < mostShapes
                && !shapes.contains(probe.position()))
                nodes.push_back({shapes.emplace_back(probe.position()), index, move});
        }
    }
    return {};
}

} // namespace

/// Breadth first. Each cell is entered at most once from each side, however the body lies then, so
/// the work grows only with the board.
std::vector<Move> findWalk(const Game &game, int snake, Cell target)
{
    if (!game.terrain().isFloor(target) || game.board().hasSnake(target)
        || game.board()[target].loosePiece())
        return {};
    if (game.gravity())
        return findWalkUnderGravity(*game.gravity(), game.terrain().size(), snake, target);

    Game probe = game;
    Grid<std::uint8_t> sidesEntered(game.terrain().size(), 0);
    std::vector<WalkNode> nodes{{game.position()}};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (const Direction direction : allDirections) {
            const Move move{snake, direction};
            probe.setPosition(nodes[index].position);
            if (!probe.allows(move))
                continue;
            const Cell next =
                probe.board().step(probe.snakes()[snake].body.head().cell, direction).cell;
            if (next == target)
                return walkThrough(nodes, index, move);
            const auto side = static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
            if ((sidesEntered[next] & side) != 0 || !staysAsItIs(probe.board()[next]))
                continue;

            sidesEntered[next] |= side;
            Events events;
            probe.makeMove(move, events);
            if (events.size() == 1 && !probe.isOver())
                nodes.push_back({probe.position(), index, move});
            else
                probe = game; // a position does not hold what has been announced of doors and exits
        }
    }
    return {};
}

} // namespace qsnake
