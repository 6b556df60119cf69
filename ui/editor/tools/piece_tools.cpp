#include "ui/editor/tools/piece_tools.h"

#include "core/editing/edits.h"
#include "ui/editor/tools/tool.h"

#include <QComboBox>

namespace qsnake {

PieceTool::PieceTool(QObject *parent)
    : Tool({.name = tr("Pie&ces"),
            .key = Qt::Key_K,
            .glyph = Glyph::Piece,
            .hint = tr(
                "Click or drag to place a key, door, plate, crate or exit. K takes the next kind."),
            .joinsClicks = true},
           parent)
{
}

Result<Canvas> PieceTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Cells cells =
        withMirrorImages(pathCells(stroke.points), canvas.level().map.size(), stroke.symmetry);
    return onCanvas(withPieces(canvas.level(), cells, m_kind, m_colour));
}

QString PieceTool::stepName(const Stroke & /*stroke*/) const
{
    return tr("Place Pieces");
}

QWidget *PieceTool::createOptions()
{
    QComboBox *kinds = pieceKindBox();
    QComboBox *colours = colourBox();

    connect(kinds, &QComboBox::activated, this,
            [this](int index) { setOptions(static_cast<PieceKind>(index), m_colour); });
    connect(colours, &QComboBox::activated, this,
            [this](int index) { setOptions(m_kind, static_cast<Colour>(index)); });
    connect(this, &Tool::optionsChanged, kinds, [this, kinds, colours] {
        kinds->setCurrentIndex(static_cast<int>(m_kind));
        colours->setEnabled(infoOf(m_kind).hasColour);
    });
    return labelledRow({{tr("&Kind:"), kinds}, {tr("Colo&ur:"), colours}});
}

void PieceTool::nextVariant()
{
    setOptions(static_cast<PieceKind>((static_cast<int>(m_kind) + 1) % pieceKindCount), m_colour);
}

bool PieceTool::grabs(const Thing &thing) const
{
    const auto *piece = std::get_if<Piece>(&thing);
    return piece && !canShareCell(piece->kind, m_kind);
}

void PieceTool::setOptions(PieceKind kind, Colour colour)
{
    m_kind = kind;
    m_colour = colour;
    emit optionsChanged();
}

GroundTool::GroundTool(QObject *parent)
    : Tool({.name = tr("Gro&und"),
            .key = Qt::Key_G,
            .glyph = Glyph::Ground,
            .hint = tr("Drag to lay bare floor, fragile floor or arrows. G takes the next kind."),
            .joinsClicks = true,
            .canErase = true},
           parent)
{
    for (const GroundInfo &ground : allGround()) {
        if (ground.nameText)
            m_tiles.push_back(ground.tile);
    }
}

Result<Canvas> GroundTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    Level level = canvas.level();
    std::vector<CellTransform> mirrors = mirrorsOf(stroke.symmetry, level.map.size());
    std::ranges::reverse(mirrors); // where they overlap, the stroke beats its mirrors
    for (const CellTransform &mirror : mirrors) {
        Cells cells = pathCells(stroke.points);
        for (Cell &cell : cells)
            cell = mirror.map(cell);
        level = withGround(std::move(level), cells,
                           stroke.erases ? Tile::Floor : mirror.map(m_tiles.at(m_index)));
    }
    return Canvas(std::move(level));
}

QString GroundTool::stepName(const Stroke & /*stroke*/) const
{
    return tr("Lay Ground");
}

QWidget *GroundTool::createOptions()
{
    auto *kinds = new QComboBox;
    for (const Tile tile : m_tiles) {
        const QString way =
            arrowOf(tile) ? QString(u' ') + QStringView(u"↑→↓←")[static_cast<int>(*arrowOf(tile))]
                          : QString();
        addPaletteItem(*kinds, {Contents().withTile(tile)}, infoOf(tile).name() + way,
                       infoOf(tile).help());
    }
    connect(kinds, &QComboBox::activated, this, &GroundTool::setKind);
    connect(this, &Tool::optionsChanged, kinds, [this, kinds] { kinds->setCurrentIndex(m_index); });
    return labelledRow({{tr("&Kind:"), kinds}});
}

void GroundTool::nextVariant()
{
    setKind((m_index + 1) % static_cast<int>(m_tiles.size()));
}

void GroundTool::setKind(int index)
{
    m_index = index;
    emit optionsChanged();
}

} // namespace qsnake
