#include "ui/board/board_painter.h"

#include "core/storage/files.h"
#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/board/piece_art.h"
#include "ui/board/side_painter.h"
#include "ui/board/snake_art.h"

#include <QBuffer>
#include <QPainter>

namespace qsnake {
namespace {

/// Room for the sprites of a gliding snake, within bounds.
qsizetype spriteCacheBytes(int cellSize)
{
    constexpr qsizetype sprites = 480;
    return std::clamp<qsizetype>(sprites * cellSize * cellSize * 4, 3 << 20, 6 << 20);
}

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

/// A living body's slice that fills its cell, in a place of that shade.
SnakeSlice wholeSlice(int snake, Bend bend, int shade)
{
    return {.cell = {shade, 0}, .snake = snake, .entered = bend.entered, .left = bend.left};
}

/// A pale snake that the board shows through, so that nobody takes it for an obstacle.
void paintLivingGhost(QPainter &painter, Theme theme, int size, TileKey tile, int shade)
{
    theme.snakes.front() = QColor(0xf2, 0xf5, 0xff);
    SnakeSlice slice = wholeSlice(0, tile.ghostBend, shade);
    slice.facing = slice.left;
    if (tile.ghost == TileKey::Ghost::BeforeTail)
        slice.tailAt = -1;
    if (tile.ghost == TileKey::Ghost::Tail)
        slice.tailAt = 0;
    if (tile.ghost == TileKey::Ghost::Head)
        slice.headAt = 0;
    const QImage ghost = drawSprite(size, [&](QPainter &own) {
        paintSliceBody(own, theme, size, slice);
        if (tile.ghost == TileKey::Ghost::Head)
            own.drawImage(0, 0, drawSprite(size, [&](QPainter &head) {
                              paintHead(head, theme, size, slice);
                          }));
    });
    painter.setOpacity(theme.isDark() ? 0.24 : 0.4);
    painter.drawImage(0, 0, ghost);
    painter.setOpacity(1);
}

void paintBodyTile(QPainter &painter, const Theme &theme, int size, TileKey tile, int shade)
{
    if (theme.snakeShape != SnakeShape::Living) {
        paintSquareBody(painter, theme, size, tile);
        return;
    }
    painter.drawImage(0, 0, drawSprite(size, [&](QPainter &own) {
                          paintSliceBody(own, theme, size,
                                         wholeSlice(tile.variant, tile.bend, shade));
                      }));
}

/// In cells, round 0,0.
void paintOverlay(QPainter &painter, const Theme &theme, const BoardOverlay &overlay)
{
    const double share = double(overlay.step) / BoardOverlay::steps;
    painter.rotate(degreesOf(overlay.facing));
    switch (overlay.kind) {
    case BoardOverlay::Kind::Streak:
        paintStreak(painter, theme.food(FoodKind::Speed), share);
        break;
    case BoardOverlay::Kind::Tongue:
        paintTongue(painter, share);
        break;
    case BoardOverlay::Kind::Stars:
        paintDazeStars(painter, share);
        break;
    case BoardOverlay::Kind::Crate:
        paintDecor(painter, theme, Decor::of(PieceKind::Crate));
        break;
    case BoardOverlay::Kind::Gate:
        paintDoor(painter, overlay.colour, share);
        break;
    case BoardOverlay::Kind::VanishingDoor:
        paintDoor(painter, overlay.colour, std::min(1.6 * share, 1.0));
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.fillRect(QRectF(-1, -1, 2, 2), QColor(0, 0, 0, qRound(255 * std::pow(share, 3))));
        break;
    }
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
    measureInCells(painter, size);
    paintDecor(painter, theme, tile.decor);
    painter.restore();
    const bool hasGhost = tile.ghost != TileKey::Ghost::None;
    if (hasGhost && theme.snakeShape == SnakeShape::Living)
        paintLivingGhost(painter, theme, size, tile, look.shade);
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
        paintBodyTile(painter, theme, size, tile, look.shade);
        break;
    }
    if (hasGhost && theme.snakeShape != SnakeShape::Living)
        paintGhostBead(painter, theme, size, tile.ghost);
    painter.end();
    return image.copy(); // without the paint engine
}

enum class Sprite : std::uint8_t { Body = 1, Head, Meal, Overlay };

} // namespace

BoardPainter::BoardPainter(Theme theme, int cellSize)
    : m_theme(std::move(theme))
    , m_cellSize(cellSize)
    , m_sprites(spriteCacheBytes(cellSize))
{
}

BoardPainter::~BoardPainter() = default;

void BoardPainter::paint(QPainter &painter, const BoardPicture &picture, const QRegion &exposed)
{
    if (picture.side) {
        if (!m_sidePainter)
            m_sidePainter = std::make_unique<SidePainter>(m_theme, m_cellSize);
        m_sidePainter->paint(painter, picture, exposed);
        return;
    }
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
        if (slice.portalSide || slice.opacity < SnakeSlice::opaque)
            painter.drawImage(corner, fadedSlice(slice));
        else
            paintSlice(painter, corner, slice);
    }
}

