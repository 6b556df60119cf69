#include "core/storage/skins.h"

#include "core/table.h"

#include <QCoreApplication>

namespace qsnake {
namespace {

constexpr std::array<SkinInfo, skinCount> skinTable{{
    {Skin::Diamonds, QT_TRANSLATE_NOOP("Skins", "Diamonds"), 0},
    {Skin::Spots, QT_TRANSLATE_NOOP("Skins", "Spots"), 6},
    {Skin::Tiger, QT_TRANSLATE_NOOP("Skins", "Tiger"), 15},
    {Skin::Racer, QT_TRANSLATE_NOOP("Skins", "Racer"), 30},
    {Skin::Viper, QT_TRANSLATE_NOOP("Skins", "Viper"), 50},
    {Skin::Hearts, QT_TRANSLATE_NOOP("Skins", "Hearts"), 80},
    {Skin::Chequers, QT_TRANSLATE_NOOP("Skins", "Chequers"), 120},
    {Skin::Daisies, QT_TRANSLATE_NOOP("Skins", "Daisies"), 170},
    {Skin::Stars, QT_TRANSLATE_NOOP("Skins", "Superstar"), 230},
}};
static_assert(isInOrderOf(skinTable, &SkinInfo::skin));

} // namespace

QString SkinInfo::name() const
{
    return QCoreApplication::translate("Skins", englishName);
}

std::span<const SkinInfo> allSkins()
{
    return skinTable;
}

const SkinInfo &infoOf(Skin skin)
{
    return skinTable.at(static_cast<std::size_t>(skin));
}

std::vector<Skin> skinsUnlocked(int starsBefore, int starsAfter)
{
    std::vector<Skin> skins;
    for (const SkinInfo &info : skinTable) {
        if (starsBefore < info.stars && info.stars <= starsAfter)
            skins.push_back(info.skin);
    }
    return skins;
}

} // namespace qsnake
