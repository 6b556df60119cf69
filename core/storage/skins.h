#pragma once

#include "core/keywords.h"

#include <span>
#include <vector>

namespace qsnake {

/// The pattern on a snake's back. The first is free, and stars unlock the others in this order.
enum class Skin : std::uint8_t {
    Diamonds,
    Spots,
    Tiger,
    Racer,
    Viper,
    Hearts,
    Chequers,
    Daisies,
    Stars,
};

template <>
struct Keywords<Skin>
{
    static constexpr auto words = std::array{"diamonds", "spots",    "tiger",   "racer", "viper",
                                             "hearts",   "chequers", "daisies", "stars"};
};

inline constexpr std::size_t skinCount = Keywords<Skin>::words.size();

struct SkinInfo
{
    Skin skin;
    const char *englishName;
    int stars; ///< How many unlock it, of those in the built-in campaign and puzzles together.

    QString name() const;
};

std::span<const SkinInfo> allSkins();
const SkinInfo &infoOf(Skin skin);

/// The skins that were locked with `starsBefore`, and are not with `starsAfter`.
std::vector<Skin> skinsUnlocked(int starsBefore, int starsAfter);

} // namespace qsnake
