#include "core/editing/drawing_text.h"
#include "core/formats/level_writer.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

const QByteArray shedGrid = "#####\n#@$.#\n#####\n";

/// `~` ends a line, and `%` is a board with its line end.
QByteArray sokobanFile(QByteArray text)
{
    return text.replace('~', '\n').replace('%', shedGrid);
}

/// "name/author/comment", of the pack and then of each level.
QString wordsOf(const LevelPack &pack)
{
    QStringList words{pack.name + '/' + pack.author + '/' + pack.comment};
    for (int number = 1; number <= pack.size(); ++number) {
        const LevelReading reading = pack.levels[number - 1].read(number);
        const std::optional<Level> &level = reading.level;
        words << (level ? level->name + '/' + level->author + '/' + level->comment
                        : summaryOf(reading.problems));
    }
    return words.join(" | ");
}

QByteArray slcFile(const QByteArray &encoding, const QByteArrayList &titles)
{
    QByteArray bytes = "<?xml version='1.0' encoding='" + encoding
                       + "'?>\n<SokobanLevels>\n<Title>Barns</Title>\n<Description>Hay\n and "
                         "straw</Description>\n<LevelCollection Copyright='Kim'>\n";
    for (const QByteArray &title : titles)
        bytes += "<Level Id='" + title + "'>\n<L>#####</L>\n<L>#@$.#</L>\n<L>#####</L>\n</Level>\n";
    return bytes + "</LevelCollection>\n</SokobanLevels>\n";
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
    }

    void theSameBoard_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("plain");
        const auto row = [](const char *name, const QByteArray &text,
                            const QByteArray &plain = "#######~#+$*  #~#  $ .#~#######") {
            QTest::newRow(name) << text << plain;
        };
        row("letters", "#######~#PbB--#~#__b_.#~#######");
        row("run lengths", "7#~#+$*2 #~#2-$-.#~7#");
        row("groups", "#2(3(#))~#+$*2(-)#~#2-$-.#~3(##)#");
        row("bars", "7#|#+$*2-#|#2-$-.#|7#");
        row("bars and lines", "7#|#+$*2-#|~#2-$-.#|7#|");
        row("trailing tabs", "#######\t~#+$*  # \t\t~#  $ .#~#######\t");
        row("indented by tabs", "\t#######~\t#+$*  #~\t#  $ .#~\t#######");
        row("dividers", "-----~#######~#+$*  #~#  $ .#~#######~-----");
        row("a row of boxes alone", "%*****~#####", "%#####~#####");
        row("an empty row", "%-~#####", "%#####~#####");
    }
    void theSameBoard()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, plain);
        QVERIFY(!holdsPack(sokobanFile(text)));
        QCOMPARE(writeLevel(readLevel(sokobanFile(text), "x").level.value()),
                 writeLevel(readLevel(sokobanFile(plain), "x").level.value()));
    }

    void boxesMayStandInForWalls()
    {
        const LevelReading reading = readLevel(sokobanFile("##**##~#@$. #~##**##"), {});
        QCOMPARE(countOf(reading.level.value(), PieceKind::Crate), 5);
    }

    void aBadBoardIsRefused_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char *name, const QByteArray &text, const char *problem) {
            QTest::newRow(name) << text << problem;
        };
        row("no player", "~#####~#.$.#~#####", "bad-row@2");
        row("cut in two", "#####~#@$.#~~#   #~#####", "bad-row@2");
        row("cut behind a box", "#####~#@$.#~##*##~## ##~~## ##~#####", "bad-row@4");
        row("a tab inside", "#####~#@$.#~#\t#~#####", "bad-row@3");
        row("too wide", "257#|#@$.#|5#", "bad-size@1");
        row("a vast count", "99999999999(99999(9999#))|#@$.#|5#", "bad-size@1");
        row("too many pieces", "256#|#@$.#|20(#254*#|)256#", "too-many@1");
    }
    void aBadBoardIsRefused()
    {
        QFETCH(QByteArray, text);
        QTEST(summaryOf(readLevel(sokobanFile(text), {}).problems), "problem");
    }

    void eachLineGoesToItsBoard_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QByteArray &text, const char *words) {
            QTest::newRow(name) << text << words;
        };
        const char *plainTitles = "file// | a// | b//";
        row("none", "%~%", "file// | 1// | 2//");
        row("comments above", "; Sheds~~; a~%~; b~~%", "Sheds// | a// | b//");
        row("no empty lines", "; a~%; b~%", plainTitles);
        row("dividers", "a~%=====~b~%-----~", plainTitles);
        row("a divider alone", "%-----~%", "file// | 1// | 2//");
        row("keys below",
            "Title: Sheds~Author: Zoë~~%Title: a~Comment:~Go~~right~Comment-End:~~%TITLE: "
            "b~Author: "
            "Sam~",
            "Sheds/Zoë/ | a//Go right | b/Sam/");
        row("keys after a blank line", "Collection: Barns~~a~~%~Author: Al~~b~~%~Author: Bo~",
            "Barns// | a/Al/ | b/Bo/");
        row("keys of untitled boards", "%~Author: Al~~%~Author: Bo~", "file// | 1/Al/ | 2/Bo/");
        row("a title beats a set", "Set: Old~Title: Barns~~%Title: a~Set: Old~~%Set: Old~Title: b~",
            "Barns// | a// | b//");
        row("a title beats a number", "; 1~~%Title: a~~; 2~~%Title: b~", plainTitles);
        row("an empty title key", "a~~%Title:~~b~~%Title:~", plainTitles);
        row("keys in a comment block", "%Comment:~Author: no~Comment-End:~Title: a~~%Title: b~",
            "file// | a//no | b//");
        row("a board in a comment block", "a~%Comment:~Like:~~%~Comment-End:~~b~%",
            "file// | a//Like: | b//");
        row("an unclosed comment", "a~%Comment:~~b~%Comment:~Hi~Comment-End:~",
            "file// | a// | b//Hi");
        row("notes of two lines", "a~%~Hard,~this one~~%", "file// | a//Hard, this one | 2//");
        row("a remark above a board with a title", "%Title: a~~Hard~~%Title: b~",
            "file// | a//Hard | b//");
        row("keys above", "; Use freely.~~;Title: a~;Author: Al~%~;Author: Bo~;Title: b~%",
            "file//Use freely. | a/Al/ | b/Bo/");
        row("keys above, with no empty lines", "Title: a~%Title: b~%", plainTitles);
        row("keys above, with empty lines", "Title: a~~%~Title: b~~%", plainTitles);
        row("titles below", "; Sheds~~%; a~~%; b~", "Sheds// | a// | b//");
        row("a remark below a titled board", "a~%Hard~~b~%Easy~", "file// | a//Hard | b//Easy");
        row("a number and a name", "; 1~'a'~~%~; 2~'b'~~%", plainTitles);
        row("titles like rows", "#1~%B~%", "file// | #1// | B//");
        row("titles like moves", "Lulu~%~D~~%~L 3~%", "file// | Lulu// | D// | L 3//");
        row("a title with a colon", "%~Part Two: Hay~%", "file// | 1// | Part Two: Hay//");
        row("remarks and solutions",
            ":::::~:: Read me ::~:::::~~a~~%~Best~R~Author: Solver~~Saved game~3(lr)~R~~b~~%:: "
            "Psst~Solution: Rlr~Rlr~Author: Bo~",
            "file// | a// | b/Bo/");
        row("a bare solution", "%R~~%~lrR~", "file// | 1// | 2//");
        row("an ornament", "a~%~ # #~# * #~ ***~~b~%", plainTitles);
        row("a level without a player", "a~%~b~#####~#.$.#~#####~~c~%",
            "file// | a// | bad-row@7 | c//");
        row("a long first solution", "a~%Solution: " + QByteArray(50'000, 'r') + "~~b~%",
            plainTitles);
    }
    void eachLineGoesToItsBoard()
    {
        QFETCH(QByteArray, text);
        for (const char *lineEnd : {"\n", "\r\n"}) {
            const QByteArray bytes = sokobanFile(text).replace('\n', lineEnd);
            QVERIFY(holdsPack(bytes));
            QTEST(wordsOf(readPack(bytes, "file")), "words");
        }
    }

    void otherKeysBecomeNotes()
    {
        const LevelPack pack =
            readPack(sokobanFile("Copyright: Kim~~%Date: 1999~:: Psst~Solution: R~~%"), {});
        QCOMPARE(pack.notes, {"Copyright: Kim"});
        QCOMPARE(pack.levels[0].read(1).level.value().notes, {"Date: 1999"});
    }

    void aBadByteCostsOnlyItsCharacter()
    {
        const LevelPack pack = readPack(sokobanFile("a~%~Caf\xe9 B~%"), "file");
        QCOMPARE(wordsOf(pack), "file// | a// | Caf B//");
        QCOMPARE(summaryOf(pack.problems), "import-change@6");

        const LevelReading single = readLevel(sokobanFile("%Title: Caf\xe9 B~"), {});
        QCOMPARE(single.level.value().name, "Caf B");
        QCOMPARE(summaryOf(single.problems), "import-change@4");
    }

    void slcKeepsItsDeclaredEncoding()
    {
        const QByteArray latin = slcFile("ISO-8859-1", {"Caf\xe9", "a &amp; b"});
        QVERIFY(holdsPack(latin));
        QCOMPARE(wordsOf(readPack(latin, {})), "Barns/Kim/Hay and straw | Café// | a & b//");
        QCOMPARE(summaryOf(readPack(latin, {}).problems), "");

        const LevelPack wrong = readPack(slcFile("UTF-8", {"Caf\xe9", "b"}), {});
        QCOMPARE(wordsOf(wrong), "Barns/Kim/Hay and straw | Caf// | b//");
        QCOMPARE(summaryOf(wrong.problems), "import-change@7");

        const LevelReading single = readLevel(slcFile("ISO-8859-1", {"Caf\xe9"}), {});
        QCOMPARE(single.level.value().name + single.level->author, "CaféKim");
        QCOMPARE(writeDrawing(*single.level), writeDrawing(*readLevel(shedGrid, {}).level));
    }

    void aDamagedSlcSaysWhere()
    {
        const LevelPack cut = readPack(slcFile("UTF-8", {"a", "b", "c"}).chopped(50), {});
        QCOMPARE(cut.size(), 2);
        QCOMPARE(summaryOf(cut.problems), "cut-short@20");
        QCOMPARE(summaryOf(readLevel(slcFile("UTF-8", {"a"}).replace('$', 'x'), {}).problems),
                 "bad-row@9");
        const QByteArray entities =
            slcFile("UTF-8", {"&a;"}).replace("?>", "?><!DOCTYPE x [<!ENTITY a 'b'>]>");
        QCOMPARE(summaryOf(readLevel(entities, {}).problems), "bad-line@1");
    }

    void anSlcHasLimitsOnDepthAndAttributes()
    {
        const auto with = [](const QByteArray &elements) {
            return readLevel(
                slcFile("UTF-8", {"a"}).replace("<LevelCollection", elements + "<LevelCollection"),
                {});
        };
        const auto nest = [](int depth) {
            return QByteArray("<b>").repeated(depth) + "x" + QByteArray("</b>").repeated(depth);
        };
        QVERIFY(with(nest(63) + nest(63)).isPlayable());
        QCOMPARE(with(nest(64)).problems.at(0).code, ProblemCode::BadLine);
        QCOMPARE(with("<Description>a " + nest(63) + " z</Description>").level.value().comment,
                 "a x z");
        QCOMPARE(with("<Description>" + nest(64) + "</Description>").problems.at(0).code,
                 ProblemCode::BadLine);

        QByteArray tag = "<b";
        for (int number = 0; number < 64; ++number)
            tag += " a" + QByteArray::number(number) + " = '>\"'";
        QVERIFY(with(tag + "/>").isPlayable());
        QCOMPARE(with(tag + " z=\"\"/>").problems.at(0).code, ProblemCode::BadLine);
    }

    void aCollectionHasTheLimitsOfAPack()
    {
        const LevelPack many = readPack(sokobanFile("%~").repeated(10'001), {});
        QCOMPARE(many.size(), 10'000);
        QCOMPARE(summaryOf(many.problems), "too-many@40001");
        const LevelReading crowded = readLevel("256#|#@$.#|19(#254*#|)#173*#|256#", {});
        QVERIFY(crowded.isPlayable());
        QCOMPARE(crowded.level->pieces.size(), 10'000U);
    }

    void aCollectionInTheLevelsFolderIsAPack()
    {
        const Scratch scratch;
        const QString single = scratch.write("a.sok", shedGrid);
        const QStringList packs{
            scratch.write("b.slc", slcFile("UTF-8", {"a", "b"})),
            scratch.write("c.txt", sokobanFile("%" + QByteArray(20'000, 'r') + "~~%"))};
        QCOMPARE(levelsIn(scratch.path()), {single});
        QCOMPARE(packsIn(scratch.path()), packs);
        QVERIFY(loadPlayableLevel(packs[1] + "#2"));

        scratch.write("a.sok", sokobanFile("%~%"));
        QCOMPARE(packsIn(scratch.path()), QStringList{single} + packs);
    }
};

QSNAKE_TEST(TestSokobanImport, QCoreApplication)
#include "tst_sokoban_import.moc"
