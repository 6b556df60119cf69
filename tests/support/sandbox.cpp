// Linked into every test. Before main(), it turns the test and the programs that it starts away
// from the user's display, speakers, settings and data, however the test was started.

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
    }

    QTemporaryDir home{QDir::tempPath() + "/qsnake-test-XXXXXX"};
};

const Sandbox sandbox;

} // namespace
