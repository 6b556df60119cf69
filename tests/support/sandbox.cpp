// Linked into every test. Before main(), it turns the test and the programs that it starts away
// from the user's display, speakers, language, settings and data, however the test was started.

#include "core/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace {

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
        qputenv("LC_ALL", "C.UTF-8");
        // The trash goes here. Without it, Qt 6.4 makes one in the working directory.
        QDir(home.path()).mkpath(".local/share");
    }

    QTemporaryDir home{QDir::tempPath() + "/qsnake-test-XXXXXX"};
};

const Sandbox sandbox;

/// English needs its translator too, for the plurals.
void installSystemLanguage()
{
    qsnake::installLanguage({});
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installSystemLanguage)
