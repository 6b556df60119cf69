#include "core/language.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace qsnake;

namespace {

struct Message
{
    QString source;
    bool isPlural = false;
    bool isFinished = false;
    QStringList forms;
};

/// By context, source text and disambiguation.
using Catalog = QMap<QString, Message>;

void readTranslation(QXmlStreamReader &xml, Message &message)
{
    message.isFinished = !xml.attributes().hasAttribute("type");
    if (!message.isPlural) {
        message.forms.append(xml.readElementText());
        return;
    }
    while (xml.readNextStartElement())
        message.forms.append(xml.readElementText());
}

Catalog readCatalog(const QString &path)
{
    Catalog catalog;
    QString context;
    QXmlStreamReader xml(contentsOf(path));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        if (xml.name() != u"message")
            continue;

        Message message{.isPlural = xml.attributes().hasAttribute("numerus")};
        QString disambiguation;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"source")
                message.source = xml.readElementText();
            else if (xml.name() == u"comment")
                disambiguation = xml.readElementText();
            else if (xml.name() == u"translation")
                readTranslation(xml, message);
            else
                xml.skipCurrentElement();
        }
        catalog.insert(QString("%1: “%2” %3").arg(context, message.source, disambiguation),
                       message);
    }
    return catalog;
}

QString catalogPath(const QString &language)
{
    return QSNAKE_SOURCE_DIR "/resources/i18n/qsnake_" + language + ".ts";
}

/// What a translation has to keep: placeholders, file patterns, options, and that it has a
/// mnemonic.
QStringList fixedPartsOf(const QString &text)
{
    static const QRegularExpression part(R"(%L?[1-9n]|\[\*\]|\*\.\w+|;;|--[a-z]+|&)");
    QStringList parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    return parts;
}

} // namespace

class TestTranslationFiles : public QObject
{
    Q_OBJECT

    static void addLanguageRows()
    {
        QTest::addColumn<QString>("language");
        for (const QString &id : languageIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    Scratch m_scratch;
    Catalog m_wanted; ///< What is in the sources now.
    QByteArray m_lupdateWarnings;

private slots:
    void initTestCase()
    {
        const QString sources =
            QCoreApplication::applicationDirPath() + "/../translated-sources.txt";
        QProcess lupdate;
        lupdate.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                      {'@' + sources, "-ts", m_scratch.path("wanted.ts")});
        QVERIFY2(lupdate.waitForFinished(120'000), qPrintable(lupdate.errorString()));
        QCOMPARE(lupdate.exitCode(), 0);
        m_lupdateWarnings = lupdate.readAllStandardError();
        m_wanted = readCatalog(m_scratch.path("wanted.ts"));
    }

    /// It warns of a tr() whose context would differ at run time, as in a class without Q_OBJECT.
    void lupdateUnderstandsEverySource()
    {
        QVERIFY2(!m_lupdateWarnings.contains(QSNAKE_SOURCE_DIR), m_lupdateWarnings.constData());
    }

    void lupdateSeesCodeLevelsAndThemes()
    {
        for (const char *key : {"Text: “Ready when you are” ", "qsnake::GameMenu: “&Game” ",
                                "Levels: “First Bite” ", "Themes: “High contrast” "})
            QVERIFY2(m_wanted.contains(key), key);
    }

    void everyTextIsTranslated_data() { addLanguageRows(); }
    void everyTextIsTranslated()
    {
        QFETCH(const QString, language);
        Catalog catalog = readCatalog(catalogPath(language));
        QStringList faults;
        for (const auto &[key, wanted] : m_wanted.asKeyValueRange()) {
            if (language == "en" && !wanted.isPlural)
                continue;
            const Message message = catalog.take(key);
            if (!message.isFinished || message.forms.isEmpty() || message.forms.contains(QString()))
                faults.append("Not translated: " + key);
        }
        for (const QString &key : catalog.keys())
            faults.append("No longer used: " + key);
        QVERIFY2(faults.isEmpty(),
                 qPrintable("Run “cmake --build build/test --target update-translations”, then "
                            "finish "
                            + catalogPath(language) + " in Qt Linguist.\n" + faults.join('\n')));
    }

    void translationsKeepTheFixedParts_data() { addLanguageRows(); }
    void translationsKeepTheFixedParts()
    {
        QFETCH(const QString, language);
        Catalog catalog = readCatalog(catalogPath(language));
        QVERIFY(!catalog.isEmpty());
        for (const auto &[key, message] : catalog.asKeyValueRange()) {
            for (const QString &form : std::as_const(message.forms)) {
                QVERIFY2(fixedPartsOf(form) == fixedPartsOf(message.source), qPrintable(key));
                QVERIFY2(!form.contains("(s)"), qPrintable(key));
            }
        }
    }

    /// lupdate gives a new file as many plural forms as its language has.
    void pluralsHaveEveryForm_data() { addLanguageRows(); }
    void pluralsHaveEveryForm()
    {
        QFETCH(const QString, language);
        const QString source = m_scratch.write("plural.cpp", R"(QObject::tr("%n", nullptr, 2);)");
        const QString sample = m_scratch.path(language + ".ts");
        QCOMPARE(
            QProcess::execute(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                              {source, "-silent", "-target-language", language, "-ts", sample}),
            0);
        const qsizetype forms = readCatalog(sample).first().forms.size();

        Catalog catalog = readCatalog(catalogPath(language));
        for (const auto &[key, message] : catalog.asKeyValueRange())
            QVERIFY2(message.forms.size() == (message.isPlural ? forms : 1), qPrintable(key));
    }
};

QSNAKE_TEST(TestTranslationFiles, QCoreApplication)
#include "tst_translation_files.moc"
