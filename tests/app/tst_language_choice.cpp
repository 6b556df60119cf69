#include "app/commands.h"
#include "app/program.h"
#include "core/language.h"
#include "core/storage/files.h"
#include "core/storage/settings.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/support/widgets.h"

#include <QJsonArray>
#include <QMainWindow>
#include <QTest>
#include <QTimer>

using namespace qsnake;

namespace {

QString titleAtStart;

/// The commands make their own application objects, so this is the only way into their event loop.
void noteTitleAndQuit()
{
    QTimer::singleShot(0, QCoreApplication::instance(), [] {
        if (const auto *window = visibleWindow<QMainWindow>())
            titleAtStart = window->windowTitle();
        QCoreApplication::exit();
    });
}

ProgramRun runIn(const QByteArray &languages, const QStringList &arguments)
{
    qputenv("LANGUAGE", languages);
    const auto restore = qScopeGuard([] { qunsetenv("LANGUAGE"); });
    return runProgram(arguments);
}

void storeSettingsText(const QByteArray &text)
{
    QCoreApplication::setApplicationName("qsnake");
    QVERIFY(!saveFileWithFolder(UserFolders::standard().settingsFile(), text));
}

} // namespace

class TestLanguageChoice : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qAddPreRoutine(noteTitleAndQuit); }

    void cleanup() { storeSettingsText({}); }

    void theFirstLanguageThatExistsWins_data()
    {
        QTest::addColumn<QString>("expected");
        const QList<std::pair<const char *, const char *>> rows{
            {"en-US fr-FR", "en"},
            {"fr-FR en-US", "fr"},
            {"fr-CA", "fr"},
            {"fr", "fr"},
            {"de-DE de fr-CH en", "fr"},
            {"de-DE", "en"},
            {"C", "en"},
            {"nonsense", "en"},
            {"zh-CN", "zh_CN"},
            {"zh-Hans-SG", "zh_CN"},
            {"zh", "zh_CN"},
            {"zh-Hant-TW zh-TW zh-Hant zh", "en"},
            {"zh-Hant-CN", "en"},
            {"zh-HK fr", "fr"},
            {"zh-CN zh-TW", "zh_CN"},
            {"zh-TW zh-CN", "zh_CN"},
        };
        for (const auto &[uiLanguages, expected] : rows)
            QTest::newRow(uiLanguages) << expected;
    }
    void theFirstLanguageThatExistsWins()
    {
        QTEST(bestLanguage(QString(QTest::currentDataTag()).split(' ')), "expected");
    }

    void commandsFollowTheSystemAlone_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("fr_CA") << "Affiche cette aide.";
        QTest::newRow("de:fr") << "Affiche cette aide.";
        QTest::newRow("zh_CN") << "显示此帮助。";
        QTest::newRow("en_GB:fr") << "Shows this help.";
        QTest::newRow("zh_TW:zh_CN") << "显示此帮助。";
        QTest::newRow("zh_TW:zh") << "Shows this help.";
    }
    void commandsFollowTheSystemAlone()
    {
        QFETCH(const QString, words);
        storeSettingsText("language=fr\n");
        const ProgramRun run = runIn(QTest::currentDataTag(), {"check", "--help"});
        QVERIFY2(run.output.contains(words), qPrintable(run.output));
    }

    void theCLocaleGivesEnglish_data()
    {
        QTest::addColumn<QString>("words");
        for (const char *variables : {"LC_ALL=C LANG=fr_FR.UTF-8", "LC_ALL=POSIX",
                                      "LC_ALL= LC_MESSAGES=C", "LC_ALL= LC_MESSAGES= LANG=C"})
            QTest::newRow(variables) << "Shows this help.";
        QTest::newRow("LC_ALL=fr_FR.UTF-8 LANG=C") << "Affiche cette aide.";
    }
    void theCLocaleGivesEnglish()
    {
        QFETCH(const QString, words);
        const auto restore =
            qScopeGuard([before = qgetenv("LC_ALL")] { qputenv("LC_ALL", before); });
        for (const QByteArray &variable : QByteArray(QTest::currentDataTag()).split(' '))
            qputenv(variable.split('=').at(0).constData(), variable.split('=').at(1));
        const ProgramRun run = runIn("fr", {"check", "--help"});
        QVERIFY2(run.output.contains(words), qPrintable(run.output));
    }

    void theSettingOverridesTheSystem_data()
    {
        QTest::addColumn<QString>("editorTitle");
        QTest::addColumn<QString>("gameTitle");
        QTest::newRow("language=fr") << "Sans titre[*] — Éditeur de niveaux"
                                     << "Plein champ — qsnake";
        QTest::newRow("language=ZH_cn") << "未命名[*] — 关卡编辑器"
                                        << "旷野 — qsnake";
        for (const char *setting : {"language=system", "language=../fr", "theme=dark"})
            QTest::newRow(setting) << "Untitled[*] — Level Editor"
                                   << "Open Field — qsnake";
    }
    void theSettingOverridesTheSystem()
    {
        storeSettingsText(QTest::currentDataTag());
        const auto titleOf = [](ExitStatus (*command)(Program &), QByteArray argument) {
            QByteArray name = "qsnake";
            int argc = 2;
            std::array argv{name.data(), argument.data()};
            Program program(argc, argv.data());
            command(program);
            return std::exchange(titleAtStart, {});
        };
        QTEST(titleOf(runEdit, "edit"), "editorTitle");
        QTEST(titleOf(runPlay, "--seed=1"), "gameTitle");
    }

    void whatProgramsReadIsTheSameInEveryLanguage()
    {
        const Scratch scratch;
        const QString broken = scratch.write(
            "broken.snake", "qsnake level 1\nodd: 1\nstart: 1,1 right 1\nfood: 0,0 speed\nmap:\n"
                            "#....\n.....\n.....\n.....\n.....\n");
        const QString level = ":/levels/campaign/10-wormhole.snake";
        const QString replay = scratch.path("game.snakereplay");

        QSet<QString> messages;
        QSet<QString> reports;
        QList<QJsonObject> checks;
        QList<QStringList> outputs;
        for (const QString &id : languageIds()) {
            const auto run = [&id](const QStringList &call) { return runIn(id.toUtf8(), call); };
            QJsonObject check = run({"check", "--json", broken}).json().value(0);
            QJsonArray problems;
            for (const QJsonValue value : check.take("problems").toArray()) {
                QJsonObject problem = value.toObject();
                messages.insert(problem.take("message").toString());
                problems.append(problem);
            }
            QCOMPARE(problems.size(), 2);
            check.insert("problems", problems);
            checks.append(check);

            QFile::remove(replay);
            outputs.append({run({"check", "--json", level}).output,
                            run({"convert", level, "-"}).output,
                            run({"simulate", level, "--json", "--record", replay}).output,
                            contentsOf(replay), run({"replay", "--json", replay}).output});
            QVERIFY(!outputs.constLast().contains(QString()));
            reports.insert(run({"replay", replay}).output);
        }

        const qsizetype languages = languageIds().size();
        QVERIFY(languages >= 3);
        QCOMPARE(checks.count(checks.front()), languages);
        QCOMPARE(outputs.count(outputs.front()), languages);
        QCOMPARE(messages.size(), 2 * languages);
        QCOMPARE(reports.size(), languages);
    }
};

QSNAKE_TEST(TestLanguageChoice, NoApplication)
#include "tst_language_choice.moc"
