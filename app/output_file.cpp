#include "app/output_file.h"

#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/storage/replay_file.h"
#include "core/text.h"

#include <QFileInfo>
#include <QImageReader>

namespace qsnake {

namespace {

/// By content alone, since a name is what the user may have got wrong.
std::optional<QString> otherKindCause(const QString &path, FileKind kind)
{
    switch (kind) {
    case FileKind::Level:
        if (const LevelReading reading = loadLevel(path);
            reading.isOfKnownFormat() && reading.format != LevelFormat::Picture)
            return std::nullopt;
        return Text::tr("It would replace a file that is not a level");
    case FileKind::Pack:
        if (const Result<QByteArray> opening = readFile(path, 4096); opening && holdsPack(*opening))
            return std::nullopt;
        return Text::tr("It would replace a file that is not a pack");
    case FileKind::Replay:
        if (holdsReplay(path))
            return std::nullopt;
        return Text::tr("It would replace a file that is not a replay");
    case FileKind::Picture:
        break;
    }
    if (QImageReader::imageFormat(path) == "png")
        return std::nullopt;
    return Text::tr("It would replace a file that is not a PNG picture");
}

std::optional<QString> refusalCause(const QString &target, FileKind kind, const QString &source)
{
    if (std::optional<QString> cause = badNameCause(target))
        return cause;
    const QFileInfo file(target);
    if (!file.isFile() || file.size() == 0)
        return std::nullopt;
    if (const QFileInfo input(source);
        file == input && file.absoluteFilePath() != input.absoluteFilePath())
        return Text::tr("It is the input under another name");
    return otherKindCause(target, kind);
}

} // namespace

std::optional<Error> checkOutputFile(const QString &target, FileKind kind, const QString &source)
{
    const std::optional<QString> cause = refusalCause(target, kind, source);
    return cause ? std::optional(saveError(target, *cause)) : std::nullopt;
}

} // namespace qsnake
