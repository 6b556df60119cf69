#include "ui/editor/tools/wall_tools.h"

#include "core/editing/edits.h"
#include "ui/editor/tools/tool.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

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

QWidget *TipTool::createOptions()
{
    auto *size = new QSpinBox;
    size->setRange(1, 9);
    connect(size, &QSpinBox::valueChanged, this, [this](int value) {
        m_size = value;
        emit optionsChanged();
    });
    return labelledRow({{tr("Si&ze:"), size}});
}

Cells TipTool::shape(const Level &level, const Stroke &stroke) const
{
    // A long stroke crosses itself, and each cell needs the tip only once.
    return thickened(withMirrorImages(track(stroke), level.map.size(), Symmetry::None), m_size);
}

BrushTool::BrushTool(QObject *parent)
    : TipTool(
        {.name = tr("&Brush"),
         .key = Qt::Key_B,
         .glyph = Glyph::Brush,
         .hint = tr("Drag to paint walls. The right button erases. Shift+click draws a line."),
         .joinsClicks = true,
         .canErase = true},
        parent)
{
}

EraserTool::EraserTool(QObject *parent)
    : TipTool({.name = tr("&Eraser"),
               .key = Qt::Key_E,
               .glyph = Glyph::Eraser,
               .hint = tr("Drag to erase walls, food, portals, pieces and any start but the last."),
               .joinsClicks = true,
               .canErase = true},
              parent)
{
}

LineTool::LineTool(QObject *parent)
    : TipTool({.name = tr("&Line"),
               .key = Qt::Key_L,
               .glyph = Glyph::Line,
               .hint = tr("Drag from one end to the other. The right button erases a line."),
               .spans = true,
               .joinsClicks = true,
               .canErase = true},
              parent)
{
}

RectangleTool::RectangleTool(QObject *parent)
    : FigureTool({.name = tr("&Rectangle"),
                  .key = Qt::Key_R,
                  .glyph = Glyph::Rectangle,
                  .hint = tr("Drag from corner to corner. The right button erases a rectangle."),
                  .spans = true,
                  .canErase = true},
                 parent)
{
}

EllipseTool::EllipseTool(QObject *parent)
    : FigureTool({.name = tr("Ell&ipse"),
                  .key = Qt::Key_C,
                  .glyph = Glyph::Ellipse,
                  .hint = tr("Drag from corner to corner. The right button erases an ellipse."),
                  .spans = true,
                  .canErase = true},
                 parent)
{
}

QWidget *FigureTool::createOptions()
{
    auto *filled = new QCheckBox(tr("Fille&d"));
    connect(filled, &QCheckBox::clicked, this, &FigureTool::setFilled);
    connect(this, &Tool::optionsChanged, filled, [this, filled] { filled->setChecked(m_filled); });
    return filled;
}

Cells FigureTool::shape(const Level &level, const Stroke &stroke) const
{
    // Clipping first keeps all four sides when a drag overshoots the board.
    const QRect area = areaBetween(stroke.first(), stroke.last()) & boardOf(level);
    return figure(area, m_filled);
}

void FigureTool::setFilled(bool filled)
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
        return {seed}; // erase one thing, not all that lies on the floor
    return regionCells(level.map, seed);
}

TextTool::TextTool(QObject *parent)
    : WallTool({.name = tr("Te&xt"),
                .key = Qt::Key_T,
                .glyph = Glyph::Text,
                .hint = tr("Type a text above, then click the board. The right button carves it "
                           "out of a wall."),
                .canErase = true},
               parent)
{
}

QWidget *TextTool::createOptions()
{
    auto *text = new QLineEdit;
    text->setMaxLength(60);

    text->setMinimumWidth(24 * text->fontMetrics().averageCharWidth());
    auto *size = new QSpinBox;
    size->setRange(7, 128);
    size->setValue(11);
    const auto take = [this, text, size] { setText(text->text(), size->value()); };
    connect(text, &QLineEdit::textChanged, this, take);
    connect(size, &QSpinBox::valueChanged, this, take);
    // Queued, since the board takes the focus whenever the tool changes.
    const auto invite = [text] {
        if (text->text().isEmpty())
            text->setText(tr("HI", "a text to begin with"));
        text->setFocus();
        text->selectAll();
    };
    connect(this, &TextTool::textWanted, text, invite, Qt::QueuedConnection);
    return labelledRow({{tr("Sa&ys:", "the text tool's text"), text}, {tr("Si&ze:"), size}});
}

void TextTool::activate(const Level & /*level*/)
{
    if (m_letters.empty())
        emit textWanted();
}

Cells TextTool::shape(const Level & /*level*/, const Stroke &stroke) const
{
    Cells cells = m_letters;
    for (Cell &cell : cells)
        cell = {cell.x + stroke.last().x, cell.y + stroke.last().y};
    return cells;
}

void TextTool::setText(const QString &text, int size)
{
    QFont font;
    font.setPixelSize(size);
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QRect bounds = QFontMetrics(font).tightBoundingRect(text).adjusted(-2, -2, 2, 2);
    QImage image(bounds.size().boundedTo({2 * limits::maxSide, 2 * limits::maxSide}),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.setFont(font);
        painter.drawText(-bounds.topLeft(), text);
    }
    m_letters.clear();
    for (const Cell cell : CellRange(image.size())) {
        if (qGray(image.pixel(cell.x, cell.y)) < 128)
            m_letters.push_back({cell.x - image.width() / 2, cell.y - image.height() / 2});
    }
    emit optionsChanged();
}

} // namespace qsnake
