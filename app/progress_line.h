#pragma once

#include <QString>

namespace qsnake {

/// A line of progress that overwrites itself. It shows only if standard error is a terminal.
class ProgressLine
{
public:
    void show(const QString &text);
    void clear();

private:
    qsizetype m_width = 0;
};

} // namespace qsnake
