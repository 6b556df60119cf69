#include "app/command_line.h"
#include "app/commands.h"
#include "app/desktop.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QApplication>

namespace qsnake {
namespace {

QString playDescription()
{
    return Text::tr("Plays Snake in a window, on the level FILE or else where you left off.\n"
                    "\n"
                    "Other commands, each with its own --help:\n"
                    "  qsnake edit [LEVEL]      opens the level editor\n"
                    "  qsnake check LEVEL...    reports errors and warnings\n"
                    "  qsnake convert IN OUT    writes a level as .snake or .png\n"
                    "  qsnake simulate [LEVEL]  plays without a window\n"
                    "  qsnake replay FILE       plays a replay through and verifies it\n"
                    "Only playing and editing need a display.");
}

ExitStatus runWindows()
{
    QApplication::exec();
    return ExitStatus::Fine;
}

} // namespace

ExitStatus runPlay(Program &program)
{
    CommandLine line({{}, u"[FILE]"_s, playDescription(), 0, 1},
                     {CommandLine::presetOption(), CommandLine::seedOption()});
    if (const auto status = line.parse())
        return *status;
    const std::optional<Preset> preset = line.preset();
    Launch launch{.seed = line.seed()};
    if (const auto status = line.error())
        return *status;

    if (!line.operands().isEmpty()) {
        const QString path = line.operands().constFirst();
        Result<Level> level = loadPlayableLevel(path);
        if (!level)
            return badFile(level.error().message);
        launch.level = {std::move(*level), path};
    } else if (preset) {
        launch.level = ChosenLevel::ofPreset(*preset);
    }

    program.enableWindows();
    Profile profile(Places::standard());
    if (preset) {
        Settings settings = profile.settings();
        settings.choose(*preset);
        profile.setSettings(settings);
    }
    Desktop desktop(profile);
    desktop.showGame(std::move(launch));
    return runWindows();
}

ExitStatus runEdit(Program &program)
{
    CommandLine line({u"edit"_s, u"[LEVEL]"_s, Text::tr("Opens the level editor."), 0, 1}, {});
    if (const auto status = line.parse())
        return *status;

    const QString path = line.operands().value(0);
    if (!line.operands().isEmpty()) {
        if (const LevelReading reading = loadLevel(path); !reading.level)
            return badFile(describeErrors(reading.problems, path));
    }

    program.enableWindows();
    Profile profile(Places::standard());
    Desktop desktop(profile);
    desktop.showEditor(path);
    return runWindows();
}

} // namespace qsnake
