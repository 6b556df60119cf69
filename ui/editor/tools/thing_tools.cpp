#include "ui/editor/tools/thing_tools.h"

#include "core/editing/edits.h"
#include "ui/editor/tools/tool.h"

#include <QComboBox>
#include <QSpinBox>

namespace qsnake {
namespace {

template <typename Item, typename Add>
Result<Canvas> withEach(Level level, const std::vector<Item> &items, Add add)
{
    for (const Item &item : items) {
        Result<Level> next = add(std::move(level), item);
        if (!next)
            return next.error();
        level = std::move(*next);
    }
    return Canvas(std::move(level));
}

} // namespace

StartTool::StartTool(QObject *parent)
    : Tool({.name = tr("S&tart", "the place where a snake begins"),
            .key = Qt::Key_H,
            .glyph = Glyph::Start,
            .hint = tr("Click to place the head, and drag to aim it. Shift+click adds a start.")},
           parent)
{
}

Result<Canvas> StartTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Level &level = canvas.level();
    const std::vector<Start> starts = withMirrorImages(
        Start{stroke.first(), headingOf(stroke), m_length}, level.map.size(), stroke.symmetry);
    return stroke.shifted ? withEach(level, starts, withStartAdded)
                          : onCanvas(withStartsMoved(level, starts));
}

QString StartTool::stepName(const Stroke &stroke) const
{
    return stroke.shifted ? tr("Add Start") : tr("Place Start");
}

QWidget *StartTool::createOptions()
{
    QComboBox *heading = headingBox();
    auto *length = new QSpinBox;
    length->setRange(1, limits::maxStartLength);

    connect(heading, &QComboBox::activated, this,
            [this](int index) { setOptions(static_cast<Direction>(index), m_length); });
    connect(length, &QSpinBox::valueChanged, this,
            [this](int value) { setOptions(m_heading, value); });
    connect(this, &Tool::optionsChanged, heading, [this, heading, length] {
        heading->setCurrentIndex(static_cast<int>(m_heading));
        if (length->value() != m_length)
            length->setValue(m_length);
    });
    return labelledRow({{tr("Hea&ding:"), heading}, {tr("Len&gth:"), length}});
}

void StartTool::activate(const Level &level)
{
    const Start start = level.starts.empty() ? Start() : level.starts.front();
    setOptions(start.heading, start.length);
}

Direction StartTool::headingOf(const Stroke &stroke) const
{
    const int right = stroke.last().x - stroke.first().x;
    const int down = stroke.last().y - stroke.first().y;
    if (right == 0 && down == 0)
        return m_heading;
    if (std::abs(right) >= std::abs(down))
        return right > 0 ? Direction::Right : Direction::Left;
    return down > 0 ? Direction::Down : Direction::Up;
}

void StartTool::setOptions(Direction heading, int length)
{
    m_heading = heading;
    m_length = length;
    emit optionsChanged();
}

FoodTool::FoodTool(QObject *parent)
    : Tool({.name = tr("F&ood"),
            .key = Qt::Key_O,
            .glyph = Glyph::Food,
            .hint = tr("Click or drag to place food that is there when the game starts."),
            .joinsClicks = true},
           parent)
{
}

Result<Canvas> FoodTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Level &level = canvas.level();
    const Cells cells =
        withMirrorImages(pathCells(stroke.points), level.map.size(), stroke.symmetry);
    return onCanvas(withFood(level, cells, mealKinds().at(m_kindIndex)));
}

QString FoodTool::stepName(const Stroke & /*stroke*/) const
{
    return tr("Place Food");
}

QWidget *FoodTool::createOptions()
{
    QComboBox *kinds = foodKindBox();
    connect(kinds, &QComboBox::activated, this, &FoodTool::setKind);
    connect(this, &Tool::optionsChanged, kinds,
            [this, kinds] { kinds->setCurrentIndex(m_kindIndex); });
    return labelledRow({{tr("&Kind:"), kinds}});
}

void FoodTool::nextVariant()
{
    setKind((m_kindIndex + 1) % static_cast<int>(mealKinds().size()));
}

void FoodTool::setKind(int index)
{
    m_kindIndex = index;
    emit optionsChanged();
}

PortalTool::PortalTool(QObject *parent)
    : Tool({.name = tr("&Portal Pair"),
            .key = Qt::Key_P,
            .glyph = Glyph::Portal,
            .hint = tr("Click one end and then the other, or drag between them."),
            .spans = true,
            .needsBothEnds = true},
           parent)
{
}

Result<Canvas> PortalTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Level &level = canvas.level();
    return withEach(
        level,
        withMirrorImages(Portal{stroke.first(), stroke.last()}, level.map.size(), stroke.symmetry),
        withPortal);
}

QString PortalTool::stepName(const Stroke & /*stroke*/) const
{
    return tr("Place Portals");
}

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
