#pragma once

#include "core/keywords.h"
#include "core/rules/rules.h"

namespace qsnake {

enum class Preset : std::uint8_t { Standard, Lime, Violet, Ink };

inline constexpr std::array allPresets{Preset::Standard, Preset::Lime, Preset::Violet, Preset::Ink};

template <>
struct Keywords<Preset>
{
    static constexpr auto words = std::array{"standard", "lime", "violet", "ink"};
};

Rules presetRules(Preset preset);

/// The level file inside the program.
QString presetLevelPath(Preset preset);

QString presetTheme(Preset preset);

} // namespace qsnake
