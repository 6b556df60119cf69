#include "ui/board/board_painter.h"

#include "ui/board/food_art.h"
#include "ui/board/ground_art.h"
#include "ui/board/snake_art.h"

#include <QPainter>

namespace qsnake {
namespace {

constexpr int tileKinds = static_cast<int>(TileKey::Kind::CrashedBody) + 1;
constexpr int tileVariants = limits::maxPortals;
constexpr int sideSets = 16;
constexpr int ghostParts = static_cast<int>(TileKey::Ghost::Head) + 1;
constexpr int tileSlots = tileKinds * tileVariants * sideSets * ghostParts * 2;

int tileSlot(TileKey tile, int shade)
{
    const int look =
        (static_cast<int>(tile.kind) * tileVariants + tile.variant) * sideSets + tile.joined;
    return (look * ghostParts + static_cast<int>(tile.ghost)) * 2 + shade;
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
    switch (tile.kind) {
    case TileKey::Kind::Floor:
        break;
    case TileKey::Kind::Wall:
        paintWall(painter, theme, size, tile.joined);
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

} // namespace

BoardPainter::BoardPainter(Theme theme, int cellSize)
    : m_theme(std::move(theme))
    , m_cellSize(cellSize)
    , m_tiles(tileSlots)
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
        if (exposed.intersects(QRect(QPoint(piece.cell.x, piece.cell.y) * m_cellSize,
                                     QSize(m_cellSize, m_cellSize)))) {
            paintPiece(painter, piece);
        }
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

void BoardPainter::paintPiece(QPainter &painter, const SnakePiece &piece)
{
    // Each cell shows its own share, so an end that crosses a wrap or a portal is cut in two.
    painter.save();
    painter.translate(QPoint(piece.cell.x, piece.cell.y) * m_cellSize);
    painter.setClipRect(QRect(0, 0, m_cellSize, m_cellSize), Qt::IntersectClip);
    prepareForShapes(painter);
    if (piece.swallowing)
        paintScaledFood(painter, m_theme, m_cellSize, *piece.swallowing, 0.5 - piece.headAt / 2);
    paintPieceBody(painter, m_theme, m_cellSize, piece);
    if (piece.headAt < 1)
        painter.drawImage((offsetAlong(piece, piece.headAt) * m_cellSize).toPoint(),
                          headImage(piece));
    painter.restore();
}

const QImage &BoardPainter::tileImage(TileKey tile, int shade)
{
    QImage &image = m_tiles[tileSlot(tile, shade)];
    if (image.isNull())
        image = drawTile(m_theme, m_cellSize, tile, shade);
    return image;
}

const QImage &BoardPainter::headImage(const SnakePiece &piece)
{
    const int key =
        piece.snake << 8 | static_cast<int>(piece.mood) << 4 | static_cast<int>(piece.facing);
    QImage &image = m_heads[key];
    if (image.isNull()) {
        image = QImage(m_cellSize, m_cellSize, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        prepareForShapes(painter);
        paintHead(painter, m_theme, m_cellSize, piece);
    }
    return image;
}

QImage renderLevel(const Level &level, const Theme &theme, int cellSize)
{
    const int frame = std::clamp(cellSize / 4, 1, 8);
    const QRect board(QPoint(), level.map.size() * cellSize);
    QImage image(board.size() + QSize(2 * frame, 2 * frame), QImage::Format_RGB32);
    image.fill(theme.surround);

    QPainter painter(&image);
    painter.translate(frame, frame);
    paintFrame(painter, theme, board, frame, level.wrap);
    BoardPainter(theme, cellSize).paint(painter, pictureOf(level, theme.snakeShape), board);
    return image;
}

} // namespace qsnake
