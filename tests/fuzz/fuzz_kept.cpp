#include "core/editing/drawing_text.h"
#include "core/model/game_status.h"
#include "core/storage/progress.h"
#include "core/storage/score_book.h"
#include "core/storage/settings.h"
#include "tests/fuzz/checks.h"
#include "tests/support/boards.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace qsnake;

namespace {

void plant(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(),
            "the scratch folder takes a file");
}

void exerciseSettings(const UserFolders &folders, const QByteArray &bytes)
{
    plant(folders.settingsFile(), bytes);
    const Settings settings = loadSettings(SettingsFile(folders.settingsFile()));
    require(settings.volume >= 0 && settings.volume <= 100, "the volume is in range");
    exerciseGame(RecordedGame(
        makeSetupAnyhow({.rules = settings.rules, .level = drawnLevel("oo>. .... .... ....")})));
}

void exerciseScores(const UserFolders &folders, const QByteArray &bytes)
{
    Notices notices;
    plant(folders.scoresFile(), bytes);
    for (const ScoreTable &table : ScoreBook(folders).tables(notices)) {
        for (const ScoreEntry &entry : table.entries)
            require(entry.replayPath.isEmpty()
                        || entry.replayPath.startsWith(folders.recordsFolder()),
                    "a record's replay is in its folder");
    }
}

void exerciseProgress(const UserFolders &folders, const QByteArray &bytes)
{
    Notices notices;
    plant(folders.dataFolder + "/progress.json", bytes);
    plant(folders.dataFolder + "/campaign.json", bytes);
    const Progress progress = ProgressFile(folders).read(notices);
    require(progress.streak({2026, 12, 26}) <= progress.days.size(), "a streak is made of days");
}

void exerciseResume(const QJsonObject &json)
{
    static const GameSetup puzzle =
        makeSetupAnyhow({.level = drawnLevel("oo>. .... .... ...f",
                                             "goal: all\nrule: turn-based=on\nrule: foods=0")});
    const GameStatus status = GameStatus::fromSaved(json, puzzle);
    require(status.plan.match.snakes() == 1, "a saved game has the snakes of its replay");
    exerciseGame(puzzleAfter(puzzle, status.history.moves()));
}

void exerciseClipboard(const QByteArray &bytes)
{
    if (const Result<Level> drawing = readDrawing(QString::fromUtf8(bytes), 3))
        require(static_cast<bool>(readDrawing(writeDrawing(*drawing), 3)),
                "what is pasted can be copied and pasted again");
}

} // namespace

/// The program's own files but for replays, and the editor's clipboard.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes = fuzzedBytes(data, size);
    const QTemporaryDir scratch;
    const UserFolders folders{scratch.path(), scratch.path()};
    // Setting a file aside is slow, and finds nothing new.
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json.isEmpty()) {
        exerciseSettings(folders, bytes);
        exerciseClipboard(bytes);
    } else if (json[u"format"] == "qsnake scores") {
        exerciseScores(folders, bytes);
    } else if (json.contains(u"format")) {
        exerciseProgress(folders, bytes);
    } else {
        exerciseResume(json);
    }
    return 0;
}
