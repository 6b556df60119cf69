#include "tests/support/process.h"

#include <QJsonDocument>
#include <QProcess>

namespace qsnake {

QList<QJsonObject> ProgramRun::json() const
{
    QList<QJsonObject> objects;
    for (const QString &line : output.split('\n', Qt::SkipEmptyParts))
        objects.append(QJsonDocument::fromJson(line.toUtf8()).object());
    return objects;
}

ProgramRun runProgram(const QStringList &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("QT_QPA_PLATFORM");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QSNAKE_PROGRAM, arguments);
    const bool ended =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace qsnake
