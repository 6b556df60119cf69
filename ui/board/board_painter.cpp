#include "ui/board/board_painter.h"

#include "core/storage/files.h"
#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/board/ground_art.h"
#include "ui/board/piece_art.h"
#include "ui/board/snake_art.h"

#include <QBuffer>
#include <QPainter>

namespace qsnake {
namespace {

constexpr qsizetype spriteCacheBytes = 3 << 20;

/// Appends `bits` bits to a cache key for each of `parts`.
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

QImage drawTile(const Theme &theme, int size, TileKey tile, CellLook look)
{
    QImage image(size, size, QImage::Format_RGB32);
    QPainter painter(&image);
    prepareForShapes(painter);
    paintFloor(painter, theme, size, look);
    if (tile.kind == TileKey::Kind::Wall)
        paintWall(painter, theme, size, tile.joined, look);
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

/// Draws into a new image. It returns a copy, since the original's paint engine takes more memory
/// than its pixels.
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

enum class Sprite : std::uint8_t { Body = 1, Head, Overlay };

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
    paintOverlays(painter, picture, exposed, Layer::BelowEnds);
    paintSlices(painter, picture.slices, exposed);
    paintOverlays(painter, picture, exposed, Layer::AboveEnds);
}

void BoardPainter::paintSlices(QPainter &painter, const std::vector<SnakeSlice> &slices,
                               const QRegion &exposed)
{
    for (const SnakeSlice &slice : slices) {
        const QPoint corner = QPoint(slice.cell.x, slice.cell.y) * m_cellSize;
        if (!exposed.intersects(QRect(corner, QSize(m_cellSize, m_cellSize))))
            continue;
        if (slice.portalSide)
            painter.drawImage(corner, fadedSlice(slice));
        else
            paintSlice(painter, corner, slice);
    }
}

void BoardPainter::paintOverlays(QPainter &painter, const BoardPicture &picture,
                                 const QRegion &exposed, Layer layer)
{
    for (const SnakeOverlay &overlay : picture.overlays) {
        const QRect area(((overlay.place - QPointF(1, 1)) * m_cellSize).toPoint(),
                         QSize(2, 2) * m_cellSize);
        // In a turn, a streak would cross the face.
        const Layer home =
            overlay.kind == SnakeOverlay::Kind::Streak ? Layer::BelowEnds : Layer::AboveEnds;
        if (home != layer || !exposed.intersects(area))
            continue;
        const auto draw = [&](QPainter &own) {
            own.translate(m_cellSize, m_cellSize);
            own.scale(m_cellSize, m_cellSize);
            paintOverlay(own, m_theme, overlay);
        };
        const quint64 key = packed(0, 4,
                                   {int(overlay.kind), overlay.snake, int(overlay.facing),
                                    overlay.step, int(Sprite::Overlay)});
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
                tileImage(tiles[{x, y}], CellLook::at({x, y}, m_theme)).constBits());
            QRgb *target = rowPixels + (x - cells.left()) * m_cellSize;
            for (int line = 0; line < m_cellSize; ++line)
                std::copy_n(tilePixels + line * m_cellSize, m_cellSize, target + line * rowStride);
        }
        painter.drawImage(QPoint(cells.left(), y) * m_cellSize, m_row,
                          QRect(0, 0, rowWidth, m_cellSize));
    }
}

const QImage &BoardPainter::tileImage(TileKey tile, CellLook look)
{
    const auto kindNumber = [](std::optional<PieceKind> kind) { return kind ? int(*kind) + 1 : 0; };
    const auto keyOf = [&] {
        const Contents contents = tile.decor.contents;
        return packed(tile.joined, 4,
                      {int(tile.kind), tile.variant, int(tile.ghost), int(contents.tile()),
                       kindNumber(contents.fixture()), int(contents.colour()),
                       kindNumber(contents.loosePiece()), int{tile.decor.isActive}, look.shade,
                       look.variety});
    };
    QImage &image = tile == TileKey() ? m_floors[2 * look.variety + look.shade] : m_tiles[keyOf()];
    if (image.isNull())
        image = drawTile(m_theme, m_cellSize, tile, look);
    return image;
}

/// Paints inside the cell alone, so a head that crosses a wrap or a portal shows half on each side.
void BoardPainter::paintSlice(QPainter &painter, QPoint corner, SnakeSlice slice)
{
    // Rounding its ends to whole pixels lets later moves find the slice in the cache.
    const int size = m_cellSize;
    const int tailPixel = qFloor(slice.tailAt * size + 0.5);
    const int headPixel = qFloor(slice.headAt * size + 0.5);
    slice.tailAt = double(tailPixel) / size;
    slice.headAt = double(headPixel) / size;

    constexpr int pixelMask = (1 << 13) - 1;
    const quint64 bodyKey =
        packed(packed(0, 13, {tailPixel & pixelMask, headPixel & pixelMask}), 4,
               {int(slice.entered), int(slice.left), int(slice.mood), slice.snake,
                slice.swallowing ? int(*slice.swallowing) + 1 : 0, int(Sprite::Body)});
    painter.drawImage(corner, sprite(bodyKey, size, [&](QPainter &own) {
                          if (slice.swallowing)
                              paintScaledFood(own, m_theme, size, *slice.swallowing,
                                              0.5 - slice.headAt / 2);
                          paintSliceBody(own, m_theme, size, slice);
                      }));
    if (slice.headAt >= 1)
        return;

    const QPoint margin(size / 2, size / 2);
    const quint64 headKey = packed(0, 4,
                                   {int(slice.facing), int(slice.mood), slice.snake,
                                    slice.face.gape, slice.face.gaze, int(Sprite::Head)});
    const QImage head = sprite(headKey, 2 * size, [&](QPainter &own) {
        own.translate(margin);
        paintHead(own, m_theme, size, slice);
    });
    const QPoint headCorner = corner + (offsetAlong(slice, slice.headAt) * size).toPoint() - margin;
    const QRect share = QRect(headCorner, head.size()) & QRect(corner, QSize(size, size));
    if (!share.isEmpty())
        painter.drawImage(share.topLeft(), head, share.translated(-headCorner));
}

QImage BoardPainter::fadedSlice(const SnakeSlice &slice)
{
    return drawSprite(m_cellSize, [&](QPainter &painter) {
        paintSlice(painter, {}, slice);
        const QPointF centre(m_cellSize / 2.0, m_cellSize / 2.0);
        QLinearGradient fade(centre, centre + vectorOf(*slice.portalSide) * m_cellSize / 2);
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

Result<QByteArray> encodePicture(const Level &level, const Theme &theme)
{
    const int cellSize = std::min(32, 2048 / std::max(level.map.width(), level.map.height()));
    QBuffer png;
    if (!renderLevel(level, theme, cellSize).save(&png, "PNG"))
        return Error{Text::tr("The picture cannot be encoded")};
    return png.data();
}

std::optional<Error> savePicture(const QString &path, const Level &level, const Theme &theme)
{
    const Result<QByteArray> png = encodePicture(level, theme);
    return png ? saveFile(path, *png) : saveError(path, png.error().message);
}

} // namespace qsnake
