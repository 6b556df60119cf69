#include "ui/editor/panels/generate_dialog.h"

#include "core/board/generator.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace qsnake {

GenerateDialog::GenerateDialog(Level current, QString themeId, QWidget *parent)
    : SizeDialog(tr("Generate Level"), current.map.size(), parent)
    , m_current(std::move(current))
    , m_themeId(std::move(themeId))
    , m_layout(new QComboBox)
    , m_seed(new QSpinBox)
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

    connect(another, &QPushButton::clicked, m_seed, &QSpinBox::stepUp);
    connect(this, &SizeDialog::boardSizeChanged, this, &GenerateDialog::showLevel);
    connect(m_layout, &QComboBox::currentIndexChanged, this, &GenerateDialog::showLevel);
    connect(m_seed, &QSpinBox::valueChanged, this, &GenerateDialog::showLevel);
    showLevel();
}

Level GenerateDialog::level() const
{
    Level level =
        generateLevel(allLayouts.at(m_layout->currentIndex()), boardSize(), m_seed->value());
    level.name = m_current.name;
    level.author = m_current.author;
    level.comment = m_current.comment;
    level.unknownKeys = m_current.unknownKeys;
    return level;
}

void GenerateDialog::showLevel()
{
    showPreview(level(), m_themeId, {QPoint(), boardSize()});
}

} // namespace qsnake
