#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/help/help_dialogs.h"
#include "ui/input/key_map.h"

#include <QMenu>
#include <QMenuBar>
#include <QSignalSpy>

using namespace qsnake;

namespace {

constexpr QStringView letterPlaces = u"QWERTYUIOPASDFGHJKL;ZXCVBNM,./";

/// The marks of the keys at letterPlaces.
const QMap<QString, QString> layoutMarks{
    {"US", "QWERTYUIOPASDFGHJKL;ZXCVBNM,./"},     {"French", "AZERTYUIOPQSDFGHJKLMWXCVBN,;:!"},
    {"German", "QWERTZUIOPASDFGHJKLÖYXCVBNM,.-"}, {"Colemak", "QWFPGJLUY;ARSTDHNEIOZXCVBKM,./"},
    {"Dvorak", "',.PYFGCRLAOEUIDHTNS;QJKXBMWVZ"}, {"Russian", "ЙЦУКЕНГШЩЗФЫВАПРОЛДЖЯЧСМИТЬБЮ."},
};

/// The press, as the system sends it, of the key on which a user reads `mark`.
QKeyEvent pressOfMark(const QString &layout, QChar mark)
{
    const QString marks = layoutMarks.value(layout);
    const auto index = static_cast<quint32>(layout == "Russian" ? letterPlaces.indexOf(mark)
                                                                : marks.indexOf(mark));
    constexpr std::array<quint32, 3> firstCodeOfRow{24, 38, 52};
    return {QEvent::KeyPress,
            marks.at(index).unicode(),
            {},
            scanCodeOf(firstCodeOfRow.at(index / 10) + index % 10),
            0,
            0};
}

KeyMap keyMapOn(const QString &layout, int players, bool isPuzzle, const KeyBindings &bindings = {})
{
    return {bindings, players, isPuzzle, {letterPlaces, layoutMarks.value(layout)}};
}

template <typename Kind>
std::optional<Kind> commandOfMark(const KeyMap &keys, const QString &layout, QChar mark)
{
    const std::optional<Command> command = keys.commandFor(pressOfMark(layout, mark));
    const Kind *found = command ? std::get_if<Kind>(&*command) : nullptr;
    return found ? std::optional(*found) : std::nullopt;
}

void sendMark(const QString &layout, QChar mark)
{
    QKeyEvent press = pressOfMark(layout, mark);
    QApplication::sendEvent(QApplication::focusWidget(), &press);
}

} // namespace

class TestKeyMap : public QObject
{
    Q_OBJECT

private slots:
    void namedKeysDoWhatTheySay_data()
    {
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("third");
        QTest::addColumn<QString>("inPuzzles");
        const QString all = "Arrows, WASD or Keypad";
        for (const char *layout : {"US", "German", "Russian"})
            QTest::newRow(layout) << "WASD"
                                  << "IJKL" << all;
        QTest::newRow("French") << "ZQSD"
                                << "IJKL"
                                << "Arrows or Keypad";
        QTest::newRow("Colemak") << "WARS"
                                 << "UNEI"
                                 << "Arrows or Keypad";
        QTest::newRow("Dvorak") << ",/A/O/E"
                                << "CHTN"
                                << "Arrows, ,/A/O/E or Keypad";
    }
    void namedKeysDoWhatTheySay()
    {
        const QString layout = QTest::currentDataTag();
        const KeyMap match = keyMapOn(layout, 3, false);
        QTEST(match.steeringName(1), "second");
        QTEST(match.steeringName(2), "third");
        for (const int player : {1, 2}) {
            const QString marks = match.steeringName(player).remove('/');
            for (int index = 0; const Direction way : {Direction::Up, Direction::Left,
                                                       Direction::Down, Direction::Right}) {
                const auto steer = commandOfMark<command::Steer>(match, layout, marks.at(index++));
                QVERIFY(steer && steer->player == player && steer->direction == way);
            }
        }
        QVERIFY(commandOfMark<command::StartOrPause>(match, layout, 'P'));

        const KeyMap crowd = keyMapOn(layout, 6, false);
        for (const int player : {1, 2, 4}) {
            const auto turn =
                commandOfMark<command::Turn>(crowd, layout, crowd.steeringName(player).back());
            QVERIFY(turn && turn->player == player && !turn->toTheLeft);
        }

        const KeyMap puzzle = keyMapOn(layout, 1, true);
        QTEST(puzzle.steeringNames(), "inPuzzles");
        QVERIFY(commandOfMark<command::Puzzle>(puzzle, layout, 'Z') == command::Puzzle::Undo);
        QVERIFY(commandOfMark<command::Puzzle>(puzzle, layout, 'Y') == command::Puzzle::Redo);
        QVERIFY(commandOfMark<command::Puzzle>(puzzle, layout, 'R') == command::Puzzle::Restart);
        QVERIFY(commandOfMark<command::Puzzle>(puzzle, layout, 'H') == command::Puzzle::Hint);
    }

