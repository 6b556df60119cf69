#include "ui/board/board_painter.h"

#include "ui/board/face_art.h"
#include "ui/board/food_art.h"
#include "ui/board/ground_art.h"
#include "ui/board/piece_art.h"
#include "ui/board/snake_art.h"

#include <QPainter>

namespace qsnake {
namespace {

constexpr qsizetype spriteCacheBytes = 3 << 20;

/// Each of `parts` is below 2 to the power of `bits`.
quint64 packed(quint64 key, int bits, std::initializer_list<int> parts)
{
    for (const int part : parts)
        key = key << bits | part;
    return key;
}

QImage clearImage(int size)
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

void prepareForShapes(QPainter &painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
}

void paintScaledFood(QPainter &painter, const Theme &theme, int size, FoodKind kind, double scale)
{
    painter.save();
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size * scale, size * scale);
    paintFood(painter, theme, kind);
    painter.restore();
}

QImage drawTile(const Theme &theme, int size, TileKey tile, Patch patch)
{
    QImage image(size, size, QImage::Format_RGB32);
    QPainter painter(&image);
    prepareForShapes(painter);
    paintFloor(painter, theme, size, patch);
    if (tile.kind == TileKey::Kind::Wall)
        paintWall(painter, theme, size, tile.joined, patch);
    painter.save();
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size, size);
    paintDecor(painter, theme, tile.decor);
    painter.restore();
    switch (tile.kind) {
    case TileKey::Kind::Floor:
    case TileKey::Kind::Wall:
        break;
    case TileKey::Kind::Portal:
        paintPortal(painter, theme, size, tile.variant);
        break;
    case TileKey::Kind::Food:
        paintScaledFood(painter, theme, size, static_cast<FoodKind>(tile.variant), 1);
        break;
    case TileKey::Kind::Body:
    case TileKey::Kind::CrashedBody:
        paintBodyTile(painter, theme, size, tile);
        break;
    }
    if (tile.ghost != TileKey::Ghost::None)
        paintGhost(painter, theme, size, tile.ghost);
    painter.end();
    return image.copy(); // without the paint engine
}

/// Draws into a new image, and keeps no paint engine with it, which would outweigh the pixels.
template <typename Draw>
QImage drawSprite(int size, Draw draw)
{
    QImage image = clearImage(size);
    QPainter painter(&image);
    prepareForShapes(painter);
    draw(painter);
    painter.end();
    return image.copy();
}

enum class Sprite : std::uint8_t { Body = 1, Head, Flourish };

} // namespace

BoardPainter::BoardPainter(Theme theme, int cellSize)
    : m_theme(std::move(theme))
    , m_cellSize(cellSize)
    , m_sprites(spriteCacheBytes)
{
}

void BoardPainter::paint(QPainter &painter, const BoardPicture &picture, const QRegion &exposed)
{
    const QRect board(QPoint(), picture.tiles.size() * m_cellSize);
    for (const QRect &rect : exposed) {
        if (const QRect part = rect & board; !part.isEmpty()) {
            paintTiles(painter, picture.tiles,
                       QRect(QPoint(part.left() / m_cellSize, part.top() / m_cellSize),
                             QPoint(part.right() / m_cellSize, part.bottom() / m_cellSize)));
        }
    }
    paintFlourishes(painter, picture, exposed, Layer::BelowEnds);
    for (const SnakePiece &piece : picture.pieces) {
        const QPoint corner = QPoint(piece.cell.x, piece.cell.y) * m_cellSize;
        if (!exposed.intersects(QRect(corner, QSize(m_cellSize, m_cellSize))))
            continue;
        if (piece.portalSide)
            painter.drawImage(corner, fadedPiece(piece));
        else
            paintPiece(painter, corner, piece);
    }
    paintFlourishes(painter, picture, exposed, Layer::AboveEnds);
}

void BoardPainter::paintFlourishes(QPainter &painter, const BoardPicture &picture,
                                   const QRegion &exposed, Layer layer)
{
    for (const Flourish &flourish : picture.flourishes) {
        const QRect area(((flourish.place - QPointF(1, 1)) * m_cellSize).toPoint(),
                         QSize(2, 2) * m_cellSize);
        // In a turn, a streak would cross the face.
        const Layer home =
            flourish.kind == Flourish::Kind::Streak ? Layer::BelowEnds : Layer::AboveEnds;
        if (home != layer || !exposed.intersects(area))
            continue;
        const auto draw = [&](QPainter &own) {
            own.translate(m_cellSize, m_cellSize);
            own.scale(m_cellSize, m_cellSize);
            paintFlourish(own, m_theme, flourish);
        };
        const quint64 key = packed(0, 4,
                                   {int(flourish.kind), flourish.snake, int(flourish.facing),
                                    flourish.step, int(Sprite::Flourish)});
        painter.drawImage(area.topLeft(), sprite(key, area.width(), draw));
    }
}

