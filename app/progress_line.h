#pragma once

#include <QString>

namespace qsnake {

/// A line on standard error that is written over, if that is a terminal.
class ProgressLine
{
public:
    void show(const QString &text);
    void clear();

private:
    qsizetype m_width = 0;
};

} // namespace qsnake
