#include "ui/editor/editor_view.h"

#include "ui/board/minimap.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace qsnake {
namespace {

constexpr int largestCellSize = 128;
constexpr double zoomFactor = 1.25;

std::optional<ToolController::Button> toolButton(Qt::MouseButton button)
{
    if (button == Qt::LeftButton)
        return ToolController::Button::Draw;
    if (button == Qt::RightButton)
        return ToolController::Button::Erase;
    return std::nullopt;
}

} // namespace

EditorView::EditorView(const LevelDocument &document, ToolController &tools, QWidget *parent)
    : BoardView(parent)
    , m_document(document)
    , m_tools(tools)
{
    setAccessibleDescription(tr("Arrows move the cursor, Space uses the tool, and Delete erases."));
    setContextMenuPolicy(Qt::PreventContextMenu);
    setLayoutDirection(Qt::LeftToRight);
    setTransformationAnchor(NoAnchor);
    viewport()->setMouseTracking(true);

    connect(&document, &LevelDocument::changed, this, &EditorView::showLevel);
    connect(&document, &LevelDocument::reportChanged, this, &EditorView::showShading);
    connect(&tools, &ToolController::pointerChanged, this, &EditorView::showPointer);
    connect(&tools, &ToolController::symmetryChanged, this, &EditorView::showPointer);
    connect(this, &BoardView::themeChanged, this, &EditorView::showLevel);
    connect(new Minimap(*this), &Minimap::placeChosen, this,
            [this](QPointF place) { pin(place, QRectF(viewport()->rect()).center()); });
    showLevel();
    showShading();
}

void EditorView::zoomToFit()
{
    m_fitted = true;
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setCellSize(std::nullopt);
}

void EditorView::setShading(bool shown)
{
    m_shading = shown;
    showShading();
}

void EditorView::showFindings(const TrialFindings &findings)
{
    const Cells unfillable = findings.unfillableCells();
    repaintCells(m_marks.setUnfillable(unfillable) + m_marks.setCrashes(findings.crashes)
                 + m_marks.setHeat(unfillable.empty() ? findings.alone.crashes : Cells()));
}

void EditorView::setTrace(const PlayTrace &trace)
{
    m_traceLevel = m_document.level();
    m_lines.setTrace(trace);
}

void EditorView::showGame(std::optional<Game> game, const PlayTrace &lastMove)
{
    m_game = std::move(game);
    m_traceLevel.reset();
    m_lines.setTrace(lastMove);
    showLevel();
    showBadges();
}

void EditorView::setBadges(std::vector<CellBadge> badges)
{
    if (badges == m_badges)
        return;
    m_badges = std::move(badges);
    showBadges();
    showPointer();
}

void EditorView::goTo(Cell cell)
{
    const Cell target = clampedTo(boardOf(m_document.level()), cell);
    m_tools.moveCursor(target);
    if (!QRectF(viewport()->rect()).contains(cellRect(target)))
        ensureVisible(target.x, target.y, 1, 1);
}

bool EditorView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        m_tools.hideCursor();
    return BoardView::viewportEvent(event);
}

void EditorView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton) {
        m_panPlace = placeAt(event->position());
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (const auto button = toolButton(event->button())) {
        follow(*event);
        if (event->button() == Qt::LeftButton && event->modifiers().testFlag(Qt::AltModifier))
            m_tools.pick();
        else
            m_tools.press(*button);
    }
}

void EditorView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panPlace) {
        if (std::exchange(m_fitted, false))
            setCellSize(cellSize());
        pin(*m_panPlace, event->position());
    }
    follow(*event);
}

void EditorView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton) {
        m_panPlace.reset();
        viewport()->unsetCursor();
    } else if (toolButton(event->button())) {
        follow(*event);
        m_tools.release();
    }
}

void EditorView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_wheelRest += event->angleDelta().y();
        zoomBy(m_wheelRest / QWheelEvent::DefaultDeltasPerStep, event->position());
        m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    } else {
        BoardView::wheelEvent(event);
    }
    follow(*event);
}

void EditorView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool shifted = key == Qt::Key_Shift || event->modifiers().testFlag(Qt::ShiftModifier);
    m_tools.setShifted(shifted);

    if (const std::optional<Cell> target = keyTarget(key)) {
        if (shifted && !m_tools.stroke()) {
            goTo(m_tools.cursor());
            m_tools.beginKeyDrag();
            m_keyDragging = true;
        }
        goTo(*target);
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (!event->isAutoRepeat()) {
            goTo(m_tools.cursor());
            m_tools.tap(ToolController::Button::Draw);
        }
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        if (m_document.level().map.contains(m_tools.cursor()))
            m_tools.tap(ToolController::Button::Erase);
    } else if (key == Qt::Key_Escape) {
        m_tools.cancel();
    } else {
        event->ignore();
    }
}

void EditorView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Shift) {
        event->ignore();
        return;
    }
    m_tools.setShifted(false);
    if (std::exchange(m_keyDragging, false))
        m_tools.release();
}

void EditorView::focusOutEvent(QFocusEvent *event)
{
    // Another widget will get the release of the button or of Shift, so the stroke ends here.
    m_keyDragging = false;
    m_panPlace.reset();
    viewport()->unsetCursor();
    m_tools.setShifted(false);
    m_tools.release();
    BoardView::focusOutEvent(event);
}

void EditorView::resizeEvent(QResizeEvent *event)
{
    const QPointF corner = placeAt({});
    BoardView::resizeEvent(event);
    if (!m_fitted)
        pin(corner, {});
}

