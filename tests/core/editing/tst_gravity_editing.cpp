#include "core/editing/crates.h"
#include "core/editing/drawing_text.h"
#include "core/editing/edits.h"
#include "core/editing/level_kind.h"
#include "core/editing/selection.h"
#include "core/editing/things.h"
#include "core/formats/level_writer.h"
#include "core/model/play_check.h"
#include "core/model/play_trace.h"
#include "tests/support/boards.h"
#include "tests/support/printing.h"
#include "tests/support/test_main.h"

using namespace qsnake;

namespace {

/// From the clipboard's letters. A bar parts the lines.
Level sideViewOf(QString drawing)
{
    Level level = *readDrawing(drawing.replace('|', '\n'), 1);
    level.rules.set(ruleFor(&Rules::gravity), 1);
    return level;
}

const QString openShore = "......|......|>.....|######|exit: 5,2";

/// Such as "1,0 2,0; 4,0", in reading order.
QString cratesText(const Level &level)
{
    QStringList crates;
    for (const Cells &crate : cratesOf(level)) {
        QStringList cells;
        std::ranges::transform(crate, std::back_inserter(cells), cellText);
        cells.sort();
        crates << cells.join(' ');
    }
    crates.sort();
    return crates.join("; ");
}

Level withStroke(const Level &level, const Cells &cells, Symmetry symmetry = Symmetry::None)
{
    return *withCrateDrawn(level, cells, cells.front(), symmetry);
}

Result<Canvas> randomGravityEdit(const Canvas &canvas, Random &random)
{
    const Level &level = canvas.level();
    const auto anyCell = [&] {
        return Cell{random.below(level.map.width()), random.below(level.map.height())};
    };
    const auto done = [](Result<Level> next) -> Result<Canvas> {
        if (!next)
            return next.error();
        return Canvas(*next);
    };
    const Cell from = anyCell();
    const Cell to = anyCell();
    const Cells line = lineCells(from, to);
    const Canvas selected(level, areaBetween(from, to));
    const auto symmetry = static_cast<Symmetry>(random.below(6));
    const std::vector<Material> all = allMaterials();
    const Material material = all.at(random.below(static_cast<int>(all.size())));
    switch (random.below(11)) {
    case 0:
        return done(withCrateDrawn(level, line, anyCell(), symmetry));
    case 1:
        return done(suits(material, level) ? withMaterial(level, {from}, material, symmetry)
                                           : level);
    case 2:
        return done(withErased(level, {from, to}));
    case 3:
        return done(withThingMoved(level, from, to, symmetry));
    case 4:
        return done(withStartAdded(level, *Start::bent(line)));
    case 5:
        return done(withStartsMoved(level, {{from, allDirections.at(random.below(4))}}));
    case 6:
        return done(from != to ? withPortal(level, {from, to}) : level);
    case 7:
        return selected.transformed(CellTransform::turnRight(selected.selection()));
    case 8:
        return selected.transformed(CellTransform::shift(random.below(5) - 2, random.below(5) - 2));
    case 9:
        return done(resizedTo(level, {random.below(3) - 1, random.below(3) - 1, 8, 7}));
    default:
        Clipping clipping = selected.copied();
        clipping.drawing.portals.clear(); // a second pair is the designer's to remove
        return Canvas::pasted(level, clipping, anyCell());
    }
}

} // namespace

class TestGravityEditing : public QObject
{
    Q_OBJECT

private slots:
    void anEmptyBoardOfAnySizeBecomesAPuzzle()
    {
        for (const QSize size : {QSize(4, 4), {5, 9}, {6, 4}, {8, 5}, {9, 9}, {24, 18}, {60, 7}}) {
            const Level empty = newLevel(size, {});
            const Level level = withKind(empty, LevelKind::Gravity);
            QCOMPARE(summaryOf(checkLevel(level).problems), "");
            QVERIFY(checkByPlay(level, [] { return true; })->shortest > 1);
            QCOMPARE(costOfKindChange(empty, level), QStringList());
            QCOMPARE(withKind(level, LevelKind::Gravity), level);
        }
    }

    void aChangeOfKindNamesAllThatItCosts()
    {
        const Level arcade = drawnLevel("1.2~E. ...p.. o>1.2X ######",
                                        "wrap: both\ngoal: 3\nseed: 1\npar: 9\nrule: growth=2\n"
                                        "rule: reverse-food=off");
        const Level gravity = withKind(arcade, LevelKind::Gravity);
        QCOMPARE(summaryOf(checkLevel(gravity).problems), "");
        const QString cost = costOfKindChange(arcade, gravity).join(' ');
        for (const QString &name :
             QStringList{"Fragile floor", "Arrow", "Plate", "1 portal pair", "Wrap", "Goal", "Seed",
                         "Par", ruleFor(&Rules::growth).label()})
            QVERIFY2(cost.contains(name), qPrintable(name + " in " + cost));
        QCOMPARE(gravity.rules.valueOf(ruleFor(&Rules::reverseFood)), 0);

        const Level spiked = sideViewOf("......|......|>.....|###*##|exit: 5,2|crate: 2,2 2,1");
        const Level flat = withKind(spiked, LevelKind::Puzzle);
        QCOMPARE(summaryOf(checkLevel(flat).problems), "");
        QCOMPARE(costOfKindChange(spiked, flat).join(' '),
                 "Spikes became walls. Wide crates came apart.");
    }

