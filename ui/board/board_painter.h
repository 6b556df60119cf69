#pragma once

#include "ui/board/board_picture.h"

#include <QCache>
#include <QImage>

#include <unordered_map>

class QPainter;

namespace qsnake {

/// Draws pictures of boards in one theme, with cells of a whole number of device pixels, which
/// leaves no seams at any scale. It uses images alone, so it works on any thread.
class BoardPainter
{
public:
    BoardPainter(Theme theme, int cellSize);

    const Theme &theme() const { return m_theme; }
    int cellSize() const { return m_cellSize; }

    /// Draws at least the part of the board inside `exposed`, at a cost that grows with that part
    /// alone. The painter works in device pixels, with the board's top left at 0,0.
    void paint(QPainter &painter, const BoardPicture &picture, const QRegion &exposed);

private:
    void paintTiles(QPainter &painter, const Grid<TileKey> &tiles, const QRect &cells);
    const QImage &tileImage(TileKey tile, int shade);
    QImage pieceImage(SnakePiece piece);

    Theme m_theme;
    int m_cellSize;
    std::vector<QImage> m_tiles;
    std::unordered_map<int, QImage> m_decoratedTiles;
    QCache<quint64, QImage> m_pieces;
    QImage m_row;
};

/// A whole board inside its frame.
QImage renderPicture(const BoardPicture &picture, const Theme &theme, int cellSize);
QImage renderLevel(const Level &level, const Theme &theme, int cellSize);

} // namespace qsnake
