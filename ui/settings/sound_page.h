#pragma once

#include "ui/settings/settings_draft.h"

#include <QWidget>

namespace qsnake {

class SoundPage : public QWidget
{
    Q_OBJECT

public:
    explicit SoundPage(SettingsDraft &draft);

signals:
    void volumeTried(int percent);
};

} // namespace qsnake
