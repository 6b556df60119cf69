#pragma once

#include "ui/input/keyboard.h"
#include "ui/settings/settings_draft.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QPushButton;

namespace qsnake {

/// The settings page on which keys are rebound. It takes raw key events, since QKeySequenceEdit
/// knows neither the keypad nor a key's position.
class KeysPage : public QWidget
{
    Q_OBJECT

public:
    explicit KeysPage(SettingsDraft &draft);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeSets();
    QWidget *makePairs();
    QPushButton *makeButton(int slot);
    void listenFor(std::optional<int> slot);
    void takeKey(const QKeyEvent &event);
    std::optional<int> otherOwnerOf(Key place, Key mark) const;
    void showKeys();
    static QString slotDescription(int slot);

    SettingsDraft &m_draft;
    KeyboardLayout m_layout = KeyboardLayout::ofSystem();
    std::array<QPushButton *, KeyBindings::slotCount> m_buttons{};
    QLabel *m_message;
    std::optional<int> m_listening;
};

} // namespace qsnake
