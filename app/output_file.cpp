#include "app/output_file.h"

#include "core/storage/files.h"
#include "core/storage/replay_file.h"
#include "core/text.h"

#include <QDir>
#include <QFileInfo>

namespace qsnake {
namespace {

bool isFilledFile(const QString &path)
{
    const QFileInfo file(path);
    return file.isFile() && file.size() > 0;
}

/// A link to an input does not count: its name suggests that the user meant another file.
bool isAmong(const QStringList &paths, const QString &path)
{
    return std::ranges::any_of(paths, [&path](const QString &some) {
        return QFileInfo(some).absoluteFilePath() == QFileInfo(path).absoluteFilePath();
    });
}

Error refusalToReplace(const QString &path, const QString &advice)
{
    return {saveError(path, Text::tr("It exists, and what it holds would be lost")).message + u' '
            + advice};
}

} // namespace

QCommandLineOption Output::forceOption()
{
    return {u"force"_s, Text::tr("Replaces OUT if it exists.")};
}

bool Output::wouldReplace(const QByteArray &bytes) const
{
    if (isStandardOutput() || !isFilledFile(path))
        return false;
    const Result<QByteArray> present = readFile(path, bytes.size());
    return !present || *present != bytes;
}

ExitStatus Output::write(const QByteArray &bytes, const QString &advice) const
{
    if (isStandardOutput()) {
        printText(QString::fromUtf8(bytes));
        return ExitStatus::Fine;
    }
    if (const std::optional<QString> cause = badNameCause(path))
        return badFile(saveError(path, *cause).message);
    if (!isForced && !isAmong(inputs, path) && wouldReplace(bytes))
        return badFile(refusalToReplace(path, advice).message);
    const std::optional<Error> error = saveFile(path, bytes);
    return error ? badFile(error->message) : ExitStatus::Fine;
}

std::optional<Error> Output::refusalInAdvance(const QString &advice) const
{
    if (const std::optional<QString> cause = badNameCause(path))
        return saveError(path, *cause);
    if (!QFileInfo(path).dir().exists())
        return saveError(path, Text::tr("Its folder does not exist"));
    if (!isForced && isFilledFile(path))
        return refusalToReplace(path, advice);
    return std::nullopt;
}

std::optional<Error> checkReplayTarget(const QString &path)
{
    if (const std::optional<QString> cause = badNameCause(path))
        return saveError(path, *cause);
    if (isFilledFile(path) && !holdsReplay(path))
        return saveError(path, Text::tr("It would replace a file that is not a replay"));
    return std::nullopt;
}

} // namespace qsnake