void EditorView::drawForeground(QPainter *painter, const QRectF &rect)
{
    m_marks.paint(*painter, rect, *this);
}

void EditorView::showLevel()
{
    const Level &level = m_document.level();
    const bool resized = level.map.size() != picture().tiles.size();
    const bool rewrapped = level.wrap != picture().wrap;
    const QPointF corner = placeAt({});
    setPicture(m_game ? pictureOf(*m_game, theme().snakeShape)
                      : pictureOf(level, theme().snakeShape));
    if (m_game) // its keys and doors may be gone
        m_lines.setLinks({.portals = level.portals});
    else
        m_lines.setLinks(level);
    if (m_traceLevel && m_traceLevel != level) {
        m_traceLevel.reset();
        m_lines.setTrace({});
    }
    if (resized)
        zoomToFit();
    else if (rewrapped && !m_fitted)
        pin(corner, {});
    showPointer();
}

void EditorView::showShading()
{
    repaintCells(m_marks.setReach(
        m_shading && !isPuzzle(m_document.level()) ? m_document.report().reach : Grid<Reach>()));
}

void EditorView::showBadges()
{
    repaintCells(m_marks.setBadges(m_game ? std::vector<CellBadge>() : m_badges));
}

void EditorView::showPointer()
{
    const Level &level = m_document.level();
    BoardMarks::Guides guides{.board = boardOf(level),
                              .selection = m_document.canvas().selectedParts(),
                              .symmetry = m_tools.symmetry()};
    if (m_tools.showsCursor() && level.map.contains(m_tools.cursor()))
        guides.cursor = m_tools.cursor();
    repaintCells(m_marks.setGuides(guides));
    describeCursor();

    std::optional<Level> preview = m_tools.preview();
    for (const CellBadge &badge : m_badges) {
        if (badge.kind != CellBadge::Kind::Harder || !level.map.contains(badge.cell))
            continue;
        if (!preview)
            preview = level;
        preview->map[badge.cell] = badge.ground;
    }
    const bool fits = preview && !m_game && preview->map.size() == picture().tiles.size();
    repaintCells(m_marks.setPreview(fits ? pictureOf(*preview, theme().snakeShape) : BoardPicture(),
                                    picture()));
}

/// Tells what is under the cursor: by the mouse pointer's shape, and by the view's accessible name.
void EditorView::describeCursor()
{
    if (!m_panPlace && m_tools.isOverThing())
        viewport()->setCursor(m_tools.stroke() ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else if (!m_panPlace)
        viewport()->unsetCursor();

    const Level &level = m_document.level();
    const Cell cell = m_tools.cursor();
    //: For a screen reader. %1 is a cell such as "3,4", and %2 what is on it.
    const QString name =
        level.map.contains(cell)
            ? tr("Board, cell %1: %2").arg(cellText(cell), describeCell(level, cell))
            : BoardView::tr("Board");
    if (name != accessibleName())
        setAccessibleName(name);
}

void EditorView::repaintCells(const QRegion &cells)
{
    constexpr int outlineReach = 3;
    for (const QRect &rect : cells) {
        viewport()->update(viewportTransform()
                               .mapRect(QRectF(rect))
                               .toAlignedRect()
                               .adjusted(-outlineReach, -outlineReach, outlineReach, outlineReach));
    }
}

void EditorView::follow(const QSinglePointEvent &event)
{
    m_tools.setShifted(event.modifiers().testFlag(Qt::ShiftModifier));
    m_tools.moveCursor(cellAt(event.position()));
}

std::optional<Cell> EditorView::keyTarget(int key) const
{
    const QRect board = boardOf(m_document.level());
    const Cell cell = clampedTo(board, m_tools.cursor());
    switch (key) {
    case Qt::Key_Up:
        return adjacent(cell, Direction::Up);
    case Qt::Key_Right:
        return adjacent(cell, Direction::Right);
    case Qt::Key_Down:
        return adjacent(cell, Direction::Down);
    case Qt::Key_Left:
        return adjacent(cell, Direction::Left);
    case Qt::Key_Home:
        return Cell{board.left(), cell.y};
    case Qt::Key_End:
        return Cell{board.right(), cell.y};
    case Qt::Key_PageUp:
        return Cell{cell.x, board.top()};
    case Qt::Key_PageDown:
        return Cell{cell.x, board.bottom()};
    default:
        return std::nullopt;
    }
}

void EditorView::zoomBy(int steps, QPointF fixedPoint)
{
    if (steps == 0)
        return;
    const double scaled = cellSize() * std::pow(zoomFactor, steps);
    const double size = steps > 0 ? std::ceil(scaled) : std::floor(scaled);
    const double largest = std::max(largestCellSize, cellSize());

    const QPointF place = placeAt(fixedPoint);
    m_fitted = false;
    setCellSize(static_cast<int>(std::clamp(size, 1.0, largest)));
    pin(place, fixedPoint);
}

QPointF EditorView::placeAt(QPointF point) const
{
    return viewportTransform().inverted().map(point);
}

/// Scrolls a place on the board to a point of the viewport.
void EditorView::pin(QPointF place, QPointF point)
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    // The margin lets even a small board be scrolled anywhere, but never quite out of sight.
    constexpr int leastInSight = 40;
    const QSizeF room =
        (viewport()->size() - QSize(1, 1) * leastInSight).toSizeF() / transform().m11();
    setSceneRect(QRectF(QPointF(), picture().tiles.size())
                     .adjusted(-room.width(), -room.height(), room.width(), room.height()));

    const QPoint offset = (viewportTransform().map(place) - point).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + offset.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + offset.y());
}

} // namespace qsnake
