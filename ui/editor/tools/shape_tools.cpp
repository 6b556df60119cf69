#include "ui/editor/tools/shape_tools.h"

#include "core/editing/crates.h"
#include "core/editing/edits.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace qsnake {

Result<Canvas> ShapeTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Level &level = canvas.level();
    const Cells cells = shape(level, stroke);
    if (!erases(stroke) && drawsWideCrate(stroke.material, level))
        return onCanvas(
            withCrateDrawn(level, cells, stroke.joins.value_or(stroke.first()), stroke.symmetry));
    if (!erases(stroke))
        return onCanvas(withMaterial(level, cells, stroke.material, stroke.symmetry));
    if (erasesOnlyGround(stroke))
        return onCanvas(withMaterial(level, cells, Tile::Floor, stroke.symmetry));
    return Canvas(withErased(level, withMirrorImages(cells, level.map.size(), stroke.symmetry)));
}

QString ShapeTool::stepName(const Stroke &stroke) const
{
    return erases(stroke) ? tr("Erase") : drawingStepName(familyOf(stroke.material));
}

bool ShapeTool::erasesOnlyGround(const Stroke &stroke) const
{
    return familyOf(stroke.material) == Family::Ground && stroke.material != Material(Tile::Floor);
}

QWidget *TipTool::createOptions()
{
    auto *size = new QSpinBox;
    size->setRange(1, 9);
    size->setToolTip(tr("Food and pieces are always laid one cell wide."));
    connect(size, &QSpinBox::valueChanged, this, [this](int value) {
        m_size = value;
        emit optionsChanged();
    });
    return labelledRow({{tr("Si&ze:"), size}});
}

Cells TipTool::shape(const Level &level, const Stroke &stroke) const
{
    const bool isWide = erases(stroke) || std::holds_alternative<Tile>(stroke.material);
    // A long stroke crosses itself, and each cell needs the tip only once.
    return thickened(withMirrorImages(track(stroke), level.map.size(), Symmetry::None),
                     isWide ? m_size : 1);
}

BrushTool::BrushTool(QObject *parent)
    : TipTool({.name = tr("&Brush"),
               .key = Qt::Key_B,
               .glyph = Glyph::Brush,
               .hint = tr("Drag to paint. The right button erases. Shift+click draws a line, and "
                          "Alt+click picks."),
               .joinsClicks = true,
               .canErase = true},
              parent)
{
}

bool BrushTool::grabs(const Thing &thing, const Material &chosen, const Level &level) const
{
    if (const auto *sort = std::get_if<PieceSort>(&chosen)) {
        const auto *piece = std::get_if<Piece>(&thing);
        const bool extends = piece && piece->kind == sort->kind && drawsWideCrate(chosen, level);
        return piece && !extends
               && !fitTogether(cellPartOf(piece->kind, level), cellPartOf(sort->kind, level));
    }
    return familyOf(chosen) == Family::Food ? std::holds_alternative<Food>(thing)
                                            : familyOf(chosen) == Family::Wall;
}

QString BrushTool::drawingStepName(Family family) const
{
    switch (family) {
    case Family::Ground:
        return tr("Lay Ground");
    case Family::Food:
        return tr("Place Food");
    case Family::Piece:
        return tr("Place Pieces");
    default:
        return tr("Paint Walls");
    }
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
    : ShapeTool({.name = tr("&Fill"),
                 .key = Qt::Key_F,
                 .glyph = Glyph::Fill,
                 .hint = tr("Click an area to fill it. The right button erases a whole wall."),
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
    : ShapeTool({.name = tr("Te&xt"),
                 .key = Qt::Key_T,
                 .glyph = Glyph::Text,
                 .hint = tr("Type a text above, then click the board. The right button carves it "
                            "out of a wall."),
                 .canErase = true},
                parent)
{
}

Result<Canvas> TextTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    if (!m_refusal.isEmpty())
        return Error{m_refusal};
    return ShapeTool::apply(canvas, stroke);
}

QWidget *TextTool::createOptions()
{
    auto *text = new QLineEdit;
    text->setMaxLength(60);

    text->setMinimumWidth(24 * text->fontMetrics().averageCharWidth());
    auto *size = new QSpinBox;
    size->setRange(0, 999); // wider than what works, so that setText() can say why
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
    constexpr int smallest = 7;
    constexpr int largest = 128;
    QString refusal;
    if (size < smallest)
        refusal = tr("Letters under size %1 have too few cells to be read.").arg(smallest);
    else if (size > largest)
        refusal = tr("Letters over size %1 are too large for a board.").arg(largest);
    if (std::exchange(m_refusal, refusal) != refusal)
        emit refused(refusal);

    QFont font;
    font.setPixelSize(std::clamp(size, smallest, largest));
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
