#pragma once

#include "core/storage/settings.h"

#include <QDialog>

namespace qsnake {

class HowToPlayDialog : public QDialog
{
    Q_OBJECT

public:
    /// It shows the player's own keys and theme.
    HowToPlayDialog(const Settings &settings, QWidget *parent);
};

void showAbout(QWidget *parent);

} // namespace qsnake
