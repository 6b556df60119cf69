#include "core/model/level_index.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "tests/support/campaign.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QDir>

using namespace qsnake;

namespace {

const QByteArray typedLevel =
    "; mine\r\nqsnake level 1\r\nName = Yard\r\nstart: 2,1\r\nmap:\r\n....\r\n....\r\n....\r\n....";

QStringList fileNames(QStringList paths)
{
    for (QString &path : paths)
        path = QFileInfo(path).fileName();
    return paths;
}

} // namespace

class TestLevelLibrary : public QObject
{
    Q_OBJECT

private slots:
    void listsLevelsAsPeopleCount()
    {
        const Scratch scratch;
        const QStringList levels{"a.gnl",     "a.snake",     "a copy.snake", "B 02.SNAKE",
                                 "b 9.snake", "b 10.nsnake", "c.txt"};
        for (const QString &name : levels + QStringList{"a.png", "d.snake/e.snake", ".f.snake"})
            scratch.write(name, {});
        QCOMPARE(fileNames(levelsIn(scratch.path())), levels);
        QCOMPARE(levelsIn(scratch.path("missing")), QStringList());
    }

    void anImportKeepsOurFormatAndGetsAFreePath()
    {
        const Scratch scratch;
        scratch.write("data/levels/yard.snake", "older");
        const Result<LevelImport> imported =
            LevelImport::ofFile(scratch.write("yard.txt", typedLevel));
        QCOMPARE(imported->bytes, typedLevel);
        QCOMPARE(freeLibraryPath(scratch.folders(), imported->baseName, false),
                 scratch.path("data/levels/yard 2.snake"));
    }

    void otherFormatsAreConvertedAndTellWhatChanged()
    {
        const Scratch scratch;
        const QString original = scratch.write(".hidden", "#...\n..@.\n\n....");
        const Result<LevelImport> imported = LevelImport::ofFile(original);
        QCOMPARE(summaryOf(imported->notes), "import-change@3");
        QCOMPARE(readLevel(imported->bytes, {}).format, LevelFormat::Snake);
        QCOMPARE(readLevel(imported->bytes, {}).level->map, loadLevel(original).level->map);
        QVERIFY(!QFileInfo(freeLibraryPath(scratch.folders(), imported->baseName, false))
                     .fileName()
                     .startsWith('.'));
    }

