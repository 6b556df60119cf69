#include "core/board/problem.h"

#include "core/text.h"

#include <algorithm>

namespace qsnake {

bool hasErrors(const Problems &problems)
{
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

Problems errorsAmong(Problems problems)
{
    std::erase_if(problems,
                  [](const Problem &problem) { return problem.severity() != Severity::Error; });
    return problems;
}

QString describe(const Problem &problem, const QString &fileName)
{
    const QString place =
        problem.line ? fileName + u':' + QString::number(*problem.line) : fileName;
    const QString form = problem.severity() == Severity::Error ? Text::tr("%1: error: %2")
                                                               : Text::tr("%1: warning: %2");
    return form.arg(place, problem.message);
}

QString describeErrors(const Problems &problems, const QString &fileName)
{
    QStringList lines;
    for (const Problem &problem : errorsAmong(problems))
        lines.append(describe(problem, fileName));
    return lines.join(u'\n');
}

QString cellText(Cell cell)
{
    return u"%1,%2"_s.arg(cell.x).arg(cell.y);
}

} // namespace qsnake
