#include "ui/settings/rules_pages.h"

#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace qsnake {
namespace {

QString presetSummary(Preset preset)
{
    switch (preset) {
    case Preset::Lime:
        return Text::tr("A classic: green squares on black, and plain food alone.");
    case Preset::Violet:
        return Text::tr("A classic: a slow snake with sudden boosts and instant turns.");
    case Preset::Ink:
        return Text::tr("A classic: a fast black snake on a wide white board.");
    case Preset::Standard:
        break;
    }
    return Text::tr("A gliding snake and all three foods.");
}

/// The slider counts tenths of a move a second, which is even to the eye. This converts both ways.
int reciprocalSpeed(int intervalOrTenths)
{
    return qRound(10'000.0 / intervalOrTenths);
}

} // namespace

GamePage::GamePage(SettingsDraft &draft, bool otherLevelIsOpen)
    : m_draft(draft)
    , m_presetLevel(new QCheckBox(tr("Play on the preset's &board"), this))
{
    m_presetLevel->setChecked(!otherLevelIsOpen);
    m_presetLevel->setHidden(!otherLevelIsOpen);

    auto *form = new QFormLayout;
    addPreset(*form);
    addSpeed(*form);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addLayout(form);
    layout->addLayout(
        foodRow(FoodKind::Speed, draft.checkBox(tr("&Speed-up food"), &Rules::speedFood)));
    layout->addLayout(
        foodRow(FoodKind::Reverse, draft.checkBox(tr("&Reverse food"), &Rules::reverseFood)));
    layout->addStretch();
}

bool GamePage::wantsPresetLevel() const
{
    return m_presetLevel->isChecked();
}

void GamePage::addPreset(QFormLayout &form)
{
    auto *presets = new QComboBox(this);
    for (const Preset preset : allPresets)
        presets->addItem(presetName(preset));
    QLabel *summary = hintLabel();
    m_draft.follow(presets, [presets, summary](const Settings &settings) {
        presets->setCurrentIndex(static_cast<int>(settings.preset));
        summary->setText(settings.rules == presetRules(settings.preset)
                             ? presetSummary(settings.preset)
                             : tr("With your changes. Choose it again to undo them."));
    });
    connect(presets, &QComboBox::activated, this, [this](int index) {
        m_presetLevel->setChecked(true);
        m_draft.edit([index](Settings &settings) { settings.choose(allPresets.at(index)); });
    });

    form.addRow(tr("&Preset:"), presets);
    form.addRow(QString(), summary);
    if (!m_presetLevel->isHidden())
        form.addRow(QString(), m_presetLevel);
    setTabOrder(presets, m_presetLevel);
}

void GamePage::addSpeed(QFormLayout &form)
{
    const NumberRule range = numberRule(&Rules::interval);
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setRange(reciprocalSpeed(range.maximum), reciprocalSpeed(range.minimum));
    slider->setSingleStep(5);
    slider->setPageStep(20);
    m_draft.follow(slider, [slider](const Settings &settings) {
        if (reciprocalSpeed(slider->value()) != settings.rules.interval)
            slider->setValue(reciprocalSpeed(settings.rules.interval));
    });
    connect(slider, &QSlider::valueChanged, this, [this](int tenths) {
        m_draft.edit(
            [tenths](Settings &settings) { settings.rules.interval = reciprocalSpeed(tenths); });
    });

    QSpinBox *interval = m_draft.spinBox(&Rules::interval, tr(" ms a move"));
    interval->setAccessibleName(tr("Milliseconds a move"));

    auto *row = new QHBoxLayout;
    row->addWidget(hintLabel(tr("Slow")));
    row->addWidget(slider, 1);
    row->addWidget(hintLabel(tr("Fast")));
    row->addSpacing(8);
    row->addWidget(interval);
    auto *label = new QLabel(tr("Spee&d:"));
    label->setBuddy(slider);
    form.addRow(label, row);
}

QLayout *GamePage::foodRow(FoodKind kind, QCheckBox *box)
{
    auto *picture = new QLabel;
    QLabel *effect = hintLabel(foodEffect(kind));
    box->setAccessibleDescription(effect->text());
    m_draft.follow(picture, [=, this](const Settings &settings) {
        const Theme theme = loadTheme(settings.theme, QApplication::palette());
        picture->setPixmap(foodPixmap(theme, kind, 44, devicePixelRatioF()));
    });

    auto *row = new QGridLayout;
    row->setVerticalSpacing(2);
    row->addWidget(picture, 0, 0, 2, 1);
    row->addWidget(box, 0, 1);
    row->addWidget(effect, 1, 1);
    row->setColumnStretch(1, 1);
    return row;
}

MoreRulesPage::MoreRulesPage(SettingsDraft &draft)
{
    auto *form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("&Foods on the board:"), draft.spinBox(&Rules::foods));
    form->addRow(tr("Faster with &each food by:"), draft.spinBox(&Rules::ramp, tr(" ms a move")));
    form->addRow(tr("Moves in a &boost:"), draft.spinBox(&Rules::boostMoves));
    form->addRow(tr("A boosted move &takes:"),
                 draft.spinBox(&Rules::boostPercent, tr("% of the usual time")));
    form->addRow(draft.checkBox(tr("&Instant turns"), &Rules::instantTurns));
    form->addRow(hintLabel(tr("A turn is made at once, and does not wait for the next move.")));
}

QString foodEffect(FoodKind kind)
{
    switch (kind) {
    case FoodKind::Speed:
        return Text::tr("%n point(s), and a boost in which every meal counts double.", nullptr,
                        pointsFor(kind));
    case FoodKind::Reverse:
        return Text::tr("%n point(s). Head and tail swap, but never into a trap.", nullptr,
                        pointsFor(kind));
    case FoodKind::Plain:
        break;
    }
    return Text::tr("%n point(s). Like every food, it adds one cell.", nullptr, pointsFor(kind));
}

} // namespace qsnake
