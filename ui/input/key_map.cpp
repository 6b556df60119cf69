#include "ui/input/key_map.h"

#include "core/text.h"

#include <QKeyEvent>

namespace qsnake {
namespace {

/// The symbol that a US keyboard has at the place of the event's key, if it is in the main block.
std::optional<int> symbolAtPosition(const QKeyEvent &event)
{
#ifdef Q_OS_MACOS
    constexpr QStringView symbols = u"ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
    const qsizetype position = event.spontaneous() ? event.nativeVirtualKey() : -1;
#else
    constexpr QStringView symbols = u"  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
    constexpr qsizetype firstScanCode = 0;
#else
    constexpr qsizetype firstScanCode = 8; // X11 and Wayland
#endif
    const qsizetype position = event.nativeScanCode() - firstScanCode;
#endif
    if (position < 0 || position >= symbols.size() || symbols[position] == u' ')
        return std::nullopt;
    return symbols[position].unicode();
}

bool isForLonePlayer(int set)
{
    return set != KeyBindings::matchOnlySet && set < KeyBindings::steeringSets;
}

/// The key by what it types, with the keypad read as if NumLock were on.
Key typedKeyOf(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Enter)
        return {Qt::Key_Return};
    if (!event.modifiers().testFlag(Qt::KeypadModifier))
        return {event.key()};

    constexpr std::array withoutNumLock{
        Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,
        Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home, Qt::Key_Up,       Qt::Key_PageUp};
    const auto digit = std::ranges::find(withoutNumLock, event.key());
    if (digit == withoutNumLock.end())
        return {event.key(), true};
#ifdef Q_OS_MACOS
    return {event.key()}; // its arrows carry the keypad flag, and its keypad has digits alone
#else
    return {Qt::Key_0 + static_cast<int>(digit - withoutNumLock.begin()), true};
#endif
}

} // namespace

Key steeringKeyOf(const QKeyEvent &event)
{
    // A layer of a layout such as Neo puts real arrows and a keypad on the letters' keys.
    const bool namesItself = (event.key() >= Qt::Key_Escape && event.key() <= Qt::Key_PageDown)
                             || event.modifiers().testFlag(Qt::KeypadModifier);
    const std::optional<int> symbol = namesItself ? std::nullopt : symbolAtPosition(event);
    return symbol ? Key{*symbol} : typedKeyOf(event);
}

Key pauseKeyOf(const QKeyEvent &event)
{
    return event.key() <= Qt::Key_ydiaeresis ? typedKeyOf(event) : steeringKeyOf(event);
}

std::optional<Command> commandFor(const QKeyEvent &event, const KeyBindings &bindings, int players)
{
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;

    const Steering way = bindings.steeringFor(players);
    if (const auto slot = bindings.find(steeringKeyOf(event), way);
        slot && !KeyBindings::isPauseSlot(*slot)) {
        const int turn = *slot - KeyBindings::firstTurnSlot;
        const int set = turn >= 0 ? turn / 2 : *slot / 4;
        const int player = players == 1 ? 0 : set;
        if (players == 1 ? isForLonePlayer(set) : set < players)
            return turn >= 0 ? Command(command::Turn{player, turn % 2 == 0})
                             : command::Steer{player, allDirections.at(*slot % 4)};
    }
    if (const auto slot = bindings.find(pauseKeyOf(event), way);
        slot && KeyBindings::isPauseSlot(*slot)) {
        return command::StartOrPause{.restarts = *slot != KeyBindings::firstTurnSlot - 1};
    }
    if (event.key() == Qt::Key_Escape)
        return command::Pause{};
    return std::nullopt;
}

QString keyName(Key key)
{
    if (key.code == Qt::Key_Return)
        //: The key.
        return Text::tr("Enter");
    const QString name = QKeySequence(key.code).toString(QKeySequence::NativeText);
    //: A key on the numeric keypad.
    return key.keypad ? Text::tr("Keypad %1").arg(name) : name;
}

QString steeringSetName(const KeyBindings &bindings, int set, int players)
{
    if (bindings.steeringFor(players) == Steering::TwoKeys) {
        const int left = KeyBindings::firstTurnSlot + 2 * set;
        return keyName(bindings.keys.at(left)) + u'/' + keyName(bindings.keys.at(left + 1));
    }
    QStringList names;
    bool isDefault = true;
    for (const Direction direction :
         {Direction::Up, Direction::Left, Direction::Down, Direction::Right}) {
        const int slot = KeyBindings::slotOf(set, direction);
        names.append(keyName(bindings.keys.at(slot)));
        isDefault = isDefault && bindings.keys.at(slot) == KeyBindings().keys.at(slot);
    }
    if (isDefault && set == 0)
        return Text::tr("Arrows");
    if (isDefault && set == KeyBindings::steeringSets - 1)
        return Text::tr("Keypad");
    const QString letters = names.join(QString());
    return letters.size() == names.size() ? letters : names.join(u'/');
}

QString soloSteeringNames(const KeyBindings &bindings)
{
    QStringList names;
    for (int set = 0; set < KeyBindings::steeringSets; ++set) {
        if (isForLonePlayer(set))
            names.append(steeringSetName(bindings, set, 1));
    }
    return Text::tr("%1, %2 or %3").arg(names.at(0), names.at(1), names.at(2));
}

QKeyCombination shiftedOnMac(QKeyCombination key)
{
#ifdef Q_OS_MACOS
    return QKeyCombination(key.keyboardModifiers() | Qt::ShiftModifier, key.key());
#else
    return key;
#endif
}

void RepeatFilter::noteRelease(const QKeyEvent &event)
{
    m_releasedKey = event.key();
    m_releaseTime = event.timestamp();
}

bool RepeatFilter::isRepeat(const QKeyEvent &press) const
{
    // X11 sends a repeat as a release and a press with one timestamp. Made-up events have none.
    return press.isAutoRepeat()
           || (press.key() == m_releasedKey && press.timestamp() == m_releaseTime
               && m_releaseTime != 0);
}

} // namespace qsnake
