#pragma once

#include "core/ai/solver.h"
#include "core/board/level_check.h"
#include "core/model/trial_runner.h"
#include "ui/editor/cell_badge.h"
#include "ui/editor/verdict/marks.h"
#include "ui/editor/verdict/puzzle_study.h"

namespace qsnake {

/// All that is known about the level in view.
struct Evidence
{
    const Level &level;
    const LevelReport &report;
    Problems readingNotes;
    const std::optional<Solution> &solution;
    const PuzzleFacts &puzzle;
    const std::optional<TrialPlan> &trial;
    const TrialFindings &findings;
    bool isTrialRunning;
};

/// One sentence of the verdict.
struct Remark
{
    QString text;
    Mark mark = Mark::None;
    std::optional<Cell> cell;

    friend bool operator==(const Remark &, const Remark &) = default;
};

/// Whether the level plays and can be won, in one sentence.
Remark headlineOf(const Evidence &evidence);

/// Its problems, its par and what else there is to say, the most pressing first.
std::vector<Remark> remarksOn(const Evidence &evidence);

/// What of all that belongs on the board.
std::vector<CellBadge> badgesOf(const Evidence &evidence);

} // namespace qsnake
