#pragma once

#include "core/storage/settings.h"

#include <QObject>

#include <functional>

class QCheckBox;
class QSpinBox;

namespace qsnake {

/// The settings while the dialog edits them. Controls write to it and follow it, so no page needs
/// to know another.
class SettingsDraft : public QObject
{
    Q_OBJECT

public:
    explicit SettingsDraft(Settings settings);

    const Settings &value() const { return m_settings; }
    void edit(const std::function<void(Settings &)> &change);

    /// Calls `show` now and after every change, for as long as `control` lives.
    void follow(QObject *control, const std::function<void(const Settings &)> &show);

    /// Controls that are bound to one value.
    QCheckBox *checkBox(const QString &text, const std::function<bool &(Settings &)> &field);
    QCheckBox *checkBox(const QString &text, bool Rules::*rule);
    QSpinBox *spinBox(const RuleInfo &rule);

signals:
    void changed();

private:
    Settings m_settings;
};

} // namespace qsnake
