#include "core/model/beats.h"
#include "core/model/game_model.h"
#include "core/model/puzzle_game.h"
#include "core/model/replay_model.h"
#include "core/random.h"
#include "tests/support/manual_clock.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "tests/ui/board/contact_sheets.h"
#include "ui/board/game_view.h"
#include "ui/board/legend.h"

#include <QBackingStore>
#include <QSignalSpy>

using namespace qsnake;

namespace {

constexpr const char *longDrop = "X..... .>1... .#.... ...... ...... ...... ...... ######";

struct SideStage
{
    explicit SideStage(const Level &level)
        : model(gravityGame(level).setup(), std::unique_ptr<Clock>(clock))
    {
        view.setTheme("light");
        view.resize(290, 250);
        showActive(view);
    }
    explicit SideStage(const QString &drawing)
        : SideStage(gravityLevel(drawing))
    {
    }

    void pass(Millis time)
    {
        clock->pass(time);
        view.showFrame();
    }

    /// The view at every 10 ms of the first snake's move, until it has settled.
    std::vector<SideView> film(Direction direction)
    {
        std::vector<SideView> frames;
        for (model.steer(0, direction); view.isSettling(); pass(10ms))
            frames.push_back(side());
        return frames;
    }

    const SideView &side() const { return *view.picture().side; }
    bool isAtRest() const
    {
        return !view.isAnimating() && !view.isSettling()
               && view.picture() == pictureOf(model.game(), SnakeShape::Living);
    }

    /// What the window holds after all of its partial repaints.
    QImage shown()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents(); // the scene's updates take one more round
        return static_cast<const QImage *>(view.backingStore()->paintDevice())->copy();
    }

    ManualClock *clock = new ManualClock;
    GameModel model;
    GameView view{model};
};

int pixelsThatDiffer(const QImage &one, const QImage &other, int tolerance)
{
    int count = 0;
    for (const Cell pixel : CellRange(one.size()))
        count +=
            int(std::abs(qGray(one.pixel(pixel.x, pixel.y)) - qGray(other.pixel(pixel.x, pixel.y)))
                > tolerance);
    return count;
}

constexpr int sideCell = 24;

QImage sideImage(BoardPainter &painter, const BoardPicture &picture)
{
    QImage image(picture.tiles.size() * painter.cellSize(), QImage::Format_RGB32);
    QPainter own(&image);
    painter.paint(own, picture, image.rect());
    own.end();
    return image;
}

QImage sideImage(const Level &level, const Theme &theme = loadTheme("light", {}))
{
    BoardPainter painter(withScenery(theme, sceneryOf(level)), sideCell);
    return sideImage(painter, pictureOf(level, theme.snakeShape));
}

QImage cellsOfImage(const QImage &image, const QRectF &cells)
{
    return image.copy(QTransform::fromScale(sideCell, sideCell).mapRect(cells).toRect());
}

QPointF drawnHeadOf(const BodyPose &pose)
{
    return pose.cornerAt(pose.distanceOf(0)) + pose.offset;
}

bool anyFrame(const std::vector<SideView> &frames, auto holds)
{
    return std::ranges::any_of(frames, holds);
}

} // namespace

class TestSideView : public QObject
{
    Q_OBJECT

private slots:
    void everyThingStandsOutFromTheSky()
    {
        QList<std::pair<QString, QString>> looks{
            {"high-contrast", {}}, {"ink", {}}, {"lime", {}}, {"violet", {}}};
        for (const QString &id : sceneryIds())
            looks << std::pair("light", id) << std::pair("dark", id);
        for (const auto &[themeId, scenery] : looks) {
            Level level = gravityLevel("#.*.a.1.f ......... O.X.k.D.O .........");
            Level sky{
                .rules = level.rules, .scenery = scenery, .map = Grid<Tile>(level.map.size())};
            level.scenery = scenery;
            const QImage full = sideImage(level, loadTheme(themeId, {}));
            const QImage empty = sideImage(sky, loadTheme(themeId, {}));
            for (const Cell place : CellRange({5, 2})) {
                const QRectF cell(2 * place.x, 2 * place.y, 1, 1);
                QVERIFY2(
                    pixelsThatDiffer(cellsOfImage(full, cell), cellsOfImage(empty, cell), 30)
                        > sideCell * sideCell / 8,
                    qPrintable(
                        QString("%1 %2 %3,%4").arg(themeId, scenery).arg(place.x).arg(place.y)));
            }
        }
    }

