#pragma once

#include "ui/settings/settings_draft.h"

#include <QWidget>

namespace qsnake {

class LanguagePage : public QWidget
{
    Q_OBJECT

public:
    explicit LanguagePage(SettingsDraft &draft);
};

} // namespace qsnake
