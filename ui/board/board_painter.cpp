#include "ui/board/board_painter.h"

#include "ui/board/food_art.h"
#include "ui/board/ground_art.h"
#include "ui/board/piece_art.h"
#include "ui/board/snake_art.h"

#include <QPainter>

namespace qsnake {
namespace {

constexpr int tileKinds = static_cast<int>(TileKey::Kind::CrashedBody) + 1;
constexpr int tileVariants = limits::maxPortals;
constexpr int sideSets = 16;
constexpr int ghostParts = static_cast<int>(TileKey::Ghost::Head) + 1;
constexpr int tileSlots = tileKinds * tileVariants * sideSets * ghostParts * 2;
constexpr qsizetype pieceCacheBytes = 3 << 20;

int tileSlot(TileKey tile, int shade)
{
    const int look =
        (static_cast<int>(tile.kind) * tileVariants + tile.variant) * sideSets + tile.joined;
    return (look * ghostParts + static_cast<int>(tile.ghost)) * 2 + shade;
}

/// 0 for plain floor.
int decorNumber(const Decor &decor)
{
    const auto &[tile, fixture, colour, hasCrate] = decor.spot;
    const int piece = fixture ? 1 + int(*fixture) * int(allColours.size()) + int(colour) : 0;
    return (piece * tileCount + int(tile)) * 4 + int{hasCrate} * 2 + int{decor.isActive};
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

QImage drawTile(const Theme &theme, int size, TileKey tile, int shade)
{
    QImage image(size, size, QImage::Format_RGB32);
    QPainter painter(&image);
    prepareForShapes(painter);
    paintFloor(painter, theme, size, shade);
    if (tile.kind == TileKey::Kind::Wall)
        paintWall(painter, theme, size, tile.joined);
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
    return image;
}

/// Each cell shows its own share, so an end that crosses a wrap or a portal is cut in two.
QImage drawPiece(const Theme &theme, int size, const SnakePiece &piece)
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    prepareForShapes(painter);
    if (piece.swallowing)
        paintScaledFood(painter, theme, size, *piece.swallowing, 0.5 - piece.headAt / 2);
    paintPieceBody(painter, theme, size, piece);
    if (piece.headAt < 1) {
        painter.translate(offsetAlong(piece, piece.headAt) * size);
        paintHead(painter, theme, size, piece);
    }
    return image;
}

} // namespace

BoardPainter::BoardPainter(Theme theme, int cellSize)
    : m_theme(std::move(theme))
    , m_cellSize(cellSize)
    , m_tiles(tileSlots)
    , m_pieces(pieceCacheBytes)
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
    for (const SnakePiece &piece : picture.pieces) {
        const QPoint corner = QPoint(piece.cell.x, piece.cell.y) * m_cellSize;
        if (exposed.intersects(QRect(corner, QSize(m_cellSize, m_cellSize))))
            painter.drawImage(corner, pieceImage(piece));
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
            const auto *tilePixels =
                reinterpret_cast<const QRgb *>(tileImage(tiles[{x, y}], (x + y) % 2).constBits());
            QRgb *target = rowPixels + (x - cells.left()) * m_cellSize;
            for (int line = 0; line < m_cellSize; ++line)
                std::copy_n(tilePixels + line * m_cellSize, m_cellSize, target + line * rowStride);
        }
        painter.drawImage(QPoint(cells.left(), y) * m_cellSize, m_row,
                          QRect(0, 0, rowWidth, m_cellSize));
    }
}

const QImage &BoardPainter::tileImage(TileKey tile, int shade)
{
    const int decor = decorNumber(tile.decor);
    const int slot = tileSlot(tile, shade);
    QImage &image = decor == 0 ? m_tiles[slot] : m_decoratedTiles[decor * tileSlots + slot];
    if (image.isNull())
        image = drawTile(m_theme, m_cellSize, tile, shade);
    return image;
}

QImage BoardPainter::pieceImage(SnakePiece piece)
{
    // With its ends on whole pixels, a piece comes again in later moves.
    const int tailPixel = qFloor(piece.tailAt * m_cellSize + 0.5);
    const int headPixel = qFloor(piece.headAt * m_cellSize + 0.5);
    piece.tailAt = double(tailPixel) / m_cellSize;
    piece.headAt = double(headPixel) / m_cellSize;

    quint64 key = quint64{static_cast<quint16>(tailPixel)} << 16 | static_cast<quint16>(headPixel);
    for (const int part : {piece.snake, int(piece.entered), int(piece.left), int(piece.facing),
                           int(piece.mood), piece.swallowing ? int(*piece.swallowing) + 1 : 0}) {
        key = key << 4 | part;
    }
    if (const QImage *known = m_pieces.object(key))
        return *known;
    const QImage image = drawPiece(m_theme, m_cellSize, piece);
    m_pieces.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

QImage renderLevel(const Level &level, const Theme &theme, int cellSize)
{
    return renderPicture(pictureOf(level, theme.snakeShape), theme, cellSize);
}

QImage renderPicture(const BoardPicture &picture, const Theme &theme, int cellSize)
{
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
