#include "core/formats/level_writer.h"
#include "core/formats/snakefall_import.h"
#include "core/game/puzzle_history.h"
#include "core/storage/level_library.h"
#include "core/storage/replay_file.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QUrl>

using namespace qsnake;

namespace {

/// Two snakes on a ledge, with the ids 3 and 0, a food and a wide crate that is in nobody's way.
const QString ledgeText = "HyRr4JK1&4&8?*J04*31"
                          "2/s3?20&19/s0?17&16&8/b0?1&2/f0?21/";
const QString ledgeReplay = "nmGTi8PB&3rrr0*2r";
const QString ledgeLink =
    "https://example.org/snakefall/#level=" + ledgeText + "#replay=" + ledgeReplay;
const QString stepText = "HyRr4JK1&4&4?*704*01/s0?9&8/";

LevelReading readPasted(const QString &text)
{
    return readLevel(text.toUtf8(), "Ledge");
}

QString wrappedAt(QString text, int width, const QString &lineBreak)
{
    for (qsizetype place = width; place < text.size(); place += width + lineBreak.size())
        text.insert(place, lineBreak);
    return text;
}

QString percentEncoded(const QString &text)
{
    return QUrl::toPercentEncoding(text);
}

} // namespace

class TestSnakefallImport : public QObject
{
    Q_OBJECT

private slots:
    void aLinkBecomesALevelWithItsReplay()
    {
        const LevelReading reading = readPasted(ledgeLink);
        QVERIFY2(reading.isPlayable(), qPrintable(summaryOf(reading.problems)));
        const LevelReading typed = readLevel("; Snakefall replay: RRR2RRRRRR\n"
                                             "qsnake level 3\nrule: gravity=on\n"
                                             "snake: 4,2 3,2\nsnake: 1,2 0,2 0,1\n"
                                             "food: 5,2\nexit: 7,2\ncrate: 1,0 2,0\nmap:\n"
                                             "........\n........\n........\n#######*\n",
                                             "Ledge");
        QCOMPARE(writeLevel(*reading.level), writeLevel(*typed.level));
        QCOMPARE(readLevel(writeLevel(*reading.level), {}).level, reading.level);

        const Result<RecordedGame> replay = playLinkedReplay(*reading.level);
        QVERIFY(replay);
        QCOMPARE(replay->game().outcome(), Outcome::Won);
        QCOMPARE(replay->game().puzzleMoves(), 9);
    }

