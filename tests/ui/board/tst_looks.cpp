// With QSNAKE_SHEETS set to a folder, this also saves contact sheets of the art there.

#include "core/board/level.h"
#include "core/formats/fingerprint.h"
#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/daily.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/storage/settings.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/ui/board/contact_sheets.h"
#include "ui/board/camera.h"
#include "ui/board/frame_pacer.h"
#include "ui/board/snake_animation.h"

#include <QPainter>

using namespace qsnake;

namespace {

QImage lookOf(const Theme &theme, TileKey tile, int size, QSize cells = {1, 1})
{
    QImage image(cells * size, QImage::Format_RGB32);
    QPainter painter(&image);
    BoardPainter(theme, size).paint(painter, {Grid<TileKey>(cells, tile)}, image.rect());
    return image;
}

/// The share of pixels whose grey differs from the colour's by more than `tolerance`, in percent.
int percentUnlike(const QImage &image, const QColor &color, int tolerance)
{
    int count = 0;
    for (const Cell pixel : CellRange(image.size()))
        count +=
            int{std::abs(qGray(image.pixel(pixel.x, pixel.y)) - qGray(color.rgb())) > tolerance};
    return 100 * count / (image.width() * image.height());
}

/// The same between two pictures.
int percentUnlike(const QImage &one, const QImage &other, int tolerance)
{
    int count = 0;
    for (const Cell pixel : CellRange(one.size()))
        count +=
            int{std::abs(qGray(one.pixel(pixel.x, pixel.y)) - qGray(other.pixel(pixel.x, pixel.y)))
                > tolerance};
    return 100 * count / (one.width() * one.height());
}

/// The cells of a straight snake that heads right, from its tail.
QList<QImage> cellsOfSnake(const SnakeLook &look, int size, const QColor &ground)
{
    const QImage whole = portraitOf({{5, 0}, {4, 0}, {3, 0}, {2, 0}, {1, 0}, {0, 0}}, look,
                                    Mood::Calm, {6 * size, size}, ground);
    QList<QImage> cells;
    for (int x = 0; x < whole.width(); x += size)
        cells << whole.copy(x, 0, size, size);
    return cells;
}

constexpr std::array livingThemes{"light", "dark", "high-contrast"};

std::vector<BoardOverlay::Kind> overlaysOf(const Game &game)
{
    std::vector<BoardOverlay> overlays;
    appendOverlays(overlays, game, 0, {0.5});
    std::vector<BoardOverlay::Kind> kinds(overlays.size());
    std::ranges::transform(overlays, kinds.begin(), &BoardOverlay::kind);
    return kinds;
}

} // namespace

class TestLooks : public QObject
{
    Q_OBJECT

private slots:
    void wallsStandOutAndFloorsAreQuiet()
    {
        QVERIFY(sceneryIds().size() >= 6);
        for (const QString &id : sceneryIds()) {
            for (const char *shade : {"light", "dark"}) {
                const Theme theme = withScenery(loadTheme(shade, {}), id);
                for (const int size : {6, 14, 40}) {
                    const QString which = QString("%1 %2 %3").arg(id, shade).arg(size);
                    QVERIFY2(percentUnlike(lookOf(theme, {TileKey::Kind::Wall}, size, {4, 4}),
                                           theme.floor[0], 30)
                                 > 50,
                             qPrintable(which));
                    QVERIFY2(percentUnlike(lookOf(theme, {}, size, {6, 6}), theme.floor[0], 40)
                                 == 0,
                             qPrintable(which));
                }
            }
        }
    }

    void plainThemesStayPlain()
    {
        for (const char *id : {"lime", "violet", "ink", "high-contrast"})
            QCOMPARE(renderLevel(sampler("shore"), loadTheme(id, {}), 20),
                     renderLevel(sampler({}), loadTheme(id, {}), 20));
        QVERIFY(renderLevel(sampler("shore"), loadTheme("dark", {}), 20)
                != renderLevel(sampler({}), loadTheme("dark", {}), 20));
    }

