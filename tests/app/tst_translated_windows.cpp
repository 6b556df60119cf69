#include "core/language.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "tests/support/answers.h"
#include "tests/support/lone_make_page.h"
#include "tests/support/play_rig.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"
#include "ui/board/theme.h"
#include "ui/common/game_words.h"
#include "ui/editor/editor_window.h"
#include "ui/pages/card_list.h"
#include "ui/pages/records_page.h"
#include "ui/settings/settings_dialog.h"
#include "ui/settings/settings_pages.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

using namespace qsnake;

namespace {

constexpr auto pillarsPath = ":/levels/campaign/02-pillars.snake";

void verifyDistinctMnemonics(const QStringList &texts)
{
    QMap<QKeySequence, QString> owners;
    for (const QString &text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        QVERIFY2(!owners.contains(key), qPrintable(owners.value(key) + " and " + text));
        if (!key.isEmpty())
            owners.insert(key, text);
    }
}

/// In each menu, and among all that Alt reaches in the window as it is now.
void verifyMnemonicsOf(const QWidget &window)
{
    QStringList reachable;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        QStringList entries;
        for (const QAction *action : widget->actions())
            entries.append(action->text());
        if (qobject_cast<const QMenu *>(widget))
            verifyDistinctMnemonics(entries);
        else if (!widget->isVisibleTo(&window))
            continue;

        if (qobject_cast<const QMenuBar *>(widget))
            reachable += entries;
        if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->buddy())
            reachable.append(label->text());
        if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
            reachable.append(button->text());
        if (const auto *tabs = qobject_cast<const QTabBar *>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab)
                reachable.append(tabs->tabText(tab));
        }
    }
    verifyDistinctMnemonics(reachable);
}

} // namespace

