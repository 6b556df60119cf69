#include "ui/board/board_picture.h"

#include "core/board/starts.h"
#include "core/storage/daily.h"
#include "core/text.h"
#include "ui/board/landscape.h"
#include "ui/board/side_picture.h"
#include "ui/board/snake_animation.h"

namespace qsnake {
namespace {

constexpr int headSlices = 2;
constexpr int tailSlices = 2;

bool isNearEnd(const Body &body, int segment)
{
    return segment < headSlices || segment >= body.length() - tailSlices;
}

TileKey bodyTile(const Snake &snake, int index, int segment, SnakeShape shape)
{
    const Body &body = snake.body;
    TileKey tile{snake.isAlive() ? TileKey::Kind::Body : TileKey::Kind::CrashedBody,
                 static_cast<std::uint8_t>(index)};
    switch (shape) {
    case SnakeShape::Living:
        if (isNearEnd(body, segment))
            return {};
        tile.bend = bendAt(body, segment);
        return tile;
    case SnakeShape::SlidingHead:
        return segment == 0 ? TileKey() : tile;
    case SnakeShape::Squares:
        break;
    }
    return tile;
}

TileKey foodTile(FoodKind kind)
{
    return {TileKey::Kind::Food, static_cast<std::uint8_t>(kind)};
}

TileKey wallTile(const Level &level, const Terrain &terrain, Cell cell, bool hasScenery)
{
    TileKey tile{TileKey::Kind::Wall};
    // A wall also joins the frame, which is a deadly edge.
    const auto isWall = [&level](Cell other) {
        return !level.map.contains(other) || level.map[other] == Tile::Wall;
    };
    for (const Direction direction : allDirections) {
        const Cell other = terrain.beside(cell, direction);
        if (!isWall(other))
            continue;
        tile.joined |= sideOf(direction);
        if (hasScenery && isWall(terrain.beside(cell, rightOf(direction)))
            && (!level.map.contains(other) || isWall(terrain.beside(other, rightOf(direction)))))
            tile.joined |= cornerAfter(direction);
    }
    return tile;
}

BoardPicture groundPicture(const Level &level, const Terrain &terrain)
{
    BoardPicture picture{
        .tiles = Grid<TileKey>(level.map.size()), .wrap = level.wrap, .scenery = sceneryOf(level)};
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Wall)
            picture.tiles[cell] = wallTile(level, terrain, cell, !picture.scenery.isEmpty());
    }
    for (std::size_t pair = 0; pair < level.portals.size(); ++pair) {
        for (const Cell cell : {level.portals[pair].first, level.portals[pair].second}) {
            if (level.map.contains(cell))
                picture.tiles[cell] = {TileKey::Kind::Portal, static_cast<std::uint8_t>(pair)};
        }
    }
    return picture;
}

void addBodyTiles(BoardPicture &picture, const Snake &snake, int index, SnakeShape shape)
{
    for (int segment = 0; segment < snake.body.length(); ++segment) {
        if (const TileKey tile = bodyTile(snake, index, segment, shape); tile != TileKey())
            picture.tiles[snake.body[segment].cell] = tile;
    }
}

TileKey occupantTile(const Game &game, Cell cell, SnakeShape shape)
{
    const Board &board = game.board();
    if (const std::optional<int> index = board.snakeAt(cell)) {
        const Snake &snake = game.snakes()[*index];
        return bodyTile(snake, *index, snake.body.indexOf(board.serialAt(cell)), shape);
    }
    if (const std::optional<FoodKind> food = board[cell].food())
        return foodTile(*food);
    if (board[cell].tile() != Tile::Wall)
        return {};
    return wallTile(game.level(), game.terrain(), cell, !sceneryOf(game.level()).isEmpty());
}

Mood moodOf(const Snake &snake)
{
    if (!snake.isAlive())
        return Mood::Crashed;
    return snake.boostLeft > 0 ? Mood::Boosted : Mood::Calm;
}

/// How far behind its cells a snake is drawn.
struct Lag
{
    double head;
    double tail;

    static Lag of(const Snake &snake, SnakeShape shape, const Glide &glide)
    {
        const bool recoils = shape == SnakeShape::Living && snake.body.length() > 1;
        if (recoils && !snake.isAlive())
            return {glide.recoil.value_or(Glide::crashRecoil), 0};
        // Just after head and tail have swapped, the snake stands still.
        const double lag = snake.holding ? 0 : 1 - glide.progress;
        const bool steps = shape == SnakeShape::Living && glide.tailSteps > 0;
        const double tailLag = steps ? std::round(lag * glide.tailSteps) / glide.tailSteps : lag;
        return {std::max(lag, recoils ? glide.recoil.value_or(0) : 0), snake.vacated ? tailLag : 0};
    }
};

/// `segment` may be one past the last, for the cell that the tail is leaving.
SnakeSlice sliceOf(const Snake &snake, int index, int segment, Lag lag)
{
    const int last = snake.body.length() - 1;
    const bool showsHead = segment - lag.head < 1;
    return {.snake = index,
            .tailAt = std::max(segment - last - lag.tail, SnakeSlice::farTail),
            .headAt = std::min(segment - lag.head, 1.0),
            .facing = showsHead ? snake.nextHeading() : Direction::Right,
            .mood = showsHead || !snake.isAlive() ? moodOf(snake) : Mood::Calm};
}

