#include "ui/setup/match_dialog.h"

#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/input/key_map.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace qsnake {

MatchDialog::MatchDialog(const Match &current, const KeyBindings &keys, QWidget *parent)
    : QDialog(parent)
    , m_keys(keys)
    , m_players(new QSpinBox)
    , m_rivals(new QSpinBox)
    , m_strength(new QComboBox)
    , m_controls(hintLabel())
{
    setWindowTitle(tr("New Match"));
    m_players->setRange(1, KeyBindings::steeringSets);
    m_players->setValue(current.players);
    m_rivals->setValue(current.snakes() > 1 ? current.rivals : 1);
    m_strength->addItems({tr("Easy"), tr("Normal"), tr("Hard")});
    m_strength->setCurrentIndex(static_cast<int>(current.strength));
    m_controls->setAlignment(Qt::AlignTop);
    // Room for the longest text, so that the dialog keeps its size.
    m_controls->setText(controlsText(KeyBindings::steeringSets));
    m_controls->setMinimumSize(m_controls->sizeHint().expandedTo({300, 0}));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *start = buttons->addButton(tr("Start the Match"), QDialogButtonBox::AcceptRole);

    auto *form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("&People:"), m_players);
    form->addRow(tr("Computer &rivals:"), m_rivals);
    form->addRow(tr("Their &strength:"), m_strength);
    form->addRow(m_controls);
    form->addRow(buttons);
    start->setDefault(true); // only works inside the dialog
    showChoice();

    connect(m_players, &QSpinBox::valueChanged, this, &MatchDialog::showChoice);
    connect(m_rivals, &QSpinBox::valueChanged, this, &MatchDialog::showChoice);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Match MatchDialog::match() const
{
    return {m_players->value(), m_rivals->value(), allStrengths.at(m_strength->currentIndex())};
}

void MatchDialog::showChoice()
{
    const int players = m_players->value();
    m_rivals->setRange(players == 1 ? 1 : 0, limits::maxStarts - players);
    m_strength->setEnabled(m_rivals->value() > 0);
    m_controls->setText(controlsText(players));
}

QString MatchDialog::controlsText(int players) const
{
    QStringList lines;
    for (int player = 0; player < players; ++player) {
        lines.append(tr("%1: %2").arg(snakeName(players, player),
                                      players == 1 ? soloSteeringNames(m_keys)
                                                   : steeringSetName(m_keys, player)));
    }
    if (players > 1)
        lines.append(tr("The first gamepad steers the last player, and so on."));
    return lines.join(u'\n');
}

} // namespace qsnake
