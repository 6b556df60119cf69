#include "core/storage/settings.h"

#include "core/language.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QDir>

namespace qsnake {
namespace {

constexpr auto presetKey = "preset"_L1;
constexpr auto themeKey = "theme"_L1;
constexpr auto reducedMotionKey = "reduced-motion"_L1;
constexpr auto deadEndsKey = "show-dead-ends"_L1;
constexpr auto snakeColorKey = "snake-colour"_L1;
constexpr auto skinKey = "skin"_L1;
constexpr auto volumeKey = "volume"_L1;
constexpr auto mutedKey = "muted"_L1;
constexpr auto languageKey = "language"_L1;

QString ruleKey(const RuleInfo &rule)
{
    return u"rules/"_s + rule.name;
}

QVariantMap presetValues(const Settings &settings)
{
    QVariantMap values{{presetKey, keyword(settings.preset)}, {themeKey, settings.theme}};
    for (const RuleInfo &rule : allRules()) {
        if (rule.isPlayersChoice)
            values.insert(ruleKey(rule), ruleText(settings.rules, rule));
    }
    return values;
}

QVariantMap personalValues(const Settings &settings)
{
    QVariantMap values = storedForm(settings.keys);
    values.insert({{reducedMotionKey, settings.reducedMotion},
                   {deadEndsKey, settings.showsDeadEnds},
                   {snakeColorKey, settings.snakeColor + 1},
                   {skinKey, keyword(settings.skin)},
                   {volumeKey, settings.volume},
                   {mutedKey, settings.muted},
                   {languageKey, settings.language.isEmpty() ? u"system"_s : settings.language}});
    return values;
}

} // namespace

void Settings::choose(Preset chosen)
{
    preset = chosen;
    rules = presetRules(chosen);
    theme = presetTheme(chosen);
}

Settings loadSettings(const SettingsFile &file)
{
    const auto text = [&file](const QString &key) { return file.text(key); };

    Settings settings;
    settings.choose(fromKeyword<Preset>(text(presetKey)).value_or(settings.preset));
    for (const RuleInfo &rule : allRules()) {
        Rules changed = settings.rules;
        const auto *number = std::get_if<NumberRule>(&rule.kind);
        if (rule.isPlayersChoice && !setRule(changed, QString(rule.name), text(ruleKey(rule)))
            && (!number || rule.valueIn(changed) >= number->leastInSettings))
            settings.rules = changed;
    }
    if (const QString theme = text(themeKey).toLower(); themeIds().contains(theme))
        settings.theme = theme;
    settings.reducedMotion = parseSwitch(text(reducedMotionKey)).value_or(settings.reducedMotion);
    settings.showsDeadEnds = parseSwitch(text(deadEndsKey)).value_or(settings.showsDeadEnds);
    if (const int color = text(snakeColorKey).toInt(); color >= 1 && color <= limits::maxStarts)
        settings.snakeColor = color - 1;
    settings.skin = fromKeyword<Skin>(text(skinKey)).value_or(settings.skin);
    bool isNumber = false;
    if (const int volume = text(volumeKey).toInt(&isNumber);
        isNumber && volume >= 0 && volume <= 100)
        settings.volume = volume;
    settings.muted = parseSwitch(text(mutedKey)).value_or(settings.muted);
    settings.keys = loadKeyBindings(file);
    for (const QString &id : languageIds()) {
        if (id.compare(text(languageKey), Qt::CaseInsensitive) == 0)
            settings.language = id;
    }
    return settings;
}

std::optional<Error> storeChanges(SettingsFile &file, const Settings &before, const Settings &after)
{
    QVariantMap unchanged = personalValues(before);
    if (before.preset == after.preset) // a new one is stored with all that it fills in
        unchanged.insert(presetValues(before));

    QVariantMap changes = personalValues(after);
    changes.insert(presetValues(after));
    changes.removeIf([&unchanged](QVariantMap::iterator entry) {
        return unchanged.value(entry.key()) == entry.value();
    });
    return changes.isEmpty() ? std::nullopt : file.store(changes);
}

QString themeIdFor(const Settings &settings, const Level &level)
{
    const std::optional<Preset> classic = fromKeyword<Preset>(level.name);
    const bool isItsBoard = classic && classic != Preset::Standard && level.scenery.isEmpty()
                            && level.map == presetLevel(*classic).map;
    return isItsBoard && settings.theme == presetTheme(settings.preset) ? presetTheme(*classic)
                                                                        : settings.theme;
}

QStringList themeIds()
{
    QStringList ids{presetTheme(Preset::Standard)};
    for (const QFileInfo &file : QDir(u":/themes"_s).entryInfoList())
        ids.append(file.baseName());
    return ids;
}

} // namespace qsnake
