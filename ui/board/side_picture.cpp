#include "ui/board/side_picture.h"

#include "core/board/starts.h"
#include "ui/board/snake_art.h"

namespace qsnake {
namespace {

BodyPose snakePose(int number, std::vector<Cell> cells, Direction facing, bool isAwake)
{
    const int length = static_cast<int>(cells.size());
    return {.isSnake = true,
            .number = number,
            .cells = std::move(cells),
            .length = length,
            .facing = facing,
            .mood = isAwake ? Mood::Calm : Mood::Asleep};
}

BoardPicture landPictureOf(const Level &level)
{
    BoardPicture picture{
        .tiles = Grid<TileKey>(level.map.size()), .scenery = sceneryOf(level), .side = SideView()};
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Wall)
            picture.tiles[cell].kind = TileKey::Kind::Wall;
        else
            picture.tiles[cell].decor.contents = Contents().withTile(level.map[cell]);
    }
    for (std::size_t pair = 0; pair < level.portals.size(); ++pair) {
        for (const Cell cell : {level.portals[pair].first, level.portals[pair].second}) {
            if (level.map.contains(cell))
                picture.tiles[cell] = {TileKey::Kind::Portal, static_cast<std::uint8_t>(pair)};
        }
    }
    return picture;
}

void addFoodTiles(BoardPicture &picture, const std::vector<Food> &foods)
{
    for (const Food &food : foods) {
        if (picture.tiles.contains(food.cell)) {
            picture.tiles[food.cell].kind = TileKey::Kind::Food;
            picture.tiles[food.cell].variant = static_cast<std::uint8_t>(food.kind);
        }
    }
}

/// A start has to be seen even where it is at fault, but only as far as it stays on the board.
std::vector<Cell> shownCellsOf(const Level &level, const Start &start,
                               const std::vector<Cell> &laid)
{
    std::vector<Cell> shown;
    for (const Cell cell : start.path.empty() && !laid.empty() ? laid : cellsOf(start)) {
        const Cell last = shown.empty() ? cell : shown.back();
        if (!level.map.contains(cell) || std::abs(cell.x - last.x) + std::abs(cell.y - last.y) > 1)
            break;
        shown.push_back(cell);
    }
    return shown;
}

/// A snake that is awake opens its mouth for food beside it, and looks at that.
Face faceBesideFood(const Game &game, const Snake &snake)
{
    Direction way = snake.heading;
    for (int turns = 0; turns < 4; ++turns, way = rightOf(way)) {
        const Cell cell = adjacent(snake.body.head().cell, way);
        if (game.level().map.contains(cell) && game.board().hasFood(cell))
            return {static_cast<std::uint8_t>(turns * Face::gazeSteps / 4), 1};
    }
    return {};
}

Mood moodAfter(CrashCause cause)
{
    if (cause == CrashCause::Endless)
        return Mood::Crashed;
    return cause == CrashCause::Spike ? Mood::Wincing : Mood::Sad;
}

/// The rules end a puzzle before the fatal step. The picture takes a part of it.
void sinkUnheldBodies(SideView &view, const Game &game)
{
    const auto anyDiedOf = [&game](CrashCause cause) {
        return std::ranges::any_of(game.snakes(), [cause](const Snake &snake) {
            return snake.crash && snake.crash->cause == cause;
        });
    };
    const double depth = anyDiedOf(CrashCause::Spike) ? 0.25 : 0.42;
    if (anyDiedOf(CrashCause::Spike) || anyDiedOf(CrashCause::Fall)) {
        for (const int body : game.gravity()->scene().unheldBodies())
            view.bodies[body].offset.setY(depth);
    }
}

} // namespace

double BodyPose::distanceOf(int segment) const
{
    return std::clamp(segment + lag, 0.0, static_cast<double>(cells.size() - 1));
}

QPointF BodyPose::cornerAt(double distance) const
{
    const Cell before = cells[qFloor(distance)];
    const Cell after = cells[qCeil(distance)];
    return QLineF(before.x, before.y, after.x, after.y).pointAt(distance - std::floor(distance));
}

