#include "ui/input/key_map.h"

#include "core/board/level.h"
#include "core/text.h"

#include <QKeyEvent>

namespace qsnake {
namespace {

QString alternativesText(const QStringList &names)
{
    if (names.size() == 3)
        return Text::tr("%1, %2 or %3").arg(names[0], names[1], names[2]);
    if (names.size() == 2)
        return Text::tr("%1 or %2").arg(names[0], names[1]);
    return names.value(0, u"–"_s);
}

/// A digit goes by its place too, since in France it needs Shift. Those of the keypad lie among
/// keys that steer, and do not count.
std::optional<Command> snakeChangeFor(const QKeyEvent &event, Key mark)
{
    if (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab)
        return command::NextSnake{event.key() == Qt::Key_Backtab
                                  || event.modifiers().testFlag(Qt::ShiftModifier)};
    for (const Key key : {mark, placeOf(event)}) {
        if (const int snake = key.code - Qt::Key_1;
            !key.keypad && snake >= 0 && snake < limits::maxStarts)
            return command::ChooseSnake{snake};
    }
    return std::nullopt;
}

} // namespace

std::optional<command::Puzzle> puzzleCommandFor(Key mark)
{
    switch (mark.code) {
    case Qt::Key_Z:
        return command::Puzzle::Undo;
    case Qt::Key_Y:
        return command::Puzzle::Redo;
    case Qt::Key_R:
        return command::Puzzle::Restart;
    case Qt::Key_H:
        return command::Puzzle::Hint;
    default:
        return std::nullopt;
    }
}

KeyMap::KeyMap(const KeyBindings &bindings, int players, bool isPuzzle, KeyboardLayout layout)
    : m_bindings(bindings)
    , m_players(players)
    , m_isPuzzle(isPuzzle)
    // A puzzle also takes a press to go straight on, which two keys cannot give.
    , m_steering(isPuzzle ? Steering::FourKeys : bindings.steeringFor(players))
    , m_layout(std::move(layout))
{
}

std::optional<Command> KeyMap::commandFor(const QKeyEvent &event) const
{
    const Key mark = m_layout.markOf(event);
    if (const std::optional<command::Puzzle> command = puzzleCommandFor(mark);
        command && m_isPuzzle) {
        const bool isShifted = event.modifiers().testFlag(Qt::ShiftModifier);
        return isShifted && command == command::Puzzle::Undo ? command::Puzzle::Redo : *command;
    }
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;

    const Key place = placeOf(event);
    for (const int slot : steeringSlots()) {
        if (m_bindings.keys.at(slot) == place)
            return steeringCommand(slot);
    }
    // Where the real layout is unknown, the key that the window names has to steer too.
    if (const std::optional<int> slot = steeringSlotMarked(mark))
        return steeringCommand(*slot);

    if (const std::optional<int> slot = m_bindings.find(mark, m_steering);
        slot && KeyBindings::isPauseSlot(*slot))
        return command::StartOrPause{.restarts = *slot != KeyBindings::firstTurnSlot - 1};
    if (event.key() == Qt::Key_Escape)
        return command::Pause{};
    return m_isPuzzle ? snakeChangeFor(event, mark) : std::nullopt;
}

bool KeyMap::isFree(Key mark) const
{
    const std::optional<int> slot = m_bindings.find(mark, m_steering);
    return !(m_isPuzzle && puzzleCommandFor(mark)) && !steeringSlotMarked(mark)
           && !(slot && KeyBindings::isPauseSlot(*slot));
}

QString KeyMap::steeringName(int player) const
{
    QStringList names;
    bool isDefault = m_steering == Steering::FourKeys;
    for (const int slot : slotsOfSet(player)) {
        names.append(keyName(m_layout.markAt(m_bindings.keys.at(slot))));
        isDefault = isDefault && m_bindings.keys.at(slot) == KeyBindings().keys.at(slot);
    }
    if (isDefault && player == 0)
        return Text::tr("Arrows");
    if (isDefault && player == KeyBindings::steeringSets - 1)
        return Text::tr("Keypad");
    const QString letters = names.join(QString());
    const bool readsAsAWord = letters.size() == 4 && names.size() == 4
                              && std::ranges::all_of(letters, [](QChar c) { return c.isLetter(); });
    return readsAsAWord ? letters : names.join(u'/');
}

QString KeyMap::steeringNames() const
{
    const auto isTakenByPuzzle = [this](int slot) {
        return m_isPuzzle && puzzleCommandFor(m_layout.markAt(m_bindings.keys.at(slot)));
    };
    QStringList names;
    for (int set = 0; set < KeyBindings::turnPairs; ++set) {
        if (!isInUse(set) || std::ranges::any_of(slotsOfSet(set), isTakenByPuzzle))
            continue;
        names.append(m_players == 1
                         ? steeringName(set)
                         : Text::tr("%1 (%2)").arg(steeringName(set), QString::number(set + 1)));
    }
    return m_players == 1 ? alternativesText(names) : names.join(Text::tr(", "));
}

QString KeyMap::pauseName() const
{
    return alternativesText(workingPauseNames().mid(0, 1));
}

QString KeyMap::pauseNames() const
{
    return alternativesText(workingPauseNames());
}

QList<int> KeyMap::steeringSlots() const
{
    QList<int> inUse;
    for (int set = 0; set < KeyBindings::turnPairs; ++set) {
        if (isInUse(set))
            inUse += slotsOfSet(set);
    }
    return inUse;
}

/// In the order in which they are named: up, left, down, right.
QList<int> KeyMap::slotsOfSet(int set) const
{
    if (m_steering == Steering::TwoKeys)
        return {KeyBindings::firstTurnSlot + 2 * set, KeyBindings::firstTurnSlot + 2 * set + 1};
    return {KeyBindings::slotOf(set, Direction::Up), KeyBindings::slotOf(set, Direction::Left),
            KeyBindings::slotOf(set, Direction::Down), KeyBindings::slotOf(set, Direction::Right)};
}

bool KeyMap::isInUse(int set) const
{
    if (m_players == 1)
        return set < KeyBindings::steeringSets && set != KeyBindings::matchOnlySet;
    return set < m_players && (m_steering == Steering::TwoKeys || set < KeyBindings::steeringSets);
}

std::optional<int> KeyMap::steeringSlotMarked(Key mark) const
{
    for (const int slot : steeringSlots()) {
        if (m_layout.markAt(m_bindings.keys.at(slot)) == mark)
            return slot;
    }
    return std::nullopt;
}

Command KeyMap::steeringCommand(int slot) const
{
    if (const int turn = slot - KeyBindings::firstTurnSlot; turn >= 0)
        return command::Turn{m_players == 1 ? 0 : turn / 2, turn % 2 == 0};
    return command::Steer{m_players == 1 ? 0 : slot / 4, allDirections.at(slot % 4)};
}

QStringList KeyMap::workingPauseNames() const
{
    QStringList names;
    for (int index = 0; index < KeyBindings::pauseKeys; ++index) {
        const Key mark = m_bindings.keys.at(KeyBindings::firstPauseSlot + index);
        if (!steeringSlotMarked(mark))
            names.append(keyName(mark));
    }
    return names;
}

} // namespace qsnake
