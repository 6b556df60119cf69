#include "ui/records/replay_files.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/storage/replay_file.h"
#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/common/questions.h"

#include <QFileDialog>

namespace qsnake {
namespace {

QString replayFilter()
{
    return Text::tr("Replays (*.snakereplay);;All files (*)");
}

} // namespace

QString askForReplayToOpen(QWidget *parent)
{
    return QFileDialog::getOpenFileName(parent, Text::tr("Open Replay"), QDir::homePath(),
                                        replayFilter());
}

std::optional<SavedGame> openReplayFile(QWidget *parent, const QString &path)
{
    ReplayReading reading = loadReplay(path);
    if (reading.game)
        return SavedGame{*std::move(reading.game), reading.resume};
    showError(parent, Text::tr("Cannot Open This Replay"),
              describe(*reading.problem, QDir::toNativeSeparators(path)));
    return std::nullopt;
}

void askToSaveReplay(QWidget *parent, const RecordedGame &game)
{
    const QString level = baseNameFor(shownName(game.game().level()));
    const QString name = u"%1 %2"_s.arg(level, QString::number(game.game().snakes().front().score));

    const QString path = askWhereToSave(parent, Text::tr("Save Replay"),
                                        QDir::home().filePath(name.simplified() + replaySuffix),
                                        replayFilter(), replaySuffix);
    if (path.isEmpty())
        return;
    if (const std::optional<Error> error = saveReplay(path, game))
        showError(parent, Text::tr("Cannot Save the Replay"), error->message);
}

} // namespace qsnake
