#pragma once

#include "core/rules/rules.h"

class QSpinBox;

namespace qsnake {

/// A field for a rule's number, with its range and unit, from `least` up.
QSpinBox *ruleSpinBox(const RuleInfo &rule, int least);

} // namespace qsnake
