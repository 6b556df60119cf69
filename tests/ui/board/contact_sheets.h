#pragma once

#include "core/storage/settings.h"
#include "tests/support/boards.h"
#include "tests/support/gravity_boards.h"
#include "ui/board/board_painter.h"
#include "ui/board/snake_portrait.h"

#include <QPainter>

namespace qsnake {

inline Level sampler(const QString &scenery)
{
    Level level =
        drawnLevel("###....####.. #...f..####.1 #.ooo>..##... ..s.r.m....#. kDpcX,~E..### "
                   "..#....1...#. ....##.......");
    level.scenery = scenery;
    return level;
}

inline QImage sheetOf(const QList<QImage> &pictures, int columns)
{
    const QSize slot = pictures.front().size() + QSize(4, 4);
    const int count = static_cast<int>(pictures.size());
    QImage sheet(columns * slot.width(), (count + columns - 1) / columns * slot.height(),
                 QImage::Format_RGB32);
    sheet.fill(Qt::gray);
    QPainter painter(&sheet);
    for (int index = 0; index < count; ++index)
        painter.drawImage(index % columns * slot.width(), index / columns * slot.height(),
                          pictures[index]);
    return sheet;
}

inline QImage portraitOf(const std::vector<Cell> &cells, const SnakeLook &look, Mood mood,
                         QSize size, const QColor &ground = Qt::white)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(ground);
    QPainter painter(&image);
    paintSnake(painter, image.rect(), cells, look, mood);
    return image;
}

inline QImage scenerySheet(int size)
{
    QList<QImage> pictures;
    for (const QString &id : sceneryIds()) {
        for (const char *shade : {"light", "dark"})
            pictures << renderLevel(sampler(id), loadTheme(shade, {}), size);
    }
    return sheetOf(pictures, 4);
}

inline Level sideSampler(const QString &scenery)
{
    Level level =
        gravityLevel("......k....X. .O..*....O... .v..#..3<.... .>>1f.*##*... .>>2...*..... "
                     ".###.aab.c.cD .####*####### ..###..####..");
    level.scenery = scenery;
    return level;
}

inline QImage sideSheet(int size)
{
    QList<QImage> pictures;
    for (const QString &id : sceneryIds()) {
        for (const char *shade : {"light", "dark"})
            pictures << renderLevel(sideSampler(id), loadTheme(shade, {}), size);
    }
    for (const char *id : {"high-contrast", "ink"})
        pictures << renderLevel(sideSampler({}), loadTheme(id, {}), size);
    return sheetOf(pictures, 4);
}

inline QImage skinSheet(int size)
{
    const std::vector<Cell> coil{{3, 0}, {2, 0}, {1, 0}, {0, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 1}};
    QList<QImage> pictures;
    for (const SkinInfo &skin : allSkins()) {
        for (int color = 0; color < limits::maxStarts; ++color) {
            const Theme theme = loadTheme(color % 2 == int(skin.skin) % 2 ? "light" : "dark", {});
            pictures << portraitOf(coil, {theme.snakes.at(color), skin.skin}, Mood::Calm,
                                   QSize(4, 2) * size, theme.floor[0]);
        }
    }
    return sheetOf(pictures, limits::maxStarts);
}

inline QImage moodSheet(int size)
{
    const Theme theme = loadTheme("light", {});
    QList<QImage> pictures;
    for (const Direction facing : allDirections) {
        const Cell neck = adjacent({}, opposite(facing));
        for (int mood = 0; mood <= int(Mood::Asleep); ++mood)
            pictures << portraitOf({{}, neck, adjacent(neck, rightOf(facing))},
                                   theme.snakeLook(int(facing)), Mood(mood), QSize(2, 2) * size,
                                   theme.floor[0]);
    }
    return sheetOf(pictures, int(Mood::Asleep) + 1);
}

/// A puzzle under way, with a ghost: in light, dark, high contrast and grey.
inline QImage puzzleSheet(int size)
{
    Game game = drawnGame("#........ ooooo>... .k......f .D*.pc..# .......X#",
                          "scenery: orchard\ndoor: 2,4 blue\nplate: 3,4 green\ndoor: 3,3 yellow\n"
                          "plate: 4,2 yellow",
                          "turn-based=on");
    Game ghost = game;
    play(ghost, "URR");
    play(game, "RDLLL");
    play(ghost, "RD");
    QList<QImage> pictures;
    for (const char *id : {"light", "dark", "high-contrast"}) {
        BoardPicture picture = pictureOf(game, SnakeShape::Living);
        for (const Cell cell : picture.tiles.cells())
            picture.tiles[cell] = withGhost(picture.tiles[cell], ghost, cell);
        pictures << renderPicture(picture, loadTheme(id, {}), size);
    }
    pictures << pictures.front().convertToFormat(QImage::Format_Grayscale8);
    return sheetOf(pictures, 2);
}

} // namespace qsnake