    void eachBuiltInPackHasItsOwnScenery()
    {
        // From the side, a scenery is another picture than from above.
        QSet<std::pair<QString, bool>> seen;
        for (const std::vector<SharedPack> &packs : {campaignPacks(), puzzlePacks()}) {
            for (const SharedPack &pack : packs) {
                const Level first = *pack->read(1).level;
                const std::pair view{first.scenery, hasGravity(first)};
                QVERIFY(sceneryIds().contains(first.scenery) && !seen.contains(view));
                QCOMPARE(pack->read(pack->size()).level->scenery, first.scenery);
                seen.insert(view);
            }
        }
    }

    void aSceneryIsStoredButChangesNoPlay()
    {
        const Level plain = drawnLevel("oo>.. ..... ..... .....");
        Level level = plain;
        level.scenery = "snow";
        QCOMPARE(readLevel(writeLevel(level).replace("snow", "SNOW"), {}).level, level);
        QCOMPARE(scoreTableKey({level}), scoreTableKey({plain}));
        QCOMPARE(levelKey(level), levelKey(plain));
        const QByteArray replay = *writeReplay(RecordedGame({level}));
        QVERIFY(replay.contains("qsnake level 1"));
        QCOMPARE(readReplay(replay).game->game().level(), level);
        QCOMPARE(summaryOf(readLevel(writeLevel(level).replace("snow", "moon"), {}).problems),
                 "unknown-scenery@3");
    }

    void aClassicBoardHasItsOwnLookUnlessAnotherIsChosen()
    {
        const Level ink = presetLevel(Preset::Ink);
        Settings settings;
        QCOMPARE(themeIdFor(settings, ink), "ink");
        QCOMPARE(themeIdFor(settings, sampler({})), "standard");
        settings.choose(Preset::Lime);
        QCOMPARE(themeIdFor(settings, ink), "ink");
        settings.theme = "dark";
        QCOMPARE(themeIdFor(settings, ink), "dark");
    }

    /// Each food gets one colour, so that shape is all that is left.
    void foodsDifferByShapeAtEverySize()
    {
        for (const QString &id : themeIds()) {
            Theme theme = loadTheme(id, QPalette(Qt::white));
            theme.foods.fill(theme.food(FoodKind::Reverse));
            for (int size = 3; size <= 20; ++size) {
                for (std::uint8_t first = 0; first < foodKindCount; ++first) {
                    for (std::uint8_t second = 0; second < first; ++second) {
                        QImage difference = lookOf(theme, {TileKey::Kind::Food, first}, size);
                        QPainter painter(&difference);
                        painter.setCompositionMode(QPainter::CompositionMode_Difference);
                        painter.drawImage(0, 0, lookOf(theme, {TileKey::Kind::Food, second}, size));
                        QVERIFY2(percentUnlike(difference, Qt::black, 30) >= 5,
                                 qPrintable(QString("%1 at %2: %3, %4")
                                                .arg(id)
                                                .arg(size)
                                                .arg(first)
                                                .arg(second)));
                    }
                }
            }
        }
    }

    void theOpenBoardsAndTheDailyLevelsAreShownInAScenery()
    {
        std::vector<Level> levels;
        for (const OpenBoard &board : openBoards())
            levels.push_back(*loadPlayableLevel(board.path));
        for (int day = 1; day <= 7; ++day)
            levels.push_back(dailyLevel({2026, 3, day}));
        for (const Level &level : levels) {
            QCOMPARE(level.scenery, QString());
            QVERIFY(sceneryIds().contains(pictureOf(level, SnakeShape::Living).scenery));
        }
        QCOMPARE(sceneryOf(presetLevel(Preset::Lime)), QString());
    }

    /// All in grey: neighbours differ, the tail is thin, and the head is like no other cell.
    void aSnakesCellsCanBeCountedAtEverySize()
    {
        const auto check = [](const SnakeLook &look, int size, const QColor &floor) {
            const QList<QImage> cells = cellsOfSnake(look, size, floor);
            const auto bare = [&](int cell) { return 100 - percentUnlike(cells[cell], floor, 0); };
            return percentUnlike(cells[2], cells[3], 15) >= 25
                   && percentUnlike(cells[2], cells[4], 15) == 0 && bare(0) > bare(2) + 10
                   && percentUnlike(cells[5], cells[3], 30) >= 25
                   && percentUnlike(cells[5], cells[4], 30) >= 25;
        };
        for (const char *id : livingThemes) {
            const Theme theme = loadTheme(id, {});
            for (const SkinInfo &skin : allSkins()) {
                for (const QColor &color : theme.snakes) {
                    for (const int size : {8, 13, color == theme.snakes[0] ? 150 : 30})
                        QVERIFY2(check({color, skin.skin}, size, theme.floor[0]),
                                 qPrintable(QString("%1 %2 %3 at %4")
                                                .arg(id, skin.name(), color.name())
                                                .arg(size)));
                }
            }
        }
    }

