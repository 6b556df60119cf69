#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"
#include "ui/editor/tools/palette_bar.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

using namespace qsnake;

namespace {

const QString bareRoom = "..... ..... ..... >....";

QAbstractButton &swatchNamed(const EditorDriver &editor, const QString &name)
{
    for (auto *button :
         editor.window.findChild<PaletteBar *>()->findChildren<QAbstractButton *>()) {
        if (QAccessible::queryAccessibleInterface(button)->text(QAccessible::Name) == name)
            return *button;
    }
    qFatal("The palette has no “%s”", qPrintable(name));
}

} // namespace

class TestEditorPalette : public QObject
{
    Q_OBJECT

private slots:
    void everyMaterialIsInSightAndOneClickAway()
    {
        EditorDriver editor(bareRoom);
        auto &document = *editor.window.findChild<LevelDocument *>();
        editor.window.resize(640, 480);
        const auto *palette = editor.window.findChild<PaletteBar *>();
        for (const Material &material : allMaterials(Colour::Red)) {
            document.setKind(material == Material(Tile::Spike) ? LevelKind::Gravity
                                                               : LevelKind::Arcade);
            QAbstractButton &swatch = swatchNamed(editor, nameOf(material));
            QTRY_VERIFY(
                swatch.isVisible()
                && palette->rect().contains({swatch.mapTo(palette, QPoint()), swatch.size()}));
            click(swatch);
            editor.drag({{2, 1}, {3, 1}});
            QVERIFY2(materialAt(editor.level(), {2, 1}) == material, qPrintable(nameOf(material)));
            document.reset(drawnLevel(bareRoom));
        }
    }

