#include "ui/editor/panels/thing_bar.h"

#include "core/editing/edits.h"
#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"
#include "ui/editor/tools/replace_dialog.h"
#include "ui/editor/tools/tool.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace qsnake {

ThingBar::ThingBar(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_name(boldLabel({}))
    , m_heading(headingBox())
    , m_length(new QSpinBox)
    , m_straighten(new QPushButton(tr("Straighten")))
    , m_kind(new QComboBox)
    , m_startFields(labelledRow({{tr("Heading:"), m_heading}, {tr("Length:"), m_length}}))
    , m_kindField(labelledRow({{tr("Kind:"), m_kind}}))
{
    m_length->setRange(1, limits::maxStartLength);
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    offer({FoodKind::Plain}); // so that it has its height from the start
    m_name->setMargin(4);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_name, m_startFields, m_straighten, m_kindField})
        layout->addWidget(part);
    layout->addStretch();

    for (const QComboBox *box : {m_heading, m_kind})
        connect(box, &QComboBox::activated, this, &ThingBar::applyFields);
    connect(m_length, &QSpinBox::valueChanged, this, &ThingBar::applyFields);
    connect(m_straighten, &QPushButton::clicked, this, &ThingBar::applyFields);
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
    const Level &level = m_document.level();
    const Cell cell{m_document.canvas().selection().x(), m_document.canvas().selection().y()};
    const Material material = materialAt(level, cell);
    const auto *start = std::get_if<Start>(&*thing);
    m_name->setText(describeCell(level, cell));
    const bool hasFields = start && (hasGravity(level) ? isStraight(*start) : start->path.empty());
    m_startFields->setVisible(hasFields);
    m_straighten->setVisible(start && !hasFields);
    m_kindField->setVisible(!std::holds_alternative<Marker>(material));

    if (start) {
        m_heading->setCurrentIndex(static_cast<int>(start->heading));
        showNumber(*m_length, start->length);
        return;
    }
    std::vector<Material> kinds = allMaterials();
    std::erase_if(kinds, [&](const Material &kind) {
        return kind != material && (familyOf(kind) != familyOf(material) || !suits(kind, level));
    });
    offer(kinds);
    m_kind->setCurrentIndex(static_cast<int>(std::ranges::find(kinds, material) - kinds.begin()));
}

void ThingBar::offer(const std::vector<Material> &kinds)
{
    const bool gravity = hasGravity(m_document.level());
    if (kinds == m_kinds && gravity == m_showsGravity)
        return;
    m_kinds = kinds;
    m_showsGravity = gravity;
    fillMaterialBox(*m_kind, kinds, gravity);
}

void ThingBar::applyFields()
{
    std::optional<Thing> thing = selectedThing(m_document.canvas());
    if (!thing)
        return;
    const QRect area = m_document.canvas().selection();
    const Cell cell{area.x(), area.y()};
    const Material kind = m_kinds.at(m_kind->currentIndex());
    if (const auto *start = std::get_if<Start>(&*thing))
        thing = Start{start->head, static_cast<Direction>(m_heading->currentIndex()),
                      m_length->value()};
    else if (const auto *food = std::get_if<FoodKind>(&kind))
        thing = Food{cell, *food};
    else if (const auto *sort = std::get_if<PieceSort>(&kind))
        thing = Piece{cell, sort->kind, sort->colour};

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
