#include "core/formats/fingerprint.h"
#include "core/storage/pack_file.h"
#include "tests/support/play_rig.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/game_view.h"
#include "ui/settings/look_page.h"
#include "ui/settings/settings_dialog.h"
#include "ui/settings/settings_pages.h"

#include <QAccessible>
#include <QComboBox>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>

using namespace qsnake;

namespace {

SettingsDialog &openSettings(PlayRig &rig, int page = 0)
{
    showActive(rig.window);
    pressKey(Qt::Key_Comma, Qt::ControlModifier);
    auto *dialog = visibleWindow<SettingsDialog>();
    if (!dialog)
        qFatal("The settings did not open");
    showActive(*dialog);
    dialog->findChild<QTabWidget *>()->setCurrentIndex(page);
    return *dialog;
}

bool hasFoodOfKind(const Game &game, FoodKind kind)
{
    return std::ranges::find(game.foods(), kind, &Food::kind) != game.foods().end();
}

} // namespace

class TestSettingsDialog : public QObject
{
    Q_OBJECT

private slots:
    void aFoodThatIsSwitchedOffIsGoneFromPlay_data()
    {
        QTest::addColumn<FoodKind>("kind");
        QTest::addColumn<Qt::Key>("mnemonic");
        QTest::addColumn<QString>("legend");
        QTest::newRow("speed") << FoodKind::Speed << Qt::Key_S << "Speed-up";
        QTest::newRow("reverse") << FoodKind::Reverse << Qt::Key_R << "Reverse";
    }
    void aFoodThatIsSwitchedOffIsGoneFromPlay()
    {
        QFETCH(FoodKind, kind);
        QFETCH(Qt::Key, mnemonic);
        QFETCH(QString, legend);
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "[rules]\nfoods=20\n");
        const QString path = saveDrawnLevel(scratch, "Meals", "o>sr... ....... ....... .......");
        {
            PlayRig rig(scratch, path);
            QVERIFY(hasFoodOfKind(rig.game(), kind) && visibleText(rig.window).contains(legend));
            const SettingsDialog &dialog = openSettings(rig);
            QCOMPARE(dialog.windowTitle(), "Settings");
            pressKey(mnemonic, Qt::AltModifier);
            QTRY_VERIFY(!buttonNamed(dialog, legend + " food").isChecked());
            pressKey(Qt::Key_Return);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QVERIFY(!hasFoodOfKind(rig.game(), kind) && !visibleText(rig.window).contains(legend));
        }