class TestTranslatedWindows : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { installLanguage({}); }

    void qtsOwnTextsFollow()
    {
        const auto cancelText = [](const QString &language) {
            installLanguage(language);
            const QDialogButtonBox box(QDialogButtonBox::Cancel);
            return box.button(QDialogButtonBox::Cancel)->text().remove('&');
        };
        QCOMPARE(cancelText("fr"), "Annuler");
        QCOMPARE(QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText), "Espace");
        QVERIFY(cancelText("zh_CN").startsWith("取消"));
        QCOMPARE(cancelText("en"), "Cancel");
    }

    void countsNumbersAndThemesFollow()
    {
        const auto foods = [](int count) {
            return QCoreApplication::translate("Text", "%n food(s)", nullptr, count);
        };
        QCOMPARE(QStringList({foods(0), foods(1), foods(2)}),
                 QStringList({"0 foods", "1 food", "2 foods"}));
        installLanguage("fr");
        QCOMPARE(QStringList({foods(0), foods(1), foods(2)}),
                 QStringList({"0 fruit", "1 fruit", "2 fruits"}));
        QCOMPARE(QLocale().toString(0.25), "0,25");
        QCOMPARE(loadTheme("dark", {}).name, "Sombre");
        QCOMPARE(presetName(Preset::Ink), "Encre");
    }

    void theLanguagePageStoresTheChoice()
    {
        const Scratch scratch;
        PlayRig rig(scratch);
        showActive(rig.window);
        for (const auto &[name, id] : {std::pair("Français (traduit par un modèle d’IA)", "fr"),
                                       {"简体中文（由 AI 模型翻译）", "zh_CN"},
                                       {"English", "en"},
                                       {"System default", ""}}) {
            actionNamed(rig.window, "Settings").trigger();
            auto *dialog = visibleWindow<SettingsDialog>();
            auto *list = dialog->findChild<LanguagePage *>()->findChild<QListWidget *>();
            list->setCurrentItem(list->findItems(name, Qt::MatchExactly).value(0));
            dialog->accept();
            QCOMPARE(Profile(scratch.folders()).settings().language, id);
        }
    }

    void aBuiltInLevelIsShownTranslatedAndKeptInEnglish()
    {
        installLanguage("fr");
        const Scratch scratch;
        PlayRig rig(scratch, pillarsPath);
        showActive(rig.window);
        QCOMPARE(rig.window.windowTitle(), "Piliers — qsnake");
        QVERIFY(visibleText(rig.window).contains("Contournez-les."));

        rig.session.model().setAutopilot(true);
        rig.clock->pass(600s);
        QCOMPARE(rig.phase(), Phase::Finished);
        Notices notices;
        const ScoreBook book(scratch.folders());
        rig.profile.disk().wait();
        QVERIFY(book.enter(rig.session.model().recordedGame(), "Me", notices).place.has_value());
        const std::vector<RecentGame> games = otherGamesOf(rig.profile);
        QCOMPARE(games.size(), 1);
        QVERIFY(contentsOf(games.front().path).contains("name: Pillars"));
        QCOMPARE(book.tables(notices).at(0).levelName, "Pillars");

        rig.window.goTo(Destination::Records);
        awaitAnswers(rig.profile);
        const QList<CardList *> lists =
            rig.window.findChild<RecordsPage *>()->findChildren<CardList *>();
        QCOMPARE(lists.size(), 2);
        for (const CardList *cards : lists)
            QCOMPARE(cards->model()->index(0, 0).data().toString(), "Piliers");

        QVERIFY(!rig.session.startMatch({.players = 1, .rivals = 3}));
        QCOMPARE(rig.window.windowTitle(), "Piliers — qsnake");
    }

    void aUsersLevelIsNeverTranslated()
    {
        installLanguage("fr");
        Level own = *loadPlayableLevel(pillarsPath);
        own.map[{0, 0}] = Tile::Wall;
        QCOMPARE(shownName(own), "Pillars");
        QCOMPARE(shownComment(own), own.comment);
        QCOMPARE(shownName(ScoreTable{scoreTableKey({own}), own.name}), "Pillars");
        QCOMPARE(shownName(*readReplaySummary(*writeReplay(RecordedGame({own})))), "Pillars");
        own.name = "Daily 2024-03-01";
        QCOMPARE(shownName(own), own.name);
    }

    void theDailyLevelIsTheSameInEveryLanguage()
    {
        const QDate day(2024, 3, 1);
        const Level english = dailyLevel(day);
        installLanguage("fr");
        QVERIFY(GamePlan::ofDay(day).level == english);
        QCOMPARE(english.name, "Daily 2024-03-01");
        QCOMPARE(shownName(english), "Défi du 01/03/2024");
        QCOMPARE(shownComment(english), "Même niveau et mêmes fruits pour tous");
    }

    void aGeneratedPuzzleIsShownInThePlayersLanguage()
    {
        installLanguage("fr");
        Level level{.name = "Mole Hill 417", .hint = "A shut door is something to stand on."};
        QCOMPARE(shownName(level), "Butte de la taupe 417");
        QCOMPARE(shownHint(level), "On peut se tenir sur une porte fermée.");
        level.name = "Puzzle 2027-01-31";
        QCOMPARE(shownName(level), "Énigme du 31/01/2027");
        for (const char *own : {"Mole Hill", "Mole Hill 2", "Mole Hill 2027", "Mole Hole 417"}) {
            level.name = own;
            QCOMPARE(shownName(level), own);
            QCOMPARE(shownHint(level), level.hint);
        }
    }

    void theSearchFindsTranslatedNamesAndCopiesThem()
    {
        installLanguage("zh_CN");
        const Scratch scratch;
        Profile profile(scratch.folders());
        const Result<LevelImport> copy = LevelImport::copyOf(pillarsPath);
        QCOMPARE(copy->baseName, "Pillars copy");
        scratch.write("data/levels/copy.snake", copy->bytes);

        LoneMakePage page(profile);
        showActive(page);
        page.findChild<QLineEdit *>()->setText("石柱");
        const QAbstractItemModel *listed = page.findChild<CardList *>()->model();
        QTRY_COMPARE_WITH_TIMEOUT(listed->rowCount(), 2, 60'000);
        QCOMPARE(listed->index(0, 0).data().toString(), "石柱");
        QCOMPARE(listed->index(1, 0).data().toString(), "石柱（副本）");
    }

    void mnemonicsNeitherClashNorLeak_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &id : languageIds())
            QTest::newRow(qPrintable(id)) << id;
    }
    void mnemonicsNeitherClashNorLeak()
    {
        QFETCH(const QString, language);
        installLanguage(language);
        const Scratch scratch;
        PlayRig rig(scratch);
        rig.window.tell("A notice has a button.");
        rig.window.showReplay(rig.session.model().recordedGame());
        verifyMnemonicsOf(rig.window);

        const SettingsDialog settings({}, {.otherLevelIsOpen = true});
        auto *pages = settings.findChild<QTabWidget *>();
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            verifyMnemonicsOf(settings);
        }

        EditorWindow editor(rig.profile);
        showActive(editor);
        pressKey(Qt::Key_F6);
        for (const Qt::Key tool : {Qt::Key_R, Qt::Key_H, Qt::Key_O}) { // those with options
            pressKey(tool);
            verifyMnemonicsOf(editor);
        }

        const QRegularExpression leftOver(R"(\([A-Z]\)…?$)");
        for (const QAbstractButton *button : editor.findChildren<QAbstractButton *>()
                                                 + rig.window.findChildren<QAbstractButton *>())
            QVERIFY2(!button->text().contains(leftOver), qPrintable(button->text()));
    }
};

QSNAKE_TEST(TestTranslatedWindows, QApplication)
#include "tst_translated_windows.moc"
