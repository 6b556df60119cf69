#include "ui/settings/settings_draft.h"

#include <QCheckBox>
#include <QSpinBox>

namespace qsnake {

SettingsDraft::SettingsDraft(Settings settings)
    : m_settings(std::move(settings))
{
}

void SettingsDraft::edit(const std::function<void(Settings &)> &change)
{
    const Settings before = m_settings;
    change(m_settings);
    if (m_settings != before)
        emit changed();
}

void SettingsDraft::follow(QObject *control, const std::function<void(const Settings &)> &show)
{
    const auto refresh = [this, control, show] {
        const QSignalBlocker blocker(control);
        show(m_settings);
    };
    connect(this, &SettingsDraft::changed, control, refresh);
    refresh();
}

QCheckBox *SettingsDraft::checkBox(const QString &text,
                                   const std::function<bool &(Settings &)> &field)
{
    auto *box = new QCheckBox(text);
    follow(box, [this, box, field](const Settings &) { box->setChecked(field(m_settings)); });
    connect(box, &QCheckBox::toggled, this, [this, field](bool checked) {
        edit([&](Settings &settings) { field(settings) = checked; });
    });
    return box;
}

QCheckBox *SettingsDraft::checkBox(const QString &text, bool Rules::*rule)
{
    return checkBox(text, [rule](Settings &settings) -> bool & { return settings.rules.*rule; });
}

QSpinBox *SettingsDraft::spinBox(int Rules::*rule, const QString &suffix)
{
    auto *box = new QSpinBox;
    box->setRange(numberRule(rule).minimum, numberRule(rule).maximum);
    box->setSuffix(suffix);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    follow(box, [box, rule](const Settings &settings) {
        if (box->value() != settings.rules.*rule) // or it would move the cursor while one types
            box->setValue(settings.rules.*rule);
    });
    connect(box, &QSpinBox::valueChanged, this, [this, rule](int value) {
        edit([&](Settings &settings) { settings.rules.*rule = value; });
    });
    return box;
}

} // namespace qsnake