        PlayRig restarted(scratch, path);
        pressKey(Qt::Key_Right);
        restarted.clock->pass(280ms);
        QCOMPARE(restarted.snake().score, kind == FoodKind::Speed ? 10 + 30 : 20 + 2 * 10);
        QCOMPARE(restarted.snake().holding, kind == FoodKind::Speed);
        QVERIFY(!hasFoodOfKind(restarted.game(), kind));
    }

    void aStartedGameKeepsItsRulesButNotItsLook()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        pressKey(Qt::Key_Space);
        const SettingsDialog &dialog = openSettings(rig);
        QVERIFY(visibleText(dialog).contains("apply to the next game"));
        QTest::keyClick(dialog.findChild<QComboBox *>(), Qt::Key_Down);
        click(buttonNamed(dialog, "OK"));
        QVERIFY(rig.game().rules() == Rules());
        QCOMPARE(rig.window.windowTitle(), "Open Field — qsnake");
        QCOMPARE(rig.window.centralWidget()->findChild<BoardView *>()->theme().id, "lime");

        actionNamed(rig.window, "New Game").trigger();
        QVERIFY(rig.game().rules() == presetRules(Preset::Lime));
        QCOMPARE(rig.window.windowTitle(), "Lime — qsnake");
    }

    void anOwnLevelStaysUnlessAPresetIsChosen()
    {
        const Scratch scratch;
        PlayRig rig(scratch, saveDrawnLevel(scratch, "Mine", "o>.. .... .... ...."));
        click(buttonNamed(openSettings(rig), "OK"));
        QCOMPARE(rig.game().level().name, "Mine");

        const SettingsDialog &keeping = openSettings(rig);
        QTest::keyClick(keeping.findChild<QComboBox *>(), Qt::Key_End);
        click(buttonNamed(keeping, "Play on the preset's board"));
        click(buttonNamed(keeping, "OK"));
        QCOMPARE(rig.game().level().name, "Mine");
        QCOMPARE(rig.game().rules().interval, 100);

        const SettingsDialog &switching = openSettings(rig);
        QTest::keyClick(switching.findChild<QComboBox *>(), Qt::Key_Up);
        click(buttonNamed(switching, "OK"));
        QCOMPARE(rig.game().level().name, "Violet");
    }

    void everyRuleAndTheThemeCanBeSet()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const SettingsDialog &dialog = openSettings(rig);
        for (QSpinBox *box : dialog.findChildren<QSpinBox *>())
            QTest::keyClick(box, Qt::Key_Up);
        for (const char *name : {"Speed-up food", "Reverse food", "Instant turns", "Bonus stars",
                                 "Growing walls", "Twin", "Trail", "Peaceful"})
            buttonNamed(dialog, name).click();
        QTest::keyClick(dialog.findChild<LookPage *>()->findChild<QListWidget *>(), Qt::Key_End);
        QCOMPARE(dialog.findChild<BoardView *>()->theme().id, "violet");
        click(buttonNamed(dialog, "OK"));
        QVERIFY(rig.game().rules()
                == (Rules{141, 1, 2, false, false, 21, 61, true, 2, 1, 1, true, true, true, true,
                          true, 2}));
        QCOMPARE(rig.profile.settings().theme, "violet");
    }

    void starsUnlockSkins()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "snake-colour=3\n");
        Progress progress;
        for (const int number : {1, 2})
            progress.wins[levelKey(*campaignPacks().front()->read(number).level)] = {true, 10, 1};
        PlayRig rig(scratch);
        Notices notices;
        QVERIFY(ProgressFile(scratch.folders()).add(progress, notices));
        rig.profile.progress().reload();

        const SettingsDialog &dialog = openSettings(rig, 2);
        QTRY_VERIFY(visibleText(dialog).contains("You have ★\u00a06"));
        QVERIFY(!buttonNamed(dialog, "★ 15").isEnabled());
        click(buttonNamed(dialog, "Spots"));
        click(buttonNamed(dialog, "OK"));
        const Theme &theme = rig.window.findChild<GameView *>()->theme();
        QCOMPARE(theme.skins.front(), Skin::Spots);
        QCOMPARE(theme.snakes.front(), loadTheme("light", {}).snakes[2]);
        QTRY_COMPARE(loadSettings(SettingsFile(scratch.path("config/qsnake.conf"))).skin,
                     Skin::Spots);
    }

    void cancelAndRestoreDefaults()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "preset=ink\n[rules]\nfoods=9\n");
        PlayRig rig(scratch);
        const SettingsDialog &cancelled = openSettings(rig);
        QTest::keyClick(cancelled.findChild<GamePage *>()->findChild<QSlider *>(), Qt::Key_End);
        QCOMPARE(cancelled.settings().rules.interval, 40);
        pressKey(Qt::Key_Escape);
        QCOMPARE(rig.game().rules().interval, 100);

        const SettingsDialog &restored = openSettings(rig);
        click(buttonNamed(restored, "Restore Defaults"));
        QVERIFY(buttonNamed(restored, "Speed-up food").isChecked());
        pressKey(Qt::Key_Return);
        QVERIFY(Profile(scratch.folders()).settings() == Settings());
        QCOMPARE(rig.game().level().name, "Open Field");
    }

    void keysAreReboundAndClashesRefused()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const SettingsDialog &dialog = openSettings(rig, 3);
        click(buttonNamed(dialog, "W"));
        pressKey(Qt::Key_Space);
        QVERIFY(visibleText(dialog).contains("Space is taken"));
        pressKey(Qt::Key_F1);
        QVERIFY(visibleText(dialog).contains("kept for the menus"));
        pressKey(Qt::Key_E);
        click(buttonNamed(dialog, "S"));
        pressKey(Qt::Key_Escape);
        click(buttonNamed(dialog, "OK"));

        showActive(rig.window);
        QVERIFY(visibleText(rig.window).contains("Arrows, EASD or Keypad"));
        pressKey(Qt::Key_W);
        QCOMPARE(rig.phase(), Phase::Waiting);
        pressKey(Qt::Key_E);
        QCOMPARE(rig.snake().nextHeading(), Direction::Up);
    }

    void aPuzzlesKeyMaySteerEverywhereElse()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        const SettingsDialog &dialog = openSettings(rig, 3);
        click(buttonNamed(dialog, "W"));
        QKeyEvent dvorakP(QEvent::KeyPress, Qt::Key_P, {}, 27, 0, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &dvorakP);
        QVERIFY(visibleText(dialog).contains("P is taken by “Start, pause: key 3”"));
        pressKey(Qt::Key_H);
        QVERIFY(visibleText(dialog).contains("H works like this everywhere but in puzzles"));
        QCOMPARE(dialog.settings().keys.keys.at(4).code, Qt::Key_H);
    }

    void settingsThatCannotBeSavedHoldAndSaySo()
    {
        const Scratch scratch;
        scratch.write("config", "a file in the folder's place");
        PlayRig rig(scratch);
        const SettingsDialog &dialog = openSettings(rig);
        click(buttonNamed(dialog, "Reverse food"));
        click(buttonNamed(dialog, "OK"));
        QVERIFY(!rig.game().rules().reverseFood);
        QVERIFY(visibleText(rig.window).contains("Cannot save"));
    }

    void everyControlHasAnAccessibleName()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        openSettings(rig);
        int controls = 0;
        for (QWidget *widget : rig.window.findChildren<QWidget *>()) {
            const bool isPartOfAControl = widget->focusProxy() || widget->inherits("QTabBar")
                                          || widget->inherits("QComboBoxListView")
                                          || widget->inherits("QComboBox");
            if (!(widget->focusPolicy() & Qt::TabFocus) || isPartOfAControl)
                continue;
            ++controls;
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                widget->metaObject()->className());
        }
        QCOMPARE_GT(controls, 30);
    }
};

QSNAKE_TEST(TestSettingsDialog, QApplication)
#include "tst_settings_dialog.moc"