    void onlyWhatWorksIsOffered()
    {
        const Level level = sideViewOf(openShore);
        QStringList names;
        for (const Material &material : allMaterials(Colour::Red)) {
            if (suits(material, level) && familyOf(material) != Family::Food)
                names << shortNameOf(material);
        }
        for (const RuleInfo &rule : allRules()) {
            if (usesRule(level, rule))
                names << rule.name;
        }
        QCOMPARE(names.join(' '), "Wall Spike Key Door Crate Exit Start Portal reverse-food");
        QVERIFY(!suits(Tile::Spike, newLevel({8, 8}, {})));
    }

    void oneStrokeIsOneCrate()
    {
        Level level = withStroke(sideViewOf(openShore), {{1, 2}, {1, 1}});
        level = withStroke(level, {{2, 2}});
        QCOMPARE(cratesText(level), "1,1 1,2; 2,2");
        level = withStroke(level, {{2, 2}, {3, 2}});
        level = *withCrateDrawn(level, {{4, 0}}, {1, 1}, Symmetry::None);
        QCOMPARE(cratesText(level), "1,1 1,2 4,0; 2,2 3,2");
        QCOMPARE(cratesText(withErased(level, {{1, 1}})), "1,2 4,0; 2,2 3,2");
    }

    void aMirroredCrateIsAnotherUnlessTheyMeet()
    {
        const Level level = sideViewOf(openShore);
        const Level two = withStroke(level, {{1, 0}, {2, 0}}, Symmetry::LeftRight);
        QCOMPARE(cratesText(two), "1,0 2,0; 3,0 4,0");
        QCOMPARE(cratesText(withStroke(two, {{1, 0}, {1, 1}}, Symmetry::LeftRight)),
                 "1,0 1,1 2,0; 3,0 4,0 4,1");
        QCOMPARE(cratesText(withStroke(level, {{1, 0}, {2, 0}, {3, 0}}, Symmetry::LeftRight)),
                 "1,0 2,0 3,0 4,0");
    }

    void aCrateMovesWholeAndItsCopyIsAnother()
    {
        const Level level = sideViewOf(openShore + "|crate: 1,1 3,1");
        QCOMPARE(cratesText(*withThingMoved(level, {3, 1}, {5, 2}, Symmetry::None)), "3,2 5,2");
        QVERIFY(!withThingMoved(level, {3, 1}, {2, 2}, Symmetry::None)); // onto the snake

        const Clipping copy = Canvas(level, {1, 1, 3, 1}).copied();
        const Clipping typed{*readDrawing(writeDrawing(copy.drawing), 1)};
        for (const Clipping &clipping : {copy, typed})
            QCOMPARE(cratesText(Canvas::pasted(level, clipping, {2, 0})->level()),
                     "1,1 3,1; 2,0 4,0");
    }

    void bodiesLieOnExitsAndPortals()
    {
        Level level = *withPortal(sideViewOf(openShore), {{1, 0}, {4, 0}});
        level = *withPortal(level, {{2, 2}, {3, 2}});
        level = *withStartAdded(level, {{2, 2}, Direction::Right, 5});
        level = withStroke(level, {{3, 2}, {4, 2}, {5, 2}});
        QCOMPARE(summaryOf(checkLevel(level).problems), "");
        QCOMPARE(writeDrawing(level).simplified(),
                 "...... ...... >.>... ###### portal: 2,2 3,2 exit: 5,2 crate: 3,2 4,2 5,2 "
                 "snake: 0,2 snake: 2,2 1,2");
        const Level again = *readDrawing(writeDrawing(level), 3);
        QVERIFY(again.starts == level.starts && again.portals == level.portals
                && again.pieces == level.pieces);
    }

    void theClipboardRefusesThingsThatCannotBeThere()
    {
        for (const char *line :
             {"portal: 0,0 1,0", "portal: 1,0", "portal: 1,0 1,0", "portal: 1,0 2,0",
              "crate: 1,0 2,0", "crate: 1,0 9,9", "ground: 1,0 *"})
            QVERIFY2(!readDrawing(QString("A.*A\n") + line, 3), line);
    }

    void noEditBreaksALevelOrChangesItWhenSaved()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Canvas canvas(withKind(newLevel({8, 7}, {}), LevelKind::Gravity));
            for (int step = 0; step < 40; ++step) {
                if (const Result<Canvas> next = randomGravityEdit(canvas, random))
                    canvas = *next;
                const QByteArray text = writeLevel(canvas.level());
                const LevelReading reading = readLevel(text, {});
                for (const Problem &error : errorsAmong(reading.problems))
                    QVERIFY2(error.code == ProblemCode::BadGoal, text + error.message.toUtf8());
                QVERIFY2(reading.level->pieces == canvas.level().pieces, text);
            }
        }
    }

    void aTraceFollowsAFall()
    {
        const Level level = sideViewOf(">...|#...|#...|####|exit: 3,2");
        const std::vector<Move> moves{{0, Direction::Right}, {0, Direction::Right}};
        const PlayTrace trace = PlayTrace::of(puzzleAfter(*makeSetup({.level = level}), moves));
        QVERIFY((trace.heads.at(0) == Cells{{0, 0}, {1, 0}, {1, 1}, {1, 2}, {2, 2}}));
    }
};

QSNAKE_TEST(TestGravityEditing, QCoreApplication)
#include "tst_gravity_editing.moc"