void BoardPainter::paintTiles(QPainter &painter, const Grid<TileKey> &tiles, const QRect &cells)
{
    // A drawImage() for each of 65,536 cells takes several frames, so tiles are copied into one
    // image for each row.
    const int rowWidth = cells.width() * m_cellSize;
    if (m_row.width() < rowWidth)
        m_row = QImage(rowWidth, m_cellSize, QImage::Format_RGB32);
    auto *rowPixels = reinterpret_cast<QRgb *>(m_row.bits());
    const int rowStride = m_row.width();

    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const auto *tilePixels = reinterpret_cast<const QRgb *>(
                tileImage(tiles[{x, y}], Patch::at({x, y}, m_theme)).constBits());
            QRgb *target = rowPixels + (x - cells.left()) * m_cellSize;
            for (int line = 0; line < m_cellSize; ++line)
                std::copy_n(tilePixels + line * m_cellSize, m_cellSize, target + line * rowStride);
        }
        painter.drawImage(QPoint(cells.left(), y) * m_cellSize, m_row,
                          QRect(0, 0, rowWidth, m_cellSize));
    }
}

const QImage &BoardPainter::tileImage(TileKey tile, Patch patch)
{
    const auto kindNumber = [](std::optional<PieceKind> kind) { return kind ? int(*kind) + 1 : 0; };
    const auto keyOf = [&] {
        const Contents contents = tile.decor.contents;
        return packed(tile.joined, 4,
                      {int(tile.kind), tile.variant, int(tile.ghost), int(contents.tile()),
                       kindNumber(contents.fixture()), int(contents.colour()),
                       kindNumber(contents.loosePiece()), int{tile.decor.isActive}, patch.shade,
                       patch.variety});
    };
    QImage &image =
        tile == TileKey() ? m_floors[2 * patch.variety + patch.shade] : m_tiles[keyOf()];
    if (image.isNull())
        image = drawTile(m_theme, m_cellSize, tile, patch);
    return image;
}

/// Each cell shows its own share, so an end that crosses a wrap or a portal is cut in two.
void BoardPainter::paintPiece(QPainter &painter, QPoint corner, SnakePiece piece)
{
    // With its ends on whole pixels, a piece comes again in later moves.
    const int size = m_cellSize;
    const int tailPixel = qFloor(piece.tailAt * size + 0.5);
    const int headPixel = qFloor(piece.headAt * size + 0.5);
    piece.tailAt = double(tailPixel) / size;
    piece.headAt = double(headPixel) / size;

    constexpr int pixelMask = (1 << 13) - 1;
    const quint64 bodyKey =
        packed(packed(0, 13, {tailPixel & pixelMask, headPixel & pixelMask}), 4,
               {int(piece.entered), int(piece.left), int(piece.mood), piece.snake,
                piece.swallowing ? int(*piece.swallowing) + 1 : 0, int(Sprite::Body)});
    painter.drawImage(corner, sprite(bodyKey, size, [&](QPainter &own) {
                          if (piece.swallowing)
                              paintScaledFood(own, m_theme, size, *piece.swallowing,
                                              0.5 - piece.headAt / 2);
                          paintPieceBody(own, m_theme, size, piece);
                      }));
    if (piece.headAt >= 1)
        return;

    const QPoint margin(size / 2, size / 2);
    const quint64 headKey = packed(0, 4,
                                   {int(piece.facing), int(piece.mood), piece.snake,
                                    piece.face.gape, piece.face.gaze, int(Sprite::Head)});
    const QImage head = sprite(headKey, 2 * size, [&](QPainter &own) {
        own.translate(margin);
        paintHead(own, m_theme, size, piece);
    });
    const QPoint headCorner = corner + (offsetAlong(piece, piece.headAt) * size).toPoint() - margin;
    const QRect share = QRect(headCorner, head.size()) & QRect(corner, QSize(size, size));
    if (!share.isEmpty())
        painter.drawImage(share.topLeft(), head, share.translated(-headCorner));
}

QImage BoardPainter::fadedPiece(const SnakePiece &piece)
{
    return drawSprite(m_cellSize, [&](QPainter &painter) {
        paintPiece(painter, {}, piece);
        const QPointF centre(m_cellSize / 2.0, m_cellSize / 2.0);
        QLinearGradient fade(centre, centre + vectorOf(*piece.portalSide) * m_cellSize / 2);
        fade.setStops({{0, Qt::transparent}, {0.7, Qt::black}});
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(0, 0, m_cellSize, m_cellSize, fade);
    });
}

template <typename Draw>
QImage BoardPainter::sprite(quint64 key, int size, Draw draw)
{
    if (const QImage *known = m_sprites.object(key))
        return *known;
    const QImage image = drawSprite(size, draw);
    m_sprites.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

QImage renderLevel(const Level &level, const Theme &theme, int cellSize)
{
    return renderPicture(pictureOf(level, theme.snakeShape), theme, cellSize);
}

QImage renderPicture(const BoardPicture &picture, const Theme &plainTheme, int cellSize)
{
    const Theme theme = withScenery(plainTheme, picture.scenery);
    const int frame = std::clamp(cellSize / 4, 1, 8);
    const QRect board(QPoint(), picture.tiles.size() * cellSize);
    QImage image(board.size() + QSize(2 * frame, 2 * frame), QImage::Format_RGB32);
    image.fill(theme.surround);

    QPainter painter(&image);
    painter.translate(frame, frame);
    paintFrame(painter, theme, board, frame, picture.wrap);
    BoardPainter(theme, cellSize).paint(painter, picture, board);
    return image;
}

} // namespace qsnake
