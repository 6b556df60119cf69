#include "tests/support/test_main.h"

#include "core/language.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QMap>
#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace {

#ifdef Q_OS_WIN
/// While it lives, this process has an empty registry in place of the user's. Qt's file dialog
/// writes there.
class ScratchRegistry
{
public:
    ScratchRegistry()
    {
        HKEY key = nullptr;
        if (RegCreateKeyA(HKEY_CURRENT_USER, m_name.constData(), &key) != ERROR_SUCCESS
            || RegOverridePredefKey(HKEY_CURRENT_USER, key) != ERROR_SUCCESS)
            qFatal("Cannot set the user's registry aside");
        RegCloseKey(key);
    }

    ~ScratchRegistry()
    {
        RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
        RegDeleteTreeA(HKEY_CURRENT_USER, m_name.constData());
    }

private:
    QByteArray m_name =
        "Software\\qsnake-test-" + QByteArray::number(QCoreApplication::applicationPid());
};
#endif

/// Turns the test and the programs that it starts away from the user's display, speakers, language,
/// settings and data.
struct Sandbox
{
    Sandbox()
    {
        for (const char *variable : {"HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, QFile::encodeName(home.path()));
        for (const char *variable :
             {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "DISPLAY", "WAYLAND_DISPLAY",
              "QT_QPA_PLATFORMTHEME", "LANGUAGE"}) {
            qunsetenv(variable);
        }
#ifdef Q_OS_WIN
        _wputenv_s(L"APPDATA", home.path().toStdWString().c_str());
        qputenv("LANGUAGE", "en");
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts"); // offscreen, Qt finds none itself
        qputenv("QT_FORCE_STDERR_LOGGING", "1");
#endif
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("SDL_AUDIODRIVER", "dummy");
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        qputenv("LC_ALL", "C.UTF-8");
        // The trash goes here. Without it, Qt 6.4 makes one in the working directory.
        QDir(home.path()).mkpath(".local/share");
    }

    QTemporaryDir home{QDir::tempPath() + "/qsnake-test-XXXXXX"};
#ifdef Q_OS_WIN
    ScratchRegistry registry;
#endif
};

/// English needs its translator too, for the plurals.
void installSystemLanguage()
{
    qsnake::installLanguage({});
    QLocale::setDefault(QLocale::c()); // Windows does not go by LC_ALL
}

QMap<QString, qsnake::TestMain> &registeredTests()
{
    static QMap<QString, qsnake::TestMain> tests;
    return tests;
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installSystemLanguage)

bool qsnake::registerTest(const char *sourceFile, TestMain main)
{
    registeredTests().insert(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), main);
    return true;
}

int main(int argc, char *argv[])
{
    const qsnake::TestMain run = registeredTests().value(argc > 1 ? argv[1] : "");
    if (!run) {
        qCritical().noquote() << "Name one of:" << registeredTests().keys().join(' ');
        return 2;
    }
    const Sandbox sandbox;
    argv[1] = argv[0];
    return run(argc - 1, argv + 1);
}
