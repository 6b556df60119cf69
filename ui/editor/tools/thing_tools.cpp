#include "ui/editor/tools/thing_tools.h"

#include "core/editing/edits.h"
#include "ui/common/form_widgets.h"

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
    : Tool(
        {.name = tr("S&tart", "the place where a snake begins"),
         .hint = tr(
             "Click to place the head, or drag from tail to head. With Shift, you add a start.")},
        parent)
{
}

Result<Canvas> StartTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Level &level = canvas.level();
    const std::vector<Start> starts =
        withMirrorImages(startOf(stroke, level), level.map.size(), stroke.symmetry);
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
        showNumber(*length, m_length);
    });
    return labelledRow({{tr("Hea&ding:"), heading}, {tr("Len&gth:"), length}});
}

void StartTool::activate(const Level &level)
{
    const Start start = level.starts.empty() ? Start() : level.starts.front();
    setOptions(start.heading, start.length);
}

Start StartTool::startOf(const Stroke &stroke, const Level &level) const
{
    // A drag of one step only aims the start, except under gravity, where every cell counts.
    const std::size_t fewestDrawn = hasGravity(level) ? 2 : 3;
    Cells cells = looplessPathCells(stroke.points);
    if (cells.size() >= fewestDrawn) {
        Cells points = stroke.points;
        for (Cell &point : points)
            point = clampedTo(boardOf(level), point);
        if (Cells inside = looplessPathCells(points); inside.size() >= fewestDrawn) {
            std::ranges::reverse(inside); // the head follows the pointer
            return Start::bent(inside).value();
        }
    }
    if (cells.size() == 1)
        return {cells.front(), m_heading, m_length};
    return {cells.front(), opposite(Start::bent(cells).value().heading), m_length};
}

void StartTool::setOptions(Direction heading, int length)
{
    m_heading = heading;
    m_length = length;
    emit optionsChanged();
}

PortalTool::PortalTool(QObject *parent)
    : Tool({.name = tr("&Portal Pair"),
            .hint = tr("Click one end and then the other, or drag between them."),
            .spans = true,
            .needsBothEnds = true},
           parent)
{
}

Result<Canvas> PortalTool::apply(const Canvas &canvas, const Stroke &stroke) const
{
    const Level &level = canvas.level();
    const Symmetry symmetry = hasGravity(level) ? Symmetry::None : stroke.symmetry; // one pair
    return withEach(
        level, withMirrorImages(Portal{stroke.first(), stroke.last()}, level.map.size(), symmetry),
        withPortal);
}

QString PortalTool::stepName(const Stroke & /*stroke*/) const
{
    return tr("Place Portals");
}

} // namespace qsnake
