#include "core/model/profile.h"
#include "core/storage/files.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDir>

#include <thread>

using namespace qsnake;

namespace {

Settings settingsFrom(const QByteArray &ini)
{
    const Scratch scratch;
    scratch.write("config/qsnake.conf", ini);
    return Profile(scratch.folders()).settings();
}

Settings unusualSettings()
{
    Settings settings;
    settings.choose(Preset::Ink);
    settings.rules = {333, 7, 4, true, false, 55, 33, false};
    settings.theme = "high-contrast";
    settings.reducedMotion = true;
    std::swap(settings.keys.keys[0], settings.keys.keys[13]);
    settings.keys.keys[5] = {0x426};
    settings.keys.keys[6] = {Qt::Key_Comma};
    return settings;
}

} // namespace

class TestStorage : public QObject
{
    Q_OBJECT

private slots:
    void aFailedSaveKeepsTheOldFile_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("within Qt's buffer") << 100;
        QTest::newRow("past Qt's buffer") << 100'000;
    }
    void aFailedSaveKeepsTheOldFile()
    {
        SKIP_WITHOUT_POSIX();
        QFETCH(int, size);
        const Scratch scratch;
        const QString path = scratch.write("a.snake", "old");
        std::optional<Error> error;
        {
            const FullDisk fullDisk(10);
            error = saveFile(path, QByteArray(size, 'x'));
        }
        QVERIFY(error && error->message.contains("a.snake")
                && error->message.contains("too large"));
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), {"a.snake"});
    }

    /// On Windows the reader is in the way.
    void aReaderCostsNoSaveAndNoRemoval()
    {
        const Scratch scratch;
        const QString path = scratch.write("a.snake", "old");
        const auto readForAWhile = [&path] {
            auto file = std::make_unique<QFile>(path);
            if (!file->open(QIODevice::ReadOnly))
                qFatal("Cannot open it");
            return std::jthread([file = std::move(file)] {
                std::this_thread::sleep_for(100ms);
                file->close();
            });
        };
        {
            const std::jthread reader = readForAWhile();
            QVERIFY(!saveFile(path, "new"));
        }
        QCOMPARE(contentsOf(path), "new");
        const std::jthread reader = readForAWhile();
        QVERIFY(removeFile(path));
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList());
    }

    void aCauseEndsInOneFullStop()
    {
        const Scratch scratch;
        for (const QString &message : {readFile(scratch.path("none"), 1).error().message,
                                       saveFile(scratch.path("no/such"), "x").value().message})
            QVERIFY2(message.endsWith('.') && !message.endsWith(".."), qPrintable(message));
    }

    void savingKeepsLinksAndMakesNoStrayFolders()
    {
        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        const QString real = scratch.write("real", "old");
        QVERIFY(QFile::link(real, scratch.path("link")));
        QVERIFY(!saveFile(scratch.path("link"), "new"));
        QCOMPARE(contentsOf(real), "new");
        QVERIFY(saveFile(scratch.path("no/such"), "x"));
        QVERIFY(!saveFileWithFolder(scratch.path("no/such"), "x"));
    }

    void savingNeverReplacesAPipe()
    {
        SKIP_WITHOUT_POSIX();
        const Scratch scratch;
        makePipe(scratch.path("pipe"));
        QVERIFY(saveFile(scratch.path("pipe"), "x").value().message.contains("a pipe"));
        QVERIFY(!QFileInfo(scratch.path("pipe")).isFile());
    }

    void settingsSurviveARestart()
    {
        const Scratch scratch;
        Profile profile(scratch.folders());
        profile.remember({{"window/level", "a, b.snake"}});
        QVERIFY(!profile.saveSettings(unusualSettings()));

        const Profile restarted(scratch.folders());
        QVERIFY(restarted.settings() == unusualSettings());
        QCOMPARE(restarted.recall("window/level"), "a, b.snake");
        const QByteArray rules =
            contentsOf(scratch.folders().settingsFile()).replace("\r\n", "\n").split('[').at(3);
        QVERIFY(rules.startsWith("rules]") && rules.contains("\nreverse-food=false\n"));
    }

    void theFirstReleasesSettingsOpen()
    {
        QVERIFY(settingsFrom(contentsOf(fixture("settings-1.conf"))) == unusualSettings());
    }

    void aBadValueFallsBackAlone()
    {
        Settings expected;
        expected.choose(Preset::Lime);
        expected.rules.foods = 3;
        expected.rules.reverseFood = true;
        expected.keys.keys[4] = {Qt::Key_E};
        QVERIFY(settingsFrom("preset=Lime\ntheme=../x\nreduced-motion=maybe\n"
                             "[rules]\ninterval=abc\nramp=21\nfoods=3\nspeed-food=nope\n"
                             "reverse-food=On\nboost-moves=1,2\n"
                             "[keys]\nsteer1-up=Nonsense\nsteer1-down=Space\nsteer2-up=E\n")
                == expected);
        QVERIFY(settingsFrom(QByteArray("\0\xff[[=", 5)) == Settings());
    }

    void aFullDiskKeepsTheOldSettings_data()
    {
        QTest::addColumn<int>("room");
        for (const int room : {0, 100, 200})
            QTest::addRow("%d bytes free", room) << room;
    }
    void aFullDiskKeepsTheOldSettings()
    {
        SKIP_WITHOUT_POSIX();
        QFETCH(int, room);
        const Scratch scratch;
        const QString path = scratch.write("config/qsnake.conf", "volume=5\n");
        Profile profile(scratch.folders());
        Settings wanted = unusualSettings();
        wanted.volume = 5;
        bool failed = false;
        {
            const FullDisk fullDisk(room);
            failed = profile.saveSettings(wanted).has_value();
        }
        QVERIFY(failed);
        QCOMPARE(contentsOf(path), "volume=5\n");

        profile.remember({{"window/level", "x"}});
        QVERIFY(Profile(scratch.folders()).settings() == wanted);
    }

    void onlyWhatTheUserChangedIsStored()
    {
        const Scratch scratch;
        Profile first(scratch.folders());
        Profile second(scratch.folders());
        QVERIFY(!first.saveSettings(unusualSettings()));

        Settings forOneRun;
        forOneRun.choose(Preset::Lime);
        second.setSettings(forOneRun);
        forOneRun.muted = true;
        QVERIFY(!second.saveSettings(forOneRun));

        Settings expected = unusualSettings();
        expected.muted = true;
        QVERIFY(Profile(scratch.folders()).settings() == expected);
    }
};

QSNAKE_TEST(TestStorage, QCoreApplication)
#include "tst_storage.moc"
