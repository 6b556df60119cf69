#include "ui/editor/tools/tool_controller.h"

#include "ui/editor/tools/select_tool.h"
#include "ui/editor/tools/thing_tools.h"
#include "ui/editor/tools/wall_tools.h"

namespace qsnake {

ToolController::ToolController(LevelDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_eraser(new EraserTool(this))
    , m_selectTool(new SelectTool(this))
    , m_grabTool(new GrabTool(this))
    , m_tools{new BrushTool(this),   m_eraser,
              new LineTool(this),    new RectangleTool(this),
              new EllipseTool(this), new FillTool(this),
              new TextTool(this),    m_selectTool,
              new StartTool(this),   new FoodTool(this),
              new PortalTool(this),  new PieceTool(this),
              new GroundTool(this)}
    , m_tool(m_tools.front())
{
    for (const Tool *tool : m_tools)
        connect(tool, &Tool::optionsChanged, this, &ToolController::refresh);
    connect(&document, &LevelDocument::strokeEnded, this, &ToolController::onStrokeEnded);
    connect(&document, &LevelDocument::changed, this, [this] {
        if (!m_stroke)
            refresh();
    });
}

void ToolController::setTool(Tool &tool)
{
    if (&tool == m_tool)
        return;
    m_document.finishStroke();
    m_tool = &tool;
    tool.activate(m_document.level());
    if (m_tool != m_selectTool)
        m_document.select({});
    refresh();
    emit toolChanged();
}

void ToolController::setSymmetry(Symmetry symmetry)
{
    m_symmetry = symmetry;
    if (m_stroke)
        m_stroke->symmetry = symmetry;
    refresh();
    emit symmetryChanged();
}

void ToolController::moveCursor(Cell cell)
{
    if (m_cursorShown && cell == m_cursor)
        return;
    m_cursor = cell;
    m_cursorShown = true;
    if (m_stroke)
        m_stroke->points.push_back(cell);
    refresh();
}

void ToolController::hideCursor()
{
    if (!m_stroke && std::exchange(m_cursorShown, false))
        refresh();
}

void ToolController::setShifted(bool shifted)
{
    if (std::exchange(m_shifted, shifted) != shifted && !m_stroke)
        refresh();
}

void ToolController::press(Button button)
{
    if (m_stroke && m_stroke->erases != (button == Button::Erase))
        m_document.cancelStroke();
    else
        hold(m_stroke.value_or(newStroke(button)));
}

void ToolController::release()
{
    if (!m_stroke || !m_held)
        return;
    if (lacksOtherEnd() && m_preview) {
        awaitOtherEnd();
    } else {
        m_lastEnd = m_stroke->last();
        m_document.finishStroke();
    }
}

void ToolController::tap(Button button)
{
    const bool begins = !m_stroke;
    press(button);
    if (!m_stroke) // it was cancelled, or something that follows the level has ended it
        return;
    const Tool::Traits &traits = toolAtCursor().traits();
    if (begins && button == Button::Draw && traits.spans && !traits.needsBothEnds
        && m_stroke->points.size() == 1) {
        awaitOtherEnd();
    } else {
        release();
    }
}

void ToolController::beginKeyDrag()
{
    if (m_stroke)
        return;
    if (m_tool != m_selectTool) {
        hold({{m_cursor}, false, false, m_symmetry});
        return;
    }

    // As in a text, Shift with an arrow selects, and extends a selection that ends at the cursor.
    const QRect area = m_document.canvas().selection();
    const Cell across{area.left() + area.right() - m_cursor.x,
                      area.top() + area.bottom() - m_cursor.y};
    const bool isAtCorner = !area.isEmpty() && areaBetween(across, m_cursor) == area;
    hold({{isAtCorner ? across : m_cursor, m_cursor}, false, true, m_symmetry});
}

void ToolController::cancel()
{
    if (m_stroke)
        m_document.cancelStroke();
    else
        m_document.select({});
}

Tool &ToolController::toolFor(const Stroke &stroke) const
{
    if (stroke.grabs)
        return *m_grabTool;
    return stroke.erases && !m_tool->traits().canErase ? *m_eraser : *m_tool;
}

Stroke ToolController::newStroke(Button button) const
{
    Stroke stroke{{m_cursor}, button == Button::Erase, m_shifted, m_symmetry};
    const Canvas &canvas = m_document.beforeStroke();
    const bool isInArea = canvas.selection().size() != QSize(1, 1) && canvas.selects(m_cursor);
    if (!stroke.erases && !m_shifted && !isInArea && canvas.level().map.contains(m_cursor)) {
        const std::optional<Thing> thing = thingAt(canvas.level(), m_cursor);
        stroke.grabs = thing && m_tool->grabs(*thing);
    }
    if (m_shifted && m_lastEnd && toolFor(stroke).traits().joinsClicks)
        stroke.points.insert(stroke.points.begin(), *m_lastEnd);
    return stroke;
}

void ToolController::hold(const Stroke &stroke)
{
    m_stroke = stroke;
    m_held = true;
    m_cursorShown = true;
    refresh();
}

void ToolController::awaitOtherEnd()
{
    m_held = false;
    refresh();
}

bool ToolController::lacksOtherEnd() const
{
    return toolFor(*m_stroke).traits().needsBothEnds && m_stroke->first() == m_stroke->last();
}

void ToolController::refresh()
{
    m_preview.reset();
    if (m_stroke || m_cursorShown)
        showOutcome(m_stroke.value_or(newStroke(Button::Draw)));
    emit pointerChanged();
}

void ToolController::showOutcome(const Stroke &stroke)
{
    const Tool &tool = toolFor(stroke);
    const Canvas &before = m_document.beforeStroke();
    Result<Canvas> after = tool.apply(before, stroke);
    const bool changesLevel = after && after->level() != before.level();
    if (changesLevel && (!m_stroke || !m_held || lacksOtherEnd()))
        m_preview = after->level();
    if (!m_stroke)
        return;

    if (std::exchange(m_wasRefused, !after) || !after)
        emit refused(after ? QString() : after.error().message);
    // If a drag becomes impossible it keeps its last good result. A portal pair does not, since its
    // end would then lie where the user did not put it.
    if (after && !m_preview)
        m_document.showStroke(tool.stepName(stroke), std::move(*after));
    else if (m_preview || tool.traits().needsBothEnds)
        m_document.showStroke(tool.stepName(stroke), before);
}

void ToolController::onStrokeEnded()
{
    if (std::exchange(m_stroke, std::nullopt))
        refresh();
}

} // namespace qsnake
