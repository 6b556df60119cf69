#include "core/formats/level_writer.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

const QByteArray shedGrid = "#####\n#@$.#\n#####\n";

QString wordsOf(const LevelPack &pack)
{
    QStringList words{pack.name + '/' + pack.author};
    for (int number = 1; number <= pack.size(); ++number) {
        const Level level = pack.levels[number - 1].read(number).level.value();
        words << level.name + '/' + level.author + '/' + level.comment;
    }
    return words.join(" | ");
}

} // namespace

class TestSokobanImport : public QObject
{
    Q_OBJECT

private slots:
    void aGridBecomesAPuzzle()
    {
        const LevelReading reading =
            readLevel("; Shed\r\n\r\n   ####\r\n ###_-#\r\n #+$*$.#\r\n #######\r\n", {});
        QCOMPARE(summaryOf(reading.problems), "");
        QCOMPARE(writeLevel(reading.level.value()),
                 "qsnake level 2\nname: Shed\ngoal: crates\nrule: foods=0\nrule: "
                 "turn-based=on\nstart: 1,2 right 1\n"
                 "plate: 1,2 red\ncrate: 2,2\nplate: 3,2 red\ncrate: 3,2\ncrate: 4,2\nplate: 5,2 "
                 "red\nmap:\n"
                 "#######\n###..##\n#.....#\n#######\n");
        QCOMPARE(readLevel(shedGrid, {}).level.value().map.size(), QSize(5, 4));
        QCOMPARE(readLevel("####\n#@.#\n#..#\n####\n", {}).format, LevelFormat::Drawing);
        QCOMPARE(summaryOf(readLevel("\n#####\n#.$.#\n#####\n", {}).problems), "bad-row@2");
    }

    void aGridThatIsCutInTwoIsRefused()
    {
        QCOMPARE(summaryOf(readLevel("#####\n#@$.#\n\n#   #\n#####\n", {}).problems), "bad-row@2");
    }

    void titlesStandAboveOrBelow_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("comments above")
            << "; Sheds\n\n; a\n" + shedGrid + "\n; b\n\n" + shedGrid << "Sheds/ | a// | b//";
        QTest::newRow("no empty lines")
            << "; a\n" + shedGrid + "; b\n" + shedGrid << "file/ | a// | b//";
        QTest::newRow("keys below") << "Title: Sheds\nAuthor: Zoë\n\n" + shedGrid
                                           + "Title: a\nComment:\nGo right\nComment-End:\n\n"
                                           + shedGrid + "TITLE: b\nAuthor: Sam\n"
                                    << "Sheds/Zoë | a//Go right | b/Sam/";
        QTest::newRow("none") << shedGrid + '\n' + shedGrid << "file/ | 1// | 2//";
    }
    void titlesStandAboveOrBelow()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(holdsPack(bytes));
        QTEST(wordsOf(readPack(bytes, "file")), "words");
    }

    void itsFileIsNeverWritten()
    {
        const Scratch scratch;
        const QByteArray bytes = shedGrid + '\n' + shedGrid;
        const QString path = scratch.write("a.xsb", bytes);
        QVERIFY(saveLevel(path + "#2", *loadPlayableLevel(path + "#2")));
        QCOMPARE(contentsOf(path), bytes);
    }
};

QSNAKE_TEST(TestSokobanImport, QCoreApplication)
#include "tst_sokoban_import.moc"