/// Where the snake comes out of the portal at `exit`, appends a slice there and one at `entrance`.
void appendPortalSlices(std::vector<SnakeSlice> &slices, const Game &game, int index, Lag lag,
                        Cell entrance, Cell exit)
{
    const Snake &snake = game.snakes()[index];
    for (const Direction way : allDirections) {
        const Cell beyond = game.terrain().beside(exit, way);
        if (!game.terrain().isFloor(beyond) || game.board().snakeAt(beyond) != index)
            continue;
        const int segment = snake.body.indexOf(game.board().serialAt(beyond));
        if (snake.body[segment].entered != way
            || (segment == snake.body.length() - 1 && lag.tail == 0))
            continue;
        for (const bool goesIn : {true, false}) {
            SnakeSlice &slice =
                slices.emplace_back(sliceOf(snake, index, segment + (goesIn ? 0 : 1), lag));
            slice.cell = goesIn ? entrance : exit;
            slice.entered = slice.left = way;
            slice.portalSide = goesIn ? opposite(way) : way;
        }
    }
}

} // namespace

Decor Decor::of(PieceKind kind, Colour colour)
{
    return {Contents().withPiece(kind, colour), kind == PieceKind::Exit};
}

Decor decorOf(const Game &game, Cell cell)
{
    const Contents contents = game.board()[cell].withoutFood();
    if (contents.tile() == Tile::Wall || !game.terrain().isFloor(cell))
        return {};
    if (contents.fixture() == PieceKind::Door)
        return {contents, !isShutDoor(game.board(), cell)};
    if (contents.fixture() == PieceKind::Plate)
        return {contents, isPressed(game.board(), cell)};
    return {contents, contents.fixture() == PieceKind::Exit && game.exitsAreOpen()};
}

QString sceneryOf(const Level &level)
{
    if (hasGravity(level) && !sceneryIds().contains(level.scenery))
        return usualLandscape();
    if (!level.scenery.isEmpty())
        return level.scenery;
    if (const QDate day = dayNamedBy(level.name); day.isValid()) {
        constexpr std::array places{u"orchard", u"shore", u"castle", u"desert",
                                    u"meadow",  u"snow",  u"cave"};
        return QString::fromUtf16(places.at(day.dayOfWeek() - 1));
    }
    static const QStringList fields{u"Open Field"_s, u"Middle Field"_s, u"Small Field"_s};
    return fields.contains(level.name.section(u',', 0, 0)) ? u"meadow"_s : QString();
}

BoardPicture pictureOf(const Level &level, SnakeShape shape)
{
    if (hasGravity(level))
        return sidePictureOf(level);
    const Terrain terrain(level);
    BoardPicture picture = groundPicture(level, terrain);
    for (const Food &food : level.foods) {
        if (level.map.contains(food.cell))
            picture.tiles[food.cell] = foodTile(food.kind);
    }

    auto bodies = layBodies(level, terrain, static_cast<int>(level.starts.size()));
    for (int index = 0; index < std::ssize(bodies); ++index) {
        const Start &start = level.starts[index];
        if (!level.map.contains(start.head))
            continue;
        if (bodies[index].empty()) // a start inside a wall still has to be seen
            bodies[index].push_back(start.head);
        const Snake snake = Snake::atStart(start, bodies[index]);
        addBodyTiles(picture, snake, index, shape);
        appendSlices(picture.slices, snake, index, shape, {});
    }
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] != Tile::Wall)
            picture.tiles[cell].decor.contents = Contents().withTile(level.map[cell]);
    }
    for (const Piece &piece : level.pieces) {
        if (level.map.contains(piece.cell)) {
            Decor &decor = picture.tiles[piece.cell].decor;
            decor = {decor.contents.withPiece(piece.kind, piece.colour),
                     piece.kind == PieceKind::Exit};
        }
    }
    return picture;
}

BoardPicture pictureOf(const Game &game, SnakeShape shape)
{
    if (game.gravity())
        return sidePictureOf(game);
    BoardPicture picture = groundPicture(game.level(), game.terrain());
    for (const Cell cell : game.newWalls())
        picture.tiles[cell] = floorTileOf(game, cell, shape);
    for (const Food &food : game.foods())
        picture.tiles[food.cell] = foodTile(food.kind);
    for (int index = 0; index < std::ssize(game.snakes()); ++index) {
        if (game.snakes()[index].onBoard)
            addBodyTiles(picture, game.snakes()[index], index, shape);
        appendSlices(picture.slices, game, index, shape, {});
    }
    if (game.layout().hasPieces()) {
        for (const Cell cell : picture.tiles.cells())
            picture.tiles[cell].decor = decorOf(game, cell);
    }
    return picture;
}

TileKey floorTileOf(const Game &game, Cell cell, SnakeShape shape)
{
    TileKey tile = occupantTile(game, cell, shape);
    tile.decor = decorOf(game, cell);
    return tile;
}

