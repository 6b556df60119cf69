#include "ui/editor/tools/replace_dialog.h"

#include "core/editing/things.h"
#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/editor/tools/palette_bar.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace qsnake {
namespace {

/// The first, if it is not among them.
int rowOf(const std::vector<Material> &materials, const Material &material)
{
    const auto found = std::ranges::find(materials, material);
    return found == materials.end() ? 0 : static_cast<int>(found - materials.begin());
}

} // namespace

void fillMaterialBox(QComboBox &box, const std::vector<Material> &materials, bool gravity)
{
    constexpr int side = 20;
    static const Theme theme = loadTheme(u"light"_s, {});
    box.clear();
    box.setIconSize({side, side});
    box.setMaxVisibleItems(static_cast<int>(materials.size()));
    for (const Material &material : materials) {
        box.addItem(materialPixmap(material, theme, side, box.devicePixelRatioF(), gravity),
                    gravity && material == Material(Tile::Floor) ? Text::tr("Air")
                                                                 : nameOf(material));
        box.setItemData(box.count() - 1, helpOf(material, gravity), Qt::ToolTipRole);
    }
}

ReplaceDialog::ReplaceDialog(const Canvas &canvas, const Material &chosen, QWidget *parent)
    : QDialog(parent)
    , m_level(canvas.level())
    , m_area(canvas.selectedCells())
    , m_from(new QComboBox)
    , m_to(new QComboBox)
    , m_outcome(plainLabel())
    , m_replace(new QPushButton(tr("Replace")))
{
    setWindowTitle(tr("Replace All"));
    const bool isWholeLevel = m_area.size() <= 1;
    const Material pointedAt =
        m_area.size() == 1 ? materialAt(m_level, m_area.front()) : Tile::Wall;
    if (isWholeLevel)
        m_area = areaCells(boardOf(m_level));
    for (const Material &material : allMaterials()) {
        if (!cellsWith(m_level, m_area, material).empty())
            m_present.push_back(material);
        if (!std::holds_alternative<Marker>(material)
            && (suits(material, m_level) || material == Material(Tile::Floor)))
            m_offered.push_back(material);
    }
    fillMaterialBox(*m_from, m_present, hasGravity(m_level));
    fillMaterialBox(*m_to, m_offered, hasGravity(m_level));
    m_from->setCurrentIndex(rowOf(m_present, pointedAt));
    m_to->setCurrentIndex(rowOf(m_offered, chosen));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_replace, QDialogButtonBox::AcceptRole);
    auto *form = new QFormLayout(this);
    form->addRow(hintLabel(isWholeLevel ? tr("In the whole level") : tr("In the selection")));
    form->addRow(tr("&Replace:"), m_from);
    form->addRow(tr("&With:"), m_to);
    form->addRow(m_outcome);
    form->addRow(buttons);
    m_replace->setDefault(true);
    m_outcome->setMinimumWidth(48 * fontMetrics().averageCharWidth());

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QComboBox *box : {m_from, m_to})
        connect(box, &QComboBox::currentIndexChanged, this, &ReplaceDialog::showOutcome);
    showOutcome();
}

Result<Level> ReplaceDialog::level() const
{
    return withReplaced(m_level, m_area, m_present.at(m_from->currentIndex()),
                        m_offered.at(m_to->currentIndex()));
}

void ReplaceDialog::showOutcome()
{
    const Result<Level> after = level();
    const auto gainOf = [&](const Material &material) {
        return static_cast<int>(std::ssize(cellsWith(*after, m_area, material))
                                - std::ssize(cellsWith(m_level, m_area, material)));
    };
    // Floor stays under the food that is put on it, and may lie under food that is taken away.
    const int changed = after ? std::max(-gainOf(m_present.at(m_from->currentIndex())),
                                         gainOf(m_offered.at(m_to->currentIndex())))
                              : 0;
    m_replace->setEnabled(changed > 0);
    if (!after)
        m_outcome->setText(after.error().message);
    else
        m_outcome->setText(changed > 0 ? tr("%n cell(s) will change.", nullptr, changed)
                                       : tr("Nothing would change."));
}

} // namespace qsnake
