#include "ui/settings/keys_page.h"

#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/input/key_map.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace qsnake {
namespace {

constexpr std::array columnDirections{Direction::Up, Direction::Left, Direction::Down,
                                      Direction::Right};

QString directionName(Direction direction)
{
    const std::array names{KeysPage::tr("Up"), KeysPage::tr("Right"), KeysPage::tr("Down"),
                           KeysPage::tr("Left")};
    return names.at(static_cast<std::size_t>(direction));
}

/// Modifiers, locks, and the keys that the menus use.
bool isReserved(const QKeyEvent &event)
{
    const int key = event.key();
    return event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
           || (key >= Qt::Key_Shift && key <= Qt::Key_F12) || key == Qt::Key_AltGr
           || key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_Backspace
           || key == Qt::Key_unknown || key == 0;
}

} // namespace

KeysPage::KeysPage(SettingsDraft &draft)
    : m_draft(draft)
    , m_message(hintLabel())
{
    auto *twoKeys = new QCheckBox(tr("Steer with t&wo keys: turn left and turn right"));
    twoKeys->setToolTip(tr("A match of five or six people always does. A puzzle never does."));
    auto *ways = new QStackedWidget;
    ways->addWidget(makeSets());
    ways->addWidget(makePairs());

    auto *pauses = new QHBoxLayout;
    pauses->addWidget(plainLabel(tr("Start, pause")));
    for (int index = 0; index < KeyBindings::pauseKeys; ++index)
        pauses->addWidget(makeButton(KeyBindings::firstPauseSlot + index), 1);

    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignTop);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(twoKeys);
    layout->addWidget(ways);
    layout->addLayout(pauses);
    layout->addWidget(m_message, 1);

    connect(twoKeys, &QCheckBox::toggled, &draft, [&draft](bool on) {
        draft.edit([on](Settings &settings) {
            settings.keys.steering = on ? Steering::TwoKeys : Steering::FourKeys;
        });
    });
    draft.follow(twoKeys, [this, twoKeys, ways](const Settings &settings) {
        twoKeys->setChecked(settings.keys.steering == Steering::TwoKeys);
        ways->setCurrentIndex(twoKeys->isChecked() ? 1 : 0);
        listenFor(std::nullopt);
    });
}

/// Three players down, and two across.
QWidget *KeysPage::makePairs()
{
    constexpr int rows = KeyBindings::turnPairs / 2;
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins({});
    for (int turn = 0; turn < 2 * KeyBindings::turnPairs; ++turn) {
        const int row = 1 + turn / 2 % rows;
        const int column = 1 + turn / 2 / rows * 3 + turn % 2;
        if (row == 1)
            grid->addWidget(
                plainLabel(directionName(turn % 2 == 0 ? Direction::Left : Direction::Right)), 0,
                column, Qt::AlignCenter);
        if (turn % 2 == 0)
            grid->addWidget(plainLabel(tr("Player %1").arg(turn / 2 + 1)), row, column - 1);
        grid->addWidget(makeButton(KeyBindings::firstTurnSlot + turn), row, column);
        grid->setColumnStretch(column, 1);
    }
    grid->setRowStretch(rows + 1, 1);
    return page;
}

QWidget *KeysPage::makeSets()
{
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins({});
    for (int column = 0; column < std::ssize(columnDirections); ++column) {
        grid->addWidget(plainLabel(directionName(columnDirections[column])), 0, column + 1,
                        Qt::AlignCenter);
        grid->setColumnStretch(column + 1, 1);
    }
    for (int set = 0; set < KeyBindings::steeringSets; ++set) {
        grid->addWidget(plainLabel(tr("Player %1").arg(set + 1)), set + 1, 0);
        for (int column = 0; column < std::ssize(columnDirections); ++column) {
            grid->addWidget(makeButton(KeyBindings::slotOf(set, columnDirections[column])), set + 1,
                            column + 1);
        }
    }

    return page;
}

QPushButton *KeysPage::makeButton(int slot)
{
    auto *button = new QPushButton;
    button->setCheckable(true);
    button->setAutoDefault(false);
    button->setAccessibleName(slotDescription(slot));
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, [this, slot, button](bool checked) {
        button->setFocus();
        listenFor(checked ? std::optional(slot) : std::nullopt);
    });
    return m_buttons.at(slot) = button;
}

