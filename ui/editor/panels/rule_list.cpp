#include "ui/editor/panels/rule_list.h"

#include "core/editing/level_kind.h"
#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace qsnake {

RuleList::RuleList(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    for (const RuleInfo &rule : allRules()) {
        m_rows.push_back(createRow(rule));
        column->addWidget(m_rows.back().widget);
    }

    auto *add = new QPushButton(tr("Add a Rule"));
    add->setToolTip(tr("Sets a rule for this level, whatever the player has chosen."));
    auto *menu = new QMenu(add);
    menu->setToolTipsVisible(true);
    add->setMenu(menu);
    column->addWidget(add, 0, Qt::AlignLeading);
    setFocusProxy(add);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerRules(*menu); });
    connect(&document, &LevelDocument::changed, this, &RuleList::showLevel);
    showLevel();
}

RuleList::Row RuleList::createRow(const RuleInfo &rule)
{
    Row row{&rule, new QWidget, nullptr};
    row.widget->setToolTip(rule.help());
    auto *line = new QHBoxLayout(row.widget);
    line->setContentsMargins({});
    line->setSpacing(3);
    if (const auto *number = std::get_if<NumberRule>(&rule.kind)) {
        QSpinBox *box = ruleSpinBox(rule, number->minimum);
        connect(box, &QSpinBox::valueChanged, this, [this, &rule](int value) { fix(rule, value); });
        QLabel *label = plainLabel(rule.label());
        label->setWordWrap(true);
        label->setBuddy(box);
        line->addWidget(label, 1);
        line->addWidget(box);
        row.field = box;
    } else {
        auto *box = new QCheckBox(rule.label());
        connect(box, &QCheckBox::clicked, this, [this, &rule](bool on) { fix(rule, int{on}); });
        line->addWidget(box, 1);
        row.field = box;
    }

    auto *remove = new QToolButton;
    remove->setText(u"×"_s);
    remove->setAutoRaise(true);
    //: %1 is a rule.
    remove->setToolTip(tr("Remove “%1”").arg(rule.label()));
    remove->setAccessibleName(remove->toolTip());
    line->addWidget(remove);
    connect(remove, &QToolButton::clicked, this, [this, &rule] { fix(rule, std::nullopt); });
    return row;
}

void RuleList::offerRules(QMenu &menu)
{
    menu.clear();
    for (const Row &row : m_rows) {
        const RuleInfo &rule = *row.rule;
        if (!usesRule(m_document.level(), rule))
            continue;
        QAction *action = menu.addAction(rule.label(), this, [this, &rule, field = row.field] {
            // Whoever adds a switch most likely wants the opposite of the standard.
            const int standard = rule.valueIn({});
            fix(rule, std::holds_alternative<NumberRule>(rule.kind) ? standard : 1 - standard);
            field->setFocus(Qt::TabFocusReason);
        });
        action->setToolTip(rule.help());
        action->setEnabled(!m_document.level().rules.valueOf(rule));
    }
}

void RuleList::fix(const RuleInfo &rule, std::optional<int> value)
{
    Level level = m_document.level();
    level.rules.set(rule, value);
    //: An undo step. %1 is a rule.
    m_document.edit(tr("Change “%1”").arg(rule.label()), std::move(level),
                    value ? LevelDocument::Merge::WithSameName : LevelDocument::Merge::Never);
}

void RuleList::showLevel()
{
    const Level &level = m_document.level();
    for (const auto &[rule, widget, field] : m_rows) {
        const std::optional<int> fixed = level.rules.valueOf(*rule);
        if (auto *number = qobject_cast<QSpinBox *>(field))
            showNumber(*number, fixed.value_or(number->value()));
        else
            static_cast<QCheckBox *>(field)->setChecked(fixed == 1);
        widget->setVisible(fixed && usesRule(level, *rule));
    }
}

} // namespace qsnake