    void eachSceneryHasItsOwnAndAnyOtherNameTheMeadows()
    {
        QList<QImage> seen;
        for (const QString &id : sceneryIds()) {
            const QImage image = sideImage(sideSampler(id));
            QVERIFY(!seen.contains(image));
            seen << image;
        }
        QCOMPARE(sideImage(sideSampler({})), sideImage(sideSampler("meadow")));
        QCOMPARE(sideImage(sideSampler("moon")), sideImage(sideSampler("meadow")));
    }

    void sixSnakesOfOneColourStillDiffer()
    {
        Theme theme = loadTheme("high-contrast", {});
        theme.snakes.fill(QColor(0x30, 0xa0, 0x70));
        const QImage image = sideImage(
            gravityLevel("X... >>>1 .... >>>2 .... >>>3 .... >>>4 .... >>>5 .... >>>6"), theme);
        const auto backOf = [&](int snake) {
            return cellsOfImage(image, QRectF(0, 1 + 2 * snake, 2.5, 1));
        };
        for (int one = 0; one < limits::maxStarts; ++one) {
            for (int other = 0; other < one; ++other)
                QVERIFY(pixelsThatDiffer(backOf(one), backOf(other), 40) > 60);
        }
    }

    void aCrateIsOneThingAndTwoCratesAreTwo()
    {
        const auto differs = [](const QString &one, const QString &other, const QRectF &cells) {
            const auto imageOf = [&](const QString &row) {
                return cellsOfImage(sideImage(gravityLevel("X..1 " + row + " #### ####")), cells);
            };
            return pixelsThatDiffer(imageOf(one), imageOf(other), 40) > sideCell;
        };
        QVERIFY(differs("aa..", "ab..", {0.9, 1, 0.2, 1}));  // a seam
        QVERIFY(differs("a.a.", "a.b.", {1.1, 1, 0.8, 1}));  // a strut
        QVERIFY(!differs("a...", "a.b.", {1.1, 1, 0.8, 1})); // none
    }

    void anEditedLevelIsDrawnAsAFreshOne()
    {
        Level level = sideSampler("meadow");
        BoardView view;
        view.setTheme("light");
        view.resize(600, 400);
        showActive(view);
        Random random(1);
        for (int edit = 0; edit < 12; ++edit) {
            const Cell cell{random.below(level.map.width()), random.below(level.map.height())};
            level.map[cell] = std::array{Tile::Floor, Tile::Wall, Tile::Spike}.at(edit % 3);
            view.setPicture(pictureOf(level, SnakeShape::Living));
            QCoreApplication::processEvents();
        }
        const QImage edited =
            static_cast<const QImage *>(view.backingStore()->paintDevice())->copy();
        view.setTheme("ink"); // drops all that it has kept
        view.setTheme("light");
        QCoreApplication::processEvents();
        QCOMPARE(pixelsThatDiffer(
                     edited, *static_cast<const QImage *>(view.backingStore()->paintDevice()), 8),
                 0);
    }

    void anUnfinishedLevelIsDrawnAsFarAsItGoes()
    {
        Level level = gravityLevel(".>1. #..a .... ....");
        level.starts.push_back({{0, 1}}); // in a wall
        level.starts.push_back({{9, 9}}); // off the board
        level.starts.push_back(*Start::bent(std::array<Cell, 3>{{{1, 3}, {0, 3}, {-1, 3}}}));
        level.pieces.push_back({.cell = {7, 7}});
        level.pieces.push_back({{2, 2}, PieceKind::Plate});
        level.foods.push_back({{-1, 0}});
        level.portals.push_back({{3, 3}, {4, 4}});
        level.map[{1, 2}] = Tile::ArrowUp;
        const BoardPicture picture = pictureOf(level, SnakeShape::Squares);
        QList<std::size_t> sizes;
        for (const BodyPose &body : picture.side->bodies)
            sizes << body.cells.size();
        QCOMPARE(sizes, QList<std::size_t>({2, 1, 0, 2, 1, 0}));
        for (const int size : {1, 2, 6, 7, 13, 40})
            QVERIFY(renderLevel(level, loadTheme("dark", {}), size).height() > 4.5 * size);
    }

    void whatLiesBelowTheViewContinuesItsSea()
    {
        SideStage stage(longDrop);
        const QImage image = stage.shown();
        const QColor edge = image.pixelColor(image.width() / 2, image.height() - 1);
        QVERIFY(std::abs(qGray(edge.rgb()) - qGray(stage.view.colorBelow().rgb())) < 3);
    }

