#include "ui/board/theme.h"

#include "core/board/level.h"
#include "core/rules/presets.h"
#include "core/text.h"
#include "ui/board/food_art.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace qsnake {

template <>
struct Keywords<SnakeShape>
{
    static constexpr auto words = std::array{"living", "sliding-head", "squares"};
};

template <>
struct Keywords<FoodShape>
{
    static constexpr auto words = std::array{"shaped", "square"};
};

namespace {

QJsonObject lookIn(const QString &folder, const QString &id)
{
    QFile file(u":/%1/%2.json"_s.arg(folder, id));
    return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
        .object();
}

QColor colorOf(const QJsonValue &value)
{
    return QColor::fromString(value.toString());
}

std::optional<QColor> optionalColorOf(const QJsonValue &value)
{
    return value.isString() ? std::optional(colorOf(value)) : std::nullopt;
}

template <std::size_t Count>
std::array<QColor, Count> colorsOf(const QJsonValue &value)
{
    std::array<QColor, Count> colors;
    for (std::size_t index = 0; index < Count; ++index)
        colors[index] = colorOf(value[static_cast<qsizetype>(index)]);
    return colors;
}

std::array<QColor, foodKindCount> foodColorsOf(const QJsonValue &value)
{
    std::array<QColor, foodKindCount> colors;
    std::ranges::transform(allFoods(), colors.begin(), [&value](const FoodInfo &food) {
        return optionalColorOf(value[keyword(food.kind)]).value_or(usualFoodColor(food.kind));
    });
    return colors;
}

} // namespace

Theme loadTheme(const QString &id, const QPalette &palette)
{
    if (id == presetTheme(Preset::Standard)) {
        const bool dark = contrastingColor(palette.color(QPalette::Window)) == Qt::white;
        return loadTheme(dark ? u"dark"_s : u"light"_s, palette);
    }

    const QJsonObject json = lookIn(u"themes"_s, id);
    return {
        .id = id,
        .name =
            QCoreApplication::translate("Themes", json[u"name"].toString().toUtf8().constData()),
        .sceneryShade = json[u"sceneries"].toString(),
        .surround = colorOf(json[u"surround"]),
        .text = colorOf(json[u"text"]),
        .good = colorOf(json[u"good"]),
        .danger = colorOf(json[u"danger"]),
        .floor = colorsOf<2>(json[u"floor"]),
        .grid = optionalColorOf(json[u"grid"]),
        .frame = colorOf(json[u"frame"]),
        .wall = colorOf(json[u"wall"]),
        .wallShadow = optionalColorOf(json[u"wallShadow"]),
        .wallRounding = json[u"wallRounding"].toDouble(),
        .portal = colorOf(json[u"portal"]),
        .snakeShape = fromKeyword<SnakeShape>(json[u"snakeShape"].toString()).value(),
        .snakeWidth = json[u"snakeWidth"].toDouble(),
        .snakes = colorsOf<limits::maxStarts>(json[u"snakes"]),
        .crashedSnake = optionalColorOf(json[u"crashedSnake"]),
        .foodShape = fromKeyword<FoodShape>(json[u"foodShape"].toString()).value(),
        .foods = foodColorsOf(json[u"foods"]),
        .foodMark = colorOf(json[u"foodMark"]),
        .plainFoodHasLetter = json[u"plainFoodHasLetter"].toBool(),
    };
}

Theme withScenery(Theme theme, const QString &id)
{
    if (theme.sceneryShade.isEmpty() || id == theme.sceneryId())
        return theme;
    if (!sceneryIds().contains(id))
        return theme.scenery ? loadTheme(theme.id, {}) : theme;

    const QJsonObject json = sceneryFile(id);
    const QJsonValue colors = json[theme.sceneryShade];
    theme.scenery = {id, json[u"walls"].toString(), json[u"details"].toString(),
                     colorOf(colors[u"wallAccent"]), colorOf(colors[u"floorDetail"])};
    theme.surround = colorOf(colors[u"surround"]);
    theme.floor = colorsOf<2>(colors[u"floor"]);
    theme.frame = theme.wall = colorOf(colors[u"wall"]);
    theme.wallShadow = colorOf(colors[u"wallShadow"]);
    return theme;
}

QString sceneryName(const QString &id)
{
    return QCoreApplication::translate("Sceneries",
                                       sceneryFile(id)[u"name"].toString().toUtf8().constData());
}

QJsonObject sceneryFile(const QString &id)
{
    return lookIn(u"sceneries"_s, id);
}

Theme withSnakes(Theme theme, const std::array<int, limits::maxStarts> &colors, Skin skin)
{
    const std::array usualColors = theme.snakes;
    const std::array usualSkins = theme.skins;
    for (std::size_t snake = 0; snake < colors.size(); ++snake) {
        const Skin usual = usualSkins.at(colors[snake]);
        theme.snakes[snake] = usualColors.at(colors[snake]);
        theme.skins[snake] = usual == skin ? usualSkins.at(colors.front()) : usual;
    }
    theme.skins.front() = skin;
    return theme;
}

QColor contrastingColor(const QColor &background)
{
    const double luma =
        0.21 * background.red() + 0.72 * background.green() + 0.07 * background.blue();
    return luma > 140 ? Qt::black : Qt::white;
}

QColor blend(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace qsnake
