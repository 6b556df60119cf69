#pragma once

#include "app/console.h"
#include "core/rules/modes.h"
#include "core/rules/presets.h"

#include <QCommandLineParser>
#include <QSize>

namespace qsnake {

/// The arguments of one command, with its help. Whatever is wrong with them is a wrong call.
class CommandLine
{
public:
    struct Syntax
    {
        QString command; ///< Empty for playing.
        QString operands;
        QString description;
        qsizetype leastOperands = 0;
        qsizetype mostOperands = 0;
    };

    CommandLine(Syntax syntax, const QList<QCommandLineOption> &options);

    /// Returns an exit status if the command should end here: after --help, --version or a wrong
    /// call.
    std::optional<ExitStatus> parse();

    QStringList operands() const { return m_operands; }
    bool isSet(const QCommandLineOption &option) const { return m_parser.isSet(option); }
    QString value(const QCommandLineOption &option) const { return m_parser.value(option); }
    QStringList values(const QCommandLineOption &option) const { return m_parser.values(option); }

    /// Each gives nothing if its option is absent. A bad value also sets error().
    std::optional<std::uint64_t> number(const QCommandLineOption &option, std::uint64_t least,
                                        std::uint64_t most);
    /// "WxH", within the limits of a board.
    std::optional<QSize> boardSize(const QCommandLineOption &option);
    std::optional<std::uint64_t> seed();
    std::optional<Preset> preset();
    std::optional<Mode> mode();
    RuleChanges ruleChanges();

    /// The path that an operand names, or with --level that of a level in it.
    QString levelPath(const QString &operand);

    /// Only the first complaint is kept.
    void complain(const QString &message);
    /// If there was a complaint, prints it and returns the status for a wrong call.
    std::optional<ExitStatus> error() const;

    /// The parser's complaint about options that the command does not have, if there are any.
    std::optional<QString> unknownOptionsText();

    /// The path that an argument names. It puts “./” before a user's file that begins with “:”,
    /// which Qt would take for a built-in resource.
    static QString filePath(const QString &argument);

    static QCommandLineOption jsonOption();
    static QCommandLineOption levelOption();
    static QCommandLineOption modeOption();
    static QCommandLineOption presetOption();
    static QCommandLineOption seedOption();
    static QCommandLineOption setOption();

private:
    QStringList ownArguments() const;
    QString commandName() const;
    QString helpText() const;

    Syntax m_syntax;
    QCommandLineParser m_parser;
    QStringList m_operands;
    std::optional<QString> m_complaint;
};

} // namespace qsnake
