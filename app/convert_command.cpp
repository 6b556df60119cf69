// `convert` and `pack`, which read levels in any format and write them in ours.

#include "app/command_line.h"
#include "app/commands.h"
#include "app/output_file.h"
#include "core/formats/level_writer.h"
#include "core/formats/text_grid.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/text.h"
#include "ui/board/board_painter.h"

#include <QFileInfo>

namespace qsnake {

namespace {

/// The options that say how to read a text grid or a picture.
struct ImportOptions
{
    QCommandLineOption wall{
        u"wall"_s,
        Text::tr("The symbols of a text grid, or the colours of a picture, that are walls."),
        u"CHARS"_s};
    QCommandLineOption start{u"start"_s, Text::tr("The symbol or colour where a snake starts."),
                             u"CHAR"_s};
    QCommandLineOption size{u"size"_s, Text::tr("Scales a picture to so many cells."), u"WxH"_s};

    ImportChoices choicesIn(CommandLine &line) const
    {
        ImportChoices choices;
        for (const QString &symbols : line.values(wall))
            choices.walls = choices.walls.value_or(QStringList()) + symbolsNamedBy(symbols);
        if (line.isSet(start)) {
            choices.start = symbolNamedBy(line.value(start));
            if (choices.start->isEmpty())
                line.complain(Text::tr("--start takes one symbol."));
            else if (choices.walls && choices.walls->contains(*choices.start))
                line.complain(Text::tr("“%1” cannot be both wall and start.").arg(*choices.start));
        }
        choices.size = line.boardSize(size);
        return choices;
    }
};

/// An option that has no effect on this file must not seem to have worked.
void rejectUnusedChoices(CommandLine &line, const ImportChoices &choices,
                         const LevelReading &reading)
{
    if (choices.nameSymbols() && reading.symbols.empty()) {
        line.complain(Text::tr("--wall and --start are for a text grid, or for a picture of three "
                               "to eight colours with a pixel for each cell."));
    }
    if (choices.size && reading.format != LevelFormat::Picture)
        line.complain(Text::tr("--size is for a picture."));
    if (choices.start
        && std::ranges::count(reading.symbols, GridSymbol::Meaning::Start, &GridSymbol::meaning)
               == 0)
        line.complain(Text::tr("The grid has no “%1” for --start.").arg(*choices.start));
}

/// Prints the errors, or if there are none the warnings. Returns whether there were none.
bool reportProblems(const Problems &problems, const QString &path)
{
    for (const Problem &problem : hasErrors(problems) ? errorsAmong(problems) : problems)
        printMessage(describe(problem, path));
    return !hasErrors(problems);
}

ExitStatus writeSingleLevel(const Level &level, const Output &output)
{
    Result<QByteArray> bytes = writeLevel(level);
    if (output.path.endsWith(u".png", Qt::CaseInsensitive)) {
        bytes = encodePicture(level, loadTheme(u"light"_s, {}));
    } else if (const std::optional<Error> error = checkLevelSize(*bytes)) {
        bytes = *error;
    }
    if (!bytes)
        return badFile(saveError(output.path, bytes.error().message).message);
    return output.write(*bytes, Text::tr("To replace it, give --force."));
}

/// Gathers the playable levels of several files in one pack, and reports the others.
class PackBuilder
{
public:
    explicit PackBuilder(Output output)
        : m_output(std::move(output))
        , m_pack{.name = QFileInfo(m_output.path).completeBaseName()}
    {
    }

    ExitStatus build(const QStringList &sources, const std::optional<QString> &name = {}) &&
    {
        for (const QString &source : sources) {
            const auto [file, number] = LevelAddress::parse(source);
            if (number == 0 && isPackFile(file))
                addPack(file, sources.size() == 1 || QFileInfo(file) == QFileInfo(m_output.path));
            else
                addLevel(loadLevel(source), file);
            if (m_pack.size() > limits::maxPackLevels)
                break;
        }
        m_pack.name = name.value_or(m_pack.name);
        return write();
    }

private:
    /// A pack that is converted, tidied or added to lends the new one its name, author and comment.
    void addPack(const QString &file, bool lendsDescription)
    {
        const PackFile pack = loadPack(file);
        report(pack.problems, file);
        if (!pack.isImported())
            m_output.inputs.append(file);
        if (lendsDescription) {
            m_pack.name = pack.name;
            m_pack.author = pack.author;
            m_pack.comment = pack.comment;
            m_pack.unknownKeys = pack.unknownKeys;
        }
        m_pack.notes += pack.notes;
        for (int number = 1; number <= pack.size(); ++number) {
            if (!addLevel(pack.read(number), file))
                printMessage(
                    Text::tr("%1: level %2 is left out.").arg(file, QString::number(number)));
        }
    }

