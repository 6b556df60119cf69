#include "tests/support/printing.h"
#include "tests/support/test_main.h"
#include "tests/ui/editor/editor_driver.h"
#include "ui/board/minimap.h"
#include "ui/board/picture_decoder.h"
#include "ui/editor/editor_help.h"
#include "ui/editor/tools/tool_controller.h"
#include "ui/importing/import_dialog.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

using namespace qsnake;

namespace {

const QString openYard = "....... .>..... ....... ....... .......";

QString spokenName(QObject &object)
{
    return QAccessible::queryAccessibleInterface(&object)->text(QAccessible::Name);
}

/// 8×4 cells of `scale` pixels: black, dark grey and light grey columns on nothing.
QString writePicture(const Scratch &scratch, int scale)
{
    QImage image(8, 4, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (int y = 0; y < 4; ++y) {
        image.setPixelColor(0, y, Qt::black);
        image.setPixelColor(1, y, QColor(100, 100, 100));
        image.setPixelColor(2, y, QColor(200, 200, 200));
    }
    const QString path = scratch.path("logo.png");
    return image.scaled(image.size() * scale).save(path) ? path : QString();
}

QString firstRowOf(const Level &level)
{
    return writeDrawing({.map = level.map}).section('\n', 0, 0);
}

} // namespace

class TestEditorDesigning : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { installPictureDecoder(qtPictureDecoder()); }

    void theBrushGrabsAThingAndOffersItsProperties()
    {
        EditorDriver editor(openYard);
        editor.drag({{1, 1}, {3, 2}, {4, 3}});
        QCOMPARE(editor.drawing(), "....... ....... ....... ....>.. .......");
        fieldLabelled<QSpinBox>(editor.window, "Length:").setValue(4);
        QTest::keyClick(&fieldLabelled<QComboBox>(editor.window, "Heading:"), Qt::Key_Up);
        QVERIFY((editor.level().starts == std::vector<Start>{{{4, 3}, Direction::Up, 4}}));
        editor.keys("Ctrl+Z Ctrl+Z");
        QCOMPARE(editor.drawing(), openYard);
    }

