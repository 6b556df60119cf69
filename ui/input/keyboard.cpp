#include "ui/input/keyboard.h"

#include "core/text.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLibrary>
#include <QMenu>

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif QT_CONFIG(xcb) && __has_include(<xcb/xcb.h>)
#include <xcb/xcb.h>
#define QSNAKE_XCB
#endif

namespace qsnake {
namespace {

// The places of the keyboard's main block, in the order of the system's codes for them. A blank
// stands for a code that belongs to another key.
#if defined(Q_OS_MACOS)
constexpr QStringView placesByCode = u"ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
#else
constexpr QStringView placesByCode = u"  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#endif
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
constexpr int firstKeyCode = 0;
#else
constexpr int firstKeyCode = 8; // X11 and Wayland
#endif

std::optional<int> placeInMainBlock(const QKeyEvent &event)
{
#ifdef Q_OS_MACOS
    const qsizetype code = event.spontaneous() ? qsizetype(event.nativeVirtualKey()) : -1;
#else
    const qsizetype code = event.nativeScanCode();
#endif
    const qsizetype index = code - firstKeyCode;
    if (index < 0 || index >= placesByCode.size() || placesByCode[index] == u' ')
        return std::nullopt;
    return placesByCode[index].unicode();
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

/// What each of placesByCode types, or an empty text if the system does not tell.
QString typedSymbolsByCode()
{
    QString symbols;
#if defined(Q_OS_WIN)
    for (UINT code = 0; code < UINT(placesByCode.size()); ++code)
        symbols +=
            QChar(LOWORD(MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)));
#elif defined(QSNAKE_XCB)
    if (QGuiApplication::platformName() != u"xcb")
        return {};
    // Qt has loaded the library already.
    static const auto ask = reinterpret_cast<decltype(&xcb_get_keyboard_mapping)>(
        QLibrary::resolve(u"xcb"_s, 1, "xcb_get_keyboard_mapping"));
    static const auto await = reinterpret_cast<decltype(&xcb_get_keyboard_mapping_reply)>(
        QLibrary::resolve(u"xcb"_s, 1, "xcb_get_keyboard_mapping_reply"));
    xcb_connection_t *x11 =
        qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    const QScopedPointer<xcb_get_keyboard_mapping_reply_t, QScopedPointerPodDeleter> reply(
        await(x11, ask(x11, firstKeyCode, std::uint8_t{placesByCode.size()}), nullptr));
    if (!reply)
        return {};
    // The symbols follow the reply's header. Those of Latin-1 are their own code points.
    const auto *keysyms = reinterpret_cast<const xcb_keysym_t *>(reply.data() + 1);
    for (std::uint32_t index = 0; index < reply->length; index += reply->keysyms_per_keycode)
        symbols += keysyms[index] <= 0xff ? QChar(keysyms[index]) : QChar();
#endif
    return symbols;
}

/// The window whose keys an action answers: that of its parent, or the one that holds its menu.
const QWidget *windowOf(const QAction &action)
{
    for (const QObject *owner = action.parent(); owner; owner = owner->parent()) {
        const auto *widget = qobject_cast<const QWidget *>(owner);
        if (widget && widget->isWindow() && !qobject_cast<const QMenu *>(widget))
            return widget;
    }
    return nullptr;
}

} // namespace

Key placeOf(const QKeyEvent &event)
{
    // A layer of a layout such as Neo puts real arrows and a keypad on the letters' keys.
    const bool namesItself = (event.key() >= Qt::Key_Escape && event.key() <= Qt::Key_PageDown)
                             || event.modifiers().testFlag(Qt::KeypadModifier);
    const std::optional<int> place = namesItself ? std::nullopt : placeInMainBlock(event);
    return place ? Key{*place} : typedKeyOf(event);
}

KeyboardLayout::KeyboardLayout(QStringView places, QStringView marks)
{
    const auto isLatin = [](QChar mark) { return mark.script() == QChar::Script_Latin; };
    if (std::ranges::none_of(marks, isLatin))
        return;
    for (qsizetype index = 0; index < std::min(places.size(), marks.size()); ++index) {
        // The top row is marked with its digits even where they need Shift, as in France.
        if (places[index] != u' ' && !places[index].isDigit() && marks[index].isPrint())
            m_marks.insert(places[index].unicode(), marks[index].toUpper().unicode());
    }
}

KeyboardLayout KeyboardLayout::ofSystem()
{
    return {placesByCode, typedSymbolsByCode()};
}

Key KeyboardLayout::markAt(Key place) const
{
    return place.keypad ? place : Key{m_marks.value(place.code, place.code)};
}

Key KeyboardLayout::markOf(const QKeyEvent &event) const
{
    return event.key() <= Qt::Key_ydiaeresis ? typedKeyOf(event) : markAt(placeOf(event));
}

QString keyName(Key mark)
{
    if (mark.code == Qt::Key_Return)
        //: The key.
        return Text::tr("Enter");
    const QString name = QKeySequence(mark.code).toString(QKeySequence::NativeText);
    //: A key on the numeric keypad.
    return mark.keypad ? Text::tr("Keypad %1").arg(name) : name;
}

bool triggerLatinShortcut(const QWidget &window, const QKeyEvent &event)
{
    const bool typesOtherScript = event.key() > Qt::Key_ydiaeresis && event.key() < Qt::Key_Escape;
    if (!typesOtherScript)
        return false;
    const QKeySequence shortcut(
        QKeyCombination(event.modifiers(), Qt::Key(KeyboardLayout::ofSystem().markOf(event).code)));
    for (QAction *action : window.findChildren<QAction *>()) {
        if (action->isEnabled() && action->shortcuts().contains(shortcut)
            && windowOf(*action) == &window) {
            action->trigger();
            return true;
        }
    }
    return false;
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
