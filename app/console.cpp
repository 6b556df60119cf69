#include "app/console.h"

#include "core/text.h"

#include <QJsonDocument>

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace qsnake {
namespace {

QByteArray printableLine(QString text)
{
    for (QChar &letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t')
            letter = QChar::ReplacementCharacter;
    }
    return text.toUtf8() + '\n';
}

} // namespace

void prepareConsole()
{
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif
}

void printBytes(const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
}

void printLine(const QString &text)
{
    printBytes(printableLine(text));
}

void printJsonLine(const QJsonObject &json)
{
    printBytes(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void printMessage(const QString &text)
{
    std::fputs(printableLine(text).constData(), stderr);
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
