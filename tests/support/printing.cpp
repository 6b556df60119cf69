#include "tests/support/printing.h"

#include "core/formats/level_writer.h"

namespace qsnake {

char *toString(const Cell &cell)
{
    return QTest::toString(cellText(cell));
}

char *toString(const Level &level)
{
    return QTest::toString(writeLevel(level));
}

QString summaryOf(const Problems &problems)
{
    QStringList words;
    for (const Problem &problem : problems) {
        words.append(keyword(problem.code));
        if (problem.line)
            words.back() += '@' + QString::number(*problem.line);
    }
    return words.join(' ');
}

} // namespace qsnake