    void skinsDifferByPatternInEveryColour()
    {
        for (const char *id : livingThemes) {
            for (const QColor &color : loadTheme(id, {}).snakes) {
                QList<QImage> seen;
                for (const SkinInfo &skin : allSkins()) {
                    const QImage cell = cellsOfSnake({color, skin.skin}, 24, Qt::gray)[2];
                    for (const QImage &other : seen)
                        QVERIFY2(percentUnlike(cell, other, 25) >= 5,
                                 qPrintable(skin.name() + color.name()));
                    seen << cell;
                }
            }
        }
    }

    void noTwoSnakesOfAMatchWearTheSameSkin()
    {
        const Theme plain = loadTheme("light", {});
        std::array colors{0, 1, 2, 3, 4, 5};
        while (std::ranges::next_permutation(colors).found) {
            for (const SkinInfo &own : allSkins()) {
                const std::array skins = withSnakes(plain, colors, own.skin).skins;
                QCOMPARE(skins.front(), own.skin);
                QVERIFY(std::ranges::all_of(
                    skins, [&](Skin skin) { return std::ranges::count(skins, skin) == 1; }));
            }
        }
    }

    void starsUnlockEachSkinOnce()
    {
        QVERIFY((skinsUnlocked(5, 15) == std::vector{Skin::Spots, Skin::Tiger}));
        QVERIFY(skinsUnlocked(15, 29).empty() && skinsUnlocked(15, 5).empty());
        int starsToBeHad = 0;
        for (const std::vector<SharedPack> &packs : {campaignPacks(), puzzlePacks()}) {
            for (const SharedPack &pack : packs)
                starsToBeHad += 3 * pack->size();
        }
        QCOMPARE(skinsUnlocked(0, starsToBeHad).size(), 8U);
    }

    void eachMoodHasAFaceOfItsOwn()
    {
        QList<QImage> seen;
        for (int mood = 0; mood <= int(Mood::Asleep); ++mood) {
            const QImage face = portraitOf({{0, 0}}, {Qt::darkCyan}, Mood(mood), {40, 40});
            for (const QImage &other : seen)
                QVERIFY2(percentUnlike(face, other, 30) >= 3, qPrintable(QString::number(mood)));
            seen << face;
        }
    }

    void doorsPlatesAndCratesDifferInGrey()
    {
        std::vector<Decor> things{Decor::of(PieceKind::Crate)};
        for (const Colour colour : allColours) {
            things.push_back(Decor::of(PieceKind::Door, colour));
            things.push_back({things.back().contents, true});
            things.push_back(Decor::of(PieceKind::Plate, colour));
        }
        const auto areOfAKind = [](const Decor &one, const Decor &other) {
            return one.contents.fixture() == other.contents.fixture()
                   && one.isActive == other.isActive;
        };
        const auto leastDifference = [&](const Theme &theme, int size) {
            int least = 100;
            for (const Decor &one : things) {
                for (const Decor &other : things) {
                    if (!areOfAKind(one, other))
                        least = std::min(least,
                                         percentUnlike(lookOf(theme, {.decor = one}, size),
                                                       lookOf(theme, {.decor = other}, size), 30));
                }
            }
            return least;
        };
        for (const QString &id : themeIds()) {
            for (const int size : {8, 16, 48}) {
                const int least = leastDifference(loadTheme(id, QPalette(Qt::white)), size);
                QVERIFY2(least >= 25,
                         qPrintable(QString("%1 at %2: %3").arg(id).arg(size).arg(least)));
            }
        }
    }

