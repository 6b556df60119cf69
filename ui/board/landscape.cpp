#include "ui/board/landscape.h"

#include "core/text.h"

#include <QJsonObject>

namespace qsnake {

template <>
struct Keywords<Landscape::Skyline>
{
    static constexpr auto words =
        std::array{"none", "hills", "trees", "isles", "peaks", "mesas", "towers", "cavern"};
};

template <>
struct Keywords<Landscape::Soil>
{
    static constexpr auto words = std::array{"plain", "pebbles", "strata", "bricks"};
};

template <>
struct Keywords<Landscape::Cover>
{
    static constexpr auto words = std::array{"none", "grass", "drift", "slabs"};
};

Landscape landscapeOf(const Theme &theme)
{
    if (theme.sceneryShade.isEmpty()) {
        return {.isNight = theme.isDark(),
                .zenith = theme.floor.front(),
                .horizon = theme.floor.front(),
                .earth = theme.wall,
                .top = theme.wall,
                .water = QColor(0x2f, 0x7f, 0xe8),
                .spike = blend(theme.danger, Qt::white, 0.2F)};
    }
    const QJsonObject file = sceneryFile(theme.scenery ? theme.scenery->id : usualLandscape());
    const QJsonValue side = file[u"side"];
    const auto color = [&](QStringView key) {
        return QColor::fromString(side[theme.sceneryShade][key].toString());
    };
    return {.skyline = fromKeyword<Landscape::Skyline>(side[u"skyline"].toString()).value(),
            .soil = fromKeyword<Landscape::Soil>(side[u"soil"].toString()).value(),
            .cover = fromKeyword<Landscape::Cover>(side[u"cover"].toString()).value(),
            .isNight = theme.isDark(),
            .zenith = color(u"zenith"),
            .horizon = color(u"horizon"),
            .distance = color(u"distance"),
            .earth = color(u"earth"),
            .top = color(u"top"),
            .bloom = color(u"bloom"),
            .water = color(u"water")};
}

} // namespace qsnake
