#pragma once

#include "ui/settings/settings_draft.h"

#include <QWidget>

namespace qsnake {

/// The settings page with the themes and their preview.
class LookPage : public QWidget
{
    Q_OBJECT

public:
    explicit LookPage(SettingsDraft &draft);

private:
    QLayout *makeColorRow(SettingsDraft &draft);
};

} // namespace qsnake
