#include "app/command_line.h"
#include "app/commands.h"
#include "app/game_report.h"
#include "app/game_series.h"
#include "app/output_file.h"
#include "core/ai/play_out.h"
#include "core/formats/report_json.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/storage/replay_file.h"
#include "core/text.h"

#include <limits>

namespace qsnake {
namespace {

constexpr std::uint64_t mostGames = 1'000'000;

struct SimulateOptions
{
    QCommandLineOption size{u"size"_s, Text::tr("Plays on an empty board, in place of LEVEL."),
                            Text::tr("WxH")};

    QCommandLineOption games{
        u"games"_s,
        Text::tr("Plays N games, each with the next seed unless the level has its own."), u"N"_s};
    QCommandLineOption rivals{u"rivals"_s, Text::tr("Adds N computer players, up to 5."), u"N"_s};
    QCommandLineOption strength{u"strength"_s,
                                Text::tr("How well the rivals play: %1. The default is %2.")
                                    .arg(keywordList<Strength>(), keyword(Strength::Normal)),
                                Text::tr("NAME")};
    QCommandLineOption moves{u"moves"_s,
                             Text::tr("Steers in place of the autopilot, with one letter a move: "
                                      "U, D, L, R, or . for no press. Under gravity, a digit "
                                      "chooses the snake."),
                             Text::tr("TEXT")};
    QCommandLineOption record{u"record"_s, Text::tr("Saves the game as a replay."),
                              Text::tr("FILE")};
};

quint64 readGames(CommandLine &line, const SimulateOptions &options, quint64 firstSeed)
{
    const std::uint64_t games = line.number(options.games, 1, mostGames).value_or(1);
    if (games - 1 > std::numeric_limits<std::uint64_t>::max() - firstSeed)
        line.complain(Text::tr("--seed and --games run past the largest seed."));
    if (games > 1 && line.isSet(options.record))
        line.complain(Text::tr("--record saves one game, so it cannot go with --games."));
    if (line.value(options.record) == u"-")
        line.complain(Text::tr("--record needs a file, since standard output has the result."));
    return games;
}

std::optional<Strength> readStrength(CommandLine &line, const SimulateOptions &options)
{
    if (!line.isSet(options.strength))
        return std::nullopt;
    const std::optional<Strength> strength = fromKeyword<Strength>(line.value(options.strength));
    if (!strength) {
        line.complain(Text::tr("--strength takes %1, not “%2”.")
                          .arg(keywordList<Strength>(), line.value(options.strength)));
    }
    return strength;
}

/// `snakes` is how many of them a digit may choose. It is 0 without gravity.
std::optional<Script> readScript(CommandLine &line, const QCommandLineOption &option, int snakes)
{
    if (!line.isSet(option))
        return std::nullopt;
    Script script;
    int snake = 0;
    for (const QChar letter : line.value(option)) {
        if (const std::optional<Direction> press = directionFromLetter(letter.toUpper()))
            script.emplace_back(Move{snake, *press});
        else if (letter == u'.')
            script.emplace_back();
        else if (snakes == 0 || !letter.isDigit())
            line.complain(Text::tr("--moves takes U, D, L, R and “.”, and under gravity a snake’s "
                                   "number, not “%1”.")
                              .arg(letter));
        else if (letter.digitValue() < 1 || letter.digitValue() > snakes)
            line.complain(
                Text::tr("--moves names snake %1, but the level has %n snake(s).", nullptr, snakes)
                    .arg(letter));
        else
            snake = letter.digitValue() - 1;
    }
    return script;
}

std::optional<Level> readEmptyBoard(CommandLine &line, const QCommandLineOption &option)
{
    if (line.isSet(option) && !line.operands().isEmpty())
        line.complain(Text::tr("Give LEVEL or --size, not both."));
    const std::optional<QSize> size = line.boardSize(option);
    if (!size)
        return std::nullopt;
    return Level{.name = line.value(option),
                 .starts = {{{size->width() / 2, size->height() / 2}, Direction::Right, 2}},
                 .map = Grid<Tile>(*size)};
}

struct SeriesJob
{
    std::uint64_t games;
    bool usesLevelSeed;
    bool printsSummary;
    bool asJson;
    std::optional<QString> record; ///< Only for a single game.
    std::optional<Script> script;  ///< Without one, the autopilot plays.
    Strength rivalStrength;
};

ExitStatus playAndReport(const GameSetup &setup, const SeriesJob &job)
{
    std::vector<Press> presses;
    const auto play = [&](std::uint64_t index, SeriesState &series) {
        GameSetup own = setup;
        own.seed += job.usesLevelSeed ? 0 : index;
        Game game(std::move(own));
        const auto count = [&series](const Game & /*game*/) {
            series.moves.fetch_add(1, std::memory_order_relaxed);
            return !series.isCalledOff;
        };
        const auto keep = [&](const Press &press) {
            if (job.record)
                presses.push_back(press);
        };
        const Observer observer{count, keep};
        Lineup lineup = job.script ? Lineup{.script = job.script} : autopilotFor(game, observer);
        lineup.computers.addRivals(game, job.rivalStrength);
        playOut(game, std::move(lineup), observer);
        return game;
    };
    SeriesSummary summary;
    std::optional<Error> saveError;
    playSeries(job.games, play, [&](const Game &game) {
        summary.add(game);
        printLine(gameReport(game, job.asJson));
        if (job.record)
            saveError = saveReplay(*job.record, {game, std::move(presses)});
        return flushOutput();
    });
    if (job.printsSummary && flushOutput())
        (job.asJson ? printMessage : printLine)(summary.text());

    return saveError ? badFile(saveError->message) : ExitStatus::Fine;
}

} // namespace

ExitStatus runSimulate()
{
    const SimulateOptions options;
    CommandLine line({u"simulate"_s, Text::tr("[LEVEL]"),
                      Text::tr("Plays without a window, and prints how each game stands."), 0, 1},
                     {CommandLine::presetOption(), CommandLine::modeOption(),
                      CommandLine::levelOption(), options.size, CommandLine::setOption(),
                      CommandLine::seedOption(), options.games, options.rivals, options.strength,
                      options.moves, options.record, CommandLine::jsonOption()});
    if (const auto status = line.parse())
        return *status;

    const Preset preset = line.preset().value_or(Preset::Standard);
    SetupRequest request{.rules = presetRules(preset),
                         .mode = line.mode().value_or(classicMode()),
                         .forcedRules = line.ruleChanges(),
                         .forcedSeed = line.seed()};
    const std::optional<Level> emptyBoard = readEmptyBoard(line, options.size);

    const std::uint64_t games = readGames(line, options, request.forcedSeed.value_or(request.seed));
    const auto rivalCount = line.number(options.rivals, 0, limits::maxStarts - 1);
    readScript(line, options.moves, limits::maxStarts); // a wrong call counts before a bad file
    const std::optional<Strength> strength = readStrength(line, options);
    const QString path = line.operands().value(0, presetLevelPath(preset));
    const QString source = line.levelPath(path);
    if (LevelAddress::parse(source).number == 0 && isPackFile(source))
        line.complain(Text::tr("This is a pack. Choose one of its levels with --level."));
    if (const auto status = line.error())
        return *status;

    const bool asJson = line.isSet(CommandLine::jsonOption());

    const LevelReading reading = emptyBoard ? LevelReading{emptyBoard} : loadLevel(source);
    if (!reading.isPlayable()) {
        if (asJson)
            printJsonLine(checkReportJson(path, reading));
        return badFile(describeErrors(reading.problems, path));
    }

    request.level = *reading.level;
    const std::optional<Script> script =
        readScript(line, options.moves,
                   hasGravity(request.level) ? static_cast<int>(request.level.starts.size()) : 0);
    if (strength && !rivalCount && !request.level.rivals)
        line.complain(Text::tr("--strength needs --rivals."));
    if (const auto status = line.error())
        return *status;
    const Rivals rivals = rivalCount ? Rivals{static_cast<int>(*rivalCount)}
                                     : request.level.rivals.value_or(Rivals{0});
    // Without rivals first, to tell rules that do not fit from a level with no room for them.
    const Result<GameSetup> alone = makeSetup(request);
    request.rivals = rivals.count;
    const Result<GameSetup> setup = alone ? makeSetup(request) : alone;
    if (!setup && (!alone || emptyBoard || alone->rules.turnBased)) {
        line.complain(
            alone ? setup.error().message
                  : Text::tr("These rules do not fit the level. %1").arg(setup.error().message));
        return *line.error();
    }
    if (!setup)
        return badFile(u"%1: %2"_s.arg(path, setup.error().message));
    const bool usesLevelSeed = request.level.seed && !request.forcedSeed;

    const QString record = CommandLine::filePath(line.value(options.record));
    if (const auto refusal = checkReplayTarget(record))
        return badFile(refusal->message);
    return playAndReport(
        *setup, {.games = games,
                 .usesLevelSeed = usesLevelSeed,
                 .printsSummary = line.isSet(options.games),
                 .asJson = asJson,
                 .record = line.isSet(options.record) ? std::optional(record) : std::nullopt,
                 .script = script,
                 .rivalStrength = strength.value_or(rivals.strength)});
}

} // namespace qsnake