    void linksOpenAsPeoplePasteThem_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const QString &text) { QTest::newRow(name) << text; };
        row("no address", ledgeText + '\n' + ledgeReplay);
        row("in a sentence", "Try this: " + ledgeLink + ", or else.");
        row("words that begin like moves", ledgeLink + " dull? look, 2 snakes");
        row("a number after it", ledgeLink + " 2 snakes");
        row("French after it", ledgeLink + " d'accord ?");
        row("Chinese round it", "试试" + ledgeLink + "好难");
        row("angle brackets", '<' + ledgeLink + '>');
        row("bold", "**" + ledgeLink + "** so good");
        row("a code block", "```\n" + ledgeLink + "\n```");
        row("Markdown", QString("[%1](%1)").arg(ledgeLink));
        row("Markdown's escapes", QString(ledgeLink).replace("*", "\\*"));
        row("a web page", "<a href='" + ledgeLink.toHtmlEscaped() + "'>Ledge</a>");
        row("a second hash encoded", QString(ledgeLink).replace("#replay", "%23replay"));
        row("encoded", percentEncoded(ledgeLink));
        row("in another link",
            "https://example.org/?to=" + percentEncoded(percentEncoded(ledgeLink)) + "&r=1");
        row("invisible breaks", wrappedAt(ledgeLink, 48, QChar(0x200b)));
        row("also without its replay", ledgeText + " solved: " + ledgeLink);
    }

    void linksOpenAsPeoplePasteThem()
    {
        QFETCH(QString, text);
        // "dull" is four moves as well as a word. They come after the end, and so change nothing.
        const LevelReading reading = readPasted(text);
        QVERIFY2(reading.isPlayable(), qPrintable(summaryOf(reading.problems)));
        QCOMPARE(withoutDescription(*reading.level),
                 withoutDescription(*readPasted(ledgeText).level));
        const Result<RecordedGame> replay = playLinkedReplay(*reading.level);
        QVERIFY(replay);
        QCOMPARE(movesText(movesOf(replay->recording())), "RRR2RRRRRR");
        QVERIFY(!holdsPack(text.toUtf8()));
    }

    void aLinkMayBeWrappedAnywhere()
    {
        const std::optional<Level> whole = readPasted(ledgeLink).level;
        for (const QString &link : {ledgeLink, percentEncoded(ledgeLink)}) {
            for (int width = 1; width < link.size(); ++width) {
                for (const char *lineBreak : {"\n", "\r\n  ", "\n> > "})
                    QCOMPARE(readPasted(wrappedAt(link, width, lineBreak)).level, whole);
            }
        }
    }

    /// Only a cut right after an object leaves a text that could have been meant so.
    void aLinkThatIsCutShortSaysSo()
    {
        for (qsizetype size = 8; size < ledgeText.size(); ++size) {
            const QString stump = ledgeText.first(size);
            for (const char *rest : {"", "…", " see you"}) {
                const LevelReading reading = readPasted(stump + rest);
                if (!stump.endsWith('/') || QString(rest) == "…")
                    QVERIFY2(reading.problems.at(0).code == ProblemCode::CutShort,
                             qPrintable(stump + rest));
            }
        }
    }

    void theOlderTextHasFoodInItsMapAndSmallBoardsArePadded()
    {
        const LevelReading reading = readPasted("3tFRIoTU&2&3?034 111/s0?0/");
        QVERIFY(reading.isPlayable());
        const Level &level = *reading.level;
        QCOMPARE(level.foods, (std::vector<Food>{{{1, 2}}}));
        QCOMPARE(cellsOf(level.starts.at(0)), (std::vector<Cell>{{0, 2}}));
        QCOMPARE(level.starts.at(0).length, 1);
        QVERIFY(writeLevel(level).endsWith("####\n####\n...#\n####\n"));
    }

    void portalsCountOnlyAsAPair()
    {
        QCOMPARE(readPasted("HyRr4JK1&4&4?55*504*01/s0?9&8/").level.value().portals.size(), 1U);
        const LevelReading three = readPasted("HyRr4JK1&4&4?555*404*01/s0?9&8/");
        QVERIFY(three.isPlayable() && three.level->portals.empty());
        QCOMPARE(three.problems.at(0).code, ProblemCode::ImportChange);
    }

    void badTextIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QString &text, const QString &cause) {
            QTest::newRow(name) << text << cause;
        };
        row("a fork's tile", "HyRr4JK1&4&4?P*604*01/s0?9&8/", "fork of Snakefall: it has “P”");
        row("a fork's object", stepText + "m0?1/", "fork of Snakefall: it has “m”");
        row("no asterisks", QString(stepText).remove('*'), "asterisks");
        row("lower case", stepText.toLower(), "Capitals");
        row("a replay alone", ledgeReplay, "without its level");
        row("no snake", "HyRr4JK1&4&4?*704*01/", "no snake");
        row("words within", stepText + " (continued) f0?1/", "broken up");
        row("off the board", stepText + "f0?16/", "damaged at “f0?16”");
        row("a torn snake", stepText + "s1?0&2/", "damaged at “s1?0&2”");
        row("two on a cell", stepText + "b0?8/", "damaged at “b0?8”");
        row("a wide food", stepText + "f0?0&1/", "damaged at “f0?0&1”");
        row("seven snakes", stepText + "s1?0/s2?1/s3?2/s4?3/s5?4/s6?5/", "at most 6");
        row("no size", "HyRr4JK1&0&4?/s0?0/", "damaged");
        row("a huge size", "HyRr4JK1&999999999&999999999?0/s0?0/", "256");
        row("a run-length bomb", "HyRr4JK1&4&4?" + QString("*z0").repeated(300'000) + '/', "1 MiB");
    }

    void badTextIsRefusedWithItsCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const LevelReading reading = readPasted(text);
        QVERIFY(!reading.level && reading.isOfKnownFormat());
        QVERIFY2(reading.problems.front().message.contains(cause),
                 qPrintable(reading.problems.front().message));
    }

    void aBadReplayCostsOnlyItself()
    {
        for (const auto &[replay, cause] :
             {std::pair<QString, QString>("nmG", "cut short"),
              {"nmGTi8PB&r*", "cut short"},
              {"nmGTi8PB&rx", "damaged"},
              {"nmGTi8PB&r1", "cut short"},
              {"nmGTi8PB&1r", "does not have"},
              {"nmGTi8PB&" + QString("*zr").repeated(300'000), "more than"}}) {
            const LevelReading reading = readPasted(stepText + "#replay=" + replay);
            QVERIFY(reading.isPlayable() && !hasLinkedReplay(*reading.level));
            QVERIFY2(reading.problems.at(0).message.contains(cause), qPrintable(replay.left(20)));
        }
        const Level level = *readPasted(stepText + "#replay=nmGTi8PB&rlr").level;
        QVERIFY(playLinkedReplay(level).error().message.contains("move 2 cannot"));
    }

    void severalLinksAreAPack()
    {
        const QString text = "Mine:\n" + ledgeLink + "\nand " + stepText + "x0?1/\n" + stepText;
        QVERIFY(holdsPack(text.toUtf8()));
        const LevelPack pack = readPack(text.toUtf8(), "Links");
        QCOMPARE(pack.size(), 3);
        QVERIFY(hasLinkedReplay(pack.levels[0].read(1).level.value()));
        QCOMPARE(pack.levels[1].read(2).problems.at(0).line, 3);
        QVERIFY(pack.levels[2].read(3).isPlayable());
    }

    void aLinkInOneOfOurLevelsIsOnlyAComment()
    {
        const QString level = "qsnake level 1\ncomment: " + ledgeLink + "\n; " + stepText
                              + "\nmap:\n....\n....\n....\n....\n";
        QVERIFY(!holdsPack(level.toUtf8()));
        QCOMPARE(readPasted(level).format, LevelFormat::Snake);
    }

    void eachPastedLevelGetsANameOfItsOwn()
    {
        const auto nameOf = [](const QString &text) {
            return LevelImport::ofText(text)->content.name;
        };
        QVERIFY(nameOf(ledgeLink).startsWith("Snakefall "));
        QCOMPARE(nameOf(ledgeLink), nameOf(ledgeText));
        QVERIFY(nameOf(ledgeText) != nameOf(stepText));
    }

    void aFileWithALinkIsAReplayToo()
    {
        const Scratch scratch;
        const ReplayReading whole = loadReplay(scratch.write("link.txt", ledgeLink.toUtf8()));
        QCOMPARE(whole.game.value().game().outcome(), Outcome::Won);
        QCOMPARE(readReplay(*writeReplay(*whole.game)).game.value().recording(),
                 whole.game->recording());
        const ReplayReading none = loadReplay(scratch.write("level.txt", stepText.toUtf8()));
        QVERIFY(none.problem.value().message.contains("without a replay"));
    }
};

QSNAKE_TEST(TestSnakefallImport, QCoreApplication)
#include "tst_snakefall_import.moc"
