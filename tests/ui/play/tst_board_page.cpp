#include "tests/support/boards.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"
#include "ui/play/play_panel.h"
#include "ui/play/result_card.h"

#include <QSignalSpy>

using namespace qsnake;

namespace {

QRect inWindow(const QWidget &widget, const QRect &rect)
{
    return {widget.mapTo(widget.window(), rect.topLeft()), rect.size()};
}

/// A row of so many meals that ends at the edge.
GamePlan feastOf(int meals)
{
    const QString floor = ' ' + QString(meals + 3, '.');
    return {drawnLevel("o>" + QString(meals, 'f') + '.' + floor.repeated(3),
                       "rule: foods=0\ngoal: all")};
}

} // namespace

class TestBoardPage : public QObject
{
    Q_OBJECT

private slots:
    void escapePausesFirstAndIsNotMisreadAfterACrash()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        ManualClocks clocks;
        GameModel model({drawnLevel("..... o>... ..... f....")}, clocks.maker()());
        PlayPanel panel(model, profile);
        showActive(panel);
        panel.setFocus();
        const QSignalSpy back(&panel, &PlayPanel::backRequested);
        pressKey(Qt::Key_Space);
        pressKey(Qt::Key_Escape);
        QCOMPARE(model.phase(), Phase::Paused);
        QCOMPARE(back.size(), 0);
        pressKey(Qt::Key_Escape);
        QCOMPARE(back.size(), 1);

        pressKey(Qt::Key_Space);
        while (!model.game().isOver())
            clocks.pass(10ms);
        pressKey(Qt::Key_Escape);
        QCOMPARE(back.size(), 1);
        clocks.pass(500ms);
        panel.pressByGamepad(PadButton::Back);
        QCOMPARE(back.size(), 2);
    }

    void theCardKeepsClearOfTheHeadAndTheCrash()
    {
        const Scratch scratch;
        PlayRig rig(scratch, ":/levels/classic/lime.snake");
        rig.window.resize(640, 480);
        const auto &view = *rig.window.findChild<GameView *>();
        const auto &card = *rig.window.findChild<ResultCard *>();
        for (int place = 0; place < 20; ++place) {
            Level level = drawnLevel(QString("o>.......... ") + QString("............ ").repeated(7)
                                     + "f...........");
            const Cell head{2 + place % 5 * 2, 1 + place / 5 * 2};
            level.starts.front().head = head;
            level.map[adjacent(head, Direction::Up)] = Tile::Wall;
            rig.session.play({level});
            pressKey(Qt::Key_Up);
            rig.clock->pass(1s);
            QCoreApplication::processEvents();
            QVERIFY(card.isVisible() && card.parentWidget()->rect().contains(card.geometry()));
            for (const Cell cell : {head, rig.snake().crash->cell})
                QVERIFY(!inWindow(card, card.rect())
                             .intersects(inWindow(view, view.cellRect(cell).toRect())));
        }
    }

    void aCardGivesWayNoFurtherThanItMust()
    {
        QWidget board;
        ResultCard card(&board);
        const QRect area(0, 0, 1600, 1000);
        card.placeIn(area, {}, area.center());
        const QRect middle = card.geometry();
        const BoardCard::Sight head{{middle.center().x(), middle.top(), 20, 20}};
        card.placeIn(area, std::array{head}, area.center());
        QVERIFY(!card.geometry().intersects(head.place));
        QCOMPARE(card.x(), middle.x());
        QCOMPARE_LT(std::abs(card.y() - middle.y()), 100);
    }

    void onlyAFeatIsCheered()
    {
        const auto cheers = [](int meals, int goal, const GameStatus &status) {
            Level level = feastOf(meals).level;
            level.objective = Objective::Meals;
            level.goal = goal;
            Game game({level});
            game.skipTo(1min);
            return deservesCheers(game, status);
        };
        QVERIFY(!cheers(2, 20, {.place = 0}));
        QVERIFY(cheers(12, 20, {.place = 0}));
        QVERIFY(!cheers(12, 20, {.place = 1}));
        QVERIFY(cheers(2, 2, {}));
        QVERIFY(!cheers(2, 2, {.practice = true}));
    }

    void aThingIsExplainedUntilItHasBeenMet()
    {
        const Scratch scratch;
        const QString path = saveDrawnLevel(scratch, "Lock", "k...D o>... ..... f....");
        const QString help = infoOf(PieceKind::Key).help();
        for (const auto &[wait, isExplained] : {std::pair(0s, true), {1s, true}, {0s, false}}) {
            PlayRig rig(scratch, path);
            rig.profile.setSettings({.rules = rulesWith("speed-food=off reverse-food=off")});
            QCOMPARE(visibleText(rig.window).contains(help), isExplained);
            rig.clock->pass(wait);
            pressKey(Qt::Key_Right);
            rig.clock->pass(5s);
        }
    }

    void aLoneSnakesLivesCountDown()
    {
        const Scratch scratch;
        PlayRig rig(scratch,
                    saveDrawnLevel(scratch, "Cat", "...... o>#... ...... f.....", "rule: lives=3"));
        QVERIFY(visibleText(rig.window).contains("Lives\n3"));
        pressKey(Qt::Key_Right);
        rig.clock->pass(200ms);
        QVERIFY(visibleText(rig.window).contains("Lives\n2"));
    }

    void aWinTellsOfTheSkinThatItUnlocks()
    {
        const Scratch scratch;
        PlayRig rig(scratch, ":/levels/classic/lime.snake");
        const SkinInfo &skin = allSkins()[1];
        for (int number = 1; 3 * (number - 1) < skin.stars; ++number) {
            rig.session.play(*GamePlan::ofPack(puzzlePacks().front(), number));
            for (const Move move : solve(rig.game(), {}).moves)
                rig.session.model().steer(move.snake, move.direction);
            QTRY_VERIFY(rig.profile.progress().starsEarned());
            QTRY_COMPARE(visibleText(rig.window).contains("New skin: " + skin.name()),
                         3 * number >= skin.stars);
        }
        click(buttonNamed(rig.window, "Wear It"));
        QCOMPARE(rig.profile.settings().skin, skin.skin);
    }

    void noControlMovesBetweenPuzzlesAndAllGrows()
    {
        const Scratch scratch;
        PlayRig rig(scratch, ":/levels/classic/lime.snake");
        rig.window.resize(640, 480);
        const QWidget &undo = buttonNamed(rig.window, "Undo");
        std::optional<QRect> place;
        for (const SharedPack &pack : puzzlePacks()) {
            rig.session.play(*GamePlan::ofPack(pack, 4));
            QCoreApplication::processEvents();
            QCOMPARE(inWindow(undo, undo.rect()), place.value_or(inWindow(undo, undo.rect())));
            place = inWindow(undo, undo.rect());
        }
        rig.window.resize(2400, 1200);
        QTRY_VERIFY(undo.height() > 1.8 * place->height());
    }
};

QSNAKE_TEST(TestBoardPage, QApplication)
#include "tst_board_page.moc"
