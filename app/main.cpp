#include "app/command_line.h"
#include "app/commands.h"
#include "core/text.h"

#include <QMap>

int main(int argc, char *argv[])
{
    using namespace qsnake;
    const QMap<QString, ExitStatus (*)(Program &)> commands{
        {u"edit"_s, runEdit},         {u"check"_s, runCheck},   {u"convert"_s, runConvert},
        {u"simulate"_s, runSimulate}, {u"replay"_s, runReplay}, {u"pack"_s, runPack},
        {u"solve"_s, runSolve},
    };

    prepareConsole();
    Program program(argc, argv);
    const auto run = commands.value(
        CommandLine::withoutQtOptions(QCoreApplication::arguments()).value(1), runPlay);
    return static_cast<int>(finishOutput(run(program)));
}