    void anyNameGivesAFileOnEverySystem_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("baseName");
        QTest::newRow("signs") << "a/b\\c:d*e?f\"g<h>i|j"
                               << "a-b-c-d-e-f-g-h-i-j";
        QTest::newRow("device") << "Con"
                                << "Con-";
        QTest::newRow("device and dot") << "nul .v2"
                                        << "nul- .v2";
        QTest::newRow("port") << "LPT¹"
                              << "LPT¹-";
        QTest::newRow("no device") << "Con Artist"
                                   << "Con Artist";
        QTest::newRow("dot at the end") << "Wait..."
                                        << "Wait...";
        QTest::newRow("other scripts") << "Été 贪吃蛇"
                                       << "Été 贪吃蛇";
    }
    void anyNameGivesAFileOnEverySystem()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, baseName);
        QCOMPARE(baseNameFor(name), baseName);
        const Scratch scratch;
        const QString path = freeLibraryPath(scratch.folders(), baseName, false);
        QVERIFY(!saveFileWithFolder(path, "x"));
        QCOMPARE(levelsIn(scratch.folders().levelsFolder()), {path});
    }

    void aCopyHasANameOfItsOwn()
    {
        const QString original = ":/levels/classic/lime.snake";
        Level expected = loadLevel(original).level.value();
        expected.name = "Lime (copy)";
        const Result<LevelImport> copy = LevelImport::copyOf(original);
        QCOMPARE(copy->baseName, "lime copy");
        QCOMPARE(readLevel(copy->bytes, {}).level.value(), expected);
    }

    void whatIsNoLevelIsNotImported()
    {
        const Scratch scratch;
        const QString letter = scratch.write("letter.txt", "Dear Sam");
        QVERIFY(LevelImport::ofFile(letter).error().message.startsWith("letter.txt:1:"));
        QVERIFY(!LevelImport::ofFile(scratch.path("missing")));
        QVERIFY(!LevelImport::copyOf(letter));
        QVERIFY(!LevelImport::ofText("Dear Sam"));
        QVERIFY(moveLevelToTrash(scratch.path("missing")));
    }

    void sharedTextSurvivesAChat()
    {
        const auto chatted = [](const QByteArray &bytes) {
            return "Try this!\r\n" + sharingText(bytes).replace('\n', "\r\n") + "\r\nGood luck";
        };
        const PackFile &world = *campaignPacks().at(1);
        const Result<LevelImport> pack = LevelImport::ofText(chatted(*writePack(world)));
        QVERIFY(pack->isPack);
        QCOMPARE(*writePack(pack->content), *writePack(world));

        const Result<LevelImport> level = LevelImport::ofText(chatted(world.levels.front().text));
        QVERIFY(!level->isPack);
        QCOMPARE(readLevel(level->bytes, {}).level.value(), world.read(1).level.value());
    }

    void aRevisionIsToldFromTheSameLevel()
    {
        const Scratch scratch;
        const QString own = scratch.write("data/levels/a.snake", typedLevel);
        const LibraryNames names = LevelIndex(scratch.folders()).ownNames();
        const auto matchAfter = [&](const char *before, const char *after) {
            return names.find(*LevelImport::ofText(QByteArray(typedLevel).replace(before, after)));
        };
        QCOMPARE(matchAfter("\r", "").value().likeness, LibraryNames::Likeness::Same);
        QCOMPARE(matchAfter("2,1", "2,2").value().path, own);
        QCOMPARE(matchAfter("2,1", "2,2").value().likeness, LibraryNames::Likeness::SameName);
        QVERIFY(!matchAfter("Yard", "Field"));
    }

    void anUpdateHasTheNameAndTheAuthor()
    {
        using enum LibraryNames::Likeness;
        const Scratch scratch;
        scratch.write("data/levels/a.snakepack", typedPack(2, "name: Gift\n"));
        const QString zoes =
            scratch.write("data/levels/b.snakepack", typedPack(2, "name: Gift\nauthor: Zoë\n"));
        scratch.write("data/levels/c.snakepack", typedPack(2, "name: Gift\nauthor: Sam\n"));
        const LibraryNames names = LevelIndex(scratch.folders()).ownNames();
        const auto matchFor = [&](const QByteArray &keys) {
            return names.find(*LevelImport::ofText(typedPack(3, "name: Gift\n" + keys))).value();
        };
        QCOMPARE(matchFor("author: Zoë\n").likeness, Update);
        QCOMPARE(matchFor("author: Zoë\n").path, zoes);
        QCOMPARE(matchFor("author: Kim\n").likeness, SameName);
        QCOMPARE(matchFor("").likeness, SameName);
        QCOMPARE(matchFor("author: Zoë\nlevels: 9\n").likeness, SameName); // it was cut short
    }

    void changesAreToldByName()
    {
        LevelPack after = readPack(typedPack(5)
                                       .replace("seed: 2", "seed: 7")
                                       .replace("seed: 3", "Seed:   3")
                                       .replace("name: L4", "name: Other"),
                                   {});
        std::ranges::reverse(after.levels);
        const PackChanges changes = PackChanges::between(readPack(typedPack(4), {}), after);
        QCOMPARE(changes.changed, QStringList{"L2"});
        QCOMPARE(changes.added, QStringList({"L5", "Other"}));
        QCOMPARE(changes.removed, QStringList{"L4"});
    }
};

QSNAKE_TEST(TestLevelLibrary, QCoreApplication)
#include "tst_level_library.moc"