    void anyShapeLaysWhatIsChosen_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("ground, then a shape") << "G G R"
                                              << "~~~.. ~.~.. ~~~.. >....";
        QTest::newRow("a shape, then ground") << "R G G"
                                              << "~~~.. ~.~.. ~~~.. >....";
        QTest::newRow("food") << "O R R"
                              << "fff.. fff.. fff.. >....";
        QTest::newRow("a fill of food") << "O F"
                                        << "fffff fffff fffff >ffff";
        QTest::newRow("food ends a fill") << "F O"
                                          << "ff... .ff.. ..f.. >....";
        QTest::newRow("B again is the wall") << "O B"
                                             << "##... .##.. ..#.. >....";
        QTest::newRow("W keeps the shape") << "R O W"
                                           << "###.. #.#.. ###.. >....";
        QTest::newRow("no shape of portals") << "P R"
                                             << "###.. #.#.. ###.. >....";
        QTest::newRow("a family comes back as it was") << "O O E O"
                                                       << "ss... .ss.. ..s.. >....";
    }

    void anyShapeLaysWhatIsChosen()
    {
        QFETCH(QString, keys);
        EditorDriver editor(bareRoom);
        editor.keys(keys);
        editor.drag({{0, 0}, {2, 2}});
        QTEST(editor.drawing(), "expected");
    }

    void theKeyboardMovesThroughThePalette()
    {
        EditorDriver editor(bareRoom);
        editor.keys("K 3");
        QVERIFY(swatchNamed(editor, "Key (Blue)").isChecked());
        swatchNamed(editor, "Key (Blue)").setFocus();
        editor.keys("Right Esc Space");
        QCOMPARE(editor.drawing(), bareRoom + " door: 0,0 blue");
    }

    void aPuzzleHasNoSpeedFood()
    {
        EditorDriver editor(bareRoom);
        editor.keys("O O");
        QVERIFY(swatchNamed(editor, "Speed-up food").isChecked());
        const Level arcade = editor.level();
        Level puzzle = arcade;
        QVERIFY(puzzle.rules.add(u"turn-based=on"));
        auto &document = *editor.window.findChild<LevelDocument *>();
        const QRect place = swatchNamed(editor, "Exit").geometry();
        document.edit("Puzzle", puzzle);
        QCOMPARE(swatchNamed(editor, "Exit").geometry(), place);
        QVERIFY(!swatchNamed(editor, "Speed-up food").isVisible());
        QCOMPARE(swatchNamed(editor, nameOf(FoodKind::Reverse)).x(),
                 swatchNamed(editor, nameOf(FoodKind::Plain)).geometry().right() + 1);
        editor.keys("O O O");
        editor.click({0, 0});
        QCOMPARE(editor.level().foods.at(0).kind, FoodKind::Reverse);
        document.edit("Arcade", arcade);
        QVERIFY(swatchNamed(editor, "Speed-up food").isVisible());
    }

    void noPreviewHidesASnakeThatWasJustDrawn()
    {
        EditorDriver editor(bareRoom);
        const auto &tools = *editor.window.findChild<ToolController *>();
        editor.keys("H");
        editor.drag({{4, 0}, {3, 0}, {3, 1}, {2, 1}});
        QCOMPARE(editor.level().starts.at(0).head, (Cell{2, 1}));
        QVERIFY(!tools.preview());
        editor.moveTo({2, 2});
        QVERIFY(tools.preview());
    }

    void pickingChoosesWhatIsThere()
    {
        EditorDriver editor("~.... ..... ..... >....", "door: 1,0 green");
        editor.keys("E");
        editor.click({1, 0}, Qt::LeftButton, Qt::AltModifier);
        QVERIFY(!editor.window.isWindowModified());
        editor.click({1, 1});
        editor.keys("Up Left I Down Space");
        QCOMPARE(editor.drawing(), "~.... ~.... ..... >.... door: 1,0 green door: 1,1 green");
    }

    void replacingInTheSelectionIsOneStep()
    {
        EditorDriver editor("##.## #.... ..... >....");
        editor.keys("S");
        editor.drag({{0, 0}, {2, 2}});
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QComboBox>(dialog, "With:").setCurrentText("Fragile floor");
            const QString text = visibleText(dialog);
            click(buttonNamed(dialog, "Replace"));
            QVERIFY(text.contains("3 cells will change"));
        });
        editor.keys("Ctrl+H");
        QCOMPARE(editor.drawing(), "~~.## ~.... ..... >....");
        editor.keys("Ctrl+Z");
        QVERIFY(!editor.window.isWindowModified());

        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QComboBox>(dialog, "Replace:").setCurrentText("Floor");
            click(buttonNamed(dialog, "Replace"));
        });
        editor.keys("O Ctrl+H");
        QCOMPARE(editor.drawing(), "##f## #ffff fffff >ffff");
    }

    void aSnakeIsDrawnFromTailToHead()
    {
        EditorDriver editor(".##.. ..... ..... >....");
        editor.keys("H");
        editor.drag({{0, 0}, {3, 0}, {3, 2}, {3, 0}}); // and back along itself
        QVERIFY((editor.level().starts == std::vector<Start>{{{3, 0}, Direction::Right, 4}}));
        QVERIFY(!editor.drawing().contains('#'));

        editor.keys("Down");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left}) // Shift stays down
            QTest::keyPress(editor.window.windowHandle(), key, Qt::ShiftModifier);
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(editor.drawing(), "..... ..... ..<.. ..... snake: 2,2 3,2 3,1");
        editor.keys("B");
        editor.drag({{3, 1}, {4, 0}});
        QCOMPARE(editor.drawing(), "..... ...<. ..... ..... snake: 3,1 4,1 4,0");
        click(buttonNamed(editor.window, "Straighten"));
        QVERIFY((editor.level().starts == std::vector<Start>{{{3, 1}, Direction::Left, 3}}));
    }

    void aToolsFieldUndoesTheLevelAndSaysWhyItRefuses()
    {
        EditorDriver editor(bareRoom);
        editor.click({0, 0});
        editor.keys("T");
        QTRY_VERIFY(!editor.view.hasFocus());
        editor.keys("A Ctrl+Z");
        QCOMPARE(editor.drawing(), bareRoom);

        fieldLabelled<QSpinBox>(editor.window, "Size:").setFocus();
        editor.keys("Ctrl+A 5");
        QVERIFY(editor.notice().contains("under size 7"));
        editor.click({2, 2});
        QCOMPARE(editor.drawing(), bareRoom);
    }

    void theLineBetweenPortalsFollowsTheTheme()
    {
        EditorDriver editor("1...1 ..... ..... >....");
        const QRgb before = editor.view.theme().portal.rgb();
        editor.view.setTheme("high-contrast");
        const auto &line = dynamic_cast<QGraphicsPathItem &>(*editor.view.scene()->items().front());
        QVERIFY(line.pen().color().rgb() != before);
        QCOMPARE(line.pen().color().rgb(), editor.view.theme().portal.rgb());
    }

    void resizingCanPadWithWall()
    {
        EditorDriver editor(bareRoom);
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QSpinBox>(dialog, "Width:").setValue(7);
            dialog.findChild<QCheckBox *>()->setChecked(true);
            click(buttonNamed(dialog, "OK"));
        });
        editor.keys("Ctrl+R");
        QCOMPARE(editor.drawing(), "#.....# #.....# #.....# #>....#");
    }

    void generatingFollowsTheSymmetry()
    {
        EditorDriver editor;
        whenDialogOpens([](QWidget &dialog) { click(buttonNamed(dialog, "OK")); });
        editor.keys("M Ctrl+G");
        QVERIFY(editor.level().map
                == generateLevel(WallPattern::Maze, {24, 18}, 1, Symmetry::LeftRight).map);
    }
};

QSNAKE_TEST(TestEditorPalette, QApplication)
#include "tst_editor_palette.moc"