    void undoInANumberFieldIsTheLevels()
    {
        EditorDriver editor(openYard);
        const Level opened = editor.level();
        editor.click({0, 4});
        editor.click({1, 1});
        fieldLabelled<QSpinBox>(editor.window, "Length:").setFocus();
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.level(), opened);
    }

    void aHalfTypedRuleDoesNotOutliveAnUndo()
    {
        EditorDriver editor(openYard);
        editor.addRule("Speed");
        const Level ticked = editor.level();
        QVERIFY(fieldSpokenAs<QSpinBox>(editor.window, "Speed").hasFocus());
        editor.keys("Ctrl+A 1"); // too little so far

        editor.keys("Ctrl+Z");
        QVERIFY(editor.level().rules.isEmpty());
        editor.keys("Ctrl+Y");
        QCOMPARE(editor.level(), ticked);
    }

    void symmetryPlacesStartsAndPortals()
    {
        EditorDriver editor(openYard);
        editor.keys("M H");
        editor.click({1, 0});
        editor.keys("P");
        editor.drag({{0, 2}, {2, 4}});
        QCOMPARE(editor.drawing(), ".>...<. ....... A.....B ....... ..A.B..");
    }

    void textBecomesWalls()
    {
        EditorDriver editor;
        editor.keys("T");
        QTRY_VERIFY(qobject_cast<QLineEdit *>(QApplication::focusWidget()));
        QTest::keyClicks(QApplication::focusWidget(), "L");
        editor.click({16, 8});
        const QStringList rows = editor.drawing().split(' ').filter("#");
        QVERIFY(rows.size() >= 5);
        QVERIFY(rows.back().count('#') >= rows.front().count('#') + 2); // its foot
    }

    void theMinimapShowsWhenZoomedInAndScrolls()
    {
        EditorDriver editor;
        auto *map = editor.window.findChild<Minimap *>();
        QVERIFY(!map->isVisible());
        editor.keys(QString("Ctrl+= ").repeated(5));
        QVERIFY(map->isVisible());
        QVERIFY(!editor.view.visibleArea().contains(0.5, 0.5));
        QTest::mouseClick(map, Qt::LeftButton, {}, {3, 3});
        QVERIFY(editor.view.visibleArea().contains(0.5, 0.5));
        QVERIFY(!editor.window.isWindowModified());
    }

    void testsWithCompanyOrFromTheCursor()
    {
        EditorDriver editor("....... .>..... .>..... .>..... .......");
        const QSignalSpy played(&editor.window, &EditorWindow::playRequested);
        editor.moveTo({6, 4});
        editor.keys("Ctrl+F5 Ctrl+Shift+F5 Shift+F5");
        QCOMPARE(played.size(), 3);
        QCOMPARE(played[0][0].value<GamePlan>().match, (Match{1, 2}));
        QCOMPARE(played[1][0].value<GamePlan>().match, (Match{2, 1}));
        QCOMPARE(played[2][0].value<GamePlan>().level.starts.front(),
                 (Start{{6, 4}, Direction::Left, 1}));
        QVERIFY(!editor.window.isWindowModified());
    }

    void aTrailStaysUntilTheNextChange()
    {
        EditorDriver editor(openYard);
        const auto cell = [&editor] {
            return editor.view.viewport()->grab(editor.view.cellRect({3, 1}).toRect()).toImage();
        };
        const QImage clean = cell();
        editor.window.showTrace({{{{2, 1}, {3, 1}, {4, 1}}}});
        editor.keys("Ctrl+A Esc B");
        QVERIFY(cell() != clean);
        editor.click({6, 4});
        QCOMPARE(cell(), clean);
    }

    void theTrialSuggestsAPar()
    {
        EditorDriver editor(openYard, "goal: 2");
        editor.keys("F6");
        const auto offer = [&editor]() -> QAbstractButton * {
            for (QAbstractButton *button : editor.window.findChildren<QAbstractButton *>()) {
                if (button->isVisible() && button->text().startsWith("Set Par"))
                    return button;
            }
            return nullptr;
        };
        QTRY_VERIFY_WITH_TIMEOUT(offer(), 60'000);
        QVERIFY(editor.verdict().contains("sometimes slips wins"));
        offer()->click();
        QVERIFY(editor.level().seed);
        // On that seed, the autopilot comes to the same par again.
        QTRY_VERIFY_WITH_TIMEOUT(buttonNamed(editor.window, "Watch a Win").isVisible(), 60'000);
        QVERIFY(editor.verdict().contains(QString("fair par is %1.").arg(*editor.level().par)));
    }

    void aNewLevelHasAGoalAndTheLastAuthor()
    {
        EditorDriver editor;
        QCOMPARE(fieldSpokenAs<QSpinBox>(editor.window, "Foods to eat").text(), "10 foods");
        editor.keys("Alt+A Z O Return");
        const EditorWindow next(editor.profile);
        QCOMPARE(next.document().level().author, "zo");
    }

    void shadingLeavesFoodAlone()
    {
        const EditorDriver sealed(">..#.f ...#.. ...#.. ...#..");
        const EditorDriver open(">....f ...... ...#.. ...#..");
        QCOMPARE(colorAt(sealed, {5, 0}), colorAt(open, {5, 0}));
        QVERIFY(colorAt(sealed, {5, 1}) != colorAt(open, {5, 1}));
    }

    void aScreenReaderHearsToolsCellsAndProblems()
    {
        EditorDriver editor(">..#.. ...#.. ...#.. ...#..");
        QStringList buttons;
        for (QToolButton *button : editor.window.findChildren<QToolButton *>())
            buttons << spokenName(*button);
        for (const Tool *tool : editor.window.findChild<ToolController *>()->tools())
            QVERIFY(buttons.contains(QString(tool->traits().name).remove('&')));

        QCOMPARE(spokenName(editor.view), "Board, cell 0,0: Start 1");
        editor.keys("Right Right Right");
        QCOMPARE(spokenName(editor.view), "Board, cell 3,0: Wall");
        const QAccessibleInterface *problems =
            QAccessible::queryAccessibleInterface(&editor.remarks());
        QVERIFY(
            problems->child(0)->text(QAccessible::Name).startsWith("Warning: No start reaches"));
    }

    void helpListsEveryTool()
    {
        EditorDriver editor;
        editor.keys("F1");
        const QString text = visibleText(*visibleWindow<EditorHelpDialog>());
        for (const Tool *tool : editor.window.findChild<ToolController *>()->tools())
            QVERIFY(text.contains(tool->traits().hint));
    }

    void anUnclearGridIsAskedAbout()
    {
        EditorDriver editor;
        whenDialogOpens([](QWidget &dialog) {
            const QList<QComboBox *> meanings = dialog.findChildren<QComboBox *>();
            meanings[0]->setCurrentText("Wall");
            meanings[2]->setCurrentText("Start");
            click(buttonNamed(dialog, "Import"));
        });
        editor.window.openLevel(editor.scratch.write("grid.dat", "WWWWW\nW.&.W\nW..oW\nWWWWW\n"));
        QCOMPARE(editor.drawing(), "##### #.>.# #...# #####");
    }

    void aFlatPictureIsAskedAboutByColour()
    {
        EditorDriver editor;
        QImage image(5, 4, QImage::Format_RGB32);
        image.fill(Qt::white);
        for (int x = 0; x < 5; ++x)
            image.setPixelColor(x, 0, Qt::darkGreen);
        image.setPixelColor(2, 2, Qt::blue);
        image.setPixelColor(4, 3, Qt::red);
        const QString path = editor.scratch.path("yard.png");
        QVERIFY(image.save(path));

        whenDialogOpens([](QWidget &dialog) {
            dialog.findChildren<QComboBox *>().at(2)->setCurrentText("Start");
            click(buttonNamed(dialog, "Import"));
        });
        editor.window.openLevel(path);
        QCOMPARE(editor.drawing(), "##### ..... ..>.. .....");

        EditorDriver other;
        whenDialogOpens([](QWidget &dialog) {
            dialog.findChild<QCheckBox *>()->setChecked(true);
            click(buttonNamed(dialog, "Import"));
        });
        other.window.openLevel(path);
        QCOMPARE(writeDrawing({.map = other.level().map}).simplified(), "##### ..... ..#.. ....#");
    }

    void aPictureTakesASizeAndAThreshold()
    {
        EditorDriver editor;
        QCOMPARE(firstRowOf(*loadLevel(writePicture(editor.scratch, 1)).level), "##......");
        const QString large = writePicture(editor.scratch, 100);
        QCOMPARE(summaryOf(loadLevel(large).problems), "bad-size");
        whenDialogOpens([](QWidget &dialog) {
            fieldLabelled<QSpinBox>(dialog, "Width:").setValue(16);
            dialog.findChild<QSlider *>()->setValue(230);
            click(buttonNamed(dialog, "Import"));
        });
        editor.window.openLevel(large);
        QCOMPARE(editor.level().map.size(), QSize(16, 8));
        QCOMPARE(firstRowOf(editor.level()), "######..........");
    }

    void aPictureCanBeInverted()
    {
        EditorDriver editor;
        whenDialogOpens([](QWidget &dialog) {
            buttonNamed(dialog, "Invert: light becomes wall").click();
            click(buttonNamed(dialog, "Import"));
        });
        editor.window.openLevel(writePicture(editor.scratch, 1));
        QCOMPARE(firstRowOf(editor.level()), "..######");
    }

    void aHugeOrDamagedPictureIsRefused()
    {
        const Scratch scratch;
        QImage strip(limits::maxPictureSide + 1, 1, QImage::Format_Mono);
        strip.fill(0);
        QVERIFY(strip.save(scratch.path("strip.png")));
        // Without its pixels, so only the header can have told.
        const QByteArray header = contentsOf(scratch.path("strip.png")).chopped(24);
        QCOMPARE(summaryOf(readLevel(header, {}, {.size = QSize(8, 8)}).problems), "too-large");
        QCOMPARE(
            summaryOf(readLevel(contentsOf(writePicture(scratch, 1)).chopped(30), {}).problems),
            "not-a-level");
    }
};

QSNAKE_TEST(TestEditorDesigning, QApplication)
#include "tst_editor_designing.moc"