    void theActiveSnakeIsAwake()
    {
        SideStage stage("X..... ...... >1.>2. ######");
        const auto moods = [&] {
            return std::pair(stage.side().bodies[0].mood, stage.side().bodies[1].mood);
        };
        QVERIFY(moods() == std::pair(Mood::Calm, Mood::Asleep));
        stage.model.steer(1, Direction::Right);
        stage.pass(1s);
        QVERIFY(moods() == std::pair(Mood::Asleep, Mood::Calm));
        QVERIFY(stage.view.cellAt(stage.view.headPoint()) == Cell(5, 2));
        stage.view.setActiveSnake(0);
        QVERIFY(moods() == std::pair(Mood::Calm, Mood::Asleep));
        QVERIFY(stage.view.cellAt(stage.view.headPoint()) == Cell(1, 2));
        QVERIFY(!stage.view.isAnimating());
    }

    void aFallGathersSpeedAndLandsWithASquash()
    {
        SideStage stage(longDrop);
        const QSignalSpy settled(&stage.view, &GameView::settled);
        const std::vector<SideView> frames = stage.film(Direction::Right);
        std::vector<double> depths;
        for (std::size_t frame = 0; frame < frames.size(); frame += 4) {
            if (const double depth = frames[frame].bodies[0].offset.y(); depth > 0 && depth < 5)
                depths.push_back(depth);
        }
        QVERIFY(depths.size() > 5);
        for (std::size_t index = 2; index < depths.size(); ++index)
            QVERIFY(depths[index] - depths[index - 1] > depths[index - 1] - depths[index - 2]);
        QVERIFY(anyFrame(frames, [](const SideView &frame) {
            return frame.bodies[0].offset.y() == 5 && frame.bodies[0].squash > 0.2;
        }));
        QCOMPARE(settled.count(), 1);
        stage.pass(1s);
        QVERIFY(stage.isAtRest());
    }

    void whatIsPushedSlidesAheadOfTheHead()
    {
        SideStage stage("X..... ...... >1aa.. ######");
        const std::vector<SideView> frames = stage.film(Direction::Right);
        QVERIFY(frames.size() > 5);
        for (const SideView &frame : frames)
            QVERIFY(std::abs(1 + frame.bodies[1].offset.x() - drawnHeadOf(frame.bodies[0]).x())
                    < 1e-6);
    }

    void aPortalShowsTheWholeBodyPassOrFail()
    {
        const std::vector<Cell> farEnd{{5, 1}, {4, 1}};
        SideStage open("X..... .....O .....# >1O... ######");
        QVERIFY(anyFrame(open.film(Direction::Right), [&](const SideView &frame) {
            return frame.arrivals == std::vector{Arrival{farEnd}} && frame.bodies[0].scale < 0.5;
        }));

        for (const char *obstacle : {"#", "f", "2"}) {
            SideStage shut(QString("X..... ....%1O ....## >1O... ######").arg(obstacle));
            shut.film(Direction::Right);
            QVERIFY(shut.side().arrivals == std::vector({Arrival{farEnd, {{4, 1}}}}));
            shut.pass(2s);
            QVERIFY(shut.isAtRest());
        }
    }

    void aSnakeLeavesIntoTheExitAndACrateSinks()
    {
        SideStage leaving("..... ..... >>1X. #####");
        QVERIFY(anyFrame(leaving.film(Direction::Right), [](const SideView &frame) {
            const BodyPose &pose = frame.bodies[0];
            return pose.scale < 0.5 && pose.distanceOf(2) == 0 && pose.pivot == QPointF(3.5, 2.5);
        }));
        QVERIFY(leaving.side().bodies[0].cells.empty());

        SideStage sinking("X.... ..... >1a.. ###..");
        QVERIFY(anyFrame(sinking.film(Direction::Right), [](const SideView &frame) {
            return frame.bodies[1].offset.y() > 2 && frame.bodies[1].opacity > 0;
        }));
        QVERIFY(sinking.side().bodies[1].cells.empty());
    }

    void eachDeathHasItsOwnFace()
    {
        QSet<int> moods;
        for (const char *drawing :
             {"X... 1... #... #*..", "X... 1... #... #...", "XO.. 1... #... #O.."}) {
            SideStage stage(drawing);
            QVERIFY(!stage.film(Direction::Right).front().bodies[0].crash);
            stage.pass(1s);
            QVERIFY(stage.isAtRest() && stage.side().bodies[0].crash);
            moods.insert(int(stage.side().bodies[0].mood));
        }
        QCOMPARE(moods.size(), 3);
    }