bool KeysPage::eventFilter(QObject *watched, QEvent *event)
{
    if (!m_listening || watched != m_buttons.at(*m_listening))
        return false;

    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->accept();
        return true;
    case QEvent::KeyPress:
        takeKey(*static_cast<QKeyEvent *>(event));
        return true;
    case QEvent::FocusOut:
        listenFor(std::nullopt);
        return false;
    default:
        return false;
    }
}

void KeysPage::listenFor(std::optional<int> slot)
{
    m_listening = slot;
    m_message->setText(slot ? tr("Press the new key, or Esc to keep the old one.")
                            : tr("Alone, you steer with the keys of players 1, 2 and 4. Steering "
                                 "keys keep their place on any keyboard layout."));
    showKeys();
}

void KeysPage::takeKey(const QKeyEvent &event)
{
    const int slot = *m_listening;
    if (event.isAutoRepeat())
        return;
    if (event.key() == Qt::Key_Escape) {
        listenFor(std::nullopt);
        return;
    }
    if (isReserved(event)) {
        m_message->setText(tr("That key is kept for the menus. Press another, or Esc."));
        return;
    }

    const Key mark = m_layout.markOf(event);
    if (const std::optional<int> owner = otherOwnerOf(placeOf(event), mark)) {
        m_message->setText(tr("%1 is taken by “%2”. Press another key, or Esc.")
                               .arg(keyName(mark), slotDescription(*owner)));
        return;
    }
    const Key key = KeyBindings::isPauseSlot(slot) ? mark : placeOf(event);
    m_draft.edit([&](Settings &settings) { settings.keys.keys.at(slot) = key; });
    listenFor(std::nullopt);
    if (puzzleCommandFor(mark))
        m_message->setText(tr("%1 works like this everywhere but in puzzles, where Z undoes, Y "
                              "redoes, R restarts and H hints.")
                               .arg(keyName(mark)));
}

/// The slot, other than the one being set, that has this key and can be in use at the same time.
std::optional<int> KeysPage::otherOwnerOf(Key place, Key mark) const
{
    const KeyBindings &bindings = m_draft.value().keys;
    const bool setsPause = KeyBindings::isPauseSlot(*m_listening);
    for (int slot = 0; slot < KeyBindings::slotCount; ++slot) {
        const Key key = bindings.keys.at(slot);
        const bool isPause = KeyBindings::isPauseSlot(slot);
        const bool isSameWay =
            (slot < KeyBindings::firstPauseSlot) == (*m_listening < KeyBindings::firstPauseSlot);
        // Steering keys are places and pause keys are marks. The settings file spells both alike,
        // so between the two kinds either match is a clash.
        const bool clashes = isPause != setsPause ? key == place || key == mark
                             : isPause            ? key == mark
                                                  : isSameWay && key == place;
        if (clashes && slot != *m_listening)
            return slot;
    }
    return std::nullopt;
}

void KeysPage::showKeys()
{
    for (int slot = 0; slot < KeyBindings::slotCount; ++slot) {
        const Key key = m_draft.value().keys.keys[slot];
        const QString name = keyName(KeyBindings::isPauseSlot(slot) ? key : m_layout.markAt(key));
        m_buttons[slot]->setChecked(slot == m_listening);
        m_buttons[slot]->setText(slot == m_listening ? u"…"_s : literalMenuText(name));
        m_buttons[slot]->setAccessibleDescription(name);
    }
}

QString KeysPage::slotDescription(int slot)
{
    if (const int turn = slot - KeyBindings::firstTurnSlot; turn >= 0)
        return (turn % 2 == 0 ? tr("Player %1: turn left") : tr("Player %1: turn right"))
            .arg(turn / 2 + 1);
    if (slot >= KeyBindings::firstPauseSlot)
        return tr("Start, pause: key %1").arg(slot - KeyBindings::firstPauseSlot + 1);
    return tr("Player %1: %2").arg(slot / 4 + 1).arg(directionName(allDirections.at(slot % 4)));
}

} // namespace qsnake
