#include "core/storage/key_bindings.h"

#include "core/rules/rules.h"
#include "core/text.h"

#include <QMetaEnum>

namespace qsnake {
namespace {

constexpr auto keypadPrefix = "Keypad"_L1;
constexpr auto qtKeyPrefix = "Key_"_L1;

constexpr auto twoKeysKey = "keys/two-keys"_L1;

/// "keys/steer1-up", "keys/pause3", "keys/turn5-left".
QString slotName(int slot)
{
    if (const int turn = slot - KeyBindings::firstTurnSlot; turn >= 0)
        return u"keys/turn%1-%2"_s.arg(turn / 2 + 1)
            .arg(keyword(turn % 2 == 0 ? Direction::Left : Direction::Right));
    if (slot >= KeyBindings::firstPauseSlot)
        return u"keys/pause%1"_s.arg(slot - KeyBindings::firstPauseSlot + 1);
    return u"keys/steer%1-%2"_s.arg(slot / 4 + 1).arg(keyword(allDirections.at(slot % 4)));
}

/// "Up", "W", "Keypad8", or "0x426" for a key that Qt has no name for.
QString keyText(Key key)
{
    const char *name = QMetaEnum::fromType<Qt::Key>().valueToKey(key.code);
    const QString text = name ? QString::fromLatin1(name).sliced(qtKeyPrefix.size())
                              : "0x"_L1 + QString::number(key.code, 16);
    return key.keypad ? keypadPrefix + text : text;
}

std::optional<Key> parseKey(QString text)
{
    const bool keypad = text.startsWith(keypadPrefix);
    if (keypad)
        text.remove(0, keypadPrefix.size());
    const int code =
        text.startsWith(u"0x")
            ? text.toInt(nullptr, 16)
            : QMetaEnum::fromType<Qt::Key>().keyToValue(QString(qtKeyPrefix + text).toLatin1());
    return code > 0 ? std::optional(Key{code, keypad}) : std::nullopt;
}

/// A pause key can have been stored before there were turning keys. It stays, and the turning key
/// that it hides becomes the first free letter, so that every player can steer.
void replaceTurningKeysThatPause(KeyBindings &bindings)
{
    for (int slot = KeyBindings::firstTurnSlot; slot < KeyBindings::slotCount; ++slot) {
        if (bindings.find(bindings.keys[slot], Steering::TwoKeys) == slot)
            continue;
        Key letter{Qt::Key_A};
        while (bindings.find(letter, Steering::TwoKeys))
            ++letter.code;
        bindings.keys[slot] = letter;
    }
}

} // namespace

std::optional<int> KeyBindings::find(Key key, Steering way) const
{
    const auto searched = std::span(keys)
                              .first(way == Steering::TwoKeys ? slotCount : firstTurnSlot)
                              .subspan(way == Steering::TwoKeys ? firstPauseSlot : 0);
    const auto found = std::ranges::find(searched, key);
    return found == searched.end() ? std::nullopt
                                   : std::optional(static_cast<int>(&*found - keys.data()));
}

KeyBindings loadKeyBindings(const SettingsFile &file)
{
    const KeyBindings defaults;
    KeyBindings bindings;
    for (int slot = 0; slot < KeyBindings::slotCount; ++slot) {
        bindings.keys[slot] = parseKey(file.text(slotName(slot))).value_or(defaults.keys[slot]);
    }

    // A reset can cause a new clash, so the search starts again. It ends, since the defaults have
    // none.
    for (int slot = 0; slot < KeyBindings::slotCount; ++slot) {
        const Key key = bindings.keys[slot];
        // A stored pause key may be older than the turning keys, so it does not give way to them.
        const auto rivals = slot < KeyBindings::firstTurnSlot
                                ? std::span(bindings.keys).first(KeyBindings::firstTurnSlot)
                                : std::span(bindings.keys).subspan(KeyBindings::firstPauseSlot);
        if (key != defaults.keys[slot] && std::ranges::count(rivals, key) > 1) {
            bindings.keys[slot] = defaults.keys[slot];
            slot = -1;
        }
    }
    replaceTurningKeysThatPause(bindings);
    if (parseSwitch(file.text(twoKeysKey)).value_or(false))
        bindings.steering = Steering::TwoKeys;
    return bindings;
}

QVariantMap storedForm(const KeyBindings &bindings)
{
    QVariantMap values{{twoKeysKey, bindings.steering == Steering::TwoKeys}};
    for (int slot = 0; slot < KeyBindings::slotCount; ++slot)
        values.insert(slotName(slot), keyText(bindings.keys[slot]));
    return values;
}

} // namespace qsnake
