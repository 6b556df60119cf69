#include "core/formats/level_writer.h"
#include "core/puzzles/daily_puzzle.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

#include <QCryptographicHash>

using namespace qsnake;

class TestPinnedPuzzles : public QObject
{
    Q_OBJECT

private slots:
    /// A day is the same in every release, so mend the code, never these numbers.
    void aPastDayNeverChanges_data()
    {
        QTest::addColumn<int>("par");
        QTest::addColumn<QString>("hash");
        QTest::newRow("2026-12-28") << 11 << "42bb9b944a916e13";
        QTest::newRow("2026-12-29") << 20 << "46eee5d544691fdb";
        QTest::newRow("2026-12-30") << 18 << "0dec42c04ff7f3f0";
    }
    void aPastDayNeverChanges()
    {
        QFETCH(int, par);
        QFETCH(QString, hash);
        const Level level =
            dailyPuzzle(QDate::fromString(QTest::currentDataTag(), Qt::ISODate)).value();
        const QByteArray text = writeLevel(level);
        QCOMPARE(level.par, par);
        QVERIFY2(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16)
                     == hash,
                 text);
    }

    void aWeekGrowsHarderAndHasBothKinds()
    {
        QStringList days;
        for (QDate day(2027, 1, 4); days.size() < 14; day = day.addDays(1)) {
            const PuzzleOrder order = dailyPuzzleOrder(day);
            days.append(keyword(order.grade).left(1) + (order.gravity ? "g" : "f"));
        }
        QCOMPARE(days.join(' '), "ef eg mf mg mf hg hf eg ef mg mf mg hf hg");
    }

    void aDaysNameLeadsBackToIt()
    {
        const QDate day(2027, 1, 31);
        QCOMPARE(dailyPuzzleName(day), "Puzzle 2027-01-31");
        QCOMPARE(puzzleDayNamedBy("Puzzle 2027-01-31"), day);
        for (const char *other :
             {"", "Puzzle ", "Puzzle 3", "Muzzle 2027-01-31", "Puzzle 2027-01-31 b"})
            QVERIFY(!puzzleDayNamedBy(other).isValid());
    }

    void generatingStopsWhenAsked()
    {
        for (const int allowed : {0, 3'000}) {
            int asked = 0;
            QVERIFY(!generatePuzzle({1, PuzzleGrade::Hard, true},
                                    [&](int) { return ++asked <= allowed; }));
            QCOMPARE(asked, allowed + 1);
        }
    }
};

QSNAKE_TEST(TestPinnedPuzzles, QCoreApplication)
#include "tst_pinned_puzzles.moc"