    bool addLevel(const LevelReading &reading, const QString &file)
    {
        report(reading.problems, file);
        if (!reading.isPlayable())
            return false;
        const QByteArray text = writeLevel(*reading.level);
        if (const std::optional<Error> error = checkLevelSize(text)) {
            report({{ProblemCode::TooLarge, error->message + u'.'}}, file);
            return false;
        }
        m_pack.levels.push_back({text});
        return true;
    }

    void report(const Problems &problems, const QString &file)
    {
        m_isComplete = reportProblems(problems, file) && m_isComplete;
        m_missesFile = m_missesFile
                       || std::ranges::count(problems, ProblemCode::Unreadable, &Problem::code) > 0;
    }

    /// A pack that lacks a level is written only where it replaces nothing.
    ExitStatus write() const
    {
        if (m_missesFile || (!m_isComplete && m_pack.levels.empty()))
            return ExitStatus::BadFile;
        const Result<QByteArray> bytes = writePack(m_pack);
        if (!bytes)
            return badFile(saveError(m_output.path, bytes.error().message).message);
        if (!m_isComplete && m_output.wouldReplace(*bytes)) {
            return badFile(saveError(m_output.path, Text::tr("It exists, and a pack that lacks a "
                                                             "level is written only to a new file"))
                               .message);
        }
        const ExitStatus status = m_output.write(
            *bytes, Text::tr("To add to it, name it twice: “qsnake pack %1 %1 FILE...”. To replace "
                             "it, give --force.")
                        .arg(m_output.path));
        return m_isComplete ? status : ExitStatus::BadFile;
    }

    Output m_output;
    LevelPack m_pack;
    bool m_isComplete = true;
    bool m_missesFile = false; ///< One could not be opened, which is most likely a mistyped name.
};

} // namespace

ExitStatus runConvert()
{
    const ImportOptions options;
    CommandLine line({u"convert"_s, Text::tr("IN OUT"),
                      Text::tr("Writes a level as OUT.snake, as a picture OUT.png, or as text to "
                               "standard output if OUT is “-”. A pack becomes OUT.snakepack."),
                      2, 2},
                     {CommandLine::levelOption(), options.wall, options.start, options.size,
                      Output::forceOption()});
    if (const auto status = line.parse())
        return *status;

    const QString source = line.levelPath(line.operands().at(0));
    const QString sourceFile = LevelAddress::parse(source).file;
    const QString target = CommandLine::filePath(line.operands().at(1));
    const bool toPicture = target.endsWith(u".png", Qt::CaseInsensitive);
    const bool toPack = target.endsWith(packSuffix, Qt::CaseInsensitive);
    const bool isWholePack = source == sourceFile && isPackFile(source);
    if (isWholePack && !toPack && target != u"-")
        line.complain(
            Text::tr("A pack becomes a .snakepack. For one of its levels, give --level."));
    if (!toPicture && !toPack && target != u"-" && !target.endsWith(u".snake", Qt::CaseInsensitive))
        line.complain(Text::tr("OUT has to end in .snake, .snakepack or .png, or be “-”, not “%1”.")
                          .arg(target));
    const ImportChoices choices = options.choicesIn(line);
    if ((toPack || isWholePack) && (choices.nameSymbols() || choices.size))
        line.complain(Text::tr("--wall, --start and --size make a single level, not a pack."));
    if (const auto status = line.error())
        return *status;

    Output output{.path = target, .isForced = line.isSet(Output::forceOption())};
    if (toPack || isWholePack)
        return PackBuilder(output).build({source});

    const LevelReading reading = loadLevel(source, choices);
    if (reading.level)
        rejectUnusedChoices(line, choices, reading);
    if (const auto status = line.error())
        return *status;
    if (!reportProblems(reading.problems, sourceFile))
        return ExitStatus::BadFile;
    if (reading.format == LevelFormat::Snake && !toPicture)
        output.inputs = {source};
    return writeSingleLevel(*reading.level, output);
}

ExitStatus runPack()
{
    const QCommandLineOption name(u"name"_s, Text::tr("Names the pack. The default is OUT’s name."),
                                  Text::tr("TEXT"));
    CommandLine line(
        {u"pack"_s, Text::tr("OUT.snakepack FILE..."),
         Text::tr("Writes the levels of these levels and packs as one pack, in order."), 2,
         std::numeric_limits<qsizetype>::max()},
        {name, Output::forceOption()});
    if (const auto status = line.parse())
        return *status;

    QStringList paths = line.operands();
    std::ranges::transform(paths, paths.begin(), CommandLine::filePath);
    if (!paths.front().endsWith(packSuffix, Qt::CaseInsensitive))
        line.complain(Text::tr("OUT has to end in .snakepack, not “%1”.").arg(paths.front()));
    if (const auto status = line.error())
        return *status;
    return PackBuilder({.path = paths.front(), .isForced = line.isSet(Output::forceOption())})
        .build(paths.sliced(1), line.isSet(name) ? std::optional(line.value(name)) : std::nullopt);
}

} // namespace qsnake
