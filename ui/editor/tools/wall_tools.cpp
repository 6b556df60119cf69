#include "ui/editor/tools/wall_tools.h"

#include "core/editing/edits.h"

#include <QCheckBox>

namespace qsnake {

Result<Canvas> WallTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Level &level = canvas.level();
    const Cells cells = withMirrorImages(shape(level, stroke), level.map.size(), stroke.symmetry);
    return Canvas(erases(stroke) ? withErased(level, cells) : withWalls(level, cells));
}

QString WallTool::stepName(const Stroke &stroke) const
{
    return erases(stroke) ? tr("Erase") : drawingStepName();
}

BrushTool::BrushTool(QObject *parent)
    : WallTool(
        {.name = tr("&Brush"),
         .key = Qt::Key_B,
         .glyph = Glyph::Brush,
         .hint = tr("Drag to paint walls. The right button erases. Shift+click draws a line."),
         .joinsClicks = true,
         .canErase = true},
        parent)
{
}

Cells BrushTool::shape(const Level & /*level*/, const Stroke &stroke) const
{
    return pathCells(stroke.points);
}

EraserTool::EraserTool(QObject *parent)
    : WallTool(
        {.name = tr("&Eraser"),
         .key = Qt::Key_E,
         .glyph = Glyph::Eraser,
         .hint = tr("Drag to erase walls, food, portals, pieces and any start but the last."),
         .joinsClicks = true,
         .canErase = true},
        parent)
{
}

Cells EraserTool::shape(const Level & /*level*/, const Stroke &stroke) const
{
    return pathCells(stroke.points);
}

LineTool::LineTool(QObject *parent)
    : WallTool({.name = tr("&Line"),
                .key = Qt::Key_L,
                .glyph = Glyph::Line,
                .hint = tr("Drag from one end to the other. The right button erases a line."),
                .spans = true,
                .joinsClicks = true,
                .canErase = true},
               parent)
{
}

Cells LineTool::shape(const Level & /*level*/, const Stroke &stroke) const
{
    return lineCells(stroke.first(), stroke.last());
}

RectangleTool::RectangleTool(QObject *parent)
    : WallTool({.name = tr("&Rectangle"),
                .key = Qt::Key_R,
                .glyph = Glyph::Rectangle,
                .hint = tr("Drag from corner to corner. The right button erases a rectangle."),
                .spans = true,
                .canErase = true},
               parent)
{
}

QWidget *RectangleTool::createOptions()
{
    auto *filled = new QCheckBox(tr("F&illed"));
    connect(filled, &QCheckBox::clicked, this, &RectangleTool::setFilled);
    connect(this, &Tool::optionsChanged, filled, [this, filled] { filled->setChecked(m_filled); });
    return filled;
}

Cells RectangleTool::shape(const Level &level, const Stroke &stroke) const
{
    // Clipping first keeps all four sides when a drag overshoots the board.
    const QRect area = areaBetween(stroke.first(), stroke.last()) & boardOf(level);
    return m_filled ? areaCells(area) : outlineCells(area);
}

void RectangleTool::setFilled(bool filled)
{
    m_filled = filled;
    emit optionsChanged();
}

FillTool::FillTool(QObject *parent)
    : WallTool(
        {.name = tr("&Fill"),
         .key = Qt::Key_F,
         .glyph = Glyph::Fill,
         .hint = tr("Click floor to fill it with wall. The right button erases a whole wall."),
         .canErase = true},
        parent)
{
}

Cells FillTool::shape(const Level &level, const Stroke &stroke) const
{
    const Cell seed = stroke.last();
    if (stroke.erases && level.map.contains(seed) && level.map[seed] == Tile::Floor)
        return {seed}; // one food, say, and not all that lies on the floor
    return regionCells(level.map, seed);
}

} // namespace qsnake
