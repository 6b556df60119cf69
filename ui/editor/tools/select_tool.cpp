#include "ui/editor/tools/select_tool.h"

namespace qsnake {

SelectTool::SelectTool(QObject *parent)
    : Tool({.name = tr("&Select"),
            .key = Qt::Key_S,
            .glyph = Glyph::Select,
            .hint = tr("Drag to select, then drag the selection to move it. Esc lets go of it."),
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

} // namespace qsnake
