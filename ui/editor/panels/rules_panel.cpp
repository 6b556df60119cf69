#include "ui/editor/panels/rules_panel.h"

#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStackedWidget>

namespace qsnake {

RulesPanel::RulesPanel(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
{
    auto *grid = new QGridLayout(this);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(hintLabel(tr("Tick a rule to set it for this level.")), 0, 0, 1, 2);
    for (const RuleInfo &rule : allRules()) {
        const bool isNumber = std::holds_alternative<NumberRule>(rule.kind);
        auto *tick = new QCheckBox(rule.label());
        tick->setToolTip(rule.help());
        auto *value = new QStackedWidget;
        value->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        value->addWidget(hintLabel(tr("Player’s choice")));
        value->addWidget(isNumber ? makeNumberField(rule) : makeSwitchField(rule));
        const int row = grid->rowCount();
        grid->addWidget(tick, row, 0);
        grid->addWidget(value, row, 1);
        setTabOrder(tick, value->widget(1));

        connect(tick, &QCheckBox::clicked, this, [this, &rule, isNumber](bool fixed) {
            fix(rule, fixed ? std::optional(isNumber ? rule.valueIn({}) : 1) : std::nullopt);
        });
        follow(rule, tick, [tick, value](std::optional<int> fixed) {
            tick->setChecked(fixed.has_value());
            value->setCurrentIndex(fixed ? 1 : 0);
        });
    }
    grid->setRowStretch(grid->rowCount(), 1);
    forwardUndoKeys(*this);
}

QSize RulesPanel::sizeHint() const
{
    return {minimumSizeHint().width(), 14 * fontMetrics().height()};
}

QWidget *RulesPanel::makeNumberField(const RuleInfo &rule)
{
    QSpinBox *box = ruleSpinBox(rule, std::get<NumberRule>(rule.kind).minimum);
    box->setFocusPolicy(Qt::StrongFocus);
    connect(box, &QSpinBox::valueChanged, this, [this, &rule](int value) { fix(rule, value); });
    follow(rule, box, [box](std::optional<int> fixed) {
        // Setting the same value again would move the text cursor while the user types. But a
        // half-typed number has to go, or Qt would make an edit of it when the box is hidden.
        const int value = fixed.value_or(box->value());
        if (value != box->value() || !box->hasAcceptableInput())
            box->setValue(value);
    });
    return box;
}

QWidget *RulesPanel::makeSwitchField(const RuleInfo &rule)
{
    auto *box = new QComboBox;
    box->setAccessibleName(rule.label());
    box->addItems({tr("Always off"), tr("Always on")});
    connect(box, &QComboBox::activated, this, [this, &rule](int index) { fix(rule, index); });
    follow(rule, box, [box](std::optional<int> fixed) { box->setCurrentIndex(fixed.value_or(0)); });
    return box;
}

void RulesPanel::fix(const RuleInfo &rule, std::optional<int> value)
{
    Level level = m_document.level();
    level.rules.set(rule, value);
    //: An undo step. %1 is a rule.
    m_document.edit(tr("Change “%1”").arg(rule.label()), std::move(level),
                    LevelDocument::Merge::WithSameName);
}

void RulesPanel::follow(const RuleInfo &rule, QWidget *field,
                        const std::function<void(std::optional<int>)> &show)
{
    const auto refresh = [this, &rule, field, show] {
        const QSignalBlocker blocker(field);
        show(m_document.level().rules.valueOf(rule));
    };
    connect(&m_document, &LevelDocument::changed, field, refresh);
    refresh();
}

} // namespace qsnake