QTransform BodyPose::transform() const
{
    QTransform transform = QTransform::fromTranslate(offset.x(), offset.y());
    if (scale != 1)
        transform.translate(pivot.x(), pivot.y())
            .scale(scale, scale)
            .translate(-pivot.x(), -pivot.y());
    if (squash != 0) {
        const QRectF bounds = boundsOfCells(cells);
        transform.translate(bounds.center().x(), bounds.bottom())
            .scale(1 + 0.8 * squash / bounds.width(), 1 - squash / bounds.height())
            .translate(-bounds.center().x(), -bounds.bottom());
    }
    return transform;
}

QRectF BodyPose::area() const
{
    return cells.empty() ? QRectF()
                         : boundsOfCells(cells).toRectF().translated(offset) + (QMarginsF() + 0.8);
}

QRectF Arrival::area() const
{
    return boundsOfCells(cells).toRectF() + (QMarginsF() + 0.2);
}

BoardPicture sidePictureOf(const Level &level)
{
    BoardPicture picture = landPictureOf(level);
    addFoodTiles(picture, level.foods);
    for (const Piece &piece : level.pieces) {
        if (piece.kind == PieceKind::Crate || !level.map.contains(piece.cell))
            continue;
        Decor &decor = picture.tiles[piece.cell].decor;
        decor = {decor.contents.withPiece(piece.kind, piece.colour),
                 piece.kind == PieceKind::Exit && level.foods.empty()};
    }

    std::vector<BodyPose> &bodies = picture.side->bodies;
    const auto laid = layBodies(level, Terrain(level), static_cast<int>(level.starts.size()));
    for (int snake = 0; snake < std::ssize(laid); ++snake) {
        const Start &start = level.starts[snake];
        bodies.push_back(snakePose(snake % limits::maxStarts,
                                   shownCellsOf(level, start, laid[snake]), start.heading,
                                   snake == 0));
    }
    for (int number = 0; std::vector<Cell> & cells : cratesOf(level)) {
        std::erase_if(cells, [&level](Cell cell) { return !level.map.contains(cell); });
        bodies.push_back({.number = number++, .cells = std::move(cells)});
    }
    return picture;
}

BoardPicture sidePictureOf(const Game &game)
{
    BoardPicture picture = landPictureOf(game.level());
    addFoodTiles(picture, game.foods());
    for (const Piece &piece : game.level().pieces) {
        const Contents contents = game.board()[piece.cell].withoutFood().withoutLoosePiece();
        picture.tiles[piece.cell].decor = {contents, contents.fixture() == PieceKind::Exit
                                                         && game.foods().empty()};
    }
    picture.side = sideViewOf(game, lastMoverOf(game));
    return picture;
}

SideView sideViewOf(const Game &game, int awake)
{
    const GravityBoard &gravity = *game.gravity();
    SideView view;
    for (int index = 0; index < gravity.snakeCount(); ++index) {
        const Snake &snake = game.snakes()[index];
        BodyPose &pose = view.bodies.emplace_back(
            snakePose(index, gravity.cellsOf(index), snake.heading, index == awake));
        pose.crash = snake.crash;
        if (snake.crash)
            pose.mood = moodAfter(snake.crash->cause);
        else if (index == awake)
            pose.face = faceBesideFood(game, snake);
    }
    for (int body = gravity.snakeCount(); body < gravity.bodyCount(); ++body)
        view.bodies.push_back(
            {.number = body - gravity.snakeCount(), .cells = gravity.cellsOf(body)});
    sinkUnheldBodies(view, game);
    return view;
}

QRegion cellsThatDiffer(const SideView &one, const SideView &other)
{
    constexpr int mostParts = 32; // each costs more to repaint than its pixels do
    QRegion cells;
    const auto addChanged = [&cells](const auto &these, const auto &those) {
        for (std::size_t index = 0; index < these.size(); ++index) {
            if (index < those.size() && these[index] == those[index])
                continue;
            cells += these[index].area().toAlignedRect();
            if (cells.rectCount() > mostParts)
                cells = cells.boundingRect();
        }
    };
    addChanged(one.bodies, other.bodies);
    addChanged(other.bodies, one.bodies);
    addChanged(one.arrivals, other.arrivals);
    addChanged(other.arrivals, one.arrivals);
    return cells;
}

int lastMoverOf(const Game &game)
{
    const auto last = std::ranges::max_element(game.snakes(), {}, [](const Snake &snake) {
        return std::pair(snake.onBoard, snake.lastMove);
    });
    return static_cast<int>(last - game.snakes().begin());
}

} // namespace qsnake
