#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "tests/support/campaign.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QStringEncoder>

using namespace qsnake;

namespace {

QString playableIn(const LevelPack &pack)
{
    QStringList names;
    for (int number = 1; number <= pack.size(); ++number) {
        if (const LevelReading reading = pack.levels[number - 1].read(number); reading.isPlayable())
            names << reading.level->name;
    }
    return names.join(' ');
}

QByteArray writtenPack(int levels)
{
    return *writePack(readPack(typedPack(levels), {}));
}

} // namespace

class TestPackFormat : public QObject
{
    Q_OBJECT

private slots:
    void itIsReadAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("typed") << typedPack(2);
        QTest::newRow("written") << writtenPack(2);
        QTest::newRow("CRLF") << writtenPack(2).replace('\n', "\r\n");
        QTest::newRow("CR") << writtenPack(2).replace('\n', '\r');
        QTest::newRow("no last line end") << writtenPack(2).trimmed();
        QTest::newRow("capitals")
            << writtenPack(2).replace("qsnake", "QSnake ").replace("name:", "NAME =");
        QTest::newRow("a title") << "My pack\n\n" + writtenPack(2);
        QTest::newRow("a chat") << "Look: ```" + writtenPack(2).trimmed() + "```\nBye";
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)
                .encode(QString(writtenPack(2))));
    }
    void itIsReadAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(holdsPack(bytes));
        const LevelPack pack = readPack(bytes, "file");
        QCOMPARE(summaryOf(pack.problems), "");
        QCOMPARE(pack.name, "Five");
        QCOMPARE(playableIn(pack), "L1 L2");
        QCOMPARE(pack.levels[1].read(2).level.value(),
                 readPack(typedPack(2), {}).levels[1].read(2).level.value());
    }

    void aBrokenLevelHasItsLineAndSparesTheOthers()
    {
        const LevelPack pack = readPack(typedPack(3).replace("seed: 2", "seed: x"), {});
        QCOMPARE(playableIn(pack), "L1 L3");
        QCOMPARE(summaryOf(pack.levels[1].read(2).problems), "bad-value@17");
        QVERIFY(writePack(pack)->contains("seed: x"));
    }

    void noCutGoesUnnoticed()
    {
        const QByteArray whole = writtenPack(2);
        for (qsizetype size = whole.indexOf("levels: 2") + 9; size < whole.size() - 1; ++size) {
            const LevelPack pack = readPack(whole.first(size), {});
            QVERIFY(summaryOf(pack.problems).contains("cut-short"));
            QVERIFY(!playableIn(pack).contains("L2") && !writePack(pack));
        }
        QCOMPARE(playableIn(readPack(whole.chopped(20), {})), "L1");
        QCOMPARE(
            summaryOf(readPack(QByteArray(whole).replace("levels: 2", "levels: 3"), {}).problems),
            "cut-short@3");
    }

    void badBytesSpoilOnlyTheirLevel()
    {
        const LevelPack pack = readPack(typedPack(3).replace("L2", "\xe9t\xe9"), {});
        QCOMPARE(playableIn(pack), "L1 L3");
        QVERIFY(!writePack(pack));
    }

    void unknownKeysAreKeptAndNewerPacksRefused()
    {
        const LevelPack pack = readPack(typedPack(1, "Music: none\n"), "From  the file");
        QCOMPARE(pack.name, "From the file");
        QCOMPARE(summaryOf(pack.problems), "unknown-key@2");
        QVERIFY(writePack(pack)->contains("Music: none\n"));
        QCOMPARE(summaryOf(readPack(typedPack(1).replace("pack 1", "pack 2"), {}).problems),
                 "newer-version@1");
    }

    void commentsSurviveASave()
    {
        const LevelPack pack = readPack(
            "For Sam\n"
                + typedPack(2, "; to do\ncomment: one\ncomment: two\n")
                      .replace("qsnake level 2\nname: L2", "; end of 1\n\n; hard\nqsnake level 2")
                + "qsnake end\n; last\n",
            {});
        QCOMPARE(summaryOf(pack.problems), "repeated-key@5");
        for (const LevelPack &some : {pack, readPack(*writePack(pack), {})}) {
            QCOMPARE(some.notes, QStringList({"For Sam", "to do", "comment: one", "last"}));
            QCOMPARE(some.levels[0].read(1).level.value().notes, {"end of 1"});
            QCOMPARE(some.levels[1].read(2).level.value().notes, {"hard"});
        }
    }

    void noLevelIsPassedOver_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("saved"); // the playable levels, or empty if it is not written
        const QByteArray level = readPack(typedPack(3), {}).levels[2].text;
        const auto row = [](const char *name, const QByteArray &bytes, const char *problems,
                            const char *saved) {
            QTest::newRow(name) << bytes << problems << saved;
        };
        row("a level after the end", writtenPack(2) + level, "", "L1 L2 L3");
        row("text after the end", writtenPack(2) + "\n####\n#..#\n", "skipped-text@33", "L1 L2");
        row("a level above the header", level + writtenPack(2), "bad-line@1", "");
        row("two packs", writtenPack(2) + writtenPack(1), "too-many@32", "");
        row("a bad byte in a comment", typedPack(2, "; Caf\xe9\n"), "bad-encoding@2", "");
    }
    void noLevelIsPassedOver()
    {
        QFETCH(QByteArray, bytes);
        const LevelPack pack = readPack(bytes, {});
        QTEST(summaryOf(pack.problems), "problems");
        const Result<QByteArray> saved = writePack(pack);
        QTEST(saved ? playableIn(readPack(*saved, {})) : QString(), "saved");
        QVERIFY(!saved || saved->count("#..#") == bytes.count("#..#"));
    }

    void noKeyIsDroppedAmongManyWarnings()
    {
        const QByteArray keys = QByteArray("a: b\n").repeated(200);
        QCOMPARE(writePack(readPack(typedPack(1, keys), {}))->count("a: b\n"), 200);
        QVERIFY(!writePack(readPack(typedPack(1, keys + "no key\n"), {})));
    }

    void itHasLimits()
    {
        QCOMPARE(summaryOf(readPack(writtenPack(10'000), {}).problems), "");
        const LevelPack many = readPack(typedPack(10'001), {});
        QCOMPARE(many.size(), 10'000);
        QCOMPARE(summaryOf(many.problems), "too-many@120003");
        QCOMPARE(loadLevel(Scratch().write("a.snakepack", typedPack(10'000)) + "#10000")
                     .level.value()
                     .name,
                 "L10000");

        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        makeHugeFile(scratch.path("huge.snakepack"), typedPack(3));
        const ScarceMemory scarce;
        const PackFile huge = loadPack(scratch.path("huge.snakepack"));
        QVERIFY(summaryOf(huge.problems).startsWith("too-large"));
        QCOMPARE(playableIn(huge), "L1 L2");
    }

    void aLevelIsFoundByItsNumber()
    {
        const Scratch scratch;
        const QString path = scratch.write("a#1.snakepack", typedPack(3));
        QCOMPARE(loadPlayableLevel(path + "#2")->name, "L2");
        QVERIFY(!loadPlayableLevel(path + "#4"));
    }
};

QSNAKE_TEST(TestPackFormat, QCoreApplication)
#include "tst_pack_format.moc"
