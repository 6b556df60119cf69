#include "app/command_line.h"
#include "app/commands.h"
#include "app/desktop.h"
#include "app/program.h"
#include "app/termination_watcher.h"
#include "core/language.h"
#include "core/storage/level_file.h"
#include "core/storage/pack_file.h"
#include "core/storage/replay_file.h"
#include "core/text.h"
#include "ui/common/plain_text.h"

#include <QApplication>

namespace qsnake {
namespace {

QString playDescription()
{
    return Text::tr("Plays Snake in a window. FILE is a level, a pack or a replay.\n"
                    "\n"
                    "Other commands, each with its own --help:\n"
                    "  qsnake edit [LEVEL]      opens the level editor\n"
                    "  qsnake check LEVEL...    reports errors and warnings\n"
                    "  qsnake convert IN OUT    writes a level as .snake or .png\n"
                    "  qsnake pack OUT FILE...  gathers levels in a .snakepack\n"
                    "  qsnake simulate [LEVEL]  plays without a window\n"
                    "  qsnake solve LEVEL...    finds a puzzle's shortest solution\n"
                    "  qsnake generate OUT      makes a pack of new puzzles\n"
                    "  qsnake replay FILE       plays a replay through and verifies it\n"
                    "Only playing and editing need a display.");
}

/// For somebody who has double-clicked or dropped a file, and so sees no terminal.
ExitStatus showingFailure(Program &program, ExitStatus status)
{
    const QStringList messages = takeKeptMessages();
    if (status != ExitStatus::Fine && !messages.isEmpty()) {
        program.enableWindows();
        showError(nullptr, Text::tr("Cannot Open This File"), messages.join(u'\n'));
        QApplication::exec();
    }
    return status;
}

/// An option that qsnake does not know may be one of Qt's, such as -style. QApplication removes
/// those from the arguments, and any that are left are then refused.
void letQtTakeItsOptions(Program &program, CommandLine &line)
{
    if (const std::optional<QString> complaint = line.unknownOptionsText())
        program.enableWindows(
            Text::tr("qsnake: %1 Qt’s own options need a display.").arg(*complaint));
}

ExitStatus runWindows(Desktop &desktop)
{
    const TerminationWatcher watcher;
    QObject::connect(&watcher, &TerminationWatcher::aboutToTerminate, &desktop, &Desktop::keepWork);
    QApplication::exec();
    return ExitStatus::Fine;
}

ExitStatus edit(Program &program)
{
    CommandLine line({u"edit"_s, Text::tr("[LEVEL]"), Text::tr("Opens the level editor."), 0, 1},
                     {CommandLine::levelOption()});
    letQtTakeItsOptions(program, line);
    if (const auto status = line.parse())
        return *status;

    const QString path = line.levelPath(line.operands().value(0));
    if (const auto status = line.error())
        return *status;
    if (const auto [file, number] = LevelAddress::parse(path); isPackFile(file)) {
        const PackFile pack = loadPack(file);
        if (pack.levels.empty() && hasErrors(pack.problems))
            return badFile(pack.errorText());
        if (number > pack.size())
            return badFile(describeErrors(pack.read(number).problems, file));
    } else if (!line.operands().isEmpty()) {
        if (const LevelReading reading = loadLevel(path); !reading.level && !reading.takesChoices())
            return badFile(describeErrors(reading.problems, path));
    }

    program.enableWindows();
    Profile profile(UserFolders::standard());
    installLanguage(profile.settings().language);
    Desktop desktop(profile);
    desktop.showEditor(path);
    return runWindows(desktop);
}

ExitStatus play(Program &program)
{
    const QCommandLineOption errorsInWindow(
        u"errors-in-window"_s, Text::tr("If FILE cannot be opened, says why in a window too."));
    CommandLine line({{}, Text::tr("[FILE]"), playDescription(), 0, 1},
                     {CommandLine::presetOption(), CommandLine::modeOption(),
                      CommandLine::levelOption(), CommandLine::seedOption(), errorsInWindow});
    letQtTakeItsOptions(program, line);
    if (QCoreApplication::arguments().value(1) == u"edit") // as in “qsnake -style fusion edit”
        return edit(program);
    if (const auto status = line.parse())
        return *status;
    const std::optional<Preset> preset = line.preset();
    const std::optional<Mode> mode = line.mode();
    const QString path = line.levelPath(line.operands().value(0));
    const std::optional<std::uint64_t> seed = line.seed();
    if (const auto status = line.error())
        return *status;

    if (line.isSet(errorsInWindow))
        keepMessages();
    ReplayReading replay;
    std::optional<GamePlan> chosen;
    if (isReplayFile(path)) {
        replay = loadReplay(path);
        if (!replay.game)
            return badFile(describe(*replay.problem, path));
    } else if (!line.operands().isEmpty()) {
        Result<GamePlan> plan = GamePlan::ofFile(path);
        if (!plan)
            return badFile(plan.error().message);
        chosen = std::move(*plan);
    } else if (preset || mode) {
        chosen = GamePlan::ofPreset(preset.value_or(Preset::Standard));
    }
    if (mode && chosen) {
        chosen->mode = *mode;
        if (const std::optional<Error> misfit = chosen->modeError(*mode, {})) {
            line.complain(
                Text::tr("%1 does not fit this level. %2").arg(mode->name(), misfit->message));
            return *line.error();
        }
    }

    program.enableWindows();
    Profile profile(UserFolders::standard());
    installLanguage(profile.settings().language);
    if (preset) {
        Settings settings = profile.settings();
        settings.choose(*preset);
        profile.setSettings(settings);
    }
    Desktop desktop(profile);
    desktop.showGame(std::move(chosen), seed);
    if (replay.game)
        desktop.showReplay(*std::move(replay.game));
    return runWindows(desktop);
}

} // namespace

ExitStatus runPlay(Program &program)
{
    return showingFailure(program, play(program));
}

ExitStatus runEdit(Program &program)
{
    return showingFailure(program, edit(program));
}

} // namespace qsnake