void BoardPainter::paintOverlays(QPainter &painter, const BoardPicture &picture,
                                 const QRegion &exposed, Layer layer)
{
    for (const BoardOverlay &overlay : picture.overlays) {
        const QRect area(((overlay.place - QPointF(1, 1)) * m_cellSize).toPoint(),
                         QSize(2, 2) * m_cellSize);
        const Layer home =
            overlay.kind == BoardOverlay::Kind::Stars ? Layer::AboveEnds : Layer::BelowEnds;
        if (home != layer || !exposed.intersects(area))
            continue;
        const auto draw = [&](QPainter &own) {
            own.translate(m_cellSize, m_cellSize);
            own.scale(m_cellSize, m_cellSize);
            paintOverlay(own, m_theme, overlay);
        };
        const quint64 key = packed(0, 4,
                                   {int(overlay.kind), int(overlay.colour), int(overlay.facing),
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
    if (tile.kind != TileKey::Kind::Wall)
        look.variety = std::min(look.variety, CellLook::plainFloor);
    const auto keyOf = [&] {
        const auto bitsOf = [](Bend bend) { return int(bend.entered) << 2 | int(bend.left); };
        return packed(quint64{tile.decor.contents.bits()} << 8 | tile.joined, 4,
                      {int(tile.kind), tile.variant, int(tile.ghost), bitsOf(tile.bend),
                       bitsOf(tile.ghostBend), int{tile.decor.isActive} << 1 | look.shade,
                       look.variety});
    };
    const bool isBareFloor = tile.kind == TileKey::Kind::Floor && tile.ghost == TileKey::Ghost::None
                             && tile.decor.contents == Contents();
    QImage &image = isBareFloor ? m_floors[2 * look.variety + look.shade] : m_tiles[keyOf()];
    if (image.isNull())
        image = drawTile(m_theme, m_cellSize, tile, look);
    return image;
}

/// Paints inside the cell alone, so a head that crosses a wrap or a portal shows half on each side.
void BoardPainter::paintSlice(QPainter &painter, QPoint corner, SnakeSlice slice)
{
    // Rounding its ends to whole pixels lets later moves find the slice in the cache.
    const int size = m_cellSize;
    slice.tailAt = std::floor(slice.tailAt * size + 0.5) / size;
    slice.headAt = std::floor(slice.headAt * size + 0.5) / size;

    if (slice.swallowing) {
        const int pixels = qRound(slice.headAt * size) + size;
        painter.drawImage(corner,
                          sprite(packed(pixels, 4, {int(*slice.swallowing), int(Sprite::Meal)}),
                                 size, [&](QPainter &own) {
                                     paintScaledFood(own, m_theme, size, *slice.swallowing,
                                                     0.5 - slice.headAt / 2);
                                 }));
    }

    SnakeSlice body = slice;
    const bool lives = m_theme.snakeShape == SnakeShape::Living;
    if (lives) {
        // Fewer sprites will do where the head hides the body's end, or the tail's tip is far.
        body.headAt = std::round(slice.headAt * 4) / 4;
        if (const int steps = slice.tailAt < -1 ? 4 : 8; slice.tailAt < -0.5)
            body.tailAt = std::round(slice.tailAt * steps) / steps;
    }
    constexpr int pixelMask = (1 << 13) - 1;
    const quint64 bodyKey =
        packed(packed(0, 13,
                      {qRound(body.tailAt * (lives ? 1024 : size)) & pixelMask,
                       qRound(body.headAt * (lives ? 4 : size)) & pixelMask}),
               4,
               {int(body.entered), int(body.left), int{body.mood == Mood::Crashed}, body.snake,
                body.swell, lives ? shadeOf(body.cell) : 0, int(Sprite::Body)});
    painter.drawImage(corner, sprite(bodyKey, size, [&](QPainter &own) {
                          paintSliceBody(own, m_theme, size, body);
                      }));
    if (slice.headAt >= 1)
        return;

    const quint64 headKey = packed(0, 4,
                                   {int(slice.facing), int(slice.mood), slice.snake,
                                    slice.face.gape, slice.face.gaze, int(Sprite::Head)});
    const QImage head =
        sprite(headKey, size, [&](QPainter &own) { paintHead(own, m_theme, size, slice); });
    const QPoint headCorner = corner + (offsetAlong(slice, slice.headAt) * size).toPoint();
    const QRect share = QRect(headCorner, head.size()) & QRect(corner, QSize(size, size));
    if (!share.isEmpty())
        painter.drawImage(share.topLeft(), head, share.translated(-headCorner));
}

QImage BoardPainter::fadedSlice(const SnakeSlice &slice)
{
    return drawSprite(m_cellSize, [&](QPainter &painter) {
        paintSlice(painter, {}, slice);
        const QColor kept(0, 0, 0, 255 * slice.opacity / SnakeSlice::opaque);
        QBrush mask(kept);
        if (slice.portalSide) {
            const QPointF centre(m_cellSize / 2.0, m_cellSize / 2.0);
            QLinearGradient fade(centre, centre + vectorOf(*slice.portalSide) * m_cellSize / 2);
            fade.setStops({{0, Qt::transparent}, {0.7, kept}});
            mask = fade;
        }
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(0, 0, m_cellSize, m_cellSize, mask);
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
    const int below = picture.side ? qCeil(SideView::seaDepth * cellSize) : frame;
    const QRect all = board + QMargins(frame, frame, frame, below);
    QImage image(all.size(), QImage::Format_RGB32);
    image.fill(theme.surround);

    QPainter painter(&image);
    painter.translate(frame, frame);
    if (!picture.side)
        paintFrame(painter, theme, board, frame, picture.wrap);
    BoardPainter(theme, cellSize).paint(painter, picture, picture.side ? all : board);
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
