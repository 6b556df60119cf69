#include "core/game/piece_rules.h"

namespace qsnake {
namespace {

bool platesArePressed(const Board &board, Colour colour)
{
    const std::vector<Cell> &plates = board.layout().cellsOf(PieceKind::Plate, colour);
    return !plates.empty()
           && std::ranges::all_of(plates, [&board](Cell plate) { return isPressed(board, plate); });
}

void takeKey(Board &board, Cell cell, Events &events)
{
    const Colour colour = board[cell].colour();
    board.set(cell, board[cell].withoutFixture());
    for (const Cell door : board.layout().cellsOf(PieceKind::Door, colour))
        board.set(door, board[door].withoutFixture());
    events.emplace_back(event::KeyTaken{{cell, PieceKind::Key, colour}});
}

void push(Board &board, Cell cell, Direction direction, Events &events)
{
    const PieceKind kind = *board[cell].loosePiece();
    const Cell target = board.step(cell, direction).cell;
    const bool sinks = board[target].tile() == Tile::Hole;
    board.set(cell, board[cell].withoutLoosePiece());
    board.set(target, sinks ? board[target].withTile(Tile::Floor) : board[target].withPiece(kind));
    events.emplace_back(event::CratePushed{cell, target, direction, sinks});
}

} // namespace

Colours coloursHeldOpen(const Board &board)
{
    Colours held;
    if (board.layout().cellsOf(PieceKind::Door).empty())
        return held;
    for (std::size_t index = 0; index < held.size(); ++index) {
        const std::vector<Cell> &doors = board.layout().cellsOf(PieceKind::Door, allColours[index]);
        if (!doors.empty() && board[doors.front()].fixture())
            held[index] = platesArePressed(board, allColours[index]);
    }
    return held;
}

bool isShutDoor(const Board &board, Cell cell)
{
    // A door never shuts on what lies in it.
    return board[cell].fixture() == PieceKind::Door && !board[cell].loosePiece()
           && !board.hasSnake(cell) && !platesArePressed(board, board[cell].colour());
}

bool isPressed(const Board &board, Cell plate)
{
    return board[plate].loosePiece() || board.hasSnake(plate);
}

int cratesOnPlates(const Board &board)
{
    return static_cast<int>(
        std::ranges::count(board.layout().cellsOf(PieceKind::Plate), PieceKind::Crate,
                           [&board](Cell plate) { return board[plate].loosePiece(); }));
}

std::optional<CrashCause> hazardOf(const Board &board, Cell from, Direction direction, Cell to)
{
    if (isAgainstArrow(board[from].tile(), direction, board[to].tile()))
        return CrashCause::Arrow;
    if (board[to].tile() == Tile::Hole)
        return CrashCause::Hole;
    return isShutDoor(board, to) ? std::optional(CrashCause::Door) : std::nullopt;
}

std::optional<Cell> pushTarget(const Board &board, Cell cell, Direction direction)
{
    const Step step = board.step(cell, direction);
    if (!step.isOpen() || board[step.cell].hasPieceThat(&PieceInfo::blocksPushes)
        || board.hasSnake(step.cell) || board.hasFood(step.cell))
        return std::nullopt;
    // A hole stops a head, but takes a piece.
    const std::optional<CrashCause> hazard = hazardOf(board, cell, direction, step.cell);
    return !hazard || hazard == CrashCause::Hole ? std::optional(step.cell) : std::nullopt;
}

void enterCell(Board &board, Cell cell, Direction heading, Events &events)
{
    if (board[cell].fixture() == PieceKind::Key)
        takeKey(board, cell, events);
    if (board[cell].loosePiece())
        push(board, cell, heading, events);
}

void leaveCell(Board &board, Cell cell, Events &events)
{
    if (board[cell].tile() == Tile::Fragile && board.isEmpty(cell)) {
        board.set(cell, board[cell].withTile(Tile::Hole));
        events.emplace_back(event::FloorFell{cell});
    }
}

} // namespace qsnake
