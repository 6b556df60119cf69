#include "app/console.h"

#include "core/text.h"

#include <QJsonDocument>

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace qsnake {
namespace {

bool steersTerminal(QChar letter)
{
    return letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t';
}

void writePrintable(QString text, std::FILE *stream)
{
    std::replace_if(text.begin(), text.end(), steersTerminal, QChar(QChar::ReplacementCharacter));
    std::fputs(text.toUtf8().constData(), stream);
}

/// Qt's picture readers quote a damaged file in their warnings.
void printQtMessage(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    printMessage(qFormatLogMessage(type, context, message));
}

} // namespace

void prepareConsole()
{
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif
    qInstallMessageHandler(printQtMessage);
}

void printText(const QString &text)
{
    writePrintable(text, stdout);
}

void printLine(const QString &text)
{
    printText(text + u'\n');
}

void printJsonLine(const QJsonObject &json)
{
    // Qt escapes only the control characters below a blank.
    const QString text = QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
    QString line;
    for (const QChar letter : text) {
        if (steersTerminal(letter))
            line += u"\\u00"_s + QString::number(letter.unicode(), 16);
        else
            line += letter;
    }
    printLine(line);
}

void printMessage(const QString &text)
{
    writePrintable(text + u'\n', stderr);
}

ExitStatus badFile(const QString &message)
{
    printMessage(message);
    return ExitStatus::BadFile;
}

bool flushOutput()
{
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

ExitStatus finishOutput(ExitStatus status)
{
    if (flushOutput())
        return status;
    return badFile(Text::tr("qsnake: Cannot write to standard output."));
}

} // namespace qsnake
