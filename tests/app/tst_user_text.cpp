#include "app/desktop.h"
#include "core/formats/level_writer.h"
#include "core/storage/drafts.h"
#include "core/storage/files.h"
#include "tests/support/boards.h"
#include "tests/support/lone_make_page.h"
#include "tests/support/play_rig.h"
#include "tests/support/process.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/common/level_files.h"
#include "ui/editor/editor_window.h"
#include "ui/editor/pack/level_strip.h"
#include "ui/pages/records_page.h"
#include "ui/play/test_play_window.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QStatusBar>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QWindow>

using namespace qsnake;

namespace {

// These give what Qt makes of a text when it draws it.

QString asRendered(const QString &text, Qt::TextFormat format = Qt::AutoText)
{
    const bool isRich =
        format == Qt::AutoText ? Qt::mightBeRichText(text) : format != Qt::PlainText;
    return isRich ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

QString asButtonText(QString text)
{
    static const QRegularExpression mnemonic("&(.?)");
    return text.replace(mnemonic, "\\1");
}

/// What follows a tab is taken for a shortcut.
QString asMenuEntry(const QString &text)
{
    return text.section('\t', 0, 0);
}

QStringList textsOf(const QAbstractItemModel &model)
{
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < model.columnCount(); ++column) {
            const QModelIndex index = model.index(row, column);
            texts << index.data().toString() << asRendered(index.data(Qt::ToolTipRole).toString());
        }
    }
    return texts;
}

QStringList textsOf(const QWidget &widget)
{
    QStringList texts{asRendered(widget.toolTip())};
    for (const QAction *action : widget.actions()) {
        texts << asMenuEntry(asButtonText(action->text())) << asRendered(action->toolTip())
              << action->statusTip();
    }
    if (widget.isWindow())
        texts << widget.windowHandle()->title();

    if (const auto *label = qobject_cast<const QLabel *>(&widget)) {
        const QString text = asRendered(label->text(), label->textFormat());
        texts << (label->buddy() ? asButtonText(text) : text);
    } else if (const auto *button = qobject_cast<const QAbstractButton *>(&widget)) {
        texts << asButtonText(button->text());
    } else if (const auto *field = qobject_cast<const QLineEdit *>(&widget)) {
        texts << field->text();
    } else if (const auto *paragraph = qobject_cast<const QPlainTextEdit *>(&widget)) {
        texts << paragraph->toPlainText();
    } else if (const auto *bar = qobject_cast<const QStatusBar *>(&widget)) {
        texts << bar->currentMessage();
    } else if (const auto *box = qobject_cast<const QComboBox *>(&widget)) {
        for (const QString &text : textsOf(*box->model()))
            texts << asMenuEntry(text);
    } else if (const auto *view = qobject_cast<const QAbstractItemView *>(&widget)) {
        texts << textsOf(*view->model());
    }
    return texts;
}

/// Tells whether a window shows one text as typed. It knows the text by its first two letters.
class TextAudit
{
public:
    explicit TextAudit(const QString &typed)
        : m_typed(legible(typed))
    {
    }

    /// Nothing if the window shows the text in that many places or more, and all is well.
    QStringList faultsOf(const QWidget *window, int folders) const
    {
        if (!window)
            return {"There is no such window"};
        QCoreApplication::processEvents();

        QStringList faults;
        if (!window->screen()->geometry().contains(window->rect()))
            faults << QString("It is %1×%2").arg(window->width()).arg(window->height());
        if (window->windowHandle()->title().isRightToLeft())
            faults << "The title runs from right to left";
        int found = 0;
        QList<const QWidget *> widgets = window->findChildren<const QWidget *>();
        widgets.append(window);
        for (const QWidget *widget : std::as_const(widgets)) {
            if (!widget->isVisible() || widget->window() != window)
                continue;
            for (const QString &text : textsOf(*widget))
                found += checkText(legible(text), faults);
            if (const auto *label = qobject_cast<const QLabel *>(widget))
                checkLayout(*label, faults);
        }
        if (found < folders)
            faults << QString("The text is in %1 places").arg(found);
        return faults;
    }

private:
    /// It may be cut short after a whole letter, with an ellipsis that says so.
    int checkText(const QString &shown, QStringList &faults) const
    {
        int found = 0;
        for (qsizetype at = -1; (at = shown.indexOf(m_typed.first(2), at + 1)) >= 0; ++found) {
            const QStringView rest = QStringView(shown).sliced(at);
            const qsizetype alike = std::ranges::mismatch(rest, m_typed).in1 - rest.begin();
            const bool isCut =
                rest.sliced(alike).startsWith(u'…') && rest.first(alike).isValidUtf16();
            if (alike < m_typed.size() && !isCut)
                faults << "Garbled: " + shown.left(300);
        }
        return found;
    }

    void checkLayout(const QLabel &label, QStringList &faults) const
    {
        if (!label.wordWrap() || !legible(label.text()).contains(m_typed.first(2)))
            return;
        const bool isOnlyTheText = asRendered(label.text()).startsWith(m_typed.first(2));
        if (label.text().isRightToLeft() && !isOnlyTheText)
            faults << "Runs from right to left: " + label.text();
        if (label.minimumSizeHint().width() > label.width())
            faults << "Clipped: " + label.text().left(100);
    }

