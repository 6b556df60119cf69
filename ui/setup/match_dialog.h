#pragma once

#include "core/model/game_plan.h"
#include "core/storage/key_bindings.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace qsnake {

/// Asks who is to play a match.
class MatchDialog : public QDialog
{
    Q_OBJECT

public:
    MatchDialog(const Match &current, const KeyBindings &keys, QWidget *parent = nullptr);

    Match match() const;

private:
    void showChoice();
    QString controlsText(int players) const;

    KeyBindings m_keys;
    QSpinBox *m_players;
    QSpinBox *m_rivals;
    QComboBox *m_strength;
    QLabel *m_controls;
};

} // namespace qsnake
