#include "app/console.h"

#include "core/text.h"

#include <QJsonDocument>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace qsnake {
namespace {

std::optional<QStringList> keptMessages;

#ifdef Q_OS_WIN

HANDLE handleOf(std::FILE *stream)
{
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool isTerminal(std::FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

#else

bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

#endif

void writeText(const QString &text, std::FILE *stream)
{
#ifdef Q_OS_WIN
    // A console would read bytes by its code page, and a change of that outlasts the program.
    if (isTerminal(stream)) {
        DWORD written = 0;
        WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()), &written,
                      nullptr);
        return;
    }
#endif
    std::fputs(text.toUtf8().constData(), stream);
}

bool steersTerminal(QChar letter)
{
    return letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t';
}

void writePrintable(QString text, std::FILE *stream)
{
    std::replace_if(text.begin(), text.end(), steersTerminal, QChar(QChar::ReplacementCharacter));
    writeText(text, stream);
}

/// Qt's picture readers quote a damaged file in their warnings.
void printQtMessage(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    writePrintable(qFormatLogMessage(type, context, message) + u'\n', stderr);
}

} // namespace

void prepareConsole()
{
#ifdef Q_OS_WIN
    for (std::FILE *stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    if (GetFileType(handleOf(stderr)) == FILE_TYPE_UNKNOWN)
        keepMessages();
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
    if (keptMessages)
        keptMessages->append(text);
}

void printPassingLine(const QString &text)
{
    if (!isTerminal(stderr))
        return;
    std::fflush(stdout);
    writeText(text + u'\r', stderr);
}

void keepMessages()
{
    keptMessages.emplace();
}

QStringList takeKeptMessages()
{
    return std::exchange(keptMessages, std::nullopt).value_or(QStringList());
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
