#include "ui/settings/settings_pages.h"

#include "core/language.h"
#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/devices/sound_player.h"
#include "ui/pages/home_art.h"
#include "ui/style/card.h"
#include "ui/style/scale.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QVBoxLayout>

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

/// A note that the level or the mode sets this rule, or nothing if neither does.
QLabel *overrideNote(const RuleInfo &rule, const RuleOverrides &overrides)
{
    const std::optional<int> byLevel = overrides.ofLevel.valueOf(rule);
    const std::optional<int> byMode = overrides.mode.changes().valueOf(rule);
    if (!byLevel && !byMode)
        return nullptr;
    //: %1 is a rule, such as "no reverse food".
    QLabel *note = plainLabel(
        byLevel ? Text::tr("This level sets: %1").arg(rule.phrase(*byLevel))
                : Text::tr("%1 sets: %2").arg(overrides.mode.name(), rule.phrase(*byMode)));
    QFont font = note->font();
    font.setItalic(true);
    note->setFont(font);
    note->setForegroundRole(QPalette::Link);
    return note;
}

bool isOnFirstPage(const RuleInfo &rule)
{
    return &rule == &ruleFor(&Rules::interval) || &rule == &ruleFor(&Rules::speedFood)
           || &rule == &ruleFor(&Rules::reverseFood);
}

/// Converts between the interval and the slider's value, in either direction. The slider counts
/// tenths of a move a second, so that its steps feel equal.
int reciprocalSpeed(int intervalOrTenths)
{
    return qRound(10'000.0 / intervalOrTenths);
}

} // namespace

GamePage::GamePage(SettingsDraft &draft, RuleOverrides overrides, bool otherLevelIsOpen)
    : m_draft(draft)
    , m_overrides(std::move(overrides))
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
    layout->addLayout(foodRow(FoodKind::Speed, tr("&Speed-up food")));
    layout->addLayout(foodRow(FoodKind::Reverse, tr("&Reverse food")));

    auto *picture = new PictureBox({});
    picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    draft.follow(picture, [picture](const Settings &settings) {
        picture->setPicture([settings](QPainter &painter, QSize size) {
            paintSettingsField(painter, size, settings);
        });
    });
    layout->addWidget(picture, 1);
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
    const RuleInfo &rule = ruleFor(&Rules::interval);
    const auto &range = std::get<NumberRule>(rule.kind);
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

    QSpinBox *interval = m_draft.spinBox(rule);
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
    if (QLabel *note = overrideNote(rule, m_overrides))
        form.addRow(QString(), note);
}

QLayout *GamePage::foodRow(FoodKind kind, const QString &text)
{
    QCheckBox *box = m_draft.checkBox(text, infoOf(kind).switchedBy);
    auto *picture = new QLabel;
    QLabel *effect = hintLabel(infoOf(kind).help());
    box->setFont(gameFont(15, true));
    box->setAccessibleDescription(effect->text());
    m_draft.follow(picture, [=, this](const Settings &settings) {
        const Theme theme = loadTheme(settings.theme, QApplication::palette());
        picture->setPixmap(foodPixmap(theme, kind, 44, devicePixelRatioF()));
    });

    auto *row = new QGridLayout;
    row->setVerticalSpacing(2);
    row->addWidget(picture, 0, 0, 2, 1);
    row->addWidget(box, 0, 1);
    if (QLabel *note = overrideNote(ruleFor(infoOf(kind).switchedBy), m_overrides))
        row->addWidget(note, 0, 2);
    row->addWidget(effect, 1, 1, 1, 2);
    row->setColumnStretch(2, 1);
    return row;
}

MoreRulesPage::MoreRulesPage(SettingsDraft &draft, const RuleOverrides &overrides)
{
    auto *grid = new QGridLayout(this);
    grid->setColumnStretch(2, 1);
    const auto addRow = [&](const RuleInfo &rule) {
        const int row = grid->rowCount();
        QLabel *note = overrideNote(rule, overrides);
        if (const auto *onOff = std::get_if<SwitchRule>(&rule.kind)) {
            grid->addWidget(draft.checkBox(rule.label(), onOff->member), row, 0);
            grid->addWidget(note ? note : hintLabel(rule.help()), row, 1, 1, 2);
            return;
        }
        QSpinBox *field = draft.spinBox(rule);
        QLabel *label = plainLabel(rule.label());
        label->setBuddy(field);
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row, 1);
        if (note)
            grid->addWidget(note, row, 2);
    };
    // The numbers first, and then the switches.
    for (const std::size_t kind : {0, 1}) {
        for (const RuleInfo &rule : allRules()) {
            if (rule.kind.index() == kind && rule.isPlayersChoice && !isOnFirstPage(rule))
                addRow(rule);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

SoundPage::SoundPage(SettingsDraft &draft)
{
    auto *volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setTracking(false);
    draft.follow(volume, [volume](const Settings &settings) {
        volume->setValue(settings.volume);
        volume->setEnabled(!settings.muted);
    });
    connect(volume, &QSlider::valueChanged, this, [this, &draft](int percent) {
        draft.edit([percent](Settings &settings) { settings.volume = percent; });
        emit volumeTried(percent);
    });

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Volume:"), volume);
    form->addRow(
        draft.checkBox(tr("&Mute"), [](Settings &settings) -> bool & { return settings.muted; }));
    if (!SoundPlayer::isAvailable())
        form->addRow(hintLabel(tr("This qsnake was built without SDL2, so it has no sound.")));
}

LanguagePage::LanguagePage(SettingsDraft &draft)
{
    const QStringList ids = QStringList{QString()} + languageIds();
    auto *languages = new QListWidget;
    languages->setAccessibleName(tr("Language"));
    languages->setSpacing(2);
    for (const QString &id : ids)
        languages->addItem(id.isEmpty() ? tr("System default") : languageName(id));

    draft.follow(languages, [languages, ids](const Settings &settings) {
        languages->setCurrentRow(static_cast<int>(ids.indexOf(settings.language)));
    });
    connect(languages, &QListWidget::currentRowChanged, &draft, [&draft, ids](int row) {
        draft.edit(
            [&](Settings &settings) { settings.language = ids.value(row, settings.language); });
    });

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(languages);
    layout->addWidget(plainLabel(tr("The language changes the next time you start qsnake.")));
}

} // namespace qsnake
