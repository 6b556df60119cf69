#include "core/editing/drawing_text.h"
#include "core/editing/selection.h"
#include "core/formats/level_writer.h"
#include "core/model/game_status.h"
#include "core/model/intended_solution.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/drafts.h"
#include "core/storage/progress.h"
#include "core/storage/replay_file.h"
#include "core/storage/score_book.h"
#include "core/storage/settings.h"
#include "core/storage/solution_store.h"
#include "core/storage/totals.h"
#include "tests/fuzz/checks.h"
#include "tests/support/boards.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace qsnake;

namespace {

void plant(const QString &path, const QByteArray &bytes)
{
    QFileInfo(path).dir().mkpath(".");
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
        require(shownName(table).isEmpty() == table.levelName.isEmpty(), "a name can be shown");
        for (const ScoreEntry &entry : table.entries)
            require(entry.replayPath.isEmpty()
                        || entry.replayPath.startsWith(folders.recordsFolder()),
                    "a record's replay is in its folder");
    }
}

void exerciseProgress(const UserFolders &folders, const QByteArray &bytes)
{
    Notices notices;
    const bool isCampaign = bytes.contains("qsnake campaign");
    plant(folders.dataFolder + (isCampaign ? "/campaign.json" : "/progress.json"), bytes);
    const ProgressFile file(folders);
    const Progress progress = file.read(notices);
    require(progress.streak({2026, 12, 26}) <= progress.days.size(), "a streak is made of days");
    if (file.add(progress, notices)) {
        const Progress again = file.read(notices);
        require(again.wins.keys() == progress.wins.keys() && again.bookmarks == progress.bookmarks
                    && again.days.keys() == progress.days.keys(),
                "saving loses no progress");
    }
}

const GameSetup &flatPuzzle()
{
    static const GameSetup puzzle =
        makeSetupAnyhow({.level = drawnLevel("oo>. .... .... ...f",
                                             "goal: all\nrule: turn-based=on\nrule: foods=0")});
    return puzzle;
}

const GameSetup &gravityPuzzle()
{
    static const GameSetup puzzle = makeSetupAnyhow(
        {.level = *readLevel("qsnake level 3\nrule: gravity=on\nsnake: 1,2 0,2\nsnake: 4,2 5,2\n"
                             "exit: 3,1\nmap:\n......\n......\n......\n##*###\n",
                             {})
                       .level});
    return puzzle;
}

void exerciseTotals(const UserFolders &folders, const QByteArray &bytes)
{
    Notices notices;
    plant(folders.dataFolder + "/totals.json", bytes);
    const TotalsFile file(folders);
    const Totals totals = file.read(notices);
    require(totals.games >= 0 && totals.time >= 0ms, "no total is negative");
    file.add(Game(flatPuzzle()), notices);
}

void exerciseDraft(const UserFolders &folders, const QByteArray &bytes)
{
    plant(folders.draftsFolder() + "/a.snake", bytes);
    DraftFile file = DraftFile::claimOrphan(folders).value();
    const Result<Draft> draft = file.read();
    if (!draft || file.write(*draft))
        return;
    const Result<Draft> again = file.read();
    require(again && again->fingerprint == draft->fingerprint
                && again->content.index() == draft->content.index(),
            "a restored draft can be kept again");
}

/// As a designer's solution, and as a puzzle's history.
void exerciseMoves(const UserFolders &folders, const QByteArray &bytes)
{
    const QByteArray name = QCryptographicHash::hash("level", QCryptographicHash::Sha256).toHex();
    plant(folders.dataFolder + "/solutions/" + name + ".txt", bytes);
    const QString text = SolutionStore(folders).solutionOf("level");
    for (const GameSetup *puzzle : {&flatPuzzle(), &gravityPuzzle()}) {
        const IntendedSolution tried = IntendedSolution::triedOn(*puzzle, text);
        require(movesOf(puzzleAfter(*puzzle, tried.moves).recording()) == tried.moves,
                "a solution's moves can be played");
    }
    const QString history = PuzzleHistory::fromString(text).toString();
    require(PuzzleHistory::fromString(history).toString() == history,
            "a history reads back the same");
}

void exerciseClipboard(const QByteArray &bytes)
{
    const Result<Level> drawing = readDrawing(QString::fromUtf8(bytes), 3);
    if (!drawing)
        return;
    require(static_cast<bool>(readDrawing(writeDrawing(*drawing), 3)),
            "what is pasted can be copied and pasted again");
    const Level ground{.map = Grid<Tile>(drawing->map.size().expandedTo({4, 4}))};
    if (const Result<Canvas> canvas = Canvas::pasted(ground, {*drawing}, {0, 0}))
        require(readLevel(writeLevel(canvas->level()), {}).level.has_value(),
                "what is pasted can be saved");
}

/// As a file that the user names, and as the value of `--set`.
void exerciseArgument(const UserFolders &folders, const QByteArray &bytes)
{
    const QString path = folders.dataFolder + "/file";
    plant(path, bytes);
    const QString text = QString::fromUtf8(bytes);
    const QString place = text.startsWith(u'#') ? text.section(u'\n', 0, 0).remove(u'/') : "";
    if (const Result<GamePlan> plan = GamePlan::ofFile(path + place))
        require(!errorUnder(plan->level, plan->level.rules.appliedTo({})), "a plan has no error");
    const ReplayReading replay = loadReplay(path);
    require(replay.game.has_value() != replay.problem.has_value(), "a game or a problem");
    if (RuleChanges changes; changes.add(text))
        require(static_cast<bool>(parseRules(rulesJson(changes.appliedTo({})))),
                "a rule that is set can be saved");
}

void exerciseJson(const UserFolders &folders, const QByteArray &bytes, const QJsonObject &json)
{
    if (json[u"format"] == "qsnake scores") {
        exerciseScores(folders, bytes);
    } else if (json[u"format"] == "qsnake totals") {
        exerciseTotals(folders, bytes);
    } else if (json.contains(u"format")) {
        exerciseProgress(folders, bytes);
    } else {
        const Match match = Match::fromJson(json); // as the settings remember it
        require(match.players >= 1 && match.rivals >= 0 && match.snakes() < 2 * limits::maxStarts,
                "the numbers of snakes are in range");
        exerciseResume(json, RecordedGame(flatPuzzle()));
    }
}

} // namespace

/// The program's own files but for replays, the editor's clipboard, and arguments.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes = fuzzedBytes(data, size);
    const QTemporaryDir scratch;
    const UserFolders folders{scratch.path(), scratch.path()};
    // An input goes only to the readers that may take it. Setting a file aside is slow, and finds
    // nothing new.
    if (const QJsonObject json = QJsonDocument::fromJson(bytes).object(); !json.isEmpty()) {
        exerciseJson(folders, bytes, json);
    } else if (bytes.contains("; draft")) {
        exerciseDraft(folders, bytes);
    } else {
        exerciseSettings(folders, bytes);
        exerciseClipboard(bytes);
        exerciseMoves(folders, bytes);
        exerciseArgument(folders, bytes);
    }
    return 0;
}
