#include "app/command_line.h"

#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QDir>
#include <QRegularExpression>

#include <limits>

namespace qsnake {
namespace {

/// The files that a pattern such as *.snake names, or else the operand itself. On Windows the
/// shells leave this to the program.
QStringList expandWildcards(const QString &operand)
{
#ifdef Q_OS_WIN
    const QFileInfo pattern(operand);
    const QString name = pattern.fileName();
    if (name.contains(u'*') || name.contains(u'?')) {
        QStringList paths =
            pattern.dir().entryList({name}, QDir::Files, QDir::Name | QDir::IgnoreCase);
        for (QString &path : paths)
            path.prepend(operand.chopped(name.size()));
        if (!paths.isEmpty())
            return paths;
    }
#endif
    return {operand};
}

} // namespace

CommandLine::CommandLine(Syntax syntax, const QList<QCommandLineOption> &options)
    : m_syntax(std::move(syntax))
{
    m_parser.setApplicationDescription(m_syntax.description);
    m_parser.addOptions(options);
    m_parser.addOption({{u"h"_s, u"help"_s}, Text::tr("Shows this help.")});
    m_parser.addOption({{u"v"_s, u"version"_s}, Text::tr("Shows the version.")});
}

std::optional<ExitStatus> CommandLine::parse()
{
    const bool isUnderstood = m_parser.parse(ownArguments());
    for (const QString &operand : m_parser.positionalArguments())
        m_operands += expandWildcards(operand);

    if (!isUnderstood) {
        complain(m_parser.errorText());
    } else if (m_parser.isSet(u"help"_s)) {
        printText(helpText());
        return ExitStatus::Fine;
    } else if (m_parser.isSet(u"version"_s)) {
        printLine(u"qsnake "_s + QCoreApplication::applicationVersion());
        return ExitStatus::Fine;
    } else if (operands().size() < m_syntax.leastOperands) {
        complain(Text::tr("It needs %1.").arg(m_syntax.operands));
    } else if (operands().size() > m_syntax.mostOperands) {
        complain(
            Text::tr("“%1” is one argument too many.").arg(operands().at(m_syntax.mostOperands)));
    }
    return error();
}

std::optional<std::uint64_t> CommandLine::number(const QCommandLineOption &option,
                                                 std::uint64_t least, std::uint64_t most)
{
    if (!isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const std::uint64_t number = value(option).toULongLong(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    complain(Text::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                 .arg(option.names().constLast(), QString::number(least), QString::number(most),
                      value(option)));
    return std::nullopt;
}

std::optional<QSize> CommandLine::boardSize(const QCommandLineOption &option)
{
    if (!isSet(option))
        return std::nullopt;
    static const QRegularExpression form(uR"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)"_s);
    const QString typed = value(option);
    const QRegularExpressionMatch match = form.match(typed);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (limits::allowsSize(size))
        return size;
    complain(Text::tr("--size takes a size from %1x%1 to %2x%2, not “%3”.")
                 .arg(limits::minSide)
                 .arg(limits::maxSide)
                 .arg(typed));
    return std::nullopt;
}

std::optional<std::uint64_t> CommandLine::seed()
{
    return number(seedOption(), 0, std::numeric_limits<std::uint64_t>::max());
}

std::optional<Preset> CommandLine::preset()
{
    if (!isSet(presetOption()))
        return std::nullopt;
    const std::optional<Preset> preset = fromKeyword<Preset>(value(presetOption()));
    if (!preset) {
        complain(Text::tr("There is no preset “%1”. The presets are: %2.")
                     .arg(value(presetOption()), keywordList<Preset>()));
    }
    return preset;
}

std::optional<Mode> CommandLine::mode()
{
    if (!isSet(modeOption()))
        return std::nullopt;
    const std::optional<Mode> mode = modeWithId(value(modeOption()));
    if (!mode) {
        complain(Text::tr("There is no mode “%1”. The modes are: %2.")
                     .arg(value(modeOption()), modeIdList()));
    }
    return mode;
}

QString CommandLine::levelPath(const QString &operand)
{
    const QString file = filePath(operand);
    const std::optional<std::uint64_t> level = number(levelOption(), 1, limits::maxPackLevels);
    if (level && !isPackFile(file))
        complain(Text::tr("--level needs a pack."));
    return LevelAddress{file, static_cast<int>(level.value_or(0))}.toString();
}

void CommandLine::complain(const QString &message)
{
    m_complaint = m_complaint.value_or(message);
}

std::optional<ExitStatus> CommandLine::error() const
{
    if (!m_complaint)
        return std::nullopt;
    printMessage(Text::tr("%1: %2 See “%1 --help”.").arg(commandName(), *m_complaint));
    return ExitStatus::WrongCall;
}

std::optional<QString> CommandLine::unknownOptionsText()
{
    if (m_parser.parse(ownArguments()) || m_parser.unknownOptionNames().isEmpty())
        return std::nullopt;
    return m_parser.errorText();
}

QString CommandLine::filePath(const QString &argument)
{
    const QString onDisk = "./"_L1 + argument;
    const bool namesBuiltIn = argument.startsWith(u":/")
                              && QFileInfo::exists(LevelAddress::parse(argument).file)
                              && !QFileInfo::exists(onDisk);
    return argument.startsWith(u':') && !namesBuiltIn ? onDisk : argument;
}

QCommandLineOption CommandLine::jsonOption()
{
    return {u"json"_s, Text::tr("Prints one JSON object a line.")};
}

QCommandLineOption CommandLine::levelOption()
{
    return {u"level"_s, Text::tr("Takes a pack’s level N, counted from 1."), u"N"_s};
}

QCommandLineOption CommandLine::modeOption()
{
    return {u"mode"_s, Text::tr("Plays a mode: %1.").arg(modeIdList()), Text::tr("NAME")};
}

QCommandLineOption CommandLine::presetOption()
{
    return {u"preset"_s, Text::tr("Plays by a preset: %1.").arg(keywordList<Preset>()),
            Text::tr("NAME")};
}

RuleChanges CommandLine::ruleChanges()
{
    RuleChanges changes;
    for (const QString &assignment : values(setOption())) {
        if (const auto added = changes.add(assignment); !added)
            complain(added.error().message);
    }
    if (changes.valueOf(ruleFor(&Rules::gravity)))
        complain(Text::tr("Only the level itself can switch gravity on or off."));
    return changes;
}

QCommandLineOption CommandLine::setOption()
{
    return {u"set"_s, Text::tr("Changes a rule. It may be given several times."),
            Text::tr("RULE=VALUE")};
}

QCommandLineOption CommandLine::seedOption()
{
    return {u"seed"_s, Text::tr("The number that decides where food appears."), u"N"_s};
}

/// Without the command's name.
QStringList CommandLine::ownArguments() const
{
    QStringList arguments = QCoreApplication::arguments();
    if (!m_syntax.command.isEmpty())
        arguments.removeAt(1);
    return arguments;
}

QString CommandLine::commandName() const
{
    return (u"qsnake "_s + m_syntax.command).trimmed();
}

QString CommandLine::helpText() const
{
    // Qt's own first line does not know of commands.
    return Text::tr("Usage: %1 [options] %2").arg(commandName(), m_syntax.operands) + u'\n'
           + m_parser.helpText().section(u'\n', 1);
}

} // namespace qsnake
