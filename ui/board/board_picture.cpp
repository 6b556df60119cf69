#include "ui/board/board_picture.h"

#include "core/board/starts.h"

namespace qsnake {
namespace {

constexpr int headPieces = 2;
constexpr int tailPieces = 3;

bool isNearEnd(const Body &body, int segment)
{
    return segment < headPieces || segment >= body.length() - tailPieces;
}

TileKey bodyTile(const Snake &snake, int index, int segment, SnakeShape shape)
{
    const Body &body = snake.body;
    TileKey tile{snake.isAlive() ? TileKey::Kind::Body : TileKey::Kind::CrashedBody,
                 static_cast<std::uint8_t>(index)};
    switch (shape) {
    case SnakeShape::Smooth:
        if (isNearEnd(body, segment))
            return {};
        tile.joined = sideOf(opposite(body[segment].entered)) | sideOf(body[segment - 1].entered);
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

TileKey wallTile(const Level &level, const Terrain &terrain, Cell cell)
{
    TileKey tile{TileKey::Kind::Wall};
    for (const Direction direction : allDirections) {
        // A wall also joins the frame, which is a deadly edge.
        const Cell other = terrain.beside(cell, direction);
        if (!level.map.contains(other) || level.map[other] == Tile::Wall)
            tile.joined |= sideOf(direction);
    }
    return tile;
}

BoardPicture groundPicture(const Level &level, const Terrain &terrain)
{
    BoardPicture picture{Grid<TileKey>(level.map.size()), level.wrap};
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Wall)
            picture.tiles[cell] = wallTile(level, terrain, cell);
    }
    for (std::size_t pair = 0; pair < level.portals.size(); ++pair) {
        for (const Cell cell : {level.portals[pair].first, level.portals[pair].second}) {
            if (level.map.contains(cell))
                picture.tiles[cell] = {TileKey::Kind::Portal, static_cast<std::uint8_t>(pair)};
        }
    }
    return picture;
}

void addSnake(BoardPicture &picture, const Snake &snake, int index, SnakeShape shape)
{
    for (int segment = 0; segment < snake.body.length(); ++segment) {
        if (const TileKey tile = bodyTile(snake, index, segment, shape); tile != TileKey())
            picture.tiles[snake.body[segment].cell] = tile;
    }
    appendPieces(picture.pieces, snake, index, shape, {});
}

Decor decorOf(const Game &game, Cell cell)
{
    if (!game.pieces() || !game.terrain().isFloor(cell))
        return {};
    const PieceBoard::Spot &spot = (*game.pieces())[cell];
    if (spot.fixture == PieceKind::Door)
        return {spot, !game.pieces()->isShutDoor(cell, game.occupancy())};
    if (spot.fixture == PieceKind::Plate)
        return {spot, spot.hasCrate || game.occupancy().hasSnake(cell)};
    return {spot, spot.fixture == PieceKind::Exit && game.exitsAreOpen()};
}

TileKey occupantTile(const Game &game, Cell cell, SnakeShape shape)
{
    const Occupant &occupant = game.occupancy()[cell];
    switch (occupant.kind) {
    case Occupant::Kind::Food:
        return foodTile(occupant.food);
    case Occupant::Kind::Snake: {
        const Snake &snake = game.snakes()[occupant.snake];
        return bodyTile(snake, occupant.snake, snake.body.indexOf(occupant.serial), shape);
    }
    case Occupant::Kind::Lost:
        return game.terrain().isFloor(cell) ? TileKey()
                                            : wallTile(game.level(), game.terrain(), cell);
    case Occupant::Kind::Nothing:
        break;
    }
    return {};
}

Mood moodOf(const Snake &snake)
{
    if (!snake.isAlive())
        return Mood::Crashed;
    return snake.boostLeft > 0 ? Mood::Boosted : Mood::Calm;
}

} // namespace

Decor Decor::of(PieceKind kind, Colour colour)
{
    Decor decor{.isActive = kind == PieceKind::Exit};
    decor.spot.add({{}, kind, colour});
    return decor;
}

BoardPicture pictureOf(const Level &level, SnakeShape shape)
{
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
        if (bodies[index].empty()) // in a wall, where it still has to be seen
            bodies[index].push_back(start.head);
        addSnake(picture, Snake::atStart(start, bodies[index]), index, shape);
    }
    for (const Cell cell : level.map.cells())
        picture.tiles[cell].decor.spot.tile =
            level.map[cell] == Tile::Wall ? Tile::Floor : level.map[cell];
    for (const Piece &piece : level.pieces) {
        if (level.map.contains(piece.cell)) {
            picture.tiles[piece.cell].decor.spot.add(piece);
            picture.tiles[piece.cell].decor.isActive = piece.kind == PieceKind::Exit;
        }
    }
    return picture;
}

BoardPicture pictureOf(const Game &game, SnakeShape shape)
{
    BoardPicture picture = groundPicture(game.level(), game.terrain());
    for (const Cell cell : game.newWalls())
        picture.tiles[cell] = floorTileOf(game, cell, shape);
    for (const Food &food : game.foods())
        picture.tiles[food.cell] = foodTile(food.kind);
    for (int index = 0; index < std::ssize(game.snakes()); ++index) {
        if (game.snakes()[index].onBoard)
            addSnake(picture, game.snakes()[index], index, shape);
    }
    if (game.pieces()) {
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

void appendPieces(std::vector<SnakePiece> &pieces, const Snake &snake, int index, SnakeShape shape,
                  const Glide &glide)
{
    if (shape == SnakeShape::Squares || !snake.onBoard)
        return;

    const Body &body = snake.body;
    const int last = body.length() - 1;
    // After a swap the head is where the tail stood still, so nothing glides.
    const double lag = snake.holding ? 0 : 1 - glide.progress;
    const double tailLag = snake.vacated ? lag : 0;

    const auto append = [&](int segment) {
        const Segment &here = segment <= last ? body[segment] : *snake.vacated;
        const bool showsHead = segment - lag < 1;
        pieces.push_back({.cell = here.cell,
                          .snake = index,
                          .entered = here.entered,
                          .left = body[std::max(segment - 1, 0)].entered,
                          .tailAt = std::max(segment - last - tailLag, -taperLength - 1),
                          .headAt = std::min(segment - lag, 1.0),
                          .facing = showsHead ? snake.nextHeading() : Direction::Right,
                          .mood = showsHead || !snake.isAlive() ? moodOf(snake) : Mood::Calm,
                          .swallowing = segment == 0 && lag > 0 ? glide.meal : std::nullopt});
    };

    // From the tail, so that the head is drawn on top where it follows the tail closely.
    const int rearmost = tailLag > 0 ? last + 1 : last;
    if (shape == SnakeShape::Smooth) {
        for (int segment = rearmost; segment > last - tailPieces && segment >= headPieces;
             --segment)
            append(segment);
    }
    for (int segment = std::min(rearmost, headPieces - 1); segment >= 0; --segment)
        append(segment);
}

std::vector<Cell> cellsNearEnds(const Snake &snake)
{
    std::vector<Cell> cells;
    const int length = snake.body.length();
    for (int fromEnd = 0; fromEnd <= std::min(tailPieces, length - 1); ++fromEnd) {
        cells.push_back(snake.body[fromEnd].cell);
        cells.push_back(snake.body[length - 1 - fromEnd].cell);
    }
    if (snake.vacated)
        cells.push_back(snake.vacated->cell);
    return cells;
}

} // namespace qsnake
