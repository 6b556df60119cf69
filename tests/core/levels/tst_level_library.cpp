#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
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

    void anArrivalKeepsOurFormatAndGetsAFreePath()
    {
        const Scratch scratch;
        scratch.write("data/levels/yard.snake", "older");
        const Result<Arrival> arrival = Arrival::ofFile(scratch.write("yard.txt", typedLevel));
        QCOMPARE(arrival->bytes, typedLevel);
        QCOMPARE(freeLibraryPath(scratch.folders(), arrival->baseName, false),
                 scratch.path("data/levels/yard 2.snake"));
    }

    void otherFormatsAreConvertedAndTellWhatChanged()
    {
        const Scratch scratch;
        const QString original = scratch.write(".hidden", "#...\n..@.\n\n....");
        const Result<Arrival> arrival = Arrival::ofFile(original);
        QCOMPARE(summaryOf(arrival->notes), "import-change@3");
        QCOMPARE(readLevel(arrival->bytes, {}).format, LevelFormat::Snake);
        QCOMPARE(readLevel(arrival->bytes, {}).level->map, loadLevel(original).level->map);
        QVERIFY(!QFileInfo(freeLibraryPath(scratch.folders(), arrival->baseName, false))
                     .fileName()
                     .startsWith('.'));
    }

    void aCopyHasANameOfItsOwn()
    {
        const QString original = ":/levels/classic/lime.snake";
        Level expected = loadLevel(original).level.value();
        expected.name = "Lime (copy)";
        const Result<Arrival> copy = Arrival::copyOf(original);
        QCOMPARE(copy->baseName, "lime copy");
        QCOMPARE(readLevel(copy->bytes, {}).level.value(), expected);
    }

    void whatIsNoLevelNeverArrives()
    {
        const Scratch scratch;
        const QString letter = scratch.write("letter.txt", "Dear Sam");
        QVERIFY(Arrival::ofFile(letter).error().message.startsWith("letter.txt:1:"));
        QVERIFY(!Arrival::ofFile(scratch.path("missing")));
        QVERIFY(!Arrival::copyOf(letter));
        QVERIFY(!Arrival::ofText("Dear Sam"));
        QVERIFY(moveLevelToTrash(scratch.path("missing")));
    }

    void sharedTextSurvivesAChat()
    {
        const auto chatted = [](const QByteArray &bytes) {
            return "Try this!\r\n" + sharingText(bytes).replace('\n', "\r\n") + "\r\nGood luck";
        };
        const PackFile &world = *campaignPacks().at(1);
        const Result<Arrival> pack = Arrival::ofText(chatted(*writePack(world)));
        QVERIFY(pack->isPack);
        QCOMPARE(*writePack(pack->content), *writePack(world));

        const Result<Arrival> level = Arrival::ofText(chatted(world.levels.front().text));
        QVERIFY(!level->isPack);
        QCOMPARE(readLevel(level->bytes, {}).level.value(), world.read(1).level.value());
    }

    void aNamesakeIsToldFromTheSameLevel()
    {
        const Scratch scratch;
        const QString own = scratch.write("data/levels/a.snake", typedLevel);
        const LibraryIndex index(scratch.folders());
        const auto namesakeAfter = [&](const char *before, const char *after) {
            return index.namesakeOf(
                *Arrival::ofText(QByteArray(typedLevel).replace(before, after)));
        };
        QVERIFY(namesakeAfter("\r", "").value().isSame);
        QCOMPARE(namesakeAfter("2,1", "2,2").value().path, own);
        QVERIFY(!namesakeAfter("2,1", "2,2").value().isSame);
        QVERIFY(!namesakeAfter("Yard", "Field"));
    }
};

QSNAKE_TEST(TestLevelLibrary, QCoreApplication)
#include "tst_level_library.moc"
