#pragma once

#include "core/board/level.h"
#include "core/rules/presets.h"
#include "core/storage/key_bindings.h"
#include "core/storage/skins.h"

namespace qsnake {

/// What the settings dialog edits.
struct Settings
{
    Preset preset = Preset::Standard; ///< The last one chosen. The rules may differ from it since.
    Rules rules;
    QString theme = presetTheme(Preset::Standard);
    int snakeColor = 0; ///< Of a lone snake, among its theme's.
    Skin skin = Skin::Diamonds;
    bool reducedMotion = false;
    bool showsDeadEnds = true; ///< On a puzzle's Undo button.
    int volume = 60;           ///< In percent.
    bool muted = false;
    KeyBindings keys;
    QString language; ///< One of languageIds(), or empty to follow the system.

    /// Fills in the preset's rules and theme.
    void choose(Preset chosen);

    friend bool operator==(const Settings &, const Settings &) = default;
};

/// A value that is missing or bad falls back to the stored preset's. The others are not affected.
Settings loadSettings(const SettingsFile &file);

/// Stores only what differs, so that it undoes nothing that another running copy has stored.
[[nodiscard]] std::optional<Error> storeChanges(SettingsFile &file, const Settings &before,
                                                const Settings &after);

/// The theme to show a level in. A classic's board gets that classic's theme, unless the player has
/// chosen a theme other than their preset's.
QString themeIdFor(const Settings &settings, const Level &level);

/// The files in resources/themes/, and "standard", which is light or dark as the desktop is.
QStringList themeIds();

} // namespace qsnake
