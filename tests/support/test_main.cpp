#include "tests/support/test_main.h"

#include "core/language.h"

#include <QDir>
#include <QFileInfo>
#include <QMap>
#include <QTemporaryDir>

namespace {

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
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("SDL_AUDIODRIVER", "dummy");
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        qputenv("LC_ALL", "C.UTF-8");
        // The trash goes here. Without it, Qt 6.4 makes one in the working directory.
        QDir(home.path()).mkpath(".local/share");
    }

    QTemporaryDir home{QDir::tempPath() + "/qsnake-test-XXXXXX"};
};

/// English needs its translator too, for the plurals.
void installSystemLanguage()
{
    qsnake::installLanguage({});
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
