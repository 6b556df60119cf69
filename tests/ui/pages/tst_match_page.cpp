#include "core/storage/built_in_levels.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/pages/match_page.h"
#include "ui/play/play_panel.h"
#include "ui/play/result_card.h"
#include "ui/play/scoreboard.h"
#include "ui/style/choice_row.h"

#include <QLineEdit>
#include <QTest>

using namespace qsnake;

namespace {

MatchPage &openMatchPage(PlayRig &rig)
{
    pressKey(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    QCoreApplication::processEvents();
    return *rig.window.findChild<MatchPage *>();
}

/// What a screen reader is told of the visible part of `parent` that has this name.
QString spokenAbout(const QWidget &parent, const QString &name)
{
    for (const QWidget *part : parent.findChildren<QWidget *>()) {
        if (part->isVisible() && part->accessibleName() == name)
            return part->accessibleDescription();
    }
    return {};
}

QAbstractButton &choiceIn(const MatchPage &page, const QString &row, const QString &choice)
{
    const QList<ChoiceRow *> rows = page.findChildren<ChoiceRow *>();
    return buttonNamed(**std::ranges::find(rows, row, &QWidget::accessibleName), choice);
}

} // namespace

class TestMatchPage : public QObject
{
    Q_OBJECT

private slots:
    void enterStartsAMatchWithThreeLives()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        openMatchPage(rig);
        pressKey(Qt::Key_Return);
        QVERIFY(rig.session.plan().match == Match::suggested());
        QCOMPARE(rig.session.plan().path, arenaPaths().front());
        QCOMPARE(spokenAbout(*rig.window.findChild<Scoreboard *>(), "Ziggy"),
                 "Meals: 0\n3 lives\n0 rounds");
    }

    void twoPeopleAndARivalHaveTheirNamesColoursAndKeys()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const MatchPage &page = openMatchPage(rig);
        QVERIFY(!choiceIn(page, "Rivals", "0").isEnabled());
        click(choiceIn(page, "People", "6"));
        QVERIFY(choiceIn(page, "Rivals", "0").isChecked());
        click(choiceIn(page, "People", "2"));
        click(choiceIn(page, "Rivals", "1"));
        click(buttonNamed(page, "Colour of snake 1"));
        QTest::keyClicks(page.findChild<QLineEdit *>(), "<b>A&B");
        click(buttonNamed(page, "Windmill"));
        actionNamed(page, "Feast").trigger();
        click(buttonNamed(page, "Start the Match"));

        const GamePlan plan = rig.session.plan();
        QCOMPARE(plan.level.name, "Windmill");
        QCOMPARE(plan.mode.name(), "Feast");
        QVERIFY(!plan.match.rotatesArenas);
        QCOMPARE(plan.match.names.front(), "<b>A&B");
        QVERIFY(plan.match.colors == (std::array{1, 0, 2, 3, 4, 5}));
        QCOMPARE(rig.game().snakes().size(), 3U);

        const Snake &second = rig.game().snakes()[1];
        pressKey(Qt::Key_W);
        QCOMPARE(second.turns.size(), 1);
        QVERIFY(rig.snake().turns.isEmpty());
        PlayPanel::focused()->steerByGamepad(0, second.heading);
        QCOMPARE(second.turns.size(), 2);

        // The terms outlast the match.
        actionNamed(rig.window, "Play Alone").trigger();
        openMatchPage(rig);
        pressKey(Qt::Key_Return);
        QVERIFY(rig.session.plan().match == plan.match);
    }

    void theRivalsAreSkippedAndTheEndIsAPodium()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        click(choiceIn(openMatchPage(rig), "Rounds to win", "1"));
        click(buttonNamed(rig.window, "Start the Match"));
        pressKey(Qt::Key_Space);
        while (rig.snake().isInPlay() && !rig.game().isOver())
            rig.clock->pass(20ms);
        const Scoreboard &scoreboard = *rig.window.findChild<Scoreboard *>();
        QVERIFY(visibleText(rig.window).contains("skip", Qt::CaseInsensitive));
        pressKey(Qt::Key_Space);
        rig.clock->pass(2s);
        QCOMPARE(rig.phase(), Phase::Finished);

        const ResultCard &card = *rig.window.findChild<ResultCard *>();
        const int winner = roundWinner(rig.game()).value();
        const QString name = winner == 1 ? "Noodle" : "Ziggy";
        QVERIFY(visibleText(card).contains(name + " wins the match!"));
        const QString meals = QString("Meals: %1").arg(rig.game().snakes()[winner].eaten);
        QVERIFY(spokenAbout(scoreboard, name).startsWith(meals + '\n'));
        QVERIFY(spokenAbout(card, "Standings").startsWith(name + "\n1 round\n" + meals + '\n'));

        pressKey(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Playing);
        QVERIFY(!card.isVisible());
        QVERIFY(rig.session.status().rounds == Rounds{});
    }

    void aLevelsRivalsLeadToStarsAndNotToRounds()
    {
        const Scratch scratch;
        PlayRig rig(scratch,
                    saveDrawnLevel(scratch, "Duel", "o>f..... ........ ........ ........ o>......",
                                   "goal: 1\npar: 1\nrivals: 1 easy"));
        QVERIFY(rig.window.findChild<Scoreboard *>()->isVisible());
        pressKey(Qt::Key_Right);
        rig.clock->pass(2s);
        QCOMPARE(rig.game().outcome(), Outcome::Won);
        QVERIFY(!visibleText(rig.window).contains("round"));
        QCOMPARE(rig.profile.progress().current().wins.first().stars(1), 3);
    }
};

QSNAKE_TEST(TestMatchPage, QApplication)
#include "tst_match_page.moc"
