#include "ui/pages/mode_art.h"

#include "core/board/level.h"
#include "core/editing/drawing_text.h"
#include "core/text.h"
#include "ui/board/board_painter.h"
#include "ui/pages/page_art.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QPainter>

namespace qsnake {

namespace {

/// A board drawn in text, and a few moves in the letters of `--moves`.
struct ModeScene
{
    QLatin1StringView mode;
    QStringView scenery;
    QStringView rows;
    int length;
    QStringView moves;
    QStringView badge;
    std::optional<Cell> bonus = {};
    bool hasTwoHeads = false;
};

// clang-format off
constexpr std::array modeScenes{
    ModeScene{"classic"_L1,  u"meadow",  u"....... .....f. ....... .>..... .......", 6, u"RRUUR", u""},
    ModeScene{"sprint"_L1,   u"desert",  u"....... ....... >....f. ....... ..f...s", 4, u"RRR", u"25"},
    ModeScene{"blitz"_L1,    u"volcano", u".f..... ....... .....s. >...... .....f.", 5, u"RRUU", u"1:00", Cell{3, 0}},
    ModeScene{"walls"_L1,    u"castle",  u".#...#. ....... ...#..f >...... .....#.", 6, u"RRRRU", u""},
    ModeScene{"twin"_L1,     u"snow",    u"....... ....... ....... .>...f. .......", 7, u"RUURRR", u"", {}, true},
    ModeScene{"feast"_L1,    u"orchard", u"f..f... ....... ......f >...... .f..f.f", 11, u"RRUURRDDRU", u"×4"},
    ModeScene{"peaceful"_L1, u"shore",   u"....... .....#. .>...#. .....#f .....#.", 6, u"DRRUR", u"♥"},
    ModeScene{"trail"_L1,    u"cave",    u"....... ....... ....... ....... >......", 21, u"UUUURRDDDRRUUURRDDDD", u""},
};
// clang-format on

BoardPicture pictureOf(const ModeScene &scene, SnakeShape shape)
{
    Level level = *readDrawing(scene.rows.toString().replace(u' ', u'\n'), 1);
    Start &start = level.starts.front();
    start.heading = *directionFromLetter(scene.moves.front());
    start.length = scene.length;
    Game game({level, {.foods = 0}});
    for (const QChar letter : scene.moves) {
        game.press(0, *directionFromLetter(letter));
        game.advance();
    }

    BoardPicture picture = pictureOf(game, shape);
    if (scene.bonus)
        picture.tiles[*scene.bonus] = {TileKey::Kind::Food,
                                       static_cast<std::uint8_t>(FoodKind::Bonus)};
    if (scene.hasTwoHeads) {
        Snake twin = game.snakes().front();
        twin.body.reverse();
        twin.heading = twin.body.head().entered;
        std::vector<SnakeSlice> ends;
        appendSlices(ends, twin, 0, shape, {});
        std::ranges::copy_if(
            ends, std::back_inserter(picture.slices),
            [&](const SnakeSlice &slice) { return slice.cell == twin.body.head().cell; });
    }
    return picture;
}

void paintBadge(QPainter &painter, QSize size, const QString &text)
{
    painter.setFont(gameFont(std::min(size.height() / 6, size.width() / 9), true));
    const int height = painter.fontMetrics().height() * 9 / 8;
    QRect pill(0, 0, painter.fontMetrics().horizontalAdvance(text) + height * 2 / 3, height);
    pill.moveTopRight({size.width() - height / 3, height / 3});
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().onCard);
    painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
    painter.setPen(colors().card);
    painter.drawText(pill, Qt::AlignCenter, text);
}

} // namespace

void paintModePicture(QPainter &painter, QSize size, const Mode &mode, const Settings &settings)
{
    const auto found = std::ranges::find(modeScenes, mode.id, &ModeScene::mode);
    const ModeScene &scene = found != modeScenes.end() ? *found : modeScenes.front();
    const Theme theme = pageTheme(settings, scene.scenery.toString());
    const BoardPicture picture = pictureOf(scene, theme.snakeShape);
    const QSize cells = picture.tiles.size();
    const int cell =
        std::max(1, std::min(size.width() / cells.width(), size.height() / cells.height()));
    const QSize spare = (size - cells * cell) / 2;

    // The floor goes on round the scene, from an even number of cells away to keep its pattern.
    const int lead = 2 * (std::max(spare.width(), spare.height()) / cell + 1) * cell;
    painter.save();
    painter.translate(spare.width() - lead, spare.height() - lead);
    paintField(painter, size + QSize(lead, lead), theme, cell);
    painter.translate(lead, lead);
    BoardPainter(theme, cell).paint(painter, picture, QRect({}, cells * cell));
    painter.restore();
    if (!scene.badge.isEmpty())
        paintBadge(painter, size, scene.badge.toString());
}

} // namespace qsnake
