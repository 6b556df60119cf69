#include "app/commands.h"
#include "app/program.h"
#include "core/text.h"

#include <QMap>

int main(int argc, char *argv[])
{
    using namespace qsnake;
    prepareConsole();
    Program program(argc, argv);

    const QMap<QString, ExitStatus (*)()> consoleCommands{
        {u"check"_s, runCheck},       {u"convert"_s, runConvert},   {u"pack"_s, runPack},
        {u"replay"_s, runReplay},     {u"simulate"_s, runSimulate}, {u"solve"_s, runSolve},
        {u"generate"_s, runGenerate},
    };
    const QString command = QCoreApplication::arguments().value(1);
    const ExitStatus status = consoleCommands.contains(command) ? consoleCommands[command]()
                              : command == u"edit"              ? runEdit(program)
                                                                : runPlay(program);
    return static_cast<int>(finishOutput(status));
}