    void theSnakeWatchesItsFoodAndOpensItsMouth()
    {
        const auto faceFor = [](const QString &drawing) {
            const Game game = drawnGame(drawing);
            return faceOf(game, game.snakes().front(), {});
        };
        QVERIFY((faceFor("oo>...f ....... ....... .......") == Face{0, 0}));
        QVERIFY((faceFor("oo>f... ....... ....... .......") == Face{0, 2}));
        QVERIFY((faceFor("oo>.... ....... ..f.... .......") == Face{Face::gazeSteps / 4, 0}));
    }

    void aBoostLeavesStreaksAndTheTongueFlicks()
    {
        using enum BoardOverlay::Kind;
        Game game = drawnGame("ooooooo>s............ ..................... ..................... "
                              "f....................");
        play(game, "...");
        QCOMPARE(std::ranges::count(overlaysOf(game), Streak), 3);
        int flicks = 0;
        for (int move = 0; move < 9; ++move) {
            play(game, ".");
            flicks += static_cast<int>(std::ranges::count(overlaysOf(game), Tongue));
        }
        QCOMPARE(flicks, 2);
    }

    void aSnakeReachesIntoBothEndsOfAPortal()
    {
        Game game = drawnGame("ooo>1.. ....... .1..... f......");
        const auto sides = [&game] {
            QStringList found;
            for (const SnakeSlice &slice : pictureOf(game, SnakeShape::Living).slices) {
                if (slice.portalSide)
                    found << cellText(slice.cell) + ' ' + keyword(*slice.portalSide);
            }
            return found.join(", ");
        };
        QCOMPARE(sides(), "");
        play(game, "...");
        QCOMPARE(sides(), "4,0 left, 1,2 right");
        play(game, ".");
        QCOMPARE(sides(), "");
    }

    void framesKeepToTheScreensRate()
    {
        for (const double rate : {59.94, 60.0, 75.0, 144.0}) {
            FrameSchedule schedule;
            int frames = 0;
            // Each timer is a little late, and each frame takes time.
            for (double now = 5000; now < 15'000; now += 0.7, ++frames)
                now += schedule.waitAfterFrame(now, rate);
            QVERIFY2(std::abs(frames - 10 * rate) <= 1, qPrintable(QString::number(frames)));
        }
    }

    void theCameraKeepsWhatIsAheadInSight()
    {
        for (const Wrap wrap : {Wrap::None, Wrap::Both}) {
            Camera camera({100, 80}, wrap, {30, 20});
            Random random(1);
            QPointF head(50, 40);
            for (int leg = 0; leg < 300; ++leg) {
                const Cell way = adjacent({}, allDirections.at(random.below(4)));
                for (int step = random.below(40); step > 0; --step) {
                    // At an edge that does not wrap, this is a jump through a portal.
                    head = {std::fmod(head.x() + way.x + 100, 100),
                            std::fmod(head.y() + way.y + 80, 80)};
                    camera.follow(head);
                    const QPointF ahead = head + 7 * QPointF(way.x, way.y);
                    QVERIFY(camera.shows(ahead)
                            || (wrap == Wrap::None && !QRectF(0, 0, 100, 80).contains(ahead)));
                }
            }
        }
    }

    void theCameraShowsMoreAheadThanBehind()
    {
        Camera camera({100, 80}, Wrap::None, {30, 20});
        for (int x = 30; x < 50; ++x)
            camera.follow({double(x), 40});
        QCOMPARE(camera.follow({50, 40}), QPointF(53, 40));
    }

    void cleanupTestCase()
    {
        const QString folder = qEnvironmentVariable("QSNAKE_SHEETS");
        for (const int size : folder.isEmpty() ? QList<int>() : QList{8, 18, 36, 100}) {
            for (const auto &[name, draw] : {std::pair("sceneries", &scenerySheet),
                                             {"sides", &sideSheet},
                                             {"skins", &skinSheet},
                                             {"moods", &moodSheet},
                                             {"puzzle", &puzzleSheet}})
                QVERIFY(draw(size).save(QString("%1/%2-%3.png").arg(folder, name).arg(size)));
        }
    }
};

QSNAKE_TEST(TestLooks, QApplication)
#include "tst_looks.moc"
