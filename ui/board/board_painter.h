#pragma once

#include "core/result.h"
#include "ui/board/board_picture.h"
#include "ui/board/ground_art.h"
#include "ui/board/theme.h"

#include <QCache>
#include <QImage>

#include <unordered_map>

class QPainter;

namespace qsnake {

class SidePainter;

/// Draws pictures of boards in one theme, with cells of a whole number of device pixels, which
/// leaves no seams at any scale. It uses images alone, so it works on any thread.
class BoardPainter
{
public:
    BoardPainter(Theme theme, int cellSize);
    Q_DISABLE_COPY_MOVE(BoardPainter)
    ~BoardPainter();

    const Theme &theme() const { return m_theme; }
    int cellSize() const { return m_cellSize; }

    /// Draws at least the part of the board inside `exposed`, at a cost that grows with that part
    /// alone. The painter works in device pixels, with the board's top left at 0,0. A side view
    /// fills just `exposed`, and has sky and sea beyond the board.
    void paint(QPainter &painter, const BoardPicture &picture, const QRegion &exposed);
    /// The same for slices alone, without what lies under them.
    void paintSlices(QPainter &painter, const std::vector<SnakeSlice> &slices,
                     const QRegion &exposed);

private:
    enum class Layer : std::uint8_t { BelowEnds, AboveEnds };

    void paintTiles(QPainter &painter, const Grid<TileKey> &tiles, const QRect &cells);
    const QImage &tileImage(TileKey tile, CellLook look);
    void paintSlice(QPainter &painter, QPoint corner, SnakeSlice slice);
    QImage fadedSlice(const SnakeSlice &slice);
    void paintOverlays(QPainter &painter, const BoardPicture &picture, const QRegion &exposed,
                       Layer layer);
    template <typename Draw>
    QImage sprite(quint64 key, int size, Draw draw);

    Theme m_theme;
    int m_cellSize;
    std::array<QImage, 2 * (CellLook::plainFloor + 1)>
        m_floors; ///< Empty floor, found without hashing.
    std::unordered_map<quint64, QImage> m_tiles;
    QCache<quint64, QImage> m_sprites;
    QImage m_row;
    std::unique_ptr<SidePainter> m_sidePainter; ///< Made when it is first needed.
};

/// A whole board in its scenery, inside its frame or above its sea.
QImage renderPicture(const BoardPicture &picture, const Theme &plainTheme, int cellSize);
QImage renderLevel(const Level &level, const Theme &theme, int cellSize);

/// A picture of the whole level, as the bytes of a PNG file. The error gives the cause alone.
Result<QByteArray> encodePicture(const Level &level, const Theme &theme);

[[nodiscard]] std::optional<Error> savePicture(const QString &path, const Level &level,
                                               const Theme &theme);

} // namespace qsnake
