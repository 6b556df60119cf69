#include "ui/settings/settings_draft.h"

#include "ui/common/form_widgets.h"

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

QSpinBox *SettingsDraft::spinBox(const RuleInfo &rule)
{
    QSpinBox *box = ruleSpinBox(rule, std::get<NumberRule>(rule.kind).leastInSettings);
    follow(box, [box, &rule](const Settings &settings) {
        showNumber(*box, rule.valueIn(settings.rules));
    });
    connect(box, &QSpinBox::valueChanged, this, [this, &rule](int value) {
        edit([&](Settings &settings) { rule.setIn(settings.rules, value); });
    });
    return box;
}

} // namespace qsnake
