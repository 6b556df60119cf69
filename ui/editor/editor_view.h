#pragma once

#include "core/ai/trial.h"
#include "ui/board/board_view.h"
#include "ui/editor/board_marks.h"
#include "ui/editor/tools/tool_controller.h"

class QSinglePointEvent;

namespace qsnake {

/// Shows a document's level, zooms and pans, and passes mouse and keys on to the tools.
class EditorView : public BoardView
{
    Q_OBJECT

public:
    EditorView(const LevelDocument &document, ToolController &tools, QWidget *parent = nullptr);

    void zoomIn() { zoomBy(1, viewport()->rect().center()); }
    void zoomOut() { zoomBy(-1, viewport()->rect().center()); }
    void zoomToFit();

    void setShading(bool shown);
    /// Marks where the autopilot and the simulated players crashed.
    void showFindings(const TrialFindings &findings);
    /// Shows the path of a test play, until the level changes.
    void setTrace(const PlayTrace &trace);
    /// Shows a game in place of the level, with the way that led there, or the level again.
    void showGame(std::optional<Game> game, const PlayTrace &lastMove = {});
    /// They are hidden while a game is shown.
    void setBadges(std::vector<CellBadge> badges);
    const std::vector<CellBadge> &badges() const { return m_badges; }

    /// Puts the cursor on the nearest cell of the board, and scrolls to it.
    void goTo(Cell cell);

protected:
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    void showLevel();
    void showShading();
    void showBadges();
    void showPointer();
    void describeCursor();
    void repaintCells(const QRegion &cells);
    void follow(const QSinglePointEvent &event);
    std::optional<Cell> keyTarget(int key) const;
    void zoomBy(int steps, QPointF fixedPoint);
    QPointF placeAt(QPointF point) const;
    void pin(QPointF place, QPointF point);

    const LevelDocument &m_document;
    ToolController &m_tools;
    BoardMarks m_marks;
    BoardLines m_lines{*scene(), theme()};
    std::optional<Level> m_traceLevel;
    std::optional<Game> m_game;
    std::vector<CellBadge> m_badges;
    bool m_shading = true;

    bool m_fitted = true;
    std::optional<QPointF> m_panPlace; ///< The place being dragged with the middle button.
    int m_wheelRest = 0;               ///< Less than one notch, as touchpads send.
    bool m_keyDragging = false;
};

} // namespace qsnake
