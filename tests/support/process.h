#pragma once

#include <QJsonObject>

namespace qsnake {

struct ProgramRun
{
    int status = -1; ///< -1 after a crash.
    QString output;
    QString errors;

    /// One object for each line of the output.
    QList<QJsonObject> json() const;
};

/// Runs the real program with no display.
ProgramRun runProgram(const QStringList &arguments);

} // namespace qsnake
