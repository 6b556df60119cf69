#pragma once

#include "app/console.h"
#include "app/program.h"

namespace qsnake {

ExitStatus runPlay(Program &program);
ExitStatus runEdit(Program &program);
ExitStatus runCheck(Program &program);
ExitStatus runConvert(Program &program);
ExitStatus runPack(Program &program);
ExitStatus runSimulate(Program &program);
ExitStatus runSolve(Program &program);
ExitStatus runReplay(Program &program);

} // namespace qsnake