    QString m_typed;
};

/// A user who calls everything the same: the home of their files, their level, and themselves.
struct Eccentric
{
    Eccentric(const QString &text, const QString &levelText)
        : profile({scratch.path(text + "/config"), scratch.path(text + "/data")})
        , audit(text)
    {
        level.name = level.author = level.comment = levelText;
        level.unknownKeys = {{"note", levelText}};
        path = scratch.write(text + "/data/levels/" + text + ".snake", writeLevel(level));
        brokenPath =
            scratch.write(text + "/" + text + ".snake", "qsnake level 1\ngoal: " + text.toUtf8());
        profile.setPlayerName(text.size() > 35 ? text.first(35) + "…" : text);
    }

    Scratch scratch;
    Profile profile;
    TextAudit audit;
    Level level = drawnLevel("...... oo>f.. ...... ......", "goal: 1");
    QString path;
    QString brokenPath;
    ManualClocks clocks;
    Desktop desktop{profile, clocks.maker()};
};

QWidget *toolTipWindow()
{
    return visibleWindow<QLabel>();
}

} // namespace

#define VERIFY_SHOWN(window, folders) QCOMPARE(user.audit.faultsOf(window, folders).join('\n'), "")

class TestUserText : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("levelText");
        const auto row = [](const char *name, const QString &text, const QString &more = {}) {
            QTest::newRow(name) << legalName(text) << legalName(text) + more;
        };
        row("markup", "Zq<b>x<img src=x>&amp; R&&D");
        row("placeholders", "Zq %1 %2 %n %L1\t[*] [*][*]");
        row("right to left", "שלום, مرحبا 蛇!");
        row("emoji", "Zq!" + QString("🐍").repeated(50), QString("🐍").repeated(2000));
        row("long", "Zq" + QString(220, 'W'), QString(20'000, 'W'));
    }

    void inTheGame()
    {
        QFETCH_GLOBAL(QString, text);
        QFETCH_GLOBAL(QString, levelText);
        Eccentric user(text, levelText);
        user.scratch.write(text + "/data/scores.json", "damaged");
        user.desktop.showGame({}, 1);
        auto *game = visibleWindow<MainWindow>();
        game->openFile(user.path);
        showActive(*game);
        QTRY_VERIFY(visibleText(*game).contains("was damaged"));
        VERIFY_SHOWN(game, 3); // the title, the notice and the comment

        showActive(*game);
        pressKey(Qt::Key_Space);
        user.clocks.pass(2s);
        game->goTo(Destination::Records);
        QAbstractButton &watch = buttonNamed(*game->findChild<RecordsPage *>(), "Watch");
        QTRY_VERIFY(watch.isEnabled());
        VERIFY_SHOWN(game, 4); // the level and the player, twice each
        click(watch);
        QVERIFY(game->windowTitle().contains("Replay"));
        VERIFY_SHOWN(game, 1);

        actionNamed(*game, "New Game").trigger();
        game->goTo(Destination::RecentGames);
        QTRY_VERIFY(watch.isEnabled());
        VERIFY_SHOWN(game, 2);

        game->openFile(user.brokenPath);
        VERIFY_SHOWN(visibleWindow<QMessageBox>(), 3);
        visibleWindow<QMessageBox>()->accept();

        user.level.foods.assign(100, {{0, 0}}); // an error for each, which names the file
        game->openFile(user.scratch.write(text + "/many.snake", writeLevel(user.level)));
        VERIFY_SHOWN(visibleWindow<QMessageBox>(), 1);
        QVERIFY(visibleWindow<QMessageBox>()->detailedText().count('\n') > 10);
    }

    void onTheMakePage()
    {
        QFETCH_GLOBAL(QString, text);
        QFETCH_GLOBAL(QString, levelText);
        Eccentric user(text, levelText);
        LoneMakePage page(user.profile);
        page.resize(640, 480);
        showActive(page);
        const QSize size = page.size();
        page.select(user.path);
        QTRY_VERIFY(visibleText(page).contains("6×4"));
        VERIFY_SHOWN(&page, 5); // the card, the name, the comment, the author and the file

        answerFileDialog(user.brokenPath);
        actionNamed(page, "Import").trigger();
        VERIFY_SHOWN(visibleWindow<QMessageBox>(), 2);
        visibleWindow<QMessageBox>()->accept();
        QTRY_VERIFY(!page.findChild<QMessageBox *>());

        SKIP_WITHOUT_OWN_TRASH();
        actionNamed(page, "Move to Trash").trigger();
        QVERIFY(visibleText(page).contains("is in the trash"));
        VERIFY_SHOWN(&page, 1);
        QCOMPARE(page.size(), size);
    }

    void inTheEditor()
    {
        QFETCH_GLOBAL(QString, text);
        QFETCH_GLOBAL(QString, levelText);
        Eccentric user(text, levelText);
        QVERIFY(!DraftFile(user.profile.folders()).write({user.level}));
        QStringList faults{"It did not ask"};
        const auto auditQuestion = [&] {
            whenDialogOpens([&](QWidget &box) {
                faults = user.audit.faultsOf(&box, 1);
                box.close();
            });
        };
        auditQuestion();
        user.desktop.showEditor(user.path);
        QTRY_COMPARE(faults.join('\n'), "");

        auto *editor = visibleWindow<EditorWindow>();
        actionNamed(*editor, "Save").trigger();
        VERIFY_SHOWN(editor, 6); // the title, three fields, and the folder and file that were saved

        actionNamed(*editor, "Play This Level").trigger();
        VERIFY_SHOWN(visibleWindow<TestPlayWindow>(), 2);
        visibleWindow<TestPlayWindow>()->close();

        rememberRecentLevel(user.profile, user.brokenPath); // a namesake, so folders show too
        auto *recent = editor->findChild<RecentLevelsMenu *>();
        recent->popup({});
        VERIFY_SHOWN(recent, 6);
        QToolTip::showText({}, recent->actions().front()->toolTip());
        VERIFY_SHOWN(toolTipWindow(), 2);
        toolTipWindow()->close();
        recent->close();

        actionNamed(*editor, "Add Border").trigger();
        VERIFY_SHOWN(editor, 4);
        faults = {"It did not ask"};
        auditQuestion();
        QVERIFY(!editor->close());
        QCOMPARE(faults.join('\n'), "");
    }

    void inAPackInTheEditor()
    {
        QFETCH_GLOBAL(QString, text);
        QFETCH_GLOBAL(QString, levelText);
        Eccentric user(text, levelText);
        const QString path = user.profile.folders().levelsFolder() + "/own.snakepack";
        QVERIFY(!saveFile(
            path, *writePack({.name = user.level.name, .levels = {{writeLevel(user.level)}}})));
        user.desktop.showEditor(path);
        auto *editor = visibleWindow<EditorWindow>();
        const QModelIndex card = editor->findChild<LevelStrip *>()->currentIndex();
        QTRY_VERIFY(!card.data().toString().isEmpty());
        VERIFY_SHOWN(editor, 2); // at least the pack's name and the card
        QToolTip::showText({}, card.data(Qt::ToolTipRole).toString());
        VERIFY_SHOWN(toolTipWindow(), 1);
        toolTipWindow()->close();
    }

    void inQtsOwnQuestion()
    {
        QFETCH_GLOBAL(QString, text);
        if (!Qt::mightBeRichText(text))
            QSKIP("Only its reading of markup is ours to mend");
        Eccentric user(text, text);
        user.desktop.showEditor();
        QStringList faults{"It did not ask"};
        whenDialogOpens([&](QWidget &dialog) {
            whenDialogOpens([&](QWidget &box) {
                faults = user.audit.faultsOf(&box, 1);
                click(buttonNamed(box, "Yes"));
            });
            auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
            name->setText(user.brokenPath);
            QTest::keyClick(name, Qt::Key_Return);
        });
        actionNamed(*visibleWindow<EditorWindow>(), "Save").trigger();
        QCOMPARE(faults.join('\n'), "");
    }

    void asANameForAFile()
    {
        QFETCH_GLOBAL(QString, text);
        QFETCH_GLOBAL(QString, levelText);
        Eccentric user(text, levelText);
        user.desktop.showGame(*GamePlan::ofFile(user.path), 1);
        auto *game = visibleWindow<MainWindow>();
        showActive(*game);
        pressKey(Qt::Key_Space);
        QString suggested;
        whenDialogOpens([&suggested](QWidget &dialog) {
            suggested =
                QFileInfo(qobject_cast<QFileDialog *>(&dialog)->selectedFiles()[0]).fileName();
            dialog.close();
        });
        actionNamed(*game, "Save This Game").trigger();
        QVERIFY(suggested.startsWith(text.first(2)) && suggested.isValidUtf16());
        QVERIFY(!suggested.contains(QRegularExpression("[<*\t]")));
        QVERIFY(QFile(user.scratch.path(suggested)).open(QIODevice::WriteOnly));
    }

    void onTheCommandLine()
    {
        QFETCH_GLOBAL(QString, text);
        QFETCH_GLOBAL(QString, levelText);
        const Eccentric user(text, levelText);
        const ProgramRun check = runProgram({"check", user.path, user.brokenPath});
        QVERIFY((check.output + check.errors).contains(user.path + ":8: warning"));
        QVERIFY((check.output + check.errors).contains(user.brokenPath + ":2: "));
        QVERIFY(!(check.output + check.errors).contains(QChar::ReplacementCharacter));

        const QString nowhere =
            QDir::toNativeSeparators(user.scratch.path("none/" + text + ".snake"));
        QVERIFY(runProgram({"convert", user.path, nowhere}).errors.contains(nowhere));
        QVERIFY(runProgram({"replay", user.path}).errors.contains(user.path));
        QVERIFY(runProgram({"simulate", "--seed", text}).errors.contains(text));
    }
};

QSNAKE_TEST(TestUserText, QApplication)
#include "tst_user_text.moc"
