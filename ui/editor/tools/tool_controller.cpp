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
    , m_tools{new BrushTool(this),     m_eraser,           new LineTool(this),
              new RectangleTool(this), new FillTool(this), m_selectTool,
              new StartTool(this),     new FoodTool(this), new PortalTool(this)}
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
    tool.pickUp(m_document.level());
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
    if (!m_stroke)
        begin(newStroke(button));
    else if (m_stroke->erases != (button == Button::Erase))
        m_document.cancelStroke();
}

void ToolController::release()
{
    if (!m_stroke)
        return;
    const Tool &tool = toolFor(*m_stroke);
    if (!tool.isComplete(*m_stroke) && tool.apply(m_document.beforeStroke(), *m_stroke))
        return;
    m_lastEnd = m_stroke->last();
    m_document.finishStroke();
}

void ToolController::tap(Button button)
{
    const bool wasOpen = m_stroke.has_value();
    press(button);
    const bool waits = !wasOpen && m_stroke && !m_stroke->erases && m_stroke->points.size() == 1
                       && m_tool->traits().spans;
    if (!waits)
        release();
}

void ToolController::beginKeyDrag()
{
    // The select tool is the exception: Shift and an arrow select, as they do in text.
    if (!m_stroke)
        begin({{m_cursor}, false, m_tool == m_selectTool, m_symmetry});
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
    return stroke.erases && !m_tool->traits().canErase ? *m_eraser : *m_tool;
}

Stroke ToolController::newStroke(Button button) const
{
    Stroke stroke{{m_cursor}, button == Button::Erase, m_shifted, m_symmetry};
    if (m_shifted && m_lastEnd && toolFor(stroke).traits().joinsClicks)
        stroke.points.insert(stroke.points.begin(), *m_lastEnd);
    return stroke;
}

void ToolController::begin(const Stroke &stroke)
{
    m_stroke = stroke;
    m_cursorShown = true;
    refresh();
}

void ToolController::refresh()
{
    m_preview.reset();
    if (m_stroke || m_cursorShown) {
        const Stroke stroke = m_stroke.value_or(newStroke(Button::Draw));
        const Tool &tool = toolFor(stroke);
        Result<Canvas> result = tool.apply(m_document.beforeStroke(), stroke);
        if (!result) {
            if (m_stroke)
                emit refused(result.error().message);
        } else if (m_stroke && tool.isComplete(stroke)) {
            m_document.showStroke(tool.stepName(stroke), std::move(*result));
        } else {
            if (m_stroke) // it may have been complete a moment ago
                m_document.showStroke({}, m_document.beforeStroke());
            if (result->level() != m_document.level())
                m_preview = result->level();
        }
    }
    emit pointerChanged();
}

void ToolController::onStrokeEnded()
{
    if (std::exchange(m_stroke, std::nullopt))
        refresh();
}

} // namespace qsnake