    void aPressOrAnUndoFinishesAFall()
    {
        SideStage stage(longDrop);
        stage.model.steer(0, Direction::Right);
        stage.pass(150ms);
        stage.model.steer(0, Direction::Right);
        QCOMPARE(stage.model.game().puzzleMoves(), 2);
        QCOMPARE(drawnHeadOf(stage.side().bodies[0]), QPointF(3, 6));

        stage.model.puzzle()->restart();
        stage.model.steer(0, Direction::Right);
        stage.pass(150ms);
        stage.model.steer(0, Direction::Down); // refused
        QVERIFY(!stage.view.isSettling());
        QCOMPARE(drawnHeadOf(stage.side().bodies[0]), QPointF(3, 6));

        stage.model.puzzle()->restart();
        stage.model.steer(0, Direction::Right);
        stage.pass(150ms);
        const QSignalSpy settled(&stage.view, &GameView::settled);
        stage.model.puzzle()->undo();
        QVERIFY(stage.isAtRest());
        QCOMPARE(settled.count(), 1);
    }

    void reducedMotionMovesNothingButKeepsAFailedPortalInSight()
    {
        SideStage falling(longDrop);
        falling.view.setReducedMotion(true);
        falling.model.steer(0, Direction::Right);
        QVERIFY(falling.isAtRest());

        SideStage shut("X..... ....#O ...... >1O... ######");
        shut.view.setReducedMotion(true);
        shut.model.steer(0, Direction::Right);
        shut.pass(1min);
        QVERIFY(!shut.view.isAnimating() && shut.side().arrivals.size() == 1);
        shut.model.steer(0, Direction::Right);
        QVERIFY(shut.isAtRest());
    }

    void seekingInAReplayEndsAFall()
    {
        SideStage stage(longDrop);
        stage.model.steer(0, Direction::Right);
        stage.model.steer(0, Direction::Right);
        auto *clock = new ManualClock;
        ReplayModel replay(stage.model.puzzle()->recordedGame(), std::unique_ptr<Clock>(clock));
        GameView view(replay);
        replay.togglePause();
        clock->pass(replay.game().rules().intervalAfter(0) + 20ms);
        QVERIFY(view.isSettling());
        replay.stepForward();
        QVERIFY(!view.isSettling());
        QVERIFY(view.picture() == pictureOf(stage.model.game(), SnakeShape::Living));
    }

    void evenTheLongestFallIsSoonOver()
    {
        Events events{event::Moved{0}};
        for (int round = 1; round < 5000; ++round)
            events.emplace_back(event::BodyShifted{0, round, Shift::Fall, {0, 1}});
        QVERIFY(endOf(beatsOf(events)) < 4s);
    }

    /// A move's last frame has every body where the rules have put it, and no frame leaves a trace.
    void randomPlayEndsWhereTheRulesDo()
    {
        int moves = 0;
        for (std::uint64_t seed = 0; moves < 120; ++seed) {
            SideStage stage(randomGravityLevel(seed));
            Random random(seed);
            for (int press = 0; press < 12 && !stage.model.game().isOver(); ++press) {
                stage.model.steer(random.below(stage.model.game().setup().snakeCount()),
                                  allDirections.at(random.below(4)));
                SideView last = stage.side();
                for (int frame = 0; stage.view.isSettling(); ++frame, stage.pass(5ms)) {
                    last = stage.side();
                    if (frame % 30 == 10)
                        stage.shown();
                }
                for (std::size_t body = 0; body < last.bodies.size(); ++body) {
                    const BodyPose &rest = stage.side().bodies[body];
                    if (!rest.cells.empty())
                        QVERIFY(
                            (drawnHeadOf(last.bodies[body]) - drawnHeadOf(rest)).manhattanLength()
                                < 0.1
                            || last.bodies[body].meal == FoodKind::Reverse);
                }
            }
            stage.pass(2s);
            QVERIFY(stage.isAtRest());
            const QImage shown = stage.shown();
            stage.view.viewport()->update();
            QCOMPARE(pixelsThatDiffer(shown, stage.shown(), 8), 0);
            moves += stage.model.game().puzzleMoves();
        }
    }

    void theLegendTellsWhatIsTrueOfTheBoard()
    {
        const auto idsFor = [](const GameSetup &setup) {
            QStringList ids;
            for (const LegendItem &item : allLegendItems()) {
                if (item.isUsedBy(setup)
                    && !item.picture(loadTheme("light", {}), setup.level, 22, 1).isNull())
                    ids << item.id;
            }
            return ids.join(' ');
        };
        QCOMPARE(idsFor(gravityGame(sideSampler({})).setup()),
                 "key spike gravity-food gravity-exit gravity-crate gravity-door gravity-portal");
        QCOMPARE(idsFor(gravityGame(gravityLevel("X... .... >1r. ####")).setup()),
                 "gravity-food gravity-reverse gravity-exit");
        QCOMPARE(idsFor({drawnLevel("o>.1 .c.. 1..X ...."), rulesWith("turn-based=on foods=0")}),
                 "crate exit portal");
    }
};

QSNAKE_TEST(TestSideView, QApplication)
#include "tst_side_view.moc"
