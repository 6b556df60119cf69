#include "core/language.h"

#include "core/text.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>
#include <QTranslator>

namespace qsnake {
namespace {

constexpr auto sourceLanguage = "en"_L1;
constexpr auto catalogFolder = ":/i18n"_L1;
constexpr auto catalogPrefix = "qsnake_"_L1;

void installCatalog(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(qApp);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

/// As with gettext, the C locale asks for untranslated messages, whatever LANGUAGE says.
bool isLocaleC()
{
    for (const char *variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const QByteArray locale = qgetenv(variable); !locale.isEmpty())
            return locale == "C" || locale == "POSIX";
    }
    return false;
}

QStringList systemLanguages()
{
    if (isLocaleC())
        return {};
    // Qt pads LANGUAGE with its own guesses, which could not be told from the user's wishes.
    const QStringList listed = qEnvironmentVariable("LANGUAGE").split(u':', Qt::SkipEmptyParts);
    return listed.isEmpty() ? QLocale::system().uiLanguages() : listed;
}

} // namespace

QStringList languageIds()
{
    QStringList ids;
    for (const QFileInfo &file : QDir(catalogFolder).entryInfoList())
        ids.append(file.baseName().sliced(catalogPrefix.size()));
    return ids;
}

QString languageName(const QString &id)
{
    //: Not the word for English: this translation's name in the list of languages, in its own
    //: language. It also says if a model made the translation.
    const char *name = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    if (id == sourceLanguage || !translator.load(catalogPrefix + id, catalogFolder))
        return QString::fromLatin1(name);
    return translator.translate("Language", name);
}

QString bestLanguage(const QStringList &uiLanguages)
{
    const QStringList ids = languageIds();
    QSet<QLocale::Language> passed;
    for (const QString &tag : uiLanguages) {
        const QLocale wanted(tag);
        // The usual list for Taiwan is "zh_TW:zh", whose end Qt takes for Simplified Chinese.
        if (passed.contains(wanted.language()) && !tag.contains(QRegularExpression(u"[-_]"_s)))
            continue;
        if (ids.contains(wanted.name()) && QLocale(wanted.name()).script() == wanted.script())
            return wanted.name();
        for (const QString &id : ids) {
            const QLocale offered(id);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return id;
        }
        passed.insert(wanted.language());
    }
    return sourceLanguage;
}

void installLanguage(const QString &id)
{
    const QLocale system = QLocale::system();
    const QString language = id.isEmpty() ? bestLanguage(systemLanguages()) : id;

    // Numbers and dates keep the system's form, unless the user has asked for another language.
    const bool keepsSystemForm = id.isEmpty() || QLocale(id).language() == system.language();
    QLocale::setDefault(keepsSystemForm ? system : QLocale(id));

    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    installCatalog(catalogPrefix + sourceLanguage, catalogFolder); // it has only the plurals
    if (language != sourceLanguage) {
        installCatalog("qtbase_"_L1 + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalog(catalogPrefix + language, catalogFolder);
    }
}

} // namespace qsnake
