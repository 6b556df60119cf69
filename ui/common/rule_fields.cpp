#include "ui/common/rule_fields.h"

#include "core/text.h"

#include <QSpinBox>

namespace qsnake {

QSpinBox *ruleSpinBox(const RuleInfo &rule, int least)
{
    const auto &number = std::get<NumberRule>(rule.kind);
    auto *box = new QSpinBox;
    box->setRange(least, number.maximum);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    box->setAccessibleName(rule.label());
    box->setToolTip(rule.help());
    if (number.unit)
        box->setSuffix(Text::tr(number.unit));
    if (number.zero && least == 0)
        box->setSpecialValueText(Text::tr(number.zero));
    return box;
}

} // namespace qsnake
