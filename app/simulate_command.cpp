#include "app/command_line.h"
#include "app/commands.h"
#include "app/game_report.h"
#include "core/formats/report_json.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QRegularExpression>

#include <limits>

namespace qsnake {
namespace {

constexpr std::uint64_t mostGames = 1'000'000;

/// One entry a move: the press before it, if any.
using Script = std::vector<std::optional<Direction>>;

struct SimulateOptions
{
    QCommandLineOption size{u"size"_s, Text::tr("Plays on an empty board, in place of LEVEL."),
                            u"WxH"_s};
    QCommandLineOption set{u"set"_s, Text::tr("Changes a rule. It may be given several times."),
                           u"RULE=VALUE"_s};
    QCommandLineOption games{u"games"_s, Text::tr("Plays N games, each with the next seed."),
                             u"N"_s};
    QCommandLineOption moves{
        u"moves"_s, Text::tr("One letter a move: U, D, L, R, or . for no press."), u"TEXT"_s};
};

Script readScript(CommandLine &line, const QCommandLineOption &option)
{
    if (!line.isSet(option))
        line.complain(Text::tr("It needs --moves."));
    Script script;
    for (const QChar letter : line.value(option)) {
        const qsizetype index = QStringView(u"URDL").indexOf(letter, 0, Qt::CaseInsensitive);
        if (index < 0 && letter != u'.')
            line.complain(Text::tr("--moves takes U, D, L, R and “.”, not “%1”.").arg(letter));
        script.push_back(index < 0 ? std::nullopt : std::optional(allDirections.at(index)));
    }
    return script;
}

Rules readRules(CommandLine &line, const QCommandLineOption &option, Preset preset)
{
    Rules rules = presetRules(preset);
    for (const QString &change : line.values(option)) {
        if (!change.contains(u'='))
            line.complain(Text::tr("--set takes RULE=VALUE, not “%1”.").arg(change));
        if (const auto error =
                setRule(rules, change.section(u'=', 0, 0).trimmed(), change.section(u'=', 1)))
            line.complain(error->message);
    }
    return rules;
}

std::optional<Level> readEmptyBoard(CommandLine &line, const QCommandLineOption &option)
{
    if (!line.isSet(option))
        return std::nullopt;
    if (!line.operands().isEmpty())
        line.complain(Text::tr("Give LEVEL or --size, not both."));

    static const QRegularExpression pattern(uR"(^(\d+)[xX×](\d+)$)"_s);
    const QRegularExpressionMatch match = pattern.match(line.value(option));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (!limits::allowsSize(size)) {
        line.complain(Text::tr("--size takes a size from %1x%1 to %2x%2, not “%3”.")
                          .arg(limits::minSide)
                          .arg(limits::maxSide)
                          .arg(line.value(option)));
        return std::nullopt;
    }
    return Level{.name = line.value(option),
                 .starts = {{{size.width() / 2, size.height() / 2}, Direction::Right, 2}},
                 .map = Grid<Tile>(size)};
}

Game playScript(GameSetup setup, const Script &script)
{
    Game game(std::move(setup));
    for (const std::optional<Direction> press : script) {
        if (press)
            game.press(0, *press);
        game.advance();
    }
    return game;
}

} // namespace

ExitStatus runSimulate(Program & /*program*/)
{
    const SimulateOptions options;
    CommandLine line({u"simulate"_s, u"[LEVEL]"_s,
                      Text::tr("Plays without a window, and prints how each game stands."), 0, 1},
                     {CommandLine::presetOption(), options.size, options.set,
                      CommandLine::seedOption(), options.games, options.moves,
                      CommandLine::jsonOption()});
    if (const auto status = line.parse())
        return *status;

    const Preset preset = line.preset().value_or(Preset::Standard);
    const Rules rules = readRules(line, options.set, preset);
    const std::optional<Level> emptyBoard = readEmptyBoard(line, options.size);
    const std::uint64_t firstSeed = line.seed().value_or(1);
    const std::uint64_t games = line.number(options.games, 1, mostGames).value_or(1);
    if (games - 1 > std::numeric_limits<std::uint64_t>::max() - firstSeed)
        line.complain(Text::tr("--seed and --games run past the largest seed."));
    const Script script = readScript(line, options.moves);
    if (const auto status = line.error())
        return *status;

    const bool asJson = line.isSet(CommandLine::jsonOption());
    const QString path = line.operands().value(0, presetLevelPath(preset));
    const LevelReading reading = emptyBoard ? LevelReading{emptyBoard} : loadLevel(path);
    if (!reading.isPlayable()) {
        if (asJson)
            printJsonLine(checkReportJson(path, reading));
        return badFile(describeErrors(reading.problems, path));
    }

    for (std::uint64_t index = 0; index < games; ++index) {
        printLine(
            gameReport(playScript({*reading.level, rules, firstSeed + index}, script), asJson));
    }
    return ExitStatus::Fine;
}

} // namespace qsnake