TileKey withGhost(TileKey tile, const Game &ghost, Cell cell)
{
    if (ghost.board().snakeAt(cell) != 0)
        return tile;
    const Body &body = ghost.snakes().front().body;
    const int segment = body.indexOf(ghost.board().serialAt(cell));
    const int fromTail = body.length() - 1 - segment;
    tile.ghost = segment == 0    ? TileKey::Ghost::Head
                 : fromTail == 0 ? TileKey::Ghost::Tail
                 : fromTail == 1 ? TileKey::Ghost::BeforeTail
                                 : TileKey::Ghost::Body;
    tile.ghostBend = bendAt(body, segment);
    return tile;
}

void appendSlices(std::vector<SnakeSlice> &slices, const Snake &snake, int index, SnakeShape shape,
                  const Glide &glide)
{
    if (shape == SnakeShape::Squares || !snake.onBoard)
        return;

    const Body &body = snake.body;
    const int last = body.length() - 1;
    const Lag lag = Lag::of(snake, shape, glide);
    const auto append = [&](int segment) {
        const Segment &here = segment <= last ? body[segment] : *snake.vacated;
        SnakeSlice &slice = slices.emplace_back(sliceOf(snake, index, segment, lag));
        slice.cell = here.cell;
        slice.entered = here.entered;
        slice.left = body[std::max(segment - 1, 0)].entered;
        if (segment == 0 && glide.progress < 1 && lag.head > 0)
            slice.swallowing = glide.meal;
    };

    // From the tail, so that the head is drawn on top where it follows the tail closely.
    const int rearmost = lag.tail > 0 ? last + 1 : last;
    if (shape == SnakeShape::Living) {
        for (int segment = rearmost; segment > last - tailSlices && segment >= headSlices;
             --segment)
            append(segment);
    }
    for (int segment = std::min(rearmost, headSlices - 1); segment >= 0; --segment)
        append(segment);
}

void appendSlices(std::vector<SnakeSlice> &slices, const Game &game, int index, SnakeShape shape,
                  const Glide &glide)
{
    const Snake &snake = game.snakes()[index];
    const std::size_t first = slices.size();
    if (shape == SnakeShape::Living && snake.onBoard) {
        const Lag lag = Lag::of(snake, shape, glide);
        for (const auto &[one, other] : game.level().portals) {
            appendPortalSlices(slices, game, index, lag, one, other);
            appendPortalSlices(slices, game, index, lag, other, one);
        }
    }
    appendSlices(slices, snake, index, shape, glide);
    if (shape != SnakeShape::Living)
        return;
    const Face face = faceOf(game, snake, glide);
    const Mood mood = glide.mood.value_or(hasWon(game, index) ? Mood::Cheering : moodOf(snake));
    for (SnakeSlice &slice : std::span(slices).subspan(first)) {
        if (slice.headAt < 1) {
            slice.face = face;
            slice.mood = mood;
        }
    }
}

Body bodyThrough(const std::vector<Cell> &cells)
{
    const auto wayInto = [&cells](std::size_t segment) {
        const auto way = std::ranges::find_if(allDirections, [&](Direction direction) {
            return segment + 1 < cells.size()
                   && adjacent(cells[segment + 1], direction) == cells[segment];
        });
        return way == allDirections.end() ? Direction::Right : *way;
    };
    const std::size_t last = cells.size() - 1;
    Body body({cells.back(), wayInto(last == 0 ? 0 : last - 1)});
    for (std::size_t segment = last; segment-- > 0;)
        body.pushHead({cells[segment], wayInto(segment)});
    return body;
}

std::vector<SnakeSlice> slicesOf(const Body &body, int index, Mood mood, int mostCells)
{
    std::vector<SnakeSlice> slices;
    const int last = body.length() - 1;
    for (int segment = std::min(last, mostCells - 1); segment >= 0; --segment) {
        slices.push_back({.cell = body[segment].cell,
                          .snake = index,
                          .entered = body[segment].entered,
                          .left = bendAt(body, segment).left,
                          .tailAt = std::max<double>(segment - last, SnakeSlice::farTail),
                          .headAt = segment == 0 ? 0.0 : 1.0,
                          .facing = body.head().entered,
                          .mood = mood});
    }
    return slices;
}

Bend bendAt(const Body &body, int segment)
{
    return {body[segment].entered, body[std::max(segment - 1, 0)].entered};
}

bool hasWon(const Game &game, int index)
{
    return game.snakes()[index].isAlive()
           && (game.snakes().size() == 1 ? game.outcome() == Outcome::Won : game.winner() == index);
}

std::vector<Cell> cellsNearEnds(const Snake &snake)
{
    std::vector<Cell> cells;
    const int length = snake.body.length();
    for (int fromEnd = 0; fromEnd <= std::min(tailSlices + 1, length - 1); ++fromEnd) {
        cells.push_back(snake.body[fromEnd].cell);
        cells.push_back(snake.body[length - 1 - fromEnd].cell);
    }
    if (snake.vacated)
        cells.push_back(snake.vacated->cell);
    return cells;
}

} // namespace qsnake
