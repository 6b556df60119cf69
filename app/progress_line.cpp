#include "app/progress_line.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <QLocale>

#include <unistd.h>
#endif

namespace qsnake {
namespace {

void writeOver(const QString &text)
{
    std::fputs((text + u'\r').toUtf8().constData(), stderr);
}

} // namespace

void ProgressLine::show(const QString &text)
{
    if (isatty(fileno(stderr)) == 0)
        return;
    std::fflush(stdout);
    writeOver(text.leftJustified(m_width));
    m_width = text.size();
}

void ProgressLine::clear()
{
    if (m_width > 0)
        writeOver(QString(std::exchange(m_width, 0), u' '));
}

} // namespace qsnake
