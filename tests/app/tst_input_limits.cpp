// Input past a limit is refused by every command that reads it, within 1 GiB of address space.
// bench_limits measures how quickly.

#include "core/formats/replay_json.h"
#include "tests/support/extremes.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace qsnake;

namespace {

// Each is too large for some type, and would be a valid 100 if it were cut to fit.
constexpr std::array hugeNumbers{"4294967396", "18446744073709551716", "-4294967196"};

/// Empty if the program refuses in these words, and else what it did.
QString unlessRefused(const QStringList &arguments, const QString &words, int status = 1)
{
    const ScarceMemory scarce;
    const ProgramRun run = runProgram(arguments);
    if (run.status == status && (run.output + run.errors).contains(words))
        return {};
    return QString("%1: status %2: %3")
        .arg(arguments.join(' '), QString::number(run.status), (run.output + run.errors).left(300));
}

QJsonObject withValue(QJsonObject object, const QString &key, const QJsonValue &value)
{
    object.insert(key, value);
    return object;
}

QList<QStringList> commandsReadingLevel(const QString &path)
{
    return {{"check", path}, {"convert", path, "-"}, {"simulate", path}, {"edit", path}, {path}};
}

QList<QStringList> commandsReadingReplay(const QString &path)
{
    return {{"replay", path}, {path}};
}

} // namespace

