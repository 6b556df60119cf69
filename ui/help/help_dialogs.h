#pragma once

#include "core/game/game_setup.h"
#include "core/storage/settings.h"

#include <QDialog>

namespace qsnake {

class HowToPlayDialog : public QDialog
{
    Q_OBJECT

public:
    /// It shows the player's own keys and theme.
    HowToPlayDialog(const Settings &settings, const GameSetup &game, QWidget *parent);
};

void showAbout(QWidget *parent);

} // namespace qsnake
