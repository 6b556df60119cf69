#include "app/progress_line.h"

#include "app/console.h"

#include <utility>

namespace qsnake {

void ProgressLine::show(const QString &text)
{
    printPassingLine(text.leftJustified(std::exchange(m_width, text.size())));
}

void ProgressLine::clear()
{
    if (m_width > 0)
        show({});
}

} // namespace qsnake
