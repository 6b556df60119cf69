#pragma once

#include "core/board/reach.h"
#include "core/editing/shapes.h"
#include "core/editing/symmetry.h"
#include "core/model/play_trace.h"
#include "ui/board/board_painter.h"
#include "ui/board/theme.h"
#include "ui/editor/cell_badge.h"

#include <QGraphicsPathItem>
#include <QRegion>

namespace qsnake {

class BoardView;

/// What the editor draws over a board: shading, crashes, badges, a tool's preview, and guides.
/// Each setter returns the cells that have to be painted again.
class BoardMarks
{
public:
    struct Guides
    {
        QRect board;
        std::vector<QRect> selection;
        Symmetry symmetry = Symmetry::None;
        std::optional<Cell> cursor;
    };

    /// Shades sealed floor and dead ends. An empty grid shades nothing.
    QRegion setReach(const Grid<Reach> &reach);
    QRegion setCrashes(const Cells &cells);
    QRegion setUnfillable(const Cells &cells);
    QRegion setBadges(const std::vector<CellBadge> &badges);
    /// The more often a cell is listed, the stronger its tint.
    QRegion setHeat(const Cells &cells);
    /// Shows faintly where `preview` differs from `current`. An empty picture shows nothing.
    QRegion setPreview(BoardPicture preview, const BoardPicture &current);
    QRegion setGuides(const Guides &guides);

    /// The painter and `exposed` are in cells.
    void paint(QPainter &painter, const QRectF &exposed, const BoardView &view);

private:
    void paintShading(QPainter &painter, const QRect &cells, const BoardView &view) const;
    void paintPreview(QPainter &painter, const QRect &cells, const Theme &theme, int cellSize);
    void paintGuides(QPainter &painter, const Theme &theme) const;

    Grid<Reach> m_reach;
    Cells m_crashes;
    Cells m_unfillable;
    std::vector<CellBadge> m_badges;
    QHash<QPoint, int> m_heat;
    BoardPicture m_preview;
    QRegion m_previewCells;
    std::optional<BoardPainter> m_previewPainter;
    Guides m_guides;
};

/// One shaded cell, for a legend. `size` is in device-independent pixels.
QPixmap shadingPixmap(Reach reach, int size, qreal pixelRatio);
QPixmap crashPixmap(int size, qreal pixelRatio);
QPixmap unfillablePixmap(int size, qreal pixelRatio);
QPixmap heatPixmap(int size, qreal pixelRatio);
QPixmap badgeSignPixmap(CellBadge::Kind kind, int size, qreal pixelRatio);

/// The lines that the editor lays over a board, as items of its scene. A cell is one unit wide.
class BoardLines
{
public:
    /// Both have to outlive it.
    BoardLines(QGraphicsScene &scene, const Theme &theme);

    /// Joins each portal to its twin, and keys and plates to their doors. It is cheap if none has
    /// changed.
    void setLinks(const Level &level);
    void setTrace(const PlayTrace &trace);

private:
    using Items = std::vector<std::unique_ptr<QGraphicsPathItem>>;

    void add(Items &items, const QPainterPath &path, const QPen &pen);

    QGraphicsScene &m_scene;
    const Theme &m_theme;
    std::tuple<std::vector<Portal>, std::vector<Piece>, QColor> m_linked;
    Items m_links;
    Items m_trace;
};

} // namespace qsnake