    void aKeyThatIsNeitherNamedNorInPlaceDoesNothing()
    {
        QVERIFY(!keyMapOn("French", 1, false).commandFor(pressOfMark("French", 'W')));
    }

    void aKeyThatSteersIsNotNamedForAnythingElse()
    {
        KeyBindings bindings;
        bindings.keys[0] = {Qt::Key_R};
        bindings.keys[1] = {Qt::Key_Semicolon};
        QCOMPARE(keyMapOn("US", 1, false, bindings).pauseNames(), "Space, Enter or P");
        QCOMPARE(keyMapOn("Colemak", 1, false, bindings).pauseNames(), "Space or Enter");
        QVERIFY(keyMapOn("US", 1, false, bindings).isFree({Qt::Key_M}));
        QVERIFY(!keyMapOn("French", 1, false, bindings).isFree({Qt::Key_M}));
    }

    void aStoredSteeringKeyGivesWayInAPuzzleAlone()
    {
        const Scratch scratch;
        scratch.write("config/qsnake.conf", "[keys]\nsteer2-up=Z\n");
        const QString drawing = "..... ..... o>... ....X";
        {
            PlayRig rig(scratch, saveDrawnLevel(scratch, "Timed", drawing));
            sendMark("US", 'Z');
            QCOMPARE(rig.snake().nextHeading(), Direction::Up);
        }
        PlayRig rig(scratch, saveDrawnLevel(scratch, "Puzzle", drawing, "rule: turn-based=on"));
        for (const char *layout : {"US", "French"}) {
            rig.clock->pass(200ms); // or a second press in one millisecond counts as a repeat
            pressKey(Qt::Key_Right);
            QCOMPARE(rig.snake().moves, 1);
            sendMark(layout, 'Z');
            QCOMPARE(rig.snake().moves, 0);
        }
        QVERIFY(visibleText(rig.window).contains("Z undoes, R restarts.")); // random food: no hints
        pressKey(Qt::Key_F1);
        QVERIFY(visibleText(*visibleWindow<HowToPlayDialog>()).contains("Move: Arrows or Keypad."));
    }

    void shortcutsWorkWithoutALatinLayout()
    {
        QMainWindow window;
        QMainWindow child(&window);
        const QSignalSpy childs(child.menuBar()->addAction("Take", Qt::Key_T), &QAction::triggered);
        const QSignalSpy own(window.menuBar()->addMenu("Replay")->addAction("Race", Qt::Key_R),
                             &QAction::triggered);
        QVERIFY(triggerLatinShortcut(window, pressOfMark("Russian", 'R')));
        QVERIFY(!triggerLatinShortcut(window, pressOfMark("Russian", 'T')));
        QVERIFY(!triggerLatinShortcut(window, pressOfMark("Colemak", 'P'))); // at the place of R
        QCOMPARE(own.size(), 1);
        QCOMPARE(childs.size(), 0);
    }
};

QSNAKE_TEST(TestKeyMap, QApplication)
#include "tst_key_map.moc"
