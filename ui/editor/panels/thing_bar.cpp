#include "ui/editor/panels/thing_bar.h"

#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/tools/tool.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace qsnake {

ThingBar::ThingBar(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_name(boldLabel({}))
    , m_heading(headingBox())
    , m_length(new QSpinBox)
    , m_foodKind(foodKindBox())
    , m_pieceKind(pieceKindBox())
    , m_colour(colourBox())
    , m_rows{labelledRow({{tr("Heading:"), m_heading}, {tr("Length:"), m_length}}),
             labelledRow({{tr("Kind:"), m_foodKind}}),
             labelledRow({{tr("Kind:"), m_pieceKind}, {tr("Colour:"), m_colour}}), new QWidget}
{
    m_length->setRange(1, limits::maxStartLength);
    m_name->setMargin(4);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_name);
    for (QWidget *row : m_rows)
        layout->addWidget(row);
    layout->addStretch();
    forwardUndoKeys(*this);

    for (const QComboBox *box : {m_heading, m_foodKind, m_pieceKind, m_colour})
        connect(box, &QComboBox::activated, this, &ThingBar::applyFields);
    connect(m_length, &QSpinBox::valueChanged, this, &ThingBar::applyFields);
    connect(&document, &LevelDocument::changed, this, &ThingBar::showThing);
}

std::optional<Thing> ThingBar::selectedThing(const Canvas &canvas)
{
    const QRect area = canvas.selection();
    return area.size() == QSize(1, 1) ? thingAt(canvas.level(), {area.x(), area.y()})
                                      : std::nullopt;
}

void ThingBar::showThing()
{
    const std::optional<Thing> thing = selectedThing(m_document.canvas());
    if (!thing)
        return;
    const QPoint cell = m_document.canvas().selection().topLeft();
    m_name->setText(describeCell(m_document.level(), {cell.x(), cell.y()}));
    for (std::size_t sort = 0; sort < m_rows.size(); ++sort)
        m_rows.at(sort)->setVisible(sort == thing->index());

    if (const auto *start = std::get_if<Start>(&*thing)) {
        m_heading->setCurrentIndex(static_cast<int>(start->heading));
        if (const QSignalBlocker blocker(m_length); m_length->value() != start->length)
            m_length->setValue(start->length);
    } else if (const auto *food = std::get_if<Food>(&*thing)) {
        const auto kinds = mealKinds();
        m_foodKind->setCurrentIndex(
            static_cast<int>(std::ranges::find(kinds, food->kind) - kinds.begin()));
    } else if (const auto *piece = std::get_if<Piece>(&*thing)) {
        m_pieceKind->setCurrentIndex(static_cast<int>(piece->kind));
        m_colour->setCurrentIndex(static_cast<int>(piece->colour));
        m_colour->setEnabled(infoOf(piece->kind).hasColour);
    }
}

void ThingBar::applyFields()
{
    std::optional<Thing> thing = selectedThing(m_document.canvas());
    if (!thing)
        return;
    const QRect area = m_document.canvas().selection();
    const Cell cell{area.x(), area.y()};
    if (std::holds_alternative<Start>(*thing))
        thing = Start{cell, static_cast<Direction>(m_heading->currentIndex()), m_length->value()};
    else if (std::holds_alternative<Food>(*thing))
        thing = Food{cell, mealKinds().at(m_foodKind->currentIndex())};
    else if (std::holds_alternative<Piece>(*thing))
        thing = Piece{cell, static_cast<PieceKind>(m_pieceKind->currentIndex()),
                      static_cast<Colour>(m_colour->currentIndex())};

    if (Result<Level> level = withThingChanged(m_document.level(), cell, *thing)) {
        //: An undo step. %1 is a cell, such as "3,4".
        m_document.edit(tr("Change at %1").arg(cellText(cell)), Canvas(std::move(*level), area),
                        LevelDocument::Merge::WithSameName);
    } else {
        emit refused(level.error().message);
        showThing();
    }
}

} // namespace qsnake
