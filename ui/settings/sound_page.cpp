#include "ui/settings/sound_page.h"

#include "ui/common/plain_text.h"
#include "ui/devices/sound_player.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace qsnake {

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

} // namespace qsnake
