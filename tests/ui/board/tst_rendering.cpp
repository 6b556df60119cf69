#include "core/model/game_model.h"
#include "core/storage/settings.h"
#include "tests/support/boards.h"
#include "tests/support/manual_clock.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"

#include <QBackingStore>
#include <QPainter>
#include <QProcess>

using namespace qsnake;

namespace {

struct Stage
{
    explicit Stage(const GameSetup &setup, const QString &theme = "light")
        : model(setup, std::unique_ptr<Clock>(clock))
    {
        view.setTheme(theme);
        view.resize(403, 311);
        showActive(view);
    }

    void pass(Millis time)
    {
        clock->pass(time);
        view.showFrame();
    }

    /// What the window holds after all of its partial repaints.
    QImage shown()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents(); // the scene's updates take one more round
        return static_cast<const QImage *>(view.backingStore()->paintDevice())->copy();
    }

    QImage repainted()
    {
        view.viewport()->update();
        return shown();
    }

    QColor colorAt(QPointF place)
    {
        return shown().pixelColor(
            (view.viewportTransform().map(place) * view.devicePixelRatioF()).toPoint());
    }

    Mood mood() const { return view.picture().slices.back().mood; }

    std::optional<BoardOverlay> overlay(BoardOverlay::Kind kind) const
    {
        const std::vector<BoardOverlay> &all = view.picture().overlays;
        const auto found = std::ranges::find(all, kind, &BoardOverlay::kind);
        return found == all.end() ? std::nullopt : std::optional(*found);
    }

    bool isAtRest() const
    {
        return !view.isAnimating()
               && view.picture() == pictureOf(model.game(), view.theme().snakeShape);
    }

    ManualClock *clock = new ManualClock;
    GameModel model;
    GameView view{model};
};

GameSetup puzzleSetup(const QString &drawing, const QString &keys = {})
{
    return {drawnLevel(drawing, keys), rulesWith("turn-based=on foods=0")};
}

/// How many pixels differ by more than a quarter of the range of grey.
int greyDifference(const QImage &left, const QImage &right)
{
    int count = 0;
    for (const Cell pixel : CellRange(left.size()))
        count +=
            int(std::abs(qGray(left.pixel(pixel.x, pixel.y)) - qGray(right.pixel(pixel.x, pixel.y)))
                > 40);
    return count;
}

QImage cellImage(const Theme &theme, TileKey tile)
{
    QImage image(32, 32, QImage::Format_RGB32);
    QPainter painter(&image);
    BoardPainter(theme, 32).paint(painter, {Grid<TileKey>({1, 1}, tile)}, image.rect());
    return image;
}

} // namespace

class TestRendering : public QObject
{
    Q_OBJECT

private slots:
    void drawnMoveByMoveEqualsAFreshDrawing_data()
    {
        QTest::addColumn<int>("snakes");
        QTest::newRow("light") << 1;
        QTest::newRow("dark") << 3;
        QTest::newRow("violet") << 2;
        QTest::newRow("ink") << 1;
    }
    void drawnMoveByMoveEqualsAFreshDrawing()
    {
        QFETCH(int, snakes);
        int moves = 0;
        for (std::uint64_t seed = 0; moves < 60; ++seed) {
            Stage stage({randomLevel(seed, snakes), rulesWith("foods=8"), seed, snakes},
                        QTest::currentDataTag());
            Random random(seed);
            for (int frame = 0; frame < 70 && !stage.model.game().isOver(); ++frame) {
                for (int snake = 0; snake < snakes; ++snake) {
                    if (stage.model.game().snakes()[snake].turns.isEmpty())
                        stage.model.steer(snake, safeDirection(stage.model.game(), snake, random));
                }
                stage.pass(Millis(20 + random.below(60)));
                const QImage shown = stage.shown();
                if (frame % 4 == 3)
                    QCOMPARE(shown, stage.repainted());
            }
            stage.model.pause();
            stage.pass(2s); // a crash leaves it dazed for a while
            QVERIFY(stage.view.picture()
                    == pictureOf(stage.model.game(), stage.view.theme().snakeShape));
            const QImage shown = stage.shown();
            QCOMPARE(shown, stage.repainted());
            moves += stage.model.game().snakes().front().moves;
        }
    }

