#pragma once

#include "app/console.h"

namespace qsnake {

class Program;

// Each command reads its arguments from QCoreApplication.

ExitStatus runCheck();
ExitStatus runConvert();
ExitStatus runGenerate();
ExitStatus runPack();
ExitStatus runReplay();
ExitStatus runSimulate();
ExitStatus runSolve();

ExitStatus runPlay(Program &program);
ExitStatus runEdit(Program &program);

} // namespace qsnake
