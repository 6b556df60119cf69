#include "core/rules/presets.h"

#include "core/text.h"

namespace qsnake {

Rules presetRules(Preset preset)
{
    switch (preset) {
    case Preset::Standard:
        break;
    case Preset::Lime:
        return {.interval = 150, .speedFood = false, .reverseFood = false};
    case Preset::Violet:
        return {.interval = 600, .boostPercent = 25, .instantTurns = true};
    case Preset::Ink:
        return {.interval = 100, .speedFood = false, .reverseFood = false, .instantTurns = true};
    }
    return {};
}

QString presetLevelPath(Preset preset)
{
    return u":/levels/classic/%1.snake"_s.arg(keyword(preset));
}

QString presetTheme(Preset preset)
{
    return keyword(preset);
}

} // namespace qsnake