class TestInputLimits : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_POSIX(); }

    void aFileOf8GiB()
    {
        const QString level = m_scratch.path("huge.snake");
        makeHugeFile(level, "qsnake level 1\n");
        for (const QStringList &command : commandsReadingLevel(level))
            QCOMPARE(unlessRefused(command, "larger than a level may be"), "");

        const QString replay = m_scratch.path("huge.snakereplay");
        makeHugeFile(replay, replayClaiming(endlessSetup(4, 1), 0ms));
        for (const QStringList &command : commandsReadingReplay(replay))
            QCOMPARE(unlessRefused(command, "larger than a replay may be"), "");
    }

    void aDeviceWithoutEnd()
    {
        for (const QStringList &command : commandsReadingLevel("/dev/zero"))
            QCOMPARE(unlessRefused(command, "larger than a level may be"), "");
        QCOMPARE(unlessRefused({"replay", "/dev/zero"}, "larger than a replay may be"), "");
    }

    void aPipeWithoutEnd()
    {
        const QString level = m_scratch.path("pipe.snake");
        const QString replay = m_scratch.path("pipe.snakereplay");
        makePipe(level);
        makePipe(replay);
        for (const QStringList &command :
             commandsReadingLevel(level) + commandsReadingReplay(replay)) {
            QProcess writer;
            writer.start("sh", {"-c", "exec yes >\"$0\"", command.filter("/pipe.").at(0)});
            QCOMPARE(unlessRefused(command, "The file is larger than"), "");
            QVERIFY(writer.waitForFinished());
        }
    }

    void replays_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("deep") << QByteArray(100'000, '[') << "not a replay";
        QTest::newRow("deep and wide") << deepAndWideJson() << "not a replay";

        QTest::newRow("a million values")
            << "{\"a\":[" + QByteArray("0,").repeated(1'000'000) + "0]}"
            << "too large";

        const auto row = [](const char *name, int side, int snakes, Millis end) {
            QTest::newRow(name) << replayClaiming(endlessSetup(side, snakes), end)
                                << "10 million moves";
        };
        row("years of play", 4, 1, std::chrono::years(3));
        row("the most time that fits the file", 256, 6, Millis::max());
        if (!isSanitized) // only playing all of it tells, which takes minutes there
            row("two moves too many", 8, 6, 140ms * (limits::maxReplayMoves / 6 + 1));
    }
    void replays()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        for (const QStringList &command :
             commandsReadingReplay(m_scratch.write("a.snakereplay", bytes))) {
            QCOMPARE(unlessRefused(command, words), "");
        }
    }

    void hugeNumbersInALevel()
    {
        const QString map = "\nmap:\n" + (QString(128, '.') + '\n').repeated(128);
        QStringList command{"check", "--json"};
        for (const QString line :
             {"goal: N", "par: N", "rivals: N", "snake: N,1", "crate: 1,N", "start: N,1",
              "start: 1,N", "start: 1,1 right N", "food: N,1", "food: 1,N", "portal: N,1 3,3",
              "portal: 1,N 3,3", "portal: 3,3 N,1", "portal: 3,3 1,N"}) {
            for (const char *number : hugeNumbers) {
                const QString text = "qsnake level 3\n" + QString(line).replace('N', number) + map;
                command.append(m_scratch.write(QString::number(command.size()), text.toUtf8()));
            }
        }
        const ScarceMemory scarce;
        const QList<QJsonObject> reports = runProgram(command).json();
        QCOMPARE(reports.size(), command.size() - 2);
        for (const QJsonObject &report : reports) {
            QCOMPARE(report["problems"][0]["code"].toString(), "bad-value");
            QCOMPARE(report["problems"][0]["line"].toInt(), 2);
        }

        const QString newer = m_scratch.write("newer", "qsnake level 4294967297" + map.toUtf8());
        QCOMPARE(unlessRefused({"check", newer}, "newer than this qsnake"), "");
    }

    void thingsOnALevel_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("most");
        QTest::newRow("starts") << "start: X,Y up 1" << 6;
        QTest::newRow("placed foods") << "food: X,Y" << 1'000;
        QTest::newRow("pieces") << "crate: X,Y" << 10'000;
        QTest::newRow("portal pairs") << "portal: X,Y Y,255" << 16;
    }
    void thingsOnALevel()
    {
        QFETCH(QString, line);
        QFETCH(int, most);
        const auto levelWith = [&](int count) {
            QString text = "qsnake level 3\n";
            for (int index = 0; index < count; ++index) {
                text += QString(line)
                            .replace('X', QString::number(index / 125))
                            .replace('Y', QString::number(index % 125 * 2))
                        + '\n';
            }
            text += "map:\n" + (QString(256, '.') + '\n').repeated(256);
            return m_scratch.write("things.snake", text.toUtf8());
        };
        QCOMPARE(unlessRefused({"check", levelWith(most)}, "ok:", 0), "");
        for (const int count : {most + 1, 30'000})
            QCOMPARE(unlessRefused({"check", levelWith(count)}, QTest::currentDataTag()), "");
    }

    void aFileIsReadUpToItsLastByte_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("opening");
        QTest::addColumn<int>("mebibytes");
        const QByteArray level = "qsnake level 1\nmap:\n....\n....\n....\n....\n";
        const QByteArray heavy = level + QByteArray(1'000'000, ';') + '\n';
        QTest::newRow("level") << "check"
                               << "a.snake" << level << 1;
        QTest::newRow("pack") << "check"
                              << "a.snakepack"
                              << "qsnake pack 1\n" + heavy.repeated(16) + level << 16;
        QTest::newRow("picture") << "check"
                                 << "a.pgm"
                                 << "P5 8 8 255\n" + QByteArray(64, '\xff') << 16;
        QTest::newRow("replay") << "replay"
                                << "a.snakereplay" << replayClaiming(endlessSetup(4, 1), 0ms) << 16;
    }
    void aFileIsReadUpToItsLastByte()
    {
        QFETCH(QString, command);
        QFETCH(QString, name);
        QFETCH(QByteArray, opening);
        QFETCH(int, mebibytes);
        const char filler = command == "replay" ? ' ' : ';';
        const QByteArray full = opening.leftJustified(mebibytes << 20, filler);
        QCOMPARE(unlessRefused({command, m_scratch.write(name, full)}, "", 0), "");
        QCOMPARE(unlessRefused({command, m_scratch.write(name, full + ' ')},
                               QString("%1 MiB").arg(mebibytes)),
                 "");
    }

    void theLongestLinkedReplayPlays()
    {
        const QByteArray link = "HyRr4JK1&4&4?0004000000001111/s0?8/#replay=nmGTi8PB&"
                                + QByteArray("rl").repeated(10'000);
        const ScarceMemory scarce;
        QVERIFY(
            runProgram({"replay", m_scratch.write("a.txt", link)}).output.contains("moves 20000"));
        QCOMPARE(unlessRefused({"replay", m_scratch.write("a.txt", link + 'r')}, "has more than"),
                 "");
    }

    void hugeNumbersInAReplay_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("words");
        for (const char *key : {"players", "rivals", "interval", "ramp", "foods", "boost-moves",
                                "boost-percent", "endMs"}) {
            QTest::newRow(key) << "N" << QString("“%1”").arg(key);
        }
        QTest::newRow("seed") << R"("N")"
                              << "“seed”";
        QTest::newRow("presses") << R"(["NU"])"
                                 << "“presses”";
        QTest::newRow("version") << "N"
                                 << "newer version";
        QTest::newRow("rulesVersion") << "N"
                                      << "newer version";
    }
    void hugeNumbersInAReplay()
    {
        QFETCH(QString, form);
        QFETCH(QString, words);
        const QString key = QTest::currentDataTag();
        QJsonObject json = QJsonDocument::fromJson(replayClaiming(endlessSetup(4, 1), 1s)).object();
        if (json.contains(key))
            json[key] = "@";
        else
            json["rules"] = withValue(json["rules"].toObject(), key, "@");
        const bool has64Bits = key == "endMs" || key == "seed";
        for (const char *number : std::span(hugeNumbers).first(2).subspan(has64Bits ? 1 : 0)) {
            const QByteArray value = QString(form).replace('N', number).toUtf8();
            const QString path = m_scratch.write(
                "a.snakereplay", QJsonDocument(json).toJson().replace("\"@\"", value));
            QCOMPARE(unlessRefused({"replay", path}, words), "");
        }
    }

    void hugeNumbersInFlags()
    {
        for (const QString flag :
             {"--games=N", "--rivals=N", "--size=Nx9", "--size=9xN", "--set=interval=N",
              "--set=ramp=N", "--set=foods=N", "--set=boost-moves=N", "--set=boost-percent=N"}) {
            for (const char *number : hugeNumbers)
                QCOMPARE(unlessRefused({"simulate", QString(flag).replace('N', number)}, number, 2),
                         "");
        }
        QCOMPARE(unlessRefused({"simulate", "--games=1000001"}, "to 1000000,", 2), "");
        QCOMPARE(unlessRefused({"generate", m_scratch.path("new.snakepack"), "--count=10001"},
                               "to 10000,", 2),
                 "");
        for (const QString number : {"18446744073709551616", "-1"}) {
            QCOMPARE(unlessRefused({"simulate", "--seed=" + number}, number, 2), "");
            QCOMPARE(unlessRefused({"--seed=" + number}, number, 2), "");
        }
    }

    void packsGridsAndPictures_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const QByteArray pack = "qsnake pack 1\n";
        const QByteArray level = "qsnake level 1\nmap:\n....\n....\n....\n....\n";
        const QString tooMany =
            QString("at most %1 levels").arg(QLocale::system().toString(10'000));
        QTest::newRow("many levels") << "a.snakepack" << pack + level.repeated(300'000) << tooMany;
        QTest::newRow("a heavy pack")
            << "a.snakepack" << pack + (level + QByteArray(17'000, ';') + '\n').repeated(1'000)
            << "larger than a pack may be";
        QTest::newRow("many sheds")
            << "a.sok" << QByteArray("#####\n#@$.#\n#####\n\n").repeated(100'000) << tooMany;
        QTest::newRow("huge sheds in a few bytes")
            << "a.sok" << QByteArray("256#|#@$.#|254(256#|)\n\n").repeated(10'000)
            << "larger than a pack may be";
        QTest::newRow("a pack of comments")
            << "a.snakepack" << pack + QByteArray(";a\n").repeated(5'000'000)
            << "outside its levels";
        const QByteArray slc = "<SokobanLevels>";
        const QByteArray opened = QByteArray("<a>").repeated(300'000);
        QTest::newRow("deep XML") << "a.slc" << slc + opened << "nested too deeply";
        QTest::newRow("a deep title") << "a.slc" << slc + "<Title>" + opened << "nested too deeply";
        QTest::newRow("a deep shed") << "a.slc" << slc + "<Level>" + opened << "nested too deeply";
        QByteArray tag = slc + "<a";
        for (int number = 0; number < 90'000; ++number)
            tag += " a" + QByteArray::number(number) + "=''";
        QTest::newRow("many attributes") << "a.slc" << tag + "/>"
                                         << "too many attributes";
        QTest::newRow("deep runs") << "a.sok"
                                   << "#####\n#@$.#\n" + QByteArray("9(").repeated(300'000) + '#'
                                          + QByteArray(300'000, ')')
                                   << "larger than 256×256";
        QTest::newRow("a huge link in a few bytes")
            << "a.txt"
            << "HyRr4JK1&4&4?" + QByteArray("*z0").repeated(300'000) + '/'
            << "larger than a level may be";
        QTest::newRow("a wide grid")
            << "a.csv" << (QByteArray("0,1,").repeated(60'000) + '\n').repeated(4) << "120000×4";
        QTest::newRow("a tall grid")
            << "a.txt" << QByteArray("0101\n").repeated(200'000) << "4×200000";
        QTest::newRow("a picture's header")
            << "a.pgm"
            << "P5 30000 30000 255\n" + QByteArray(9, 0) << "too large";
    }
    void packsGridsAndPictures()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        QCOMPARE(unlessRefused({"check", m_scratch.write(name, bytes)}, words), "");
    }

    void theLargestPictureOpens()
    {
        // With one bit a pixel the file is small, but Qt counts 32.
        QImage picture(6'000, 6'000, QImage::Format_Mono);
        picture.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
        picture.fill(0);
        QVERIFY(picture.save(m_scratch.path("large.png")));
        const ScarceMemory scarce;
        QCOMPARE(runProgram({"convert", m_scratch.path("large.png"), "-", "--size", "8x8"}).status,
                 0);
    }

private:
    Scratch m_scratch;
};

QSNAKE_TEST(TestInputLimits, QApplication)
#include "tst_input_limits.moc"
