#include "ui/editor/tools/select_tool.h"

namespace qsnake {

SelectTool::SelectTool(QObject *parent)
    : Tool({.name = tr("&Select"),
            .key = Qt::Key_S,
            .glyph = Glyph::Select,
            .hint = tr("Drag a thing to move it, or an area to select it. Esc lets go."),
            .spans = true},
           parent)
{
}

Result<Canvas> SelectTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Cell from = stroke.first();
    if (!stroke.shifted && canvas.selects(from)) {
        const Cell to = stroke.last();
        return canvas.transformed(CellTransform::shift(to.x - from.x, to.y - from.y));
    }
    return Canvas(canvas.level(), areaBetween(from, stroke.last()));
}

QString SelectTool::stepName(const Stroke & /*stroke*/) const
{
    return tr("Move Selection");
}

GrabTool::GrabTool(QObject *parent)
    : Tool({.hint = tr("Drag this to move it, or click it to change it."), .spans = true}, parent)
{
}

Result<Canvas> GrabTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Cell to = stroke.last();
    Result<Level> moved = to == stroke.first()
                              ? canvas.level()
                              : withThingMoved(canvas.level(), stroke.first(), to, stroke.symmetry);
    if (!moved)
        return moved.error();
    // The selection's commands take a snake by its head.
    const std::optional<Thing> thing = thingAt(*moved, to);
    const auto *start = thing ? std::get_if<Start>(&*thing) : nullptr;
    const Cell selected = start ? start->head : to;
    return Canvas(std::move(*moved), areaBetween(selected, selected));
}

QString GrabTool::stepName(const Stroke & /*stroke*/) const
{
    return tr("Move");
}

SuggestionTool::SuggestionTool(QObject *parent)
    : Tool(
        {.hint = tr(
             "Click or press Space to make this change. F9 goes to the next, and Esc hides them.")},
        parent)
{
}

Result<Canvas> SuggestionTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    Level level = canvas.level();
    level.map[stroke.first()] = *stroke.suggested;
    return Canvas(std::move(level));
}

QString SuggestionTool::stepName(const Stroke & /*stroke*/) const
{
    return tr("Make It Harder");
}

} // namespace qsnake