    void cellsHaveNoSeamsAndNoBlur()
    {
        Stage stage({drawnLevel(">f......... ........... ........... ........... ...........")});
        const QImage image = stage.shown();
        const Theme &theme = stage.view.theme();
        const qreal ratio = stage.view.devicePixelRatioF();
        const int y = qRound(stage.view.cellRect({0, 3}).center().y() * ratio);

        QList<int> runs;
        for (int x = 0; x < image.width(); ++x) {
            const QColor color = image.pixelColor(x, y);
            const bool isFloor = color == theme.floor[0] || color == theme.floor[1];
            QVERIFY(isFloor || color == theme.frame || color == theme.surround);
            if (isFloor && color != image.pixelColor(x - 1, y))
                runs.append(0);
            if (isFloor)
                ++runs.back();
        }
        QCOMPARE(runs, QList<int>(11, stage.view.cellSize()));
    }

    // Qt takes its scale once, at start-up.
    void bothHoldAtEachScale_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char *scale : {"1.25", "1.5", "2"})
            QTest::newRow(scale) << true;
    }
    void bothHoldAtEachScale()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", QTest::currentDataTag());
        QProcess scaled;
        scaled.setProcessEnvironment(environment);
        scaled.start(
            QCoreApplication::applicationFilePath(),
            {"tst_rendering", "drawnMoveByMoveEqualsAFreshDrawing", "cellsHaveNoSeamsAndNoBlur"});
        QVERIFY(scaled.waitForFinished(200'000));
        QVERIFY2(scaled.exitStatus() == QProcess::NormalExit && scaled.exitCode() == 0,
                 scaled.readAll());
    }

    void theHeadGlidesThroughAWrap()
    {
        Stage stage({drawnLevel("f.... ..oo> ..... .....", "wrap: both")});
        const auto showsSnake = [&stage](QPointF place) {
            return std::ranges::count(stage.view.theme().floor, stage.colorAt(place)) == 0;
        };
        stage.model.togglePause();
        stage.pass(140ms + 45ms);
        QVERIFY(showsSnake({4.95, 1.5}));
        QVERIFY(showsSnake({0.2, 1.5}));
        QVERIFY(!showsSnake({0.7, 1.5}));
        stage.pass(94ms);
        QVERIFY(showsSnake({0.9, 1.5}));
        QVERIFY(!showsSnake({2.6, 1.5})); // the tail has left
    }

    void theFaceTurnsBeforeTheMove()
    {
        Stage stage({drawnLevel("f.... oo>.. ..... .....")});
        stage.model.togglePause();
        stage.clock->pass(10ms);
        stage.model.steer(0, Direction::Down);
        QCOMPARE(stage.view.picture().slices.back().facing, Direction::Down);
        QCOMPARE(stage.model.game().snakes().front().moves, 0);
    }

    void nothingRunsWhileTheGameStands()
    {
        Stage stage({drawnLevel("f.... oo>f. ..... .....")});
        const auto marks = [&stage] { return stage.view.scene()->items().size(); };
        QVERIFY(!stage.view.isAnimating());
        QCOMPARE(marks(), 1); // the arrow
        stage.model.togglePause();
        QCOMPARE(marks(), 0);
        stage.pass(150ms);
        QVERIFY(stage.view.isAnimating());

        stage.model.pause();
        stage.pass(1s);
        QVERIFY(!stage.view.isAnimating());
        stage.model.togglePause();
        stage.pass(299ms);
        QCOMPARE(marks(), 1);
        stage.pass(3s);
        QVERIFY(stage.model.game().isOver() && !stage.view.isAnimating());
        QCOMPARE(stage.colorAt({5.08, 1.5}), stage.view.theme().danger);
        QCOMPARE(stage.colorAt({4.6, 1.5}), stage.view.theme().snakes[0]); // its nose is not hidden
    }

    void reducedMotionAnimatesNothing()
    {
        Stage stage({drawnLevel("f.... oo>s. ..... .....")});
        stage.view.setReducedMotion(true);
        stage.model.togglePause();
        stage.pass(150ms);
        QVERIFY(!stage.view.isAnimating() && stage.view.scene()->items().isEmpty());
        QVERIFY(stage.view.picture() == pictureOf(stage.model.game(), SnakeShape::Living));
    }

    void theSnakeGulpsWincesAndCheersAndThenRests()
    {
        Stage stage(puzzleSetup("ooooo>f.. ......f.. ......... .........", "goal: all"));
        stage.model.steer(0, Direction::Right);
        stage.pass(300ms);
        QCOMPARE(stage.mood(), Mood::Gulping);
        QCOMPARE(std::ranges::max(stage.view.picture().slices, {}, &SnakeSlice::swell).cell,
                 (Cell{4, 0}));
        stage.pass(1s);
        QVERIFY(stage.isAtRest());

        stage.model.steer(0, Direction::Up);
        stage.pass(100ms);
        QCOMPARE(stage.mood(), Mood::Wincing);
        stage.pass(1s);
        QVERIFY(stage.isAtRest());

        stage.model.steer(0, Direction::Down);
        stage.pass(50ms);
        QCOMPARE(stage.mood(), Mood::Cheering);
        QVERIFY(stage.view.picture().slices.back().headAt < 0); // the last move glides too
        stage.pass(2s);
        QVERIFY(stage.isAtRest());
        QCOMPARE(stage.mood(), Mood::Cheering);
    }

    void cratesGlideAndDoorsOpenAndShut()
    {
        using enum BoardOverlay::Kind;
        Stage stage(puzzleSetup("o>cp... ......D ......f ......."));
        stage.model.steer(0, Direction::Right);
        stage.pass(69ms);
        QCOMPARE(stage.overlay(Crate).value().place, QPointF(3, 0.5));
        QVERIFY(!(stage.view.picture().tiles[{3, 0}].decor.contents.loosePiece()));
        const int opened = stage.overlay(Gate).value().step;
        stage.pass(100ms);
        QVERIFY(!stage.overlay(Crate) && stage.overlay(Gate).value().step > opened);
        stage.pass(1s);
        QVERIFY(stage.isAtRest());

        // The door shuts once the tail has left the plate.
        for (const Direction way : {Direction::Right, Direction::Down, Direction::Down})
            stage.model.steer(0, way);
        stage.pass(30ms);
        QVERIFY(stage.overlay(Gate).value().step > BoardOverlay::steps / 2);
        stage.pass(1s);
        QVERIFY(stage.isAtRest());
    }

    void piecesInMotionLeaveNoTrace()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const Rules rules = rulesWith("turn-based=on foods=0");
            Stage stage({randomPieceLevel(seed, 1, 7, rules), rules});
            Random random(seed);
            for (int move = 0; move < 25; ++move) {
                stage.model.steer(0, allDirections.at(random.below(4)));
                stage.pass(Millis(random.below(200)));
                stage.shown();
            }
            stage.pass(2s);
            QVERIFY2(stage.isAtRest(), qPrintable(QString::number(seed)));
            const QImage shown = stage.shown();
            QCOMPARE(shown, stage.repainted());
        }
    }

    void aCrashedSnakeFadesAndBlinksWhereItComesBack_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<bool>("reduced");
        QTest::newRow("living") << "light" << false;
        QTest::newRow("squares") << "lime" << false;
        QTest::newRow("reduced motion") << "light" << true;
    }
    void aCrashedSnakeFadesAndBlinksWhereItComesBack()
    {
        QFETCH(QString, theme);
        QFETCH(bool, reduced);
        Stage stage(
            {drawnLevel("oo>...# ....... ....... f......"), rulesWith("lives=2 interval=100")},
            theme);
        stage.view.setReducedMotion(reduced);
        const auto looksOver = [&stage](QPointF place, int frames) {
            QSet<QRgb> looks;
            for (; frames > 0; --frames) {
                stage.pass(100ms);
                looks.insert(stage.colorAt(place).rgb());
            }
            return looks;
        };
        const QPointF start(0.3, 0.5);
        const QPointF crashed(4.2, 0.5);
        stage.model.togglePause();
        stage.pass(410ms);
        QVERIFY(stage.model.game().snakes().front().comeback);
        const QRgb floor = stage.colorAt(start).rgb();
        QCOMPARE(looksOver(crashed, 8).size() > 3, !reduced);
        QVERIFY(stage.view.picture().slices.empty());
        QCOMPARE(looksOver(start, 1), QSet{floor});
        const QSet<QRgb> waiting = looksOver(start, 5);
        QVERIFY(!waiting.contains(floor));
        QCOMPARE(waiting.size() > 1, !reduced);
        QVERIFY(!reduced || !stage.view.isAnimating());
        QVERIFY(!waiting.intersects(looksOver(start, 1)));
        QVERIFY(stage.model.game().snakes().front().onBoard);
    }

    void reducedMotionMovesNoPiece()
    {
        Stage stage(puzzleSetup("o>cp... ......D ......f ......."));
        stage.view.setReducedMotion(true);
        stage.model.steer(0, Direction::Right);
        QVERIFY(stage.isAtRest());
        stage.model.steer(0, Direction::Up);
        QVERIFY(stage.mood() == Mood::Wincing && !stage.view.isAnimating());
    }

    void theClassicThemesHaveTheirColours()
    {
        const GameSetup setup{drawnLevel("f.s.r .ooo> ..... .....")};
        Stage lime(setup, "lime");
        QCOMPARE(lime.colorAt({1.5, 1.5}), QColor("lime"));
        QCOMPARE(lime.colorAt({1.03, 1.5}), QColor("black"));
        QCOMPARE(lime.colorAt({1.07, 1.5}), QColor("lime"));
        QCOMPARE(lime.colorAt({0.5, 0.5}), QColor("yellow"));

        Stage violet(setup, "violet");
        QCOMPARE(violet.colorAt({1.1, 1.1}), QColor("#8078f3"));
        QCOMPARE(violet.colorAt({4.6, 1.3}), QColor("black"));
        QCOMPARE(violet.colorAt({0.1, 0.1}), QColor("#008000"));
        QCOMPARE(violet.colorAt({2.1, 0.1}), QColor("#e81616"));
        QCOMPARE(violet.colorAt({4.1, 0.1}), QColor("#0000ff"));

        Stage ink(setup, "ink");
        QCOMPARE(ink.colorAt({2, 1.5}), QColor("black"));
        ink.model.togglePause();
        ink.pass(1s);
        QCOMPARE(ink.colorAt({2, 1.5}), QColor("red"));
    }

    void theStandardThemeFollowsTheDesktop()
    {
        const Stage stage({drawnLevel(">... .... .... ....")}, "standard");
        QCOMPARE(stage.view.theme().id, "light");
        const QPalette usual = QApplication::palette();
        QApplication::setPalette(QPalette(QColor(40, 40, 40)));
        QCoreApplication::processEvents();
        QCOMPARE(stage.view.theme().id, "dark");
        QApplication::setPalette(usual);
    }

    void everythingDiffersInGreyscale()
    {
        using Kind = TileKey::Kind;
        std::vector<TileKey> things{{}};
        for (std::uint8_t variant = 0; variant < limits::maxStarts; ++variant) {
            things.push_back({Kind::Body, variant});
            things.push_back({Kind::Portal, variant});
            if (variant < foodKindCount)
                things.push_back({Kind::Food, variant});
        }
        for (const QString &id : themeIds()) {
            const Theme theme = loadTheme(id, QPalette(Qt::white));
            for (std::size_t first = 0; first < things.size(); ++first) {
                for (std::size_t second = 0; second < first; ++second) {
                    QVERIFY2(greyDifference(cellImage(theme, things[first]),
                                            cellImage(theme, things[second]))
                                 > 20,
                             qPrintable(QString("%1: %2, %3").arg(id).arg(first).arg(second)));
                }
            }
        }
    }
};

QSNAKE_TEST(TestRendering, QApplication)
#include "tst_rendering.moc"
