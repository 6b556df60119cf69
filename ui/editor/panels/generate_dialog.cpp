#include "ui/editor/panels/generate_dialog.h"

#include "ui/common/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace qsnake {

GenerateDialog::GenerateDialog(Level current, QString themeId, Symmetry symmetry, QWidget *parent)
    : SizeDialog(tr("Generate Level"), current.map.size(), parent)
    , m_current(std::move(current))
    , m_themeId(std::move(themeId))
    , m_symmetry(symmetry)
    , m_layout(new QComboBox)
    , m_seed(new QSpinBox)
    , m_setsGoal(new QCheckBox)
{
    m_layout->addItems({tr("Maze"), tr("Rooms"), tr("Scattered walls")});
    m_seed->setRange(1, 999'999'999);
    m_seed->setWrapping(true);
    m_seed->setToolTip(tr("The same layout, size and seed always give the same level."));
    auto *another = new QPushButton(tr("&Another"));
    another->setAutoDefault(false);
    form().addRow(tr("&Layout:"), m_layout);
    form().addRow(tr("&Seed:"), m_seed);
    form().addRow(QString(), another);
    m_setsGoal->setChecked(!m_current.goal);
    m_setsGoal->setToolTip(tr("A board with walls can seldom be filled, so it needs a goal."));
    form().addRow(m_setsGoal);
    form().addRow(hintLabel(tr("It replaces all that is on the board.")));
    if (symmetry != Symmetry::None)
        form().addRow(hintLabel(tr("The walls follow the symmetry that you chose.")));

    connect(another, &QPushButton::clicked, m_seed, &QSpinBox::stepUp);
    connect(this, &SizeDialog::boardSizeChanged, this, &GenerateDialog::showLevel);
    connect(m_layout, &QComboBox::currentIndexChanged, this, &GenerateDialog::showLevel);
    connect(m_seed, &QSpinBox::valueChanged, this, &GenerateDialog::showLevel);
    showLevel();
}

Level GenerateDialog::level() const
{
    Level made = generated();
    Level level = m_current;
    level.map = std::move(made.map);
    level.starts = std::move(made.starts);
    level.foods.clear();
    level.pieces.clear();
    level.portals.clear();
    if (m_setsGoal->isChecked()) {
        level.objective = Objective::Meals;
        level.goal = made.goal;
    }
    return level;
}

Level GenerateDialog::generated() const
{
    return generateLevel(allWallPatterns.at(m_layout->currentIndex()), boardSize(), m_seed->value(),
                         m_symmetry);
}

void GenerateDialog::showLevel()
{
    Level made = generated();
    made.scenery = m_current.scenery;
    m_setsGoal->setText(tr("Set the &goal to %n food(s)", nullptr, *made.goal));
    showPreview(made, m_themeId, {QPoint(), boardSize()});
}

} // namespace qsnake
