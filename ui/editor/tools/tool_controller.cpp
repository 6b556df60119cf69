#include "ui/editor/tools/tool_controller.h"

#include "core/editing/crates.h"
#include "ui/editor/tools/select_tool.h"
#include "ui/editor/tools/shape_tools.h"
#include "ui/editor/tools/thing_tools.h"

namespace qsnake {

ToolController::ToolController(LevelDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_brush(new BrushTool(this))
    , m_eraser(new EraserTool(this))
    , m_selectTool(new SelectTool(this))
    , m_grabTool(new GrabTool(this))
    , m_suggestionTool(new SuggestionTool(this))
    , m_startTool(new StartTool(this))
    , m_portalTool(new PortalTool(this))
    , m_tools{m_brush,
              new LineTool(this),
              new RectangleTool(this),
              new EllipseTool(this),
              new TextTool(this),
              new FillTool(this),
              m_selectTool,
              m_eraser}
    , m_tool(m_brush)
{
    for (const Tool *tool : findChildren<Tool *>()) {
        connect(tool, &Tool::optionsChanged, this, [this] {
            m_restsOnDrawnSnake = false;
            refresh();
        });
        connect(tool, &Tool::refused, this, &ToolController::refused);
    }
    connect(&document, &LevelDocument::strokeEnded, this, &ToolController::onStrokeEnded);
    connect(&document, &LevelDocument::levelSwitched, this, [this] { m_lastEnd.reset(); });
    connect(&document, &LevelDocument::changed, this, [this] {
        if (m_stroke)
            return;
        setMaterial(m_material); // it may no longer suit the level
        refresh();
    });
}

Tool &ToolController::shownTool() const
{
    return m_tool == m_startTool || m_tool == m_portalTool ? *m_brush : *m_tool;
}

void ToolController::setTool(Tool &tool)
{
    if (&tool == m_tool)
        return;
    m_document.finishStroke();
    m_tool = &tool;
    m_restsOnDrawnSnake = false;
    if (std::holds_alternative<Marker>(m_material) && &shownTool() == m_tool)
        setMaterial(Tile::Wall);
    tool.activate(m_document.level());
    if (m_tool != m_selectTool)
        m_document.select({});
    refresh();
    emit toolChanged();
}

void ToolController::stepTo(Tool &tool)
{
    if (&tool != m_tool)
        setTool(tool);
    else if (m_tool == m_brush)
        choose(Tile::Wall);
    else
        tool.nextVariant();
}

bool ToolController::offers(Family family) const
{
    return std::ranges::any_of(allMaterials(m_colour), [&](const Material &material) {
        return familyOf(material) == family && suits(material, m_document.level());
    });
}

void ToolController::choose(const Material &material)
{
    m_document.finishStroke();
    setMaterial(material);
    setTool(toolToLay(m_material));
    m_document.select({});
}

void ToolController::stepTo(Family family)
{
    const std::vector<Material> all = allMaterials(m_colour);
    if (familyOf(m_material) != family || m_tool == m_eraser || m_tool == m_selectTool) {
        const auto last = m_lastChosen.find(family);
        choose(last != m_lastChosen.end() ? inColour(last->second, m_colour)
                                          : *std::ranges::find(all, family, familyOf));
    } else if (std::holds_alternative<Marker>(m_material)) {
        m_tool->nextVariant();
    } else {
        choose(nextInFamily(m_material));
    }
}

void ToolController::pick()
{
    if (m_stroke || !m_document.level().map.contains(m_cursor))
        return;
    const Material material = materialAt(m_document.level(), m_cursor);
    if (const auto *sort = std::get_if<PieceSort>(&material); sort && infoOf(sort->kind).hasColour)
        setColour(sort->colour);
    choose(material);
}

void ToolController::setColour(Colour colour)
{
    m_colour = colour;
    m_material = inColour(m_material, colour);
    refresh();
    emit materialChanged();
}

void ToolController::setMaterial(const Material &material)
{
    const Material suited = suits(material, m_document.level()) ? material : nextInFamily(material);
    m_lastChosen.insert_or_assign(familyOf(suited), suited);
    if (std::exchange(m_material, suited) != suited)
        emit materialChanged();
}

/// The next one that suits the level, or else the wall.
Material ToolController::nextInFamily(const Material &material) const
{
    std::vector<Material> all = allMaterials(m_colour);
    std::ranges::rotate(all, std::ranges::find(all, inColour(material, m_colour)) + 1);
    const auto next = std::ranges::find_if(all, [&](const Material &some) {
        return familyOf(some) == familyOf(material) && suits(some, m_document.level());
    });
    return next != all.end() ? *next : Tile::Wall;
}

Tool &ToolController::toolToLay(const Material &material) const
{
    if (const auto *marker = std::get_if<Marker>(&material))
        return *marker == Marker::Start ? *m_startTool : *m_portalTool;
    if (m_tool == m_eraser || m_tool == m_selectTool)
        return *m_brush;
    // Whoever has just chosen a key expects a click to place one key, not to fill the room.
    return std::holds_alternative<Tile>(material) || shownTool().traits().spans ? shownTool()
                                                                                : *m_brush;
}

void ToolController::setSymmetry(Symmetry symmetry)
{
    m_symmetry = symmetry;
    if (m_stroke)
        m_stroke->symmetry = symmetry;
    refresh();
    emit symmetryChanged();
}

void ToolController::setSuggestions(const std::vector<HarderChange> &changes)
{
    if (std::exchange(m_suggestions, changes) != changes && !m_stroke)
        refresh();
}

void ToolController::moveCursor(Cell cell)
{
    if (m_cursorShown && cell == m_cursor)
        return;
    m_cursor = cell;
    m_restsOnDrawnSnake = false;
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
        m_restsOnDrawnSnake = m_tool == m_startTool && m_stroke->first() != m_stroke->last();
        const bool takesSuggestion = m_stroke->suggested.has_value();
        m_document.finishStroke();
        if (takesSuggestion)
            emit suggestionTaken();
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
        hold({{m_cursor}, false, false, m_symmetry, m_material});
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
    if (m_stroke) {
        m_document.cancelStroke();
    } else {
        m_document.select({});
        emit dismissed();
    }
}

QString ToolController::hint() const
{
    const Tool &tool = m_cursorShown ? toolAtCursor() : *m_tool;
    if (&tool == m_brush && drawsWideCrate(m_material, m_document.level()))
        return tr("One stroke is one crate. Begin on a crate to extend it, or Shift+click to add "
                  "to the last one.");
    if (&tool == m_startTool && hasGravity(m_document.level()))
        return tr("Drag from tail to head to draw the snake. Hold Shift to add another snake.");
    return tool.traits().hint;
}

Tool &ToolController::toolFor(const Stroke &stroke) const
{
    if (stroke.suggested)
        return *m_suggestionTool;
    if (stroke.grabs)
        return *m_grabTool;
    return stroke.erases && !m_tool->traits().canErase ? *m_eraser : *m_tool;
}

Stroke ToolController::newStroke(Button button) const
{
    Stroke stroke{{m_cursor}, button == Button::Erase, m_shifted, m_symmetry, m_material};
    const Canvas &canvas = m_document.beforeStroke();
    if (const auto offer = std::ranges::find(m_suggestions, m_cursor, &HarderChange::cell);
        offer != m_suggestions.end() && !stroke.erases && canvas.level().map.contains(m_cursor)) {
        stroke.suggested = offer->tile;
        return stroke;
    }
    const bool isInArea = canvas.selection().size() != QSize(1, 1) && canvas.selects(m_cursor);
    if (!stroke.erases && !m_shifted && !isInArea && canvas.level().map.contains(m_cursor)) {
        const std::optional<Thing> thing = thingAt(canvas.level(), m_cursor);
        stroke.grabs = thing && m_tool->grabs(*thing, m_material, canvas.level());
    }
    if (!m_shifted || !m_lastEnd)
        return stroke;
    if (!stroke.erases && m_tool != m_eraser && drawsWideCrate(m_material, canvas.level()))
        stroke.joins = m_lastEnd;
    else if (toolFor(stroke).traits().joinsClicks)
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
    if (m_stroke || (m_cursorShown && !m_restsOnDrawnSnake))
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
