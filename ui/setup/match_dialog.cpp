#include "ui/setup/match_dialog.h"

#include "core/storage/built_in_levels.h"
#include "ui/board/thumbnail.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/input/key_map.h"
#include "ui/setup/picture_card.h"

#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>

namespace qsnake {

MatchDialog::MatchDialog(const Match &last, const GamePlan &current, const Settings &settings,
                         QWidget *parent)
    : QDialog(parent)
    , m_settings(settings)
    , m_colors(last.colors)
    , m_players(new QSpinBox)
    , m_rivals(new QSpinBox)
    , m_strength(new QComboBox)
    , m_length(new QComboBox)
    , m_mode(new QComboBox)
    , m_arenas(new QButtonGroup(this))
    , m_hint(hintLabel())
{
    setWindowTitle(tr("New Match"));
    const Theme theme = loadTheme(settings.theme, QApplication::palette());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *start = buttons->addButton(tr("Start the Match"), QDialogButtonBox::AcceptRole);

    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(2 * fontMetrics().height());
    grid->addLayout(makeOptions(last, current.mode), 0, 0);
    grid->addLayout(makeSnakeRows(last, theme), 0, 1);
    // A level with starts for several snakes was made for matches, so it is chosen first.
    grid->addLayout(makeArenas(current, current.level.starts.size() > 1, theme), 1, 0, 1, 2);
    grid->addWidget(m_hint, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    start->setDefault(true); // only works inside the dialog
    showChoice();

    connect(m_players, &QSpinBox::valueChanged, this, &MatchDialog::showChoice);
    connect(m_rivals, &QSpinBox::valueChanged, this, &MatchDialog::showChoice);
    connect(m_mode, &QComboBox::activated, this, &MatchDialog::showChoice);
    connect(m_arenas, &QButtonGroup::idToggled, this, &MatchDialog::showChoice);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Match MatchDialog::match() const
{
    Match chosen{m_players->value(), m_rivals->value(), allStrengths.at(m_strength->currentIndex()),
                 m_length->currentData().toInt()};
    std::ranges::transform(m_snakeRows, chosen.names.begin(), [](const SnakeRow &snakeRow) {
        return snakeRow.name->text().simplified();
    });
    chosen.colors = m_colors;
    return chosen;
}

GamePlan MatchDialog::plan() const
{
    GamePlan chosen = m_plans.at(m_arenas->checkedId());
    chosen.mode = allModes()[m_mode->currentIndex()];
    return chosen;
}

QLayout *MatchDialog::makeOptions(const Match &last, const Mode &mode)
{
    m_players->setRange(1, KeyBindings::turnPairs);
    m_players->setValue(last.players);
    m_rivals->setValue(last.snakes() > 1 ? last.rivals : 1);
    m_strength->addItems({tr("Easy"), tr("Normal"), tr("Hard")});
    m_strength->setCurrentIndex(static_cast<int>(last.strength));
    for (const int rounds : Match::lengths)
        m_length->addItem(tr("%n round(s)", nullptr, rounds), rounds);
    const int lastLength = m_length->findData(last.roundsToWin);
    m_length->setCurrentIndex(lastLength < 0 ? 1 : lastLength);
    for (const Mode &offered : allModes())
        m_mode->addItem(offered.name());
    m_mode->setCurrentText(mode.name());

    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("&People:"), m_players);
    form->addRow(tr("Computer &rivals:"), m_rivals);
    form->addRow(tr("Their &strength:"), m_strength);
    form->addRow(tr("&First to:"), m_length);
    form->addRow(tr("&Mode:"), m_mode);
    return form;
}

QLayout *MatchDialog::makeSnakeRows(const Match &last, const Theme &theme)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(fontMetrics().height() / 2);
    grid->setColumnMinimumWidth(
        2, fontMetrics().horizontalAdvance(KeyMap(m_settings.keys, 1, false).steeringNames()));
    for (int snake = 0; snake < limits::maxStarts; ++snake) {
        const SnakeRow snakeRow = m_snakeRows.emplace_back(
            SnakeRow{new QLineEdit(last.names.at(snake)), new QComboBox, hintLabel()});
        snakeRow.name->setMaxLength(Match::longestName);
        snakeRow.name->setAccessibleName(tr("Name of snake %1").arg(snake + 1));
        snakeRow.color->setAccessibleName(tr("Colour of snake %1").arg(snake + 1));
        for (const QColor &color : theme.snakes) {
            QPixmap swatch(snakeRow.color->iconSize());
            swatch.fill(color);
            snakeRow.color->addItem(swatch, {});
        }
        snakeRow.color->setCurrentIndex(m_colors.at(snake));
        connect(snakeRow.color, &QComboBox::activated, this,
                [this, snake] { keepColorsApart(snake); });
        for (int column = 0; QWidget * field : std::initializer_list<QWidget *>{
                                 snakeRow.color, snakeRow.name, snakeRow.keys}) {
            QSizePolicy policy = field->sizePolicy();
            policy.setRetainSizeWhenHidden(true); // so that the dialog keeps its size
            field->setSizePolicy(policy);
            grid->addWidget(field, snake, column++);
        }
    }
    return grid;
}

QLayout *MatchDialog::makeArenas(const GamePlan &current, bool prefersCurrent, const Theme &theme)
{
    constexpr QSize room{112, 112};
    for (const QString &path : arenaPaths())
        m_plans.push_back(*GamePlan::ofFile(path));
    if (!arenaPaths().contains(current.path)) {
        m_plans.push_back(current);
        m_plans.back().challenge.reset();
        m_plans.back().day = {};
    }
    auto *row = new QHBoxLayout;
    for (int index = 0; const GamePlan &arena : m_plans) {
        QImage picture = renderThumbnail(arena.level, theme, room * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        auto *card = new PictureCard(shownName(arena.level), picture, 0);
        card->setMinimumHeight(card->sizeHint().height() + room.height()
                               - picture.deviceIndependentSize().toSize().height());
        m_arenas->addButton(card, index);
        card->setChecked(index++ == 0 || (prefersCurrent && arena.path == current.path));
        row->addWidget(card);
    }
    return row;
}

/// If another snake already has the newly chosen colour, the two swap colours.
void MatchDialog::keepColorsApart(int changed)
{
    std::iter_swap(m_colors.begin() + changed,
                   std::ranges::find(m_colors, m_snakeRows[changed].color->currentIndex()));
    for (int snake = 0; snake < limits::maxStarts; ++snake)
        m_snakeRows[snake].color->setCurrentIndex(m_colors.at(snake));
}

void MatchDialog::showChoice()
{
    const int players = m_players->value();
    m_rivals->setRange(players == 1 ? 1 : 0, limits::maxStarts - players);
    m_strength->setEnabled(m_rivals->value() > 0);
    const Match nameless{players, m_rivals->value()};
    const KeyMap keyMap(m_settings.keys, players, false);
    for (int snake = 0; snake < limits::maxStarts; ++snake) {
        const auto &[name, color, keys] = m_snakeRows[snake];
        name->setPlaceholderText(snakeName(nameless, snake));
        keys->setText(snake >= players ? tr("Computer")
                      : players == 1   ? keyMap.steeringNames()
                                       : keyMap.steeringName(snake));
        for (QWidget *field : std::initializer_list<QWidget *>{name, color, keys})
            field->setVisible(snake < nameless.snakes());
    }

    const GamePlan chosen = plan();
    auto *modes = qobject_cast<QStandardItemModel *>(m_mode->model());
    for (int index = 0; const Mode &mode : allModes()) {
        const std::optional<QString> reason = chosen.reasonAgainst(mode, m_settings.rules);
        modes->item(index)->setEnabled(!reason);
        modes->item(index++)->setToolTip(reason.value_or(mode.line()));
    }
    if (!modes->item(m_mode->currentIndex())->isEnabled())
        m_mode->setCurrentIndex(0);
    m_hint->setText(players > 1 ? tr("The first gamepad steers the last player, and so on.")
                                : plan().mode.line());
}

} // namespace qsnake
