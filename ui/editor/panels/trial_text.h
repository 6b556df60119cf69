#pragma once

#include "core/model/trial_runner.h"

namespace qsnake {

// What a trial has found, in sentences. Each is empty while it has nothing to say.

QString autopilotVerdict(const TrialPlan &plan, const TrialFindings &findings, bool isRunning);
QString prospectLegend(const TrialFindings &findings);
QString crashMarksLegend(const TrialFindings &findings);
QString heatLegend(const Difficulty &alone);
QString difficultyVerdict(const TrialPlan &plan, const Difficulty &alone);
QString fairnessVerdict(const TrialPlan &plan, const Difficulty &match);

} // namespace qsnake
