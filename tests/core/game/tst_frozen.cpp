#include "core/formats/level_writer.h"
#include "core/formats/report_json.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/replay_file.h"
#include "core/storage/score_book.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QCryptographicHash>
#include <QJsonDocument>

using namespace qsnake;

/// What earlier releases gave. If this fails, the code is wrong: the data never changes.
class TestFrozen : public QObject
{
    Q_OBJECT

    static QByteArrayList linesOf(const QString &name)
    {
        return contentsOf(fixture(name)).trimmed().split('\n');
    }

private slots:
    void gamesPlayAndAreWrittenAsTheyWere_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("frozen-1/games.tsv") << 400;
        QTest::newRow("frozen-2/games.tsv") << 320;
    }

    /// Each line has a score table's key, a replay, and what `qsnake replay --json` printed.
    void gamesPlayAndAreWrittenAsTheyWere()
    {
        const QByteArrayList lines = linesOf(QTest::currentDataTag());
        QTEST(int(lines.size()), "count");
        for (const QByteArray &line : lines) {
            const QByteArrayList fields = line.split('\t');
            const ReplayReading reading = readReplay(fields.at(1));
            QVERIFY2(reading.game, fields.at(1));
            const Game &game = reading.game->game();
            QCOMPARE(scoreTableKey(game.setup()), fields.at(0));
            QCOMPARE(QJsonDocument::fromJson(*writeReplay(*reading.game)),
                     QJsonDocument::fromJson(fields.at(1)));
            QCOMPARE(QJsonDocument(gameStateJson(game)).toJson(QJsonDocument::Compact),
                     fields.at(2));
        }
    }

    /// Each line has a day, its seed, and how its level's SHA-256 and its table's key begin.
    void theDailyLevelsOf2026AreAsTheyWere()
    {
        const QByteArrayList lines = linesOf("frozen-1/daily.txt");
        QCOMPARE(lines.size(), 365);
        for (const QByteArray &line : lines) {
            const QByteArrayList fields = line.split(' ');
            const QDate day = QDate::fromString(fields.at(0), Qt::ISODate);
            const Level level = dailyLevel(day);
            const QByteArray hash =
                QCryptographicHash::hash(writeLevel(level), QCryptographicHash::Sha256);
            QCOMPARE(dailySeed(day), fields.at(1).toULongLong());
            QCOMPARE(hash.toHex().first(16), fields.at(2));
            QCOMPARE(scoreTableKey({level}).first(16), fields.at(3));
        }
    }
};

QSNAKE_TEST(TestFrozen, QCoreApplication)
#include "tst_frozen.moc"
