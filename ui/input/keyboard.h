#pragma once

#include "core/storage/key_bindings.h"

#include <QHash>
#include <QKeyCombination>

class QKeyEvent;
class QWidget;

namespace qsnake {

// A key has a *place*, which is named after the symbol that a US keyboard has there, and a *mark*,
// which is what is printed on it. On a French keyboard the key at place W is marked Z.

Key placeOf(const QKeyEvent &event);

/// Knows the mark of the key at each place.
class KeyboardLayout
{
public:
    /// A US keyboard.
    KeyboardLayout() = default;
    /// `marks` has a character for each one of `places`. A layout without the Latin letters counts
    /// as a US keyboard, since such keyboards have those printed beside their own.
    KeyboardLayout(QStringView places, QStringView marks);

    /// The user's first layout on X11 and Windows. Qt cannot tell, so elsewhere it is a US
    /// keyboard.
    static KeyboardLayout ofSystem();

    Key markAt(Key place) const;
    /// What the key types or, if that is no Latin letter or symbol, the mark at its place.
    Key markOf(const QKeyEvent &event) const;

private:
    QHash<int, int> m_marks; ///< By place.
};

QString keyName(Key mark);

/// Triggers the window's action whose shortcut is the pressed key's Latin mark, and returns whether
/// there was one. Qt finds no shortcut for a key while, say, Russian is the only layout.
bool triggerLatinShortcut(const QWidget &window, const QKeyEvent &event);

/// A menu's shortcut, with Shift added on macOS, which keeps this one for itself.
QKeyCombination shiftedOnMac(QKeyCombination key);

/// Tells a held key's repeats from real presses, which isAutoRepeat() alone can fail to do.
class RepeatFilter
{
public:
    void noteRelease(const QKeyEvent &event);
    bool isRepeat(const QKeyEvent &press) const;

private:
    int m_releasedKey = 0;
    quint64 m_releaseTime = 0;
};

} // namespace qsnake
