#include "app/program.h"

#include "app/console.h"
#include "app/version.h"
#include "core/language.h"
#include "core/text.h"
#include "ui/board/picture_decoder.h"
#include "ui/style/widget_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <QLibrary>

#include <cstdlib>

namespace qsnake {
namespace {

QString messageWithoutDisplay;

/// Turns Qt's warnings about the displays that it tries, and its abort, into one line and a status.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext & /*context*/,
                           const QString &message)
{
    static QString firstComplaint;
    if (type == QtDebugMsg)
        printMessage(message); // the user has switched these on
    else if (firstComplaint.isEmpty())
        firstComplaint = message.simplified();
    if (type != QtFatalMsg)
        return;

    printMessage(!messageWithoutDisplay.isEmpty()
                     ? messageWithoutDisplay
                     : Text::tr("qsnake: Cannot open a window, since there is no display (%1). "
                                "“qsnake --help” lists the commands that need none.")
                           .arg(firstComplaint));
    std::_Exit(static_cast<int>(ExitStatus::WrongCall));
}

// With Fontconfig, finding the fonts takes a seventh of the start, and Qt would begin only at the
// first text. So another thread does it in two steps, while this one makes the windows.

/// This step needs no application object.
std::future<void> readFontSettings()
{
#if QT_CONFIG(fontconfig)
    if (const auto init =
            reinterpret_cast<int (*)()>(QLibrary::resolve(u"fontconfig"_s, 1, "FcInit")))
        return std::async(std::launch::async, [init] { init(); });
#endif
    return {};
}

std::future<void> listFontsAfter(std::future<void> settings)
{
    if (!settings.valid())
        return {};
    return std::async(std::launch::async, [settings = std::move(settings)] {
        settings.wait();
        QFontDatabase::families();
    });
}

} // namespace

Program::Program(int &argc, char **argv)
    : m_argc(argc)
    , m_argv(argv)
{
    become<QCoreApplication>();
    installPictureDecoder(qtPictureDecoder());
}

void Program::enableWindows(const QString &failure)
{
    if (qobject_cast<QApplication *>(m_application.get()))
        return;
    messageWithoutDisplay = failure;
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    std::future<void> fontSettings = readFontSettings();
    become<QApplication>();
    m_fonts = listFontsAfter(std::move(fontSettings));
    qInstallMessageHandler(usual);
    QApplication::setStyle(new WidgetStyle);
    QApplication::setWindowIcon(QIcon(u":/icons/qsnake.png"_s));
}

template <typename Application>
void Program::become()
{
    m_application.reset();
    m_application = std::make_unique<Application>(m_argc, m_argv);
    QCoreApplication::setApplicationName(u"qsnake"_s);
    QCoreApplication::setApplicationVersion(QLatin1StringView(programVersion));
    installLanguage({});
}

} // namespace qsnake
