#include "core/formats/fingerprint.h"
#include "core/formats/level_writer.h"
#include "core/storage/level_file.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QStringEncoder>

using namespace qsnake;

namespace {

const QString twoRooms = "qsnake level 1\n"
                         "name: Two Rooms\n"
                         "author: Zoë\n"
                         "wrap: horizontal\n"
                         "goal: 15\n"
                         "start: 3,2 right 3\n"
                         "food: 6,2 speed\n"
                         "portal: 2,4 9,1\n"
                         "map:\n"
                         "############\n"
                         "#....#.....#\n"
                         "............\n"
                         "#....#.....#\n"
                         "#....#.....#\n"
                         "############\n";

Level twoRoomsLevel()
{
    Level level{.name = "Two Rooms",
                .author = "Zoë",
                .wrap = Wrap::Horizontal,
                .goal = 15,
                .starts = {{{3, 2}, Direction::Right, 3}},
                .foods = {{{6, 2}, FoodKind::Speed}},
                .portals = {{{2, 4}, {9, 1}}},
                .map = Grid<Tile>({12, 6})};
    for (const Cell cell : level.map.cells()) {
        const bool isSide = cell.x == 0 || cell.x == 5 || cell.x == 11;
        if (cell.y == 0 || cell.y == 5 || (isSide && cell.y != 2))
            level.map[cell] = Tile::Wall;
    }
    return level;
}

QByteArray twoRoomsWith(const QString &before, const QString &after)
{
    return QString(twoRooms).replace(before, after).toUtf8();
}

QByteArray withBom(const QString &text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

/// An empty board whose `keys` begin on line 2.
QByteArray openBoard(const QByteArray &keys, int width = 8, int height = 6)
{
    return "qsnake level 1\n" + keys + "\nmap:\n"
           + (QByteArray(width, '.') + '\n').repeated(height);
}

LevelReading read(const QByteArray &bytes)
{
    return readLevel(bytes, "File");
}

} // namespace

class TestLevelFormat : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatPeopleSave_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) {
            QTest::newRow(name) << bytes;
        };
        row("as written", twoRooms.toUtf8());
        row("UTF-8 with a BOM", withBom(twoRooms, QStringConverter::Utf8));
        row("UTF-16LE", withBom(twoRooms, QStringConverter::Utf16LE));
        row("UTF-16BE", withBom(twoRooms, QStringConverter::Utf16BE));
        row("CRLF", twoRoomsWith("\n", "\r\n"));
        row("CR", twoRoomsWith("\n", "\r"));
        row("no final line end", twoRooms.chopped(1).toUtf8());
        row("blank lines", '\n' + twoRoomsWith("\n", "\n\n \n"));
        row("indentation", twoRoomsWith("\n", "\n\t  "));
        row("deep indentation", twoRoomsWith("\n", ('\n' + QString(16, ' ')).repeated(2)));
        row("trailing blanks", twoRoomsWith("\n", " \t\n"));
        row("letter case",
            twoRooms.toUpper().replace("TWO ROOMS", "Two Rooms").replace("ZOË", "Zoë").toUtf8());
        row("= for :", twoRoomsWith(":", " ="));
        row("no blank after :", twoRoomsWith(": ", ":"));
        row("semicolons", twoRoomsWith(",", "; "));
        row("blanks for commas", twoRoomsWith(",", " "));
        row("commas for blanks", twoRoomsWith("3,2 right 3", "3,2,right,3"));
        row("blanks inside rows", twoRoomsWith("#....#.....#", "#    #  .  #"));
        row("any order",
            twoRoomsWith("name: Two Rooms\n", "").replace("map:", "name: Two Rooms\nmap:"));
        row("heading and length left out", twoRoomsWith(" right 3", ""));
    }
    void readsWhatPeopleSave()
    {
        QFETCH(QByteArray, bytes);
        const LevelReading reading = read(bytes);
        QCOMPARE(summaryOf(reading.problems), "");
        QCOMPARE(reading.level.value(), twoRoomsLevel());
        QCOMPARE(reading.format, LevelFormat::Snake);
        QCOMPARE(writeLevel(*reading.level), twoRooms.toUtf8());
    }

    void otherLinesAreKeptAsNotes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("saved");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char *name, const QByteArray &bytes, const char *saved,
                            const char *problems = "") {
            QTest::newRow(name) << bytes << saved << problems;
        };
        const QByteArray level = twoRooms.toUtf8();
        row("lines above", "Mine\n\nwrap: both\n  #####\nqsnake level 2\n" + level,
            "; Mine\n; wrap: both\n;   #####\n; qsnake level 2\n");
        row("comments anywhere",
            ";one\n" + twoRoomsWith("map:\n", " ; goal: 3\nmap:\n;\n") + ";;; four ```\n",
            "; one\n; goal: 3\n;\n;;; four ```\n");
        row("a chat", "Look:\n```text\n" + level + "```\nBye", "; Look:\n; Bye\n",
            "skipped-text@18");
        row("a level with a mistyped header", "qsnake levle 1\nmap:\n....\n" + level,
            "; qsnake levle 1\n; map:\n; ....\n", "skipped-text@2");
    }
    void otherLinesAreKeptAsNotes()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, saved);
        const LevelReading reading = read(bytes);
        QTEST(summaryOf(reading.problems), "problems");
        const QByteArray written = writeLevel(reading.level.value());
        QCOMPARE(written, twoRoomsWith("name:", saved + "name:"));
        QCOMPARE(read(written).level.value(), *reading.level);

        QCOMPARE(levelKey(*reading.level), levelKey(twoRoomsLevel()));
        QCOMPARE(scoreTableKey({*reading.level}), scoreTableKey({twoRoomsLevel()}));
    }

    void absentKeysHaveDefaults()
    {
        const Scratch scratch;
        const LevelReading reading =
            loadLevel(scratch.write("My v1.2.snake", openBoard("food: 1,1")));
        const Level expected{.name = "My v1.2",
                             .starts = {{{2, 3}, Direction::Right, 3}},
                             .foods = {{{1, 1}, FoodKind::Plain}},
                             .map = Grid<Tile>({8, 6})};
        QCOMPARE(summaryOf(reading.problems), "no-start");
        QCOMPARE(reading.level.value(), expected);
        QCOMPARE(writeLevel(expected),
                 openBoard("name: My v1.2\nstart: 2,3 right 3\nfood: 1,1 plain"));
    }

    void textIsKeptAsTyped()
    {
        const QString text = "; <b>a: b = c</b>  %1 #🐍";
        QCOMPARE(read(openBoard("comment: " + text.toUtf8())).level.value().comment, text);
    }

    void unknownKeysAreKeptAndTheLastRepeatCounts()
    {
        const LevelReading reading =
            read(openBoard("Music = a: b\nname: A\nstart: 3,2\nNAME: B\nmusic:\ngoal: 1\ngoal: 2"));
        QCOMPARE(summaryOf(reading.problems),
                 "unknown-key@2 repeated-key@5 unknown-key@6 repeated-key@8");
        QCOMPARE(writeLevel(reading.level.value()),
                 openBoard("; name: A\nname: B\ngoal: 2\nstart: 3,2 right 3\nMusic: a: b\nmusic:"));
    }

    void writerKeepsTextOnOneLine()
    {
        Level level = twoRoomsLevel();
        level.name = " Two\nRooms\r";
        level.comment = " \t";
        QCOMPARE(writeLevel(level), twoRooms.toUtf8());
        level.notes = {"a\ngoal: 1"};
        QCOMPARE(writeLevel(level), twoRoomsWith("name:", "; a\n; goal: 1\nname:"));
    }

    void everyLevelSurvivesWritingAndReading()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Level level = randomLevel(seed, 1 + seed % 3);
            level.comment = QString("№ %1").arg(seed);
            const QByteArray bytes = writeLevel(level);
            const Level again = read(bytes).level.value();
            QCOMPARE(again, level);
            QCOMPARE(writeLevel(again), bytes);
        }
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &bytes, const char *problem,
                            const char *cause) {
            QTest::newRow(name) << bytes << problem << cause;
        };
        const QByteArray utf16 = withBom(twoRooms, QStringConverter::Utf16LE);
        row("Latin-1", twoRooms.toLatin1(), "bad-encoding@3", "save the file as UTF-8");
        row("cut inside a letter", twoRooms.toUtf8() + "; \xe2\x82", "bad-encoding@16", "UTF-8");
        row("UTF-16 cut inside a letter", utf16 + '#', "bad-encoding@16", "UTF-8");
        row("UTF-16 cut inside a pair", utf16 + QByteArray(";\0\x3d\xd8", 4), "bad-encoding@16",
            "UTF-8");
        row("UTF-16 without a BOM", utf16.sliced(2), "bad-encoding@1", "UTF-8");
        row("a picture", "\x89PNG\r\n\x1a\n", "bad-encoding@1", "UTF-8");
        row("version 4", twoRoomsWith("level 1", "level 4"), "newer-version@1", "newer");
        row("version 10", twoRoomsWith("level 1", "level 10"), "newer-version@1", "newer");
        row("a vast version", twoRoomsWith("level 1", "level 99999999999999999999"),
            "newer-version@1", "newer");
        row("version 0", twoRoomsWith("level 1", "level 0"), "not-a-level@1", "level 1");
        row("two levels", twoRoomsWith("level 1", "level 2") + twoRooms.toUtf8(), "too-many@16",
            "second level");
        row("a level that was cut short, and another",
            "qsnake level 2\nname: A\n" + twoRooms.toUtf8(), "too-many@3", "second level");
        row("a newer level first", twoRoomsWith("level 1", "level 99") + twoRooms.toUtf8(),
            "newer-version@1", "newer");
        row("no colon", twoRoomsWith("goal:", "goal"), "bad-line@5", "key: value");
        row("no key", twoRoomsWith("goal:", ":"), "bad-line@5", "key: value");
        row("rows without map:", twoRoomsWith("map:\n", ""), "bad-line@9", "map:");
        row("a row beside map:", twoRoomsWith("map:\n", "map: "), "bad-line@9", "below");
        row("no map", "qsnake level 1\nname: A", "no-map@1", "map:");
        row("no rows", openBoard("", 8, 0), "no-map@3", "no rows");
        row("a key below the map", twoRooms.toUtf8() + "goal: 3", "bad-row@16", "above");
        row("a letter in a row", twoRoomsWith("\n....", "\n🐍..."), "bad-row@12", "“🐍”");
        row("a tab in a row", twoRoomsWith("\n....", "\n.\t.."), "bad-row@12", "tab");
        row("blanks at an edge", twoRoomsWith("\n....", "\n  .."), "bad-row@12", "edges as “.”");
        row("the first row is odd", twoRoomsWith("map:\n", "map:\n#"), "bad-row@10", "13");
        row("a row of blanks", twoRoomsWith(QString(12, '.'), QString(12, ' ')), "bad-row@12",
            "edges as “.”");
        row("narrow", openBoard("", 3, 4), "bad-size@3", "3×4");
        row("low", openBoard("", 4, 3), "bad-size@3", "4×3");
        row("wide", openBoard("", 257, 4), "bad-size@3", "257×4");
        row("high", openBoard("", 4, 257), "bad-size@3", "4×257");
        row("starts", openBoard(QByteArray("start: 1,1\n").repeated(7)), "too-many@8", "6");
        row("foods", openBoard(QByteArray("food: 1,1\n").repeated(1001)), "too-many@1002", "1000");
        row("portals", openBoard(QByteArray("portal: 1,1 3,3\n").repeated(17)), "too-many@18",
            "16");
        row("bytes", twoRooms.toUtf8().leftJustified((1 << 20) + 1, '\n'), "too-large", "1 MiB");
        for (const char *line :
             {"wrap: sideways", "wrap:", "goal: 0", "goal: 65537", "goal: 1,000", "goal: 1.5",
              "goal: 4294967297", "goal: ten", "start: 3", "start: 3,2 north", "start: 3,2 up 0",
              "start: 3,2 up 65537", "start: 3,2 up 3 4", "start: 3.5,2", "food: 1",
              "food: 1,1 fast", "portal: 1,1", "portal: 1,1 3,3 5,5"}) {
            row(line, openBoard(line), "bad-value@2", "Cannot read");
        }
    }
    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const LevelReading reading = read(bytes);
        QTEST(summaryOf(reading.problems), "problem");
        QVERIFY(!reading.level);
        QVERIFY2(reading.problems[0].message.contains(cause),
                 qPrintable(reading.problems[0].message));
    }

    void errorsNameFileLineAndCause()
    {
        const Scratch scratch;
        const QString path = scratch.write("a.snake", twoRoomsWith("6,2", "5,1"));
        QCOMPARE(loadPlayableLevel(path).error().message,
                 QDir::toNativeSeparators(path) + ":7: error: The food at 5,1 is in a wall.");
        QVERIFY(loadLevel(path).level); // so that the editor can mend it
        QCOMPARE(summaryOf(loadLevel(scratch.path("missing")).problems), "unreadable");
        QCOMPARE(summaryOf(loadLevel(scratch.path()).problems), "unreadable");
    }

    /// A cut between rows leaves a smaller level, which nothing can tell from a whole one.
    void aFileCutAnywhereElseIsRefused()
    {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16BE}) {
            const QByteArray whole = withBom(twoRooms, encoding);
            QList<qsizetype> playable;
            for (qsizetype size = 0; size <= whole.size(); ++size) {
                if (read(whole.first(size)).isPlayable())
                    playable.append(size);
            }
            QList<qsizetype> rowEnds;
            for (const int cut : {14, 13, 1, 0})
                rowEnds.append(withBom(twoRooms.chopped(cut), encoding).size());
            QCOMPARE(playable, rowEnds);
        }
    }

    void takesEverythingUpToTheLimits()
    {
        QByteArray keys = "goal: 65536\n";
        for (int index = 0; index < limits::maxStarts; ++index)
            keys += QString("start: 9,%1 right 65536\n").arg(index).toUtf8();
        for (int index = 0; index < limits::maxPlacedFoods; ++index)
            keys += QString("food: %1,%2\n").arg(index % 250).arg(10 + index / 250).toUtf8();
        for (int index = 0; index < limits::maxPortals; ++index)
            keys += QString("portal: %1,20 %1,30\n").arg(2 * index).toUtf8();
        QVERIFY(read(openBoard(keys, 256, 256).leftJustified(1 << 20, '\n')).isPlayable());
        QVERIFY(read(openBoard("", 4, 4)).isPlayable());
    }

    void aMebibyteOfUnknownKeysGivesFewWarnings()
    {
        constexpr int count = 349'000;
        const LevelReading reading =
            read(openBoard("start: 3,2\n" + QByteArray("a:\n").repeated(count)));
        QVERIFY(reading.isPlayable());
        QCOMPARE(std::ssize(reading.level->unknownKeys), count);
        QCOMPARE(std::ssize(reading.problems), 101);
        QVERIFY(reading.problems.back().message.contains(QString::number(count - 100)));
    }

    void ownRules_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("words"); // in the saved file, or else in the message
        const auto row = [](const char *keys, const char *problems, const char *words) {
            QTest::newRow(keys) << keys << problems << words;
        };
        row("2|RULE = Twin = YES|rule: foods=3", "",
            "level 2|name: x|rule: foods=3|rule: twin=on|start");
        row("2|Goal: ALL|seed: 18446744073709551615|par: 7", "",
            "goal: all|seed: 18446744073709551615|par: 7");
        row("2|goal: 3", "", "level 1|");
        row("2|rule: growth=2|rule: growth=3", "repeated-key@3", "growth=3");
        row("2|rule: growth=11", "bad-value@2", "growth takes a whole number from 1 to 10");
        row("2|rule: twin=maybe", "bad-value@2", "twin takes on or off");
        row("2|rule: speed=3", "bad-value@2", "no rule “speed”");
        row("2|rule: twin", "bad-value@2", "RULE=VALUE");
        row("2|rule: twin=on, trail=on", "bad-value@2", "twin takes on or off");
        row("2|seed: -1", "bad-value@2", "seed");
        row("2|par: 1,000", "bad-value@2", "par");
        row("2|food: 0,0 bonus", "bad-value@2", "plain, speed, reverse, shrink)");
        row("2|goal: 2|rule: foods=0", "bad-goal@2", "goal: 2");
        row("1|rule: twin=on", "unknown-key@2",
            "level 1|name: x|start: 2,1 right 3|food: 3,3 plain|rule");
        row("1|goal: all", "bad-value@2", "qsnake level 2");
    }
    void ownRules()
    {
        QFETCH(QString, keys);
        QFETCH(QString, words);
        const QString text =
            "qsnake level " + keys + "|start: 2,1|food: 3,3|map:|....|....|....|....";
        const LevelReading reading = readLevel(QString(text).replace('|', '\n').toUtf8(), "x");
        QTEST(summaryOf(reading.problems), "problems");
        const QString result = reading.level ? writeLevel(*reading.level).replace('\n', '|')
                                             : reading.problems.front().message;
        QVERIFY2(result.contains(words), qPrintable(result));
    }

    void savingAsFormat2WakesNoOldKey()
    {
        Level level =
            *readLevel("qsnake level 1\nRule: twin=on\nstart: 2,1\nmap:\n....\n....\n....\n....",
                       "x")
                 .level;
        level.seed = 1;
        QCOMPARE(summaryOf(checkLevel(level).problems), "old-key");
        const Level saved = *readLevel(writeLevel(level), {}).level;
        QVERIFY(saved.rules.isEmpty());
        QCOMPARE(saved.unknownKeys.at(0).key, "old-Rule");
    }
};

QSNAKE_TEST(TestLevelFormat, QCoreApplication)
#include "tst_level_format.moc"
