#include "ui/setup/mode_art.h"

#include "core/board/level.h"
#include "core/editing/drawing_text.h"
#include "core/text.h"
#include "ui/board/board_painter.h"

#include <QPainter>

namespace qsnake {

namespace {

/// A board drawn in text, and a few moves in the letters of `--moves`.
struct ModeScene
{
    QLatin1StringView mode;
    QStringView rows;
    int length;
    QStringView moves;
    QStringView badge;
    std::optional<Cell> bonus = {};
    bool hasTwoHeads = false;
};

// clang-format off
constexpr std::array modeScenes{
    ModeScene{"classic"_L1,  u"....... .....f. ....... .>..... .......", 6, u"RRUUR", u""},
    ModeScene{"sprint"_L1,   u"....... ....... >....f. ....... ..f...s", 4, u"RRR", u"25"},
    ModeScene{"blitz"_L1,    u".f..... ....... .....s. >...... .....f.", 5, u"RRUU", u"1:00", Cell{3, 0}},
    ModeScene{"walls"_L1,    u".#...#. ....... ...#..f >...... .....#.", 6, u"RRRRU", u""},
    ModeScene{"twin"_L1,     u"....... ....... ....... .>...f. .......", 7, u"RUURRR", u"", {}, true},
    ModeScene{"feast"_L1,    u"f..f... ......f ....... >.....f .f..f..", 11, u"RRUURRDDRU", u"×4"},
    ModeScene{"peaceful"_L1, u".....#. .....#f .>...#. .....#. .......", 6, u"DRRUR", u"♥"},
    ModeScene{"trail"_L1,    u"....... ....... ....... ....... >......", 21, u"UUUURRDDDRRUUURRDDDD", u""},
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
        appendSlices(picture.slices, twin, 0, shape, {});
    }
    return picture;
}

void paintBadge(QImage &image, const QString &text, const Theme &theme)
{
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font;
    font.setBold(true);
    font.setPixelSize(image.height() / 6);
    painter.setFont(font);
    const int height = painter.fontMetrics().height() * 9 / 8;
    QRect pill(0, 0, painter.fontMetrics().horizontalAdvance(text) + height * 2 / 3, height);
    pill.moveTopRight({image.width() - height / 3, height / 3});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
    painter.setPen(theme.surround);
    painter.drawText(pill, Qt::AlignCenter, text);
}

} // namespace

QImage modePicture(const Mode &mode, const Theme &theme, int width)
{
    const auto found = std::ranges::find(modeScenes, mode.id, &ModeScene::mode);
    const ModeScene &scene = found != modeScenes.end() ? *found : modeScenes.front();
    const BoardPicture picture = pictureOf(scene, theme.snakeShape);
    QImage image = renderPicture(picture, theme, 2 * width / (2 * picture.tiles.width() + 1));
    if (!scene.badge.isEmpty())
        paintBadge(image, scene.badge.toString(), theme);
    return image;
}

} // namespace qsnake
