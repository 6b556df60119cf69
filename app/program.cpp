#include "app/program.h"

#include "app/console.h"
#include "app/version.h"
#include "core/language.h"
#include "core/text.h"
#include "ui/board/picture_decoder.h"

#include <QApplication>
#include <QIcon>

#include <cstdlib>

namespace qsnake {
namespace {

/// While Qt looks for a display it complains of each that it tries, and then aborts.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext & /*context*/,
                           const QString &message)
{
    static QString firstComplaint;
    if (type == QtDebugMsg)
        printMessage(message); // somebody asked for it
    else if (firstComplaint.isEmpty())
        firstComplaint = message.simplified();
    if (type != QtFatalMsg)
        return;

    printMessage(Text::tr("qsnake: Cannot open a window, since there is no display (%1). "
                          "“qsnake --help” lists the commands that need none.")
                     .arg(firstComplaint));
    std::_Exit(static_cast<int>(ExitStatus::WrongCall));
}

} // namespace

Program::Program(int &argc, char **argv)
    : m_argc(argc)
    , m_argv(argv)
{
    become<QCoreApplication>();
    installPictureDecoder(qtPictureDecoder());
}

void Program::enableDrawing()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "none"); // a desktop's own may insist on its display
    become<QGuiApplication>();
}

void Program::enableWindows()
{
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    become<QApplication>();
    qInstallMessageHandler(usual);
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
