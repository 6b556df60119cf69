#include "ui/style/choice_row.h"

#include "ui/common/plain_text.h"
#include "ui/style/buttons.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QKeyEvent>

namespace qsnake {

ChoiceRow::ChoiceRow(const QString &name, QWidget *parent)
    : QWidget(parent)
    , m_group(new QButtonGroup(this))
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    connect(m_group, &QButtonGroup::idClicked, this, &ChoiceRow::chosen);
}

Button &ChoiceRow::addChoice(int id, const QString &text)
{
    auto *button = new Button(literalMenuText(text));
    button->setDesignHeight(36);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::ClickFocus);
    layout()->addWidget(button);
    m_group->addButton(button, id);
    connect(button, &Button::toggled, this, [this, button](bool isChosen) {
        button->setFocusPolicy(isChosen ? Qt::StrongFocus : Qt::ClickFocus);
        if (isChosen)
            setFocusProxy(button);
    });
    button->setChecked(m_group->buttons().size() == 1);
    return *button;
}

void ChoiceRow::clear()
{
    setFocusProxy(nullptr);
    qDeleteAll(m_group->buttons());
}

int ChoiceRow::current() const
{
    return m_group->checkedId();
}

void ChoiceRow::setCurrent(int id)
{
    if (QAbstractButton *button = m_group->button(id))
        button->setChecked(true);
}

/// At either end the key goes on to the page, which moves the focus out of the row.
void ChoiceRow::keyPressEvent(QKeyEvent *event)
{
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    const QList<QAbstractButton *> buttons = m_group->buttons();
    for (qsizetype next = buttons.indexOf(m_group->checkedButton()) + step;
         step != 0 && next >= 0 && next < buttons.size(); next += step) {
        if (buttons[next]->isEnabled() && !buttons[next]->isHidden()) {
            buttons[next]->setFocus(Qt::TabFocusReason);
            buttons[next]->click();
            return;
        }
    }
    event->ignore();
}

} // namespace qsnake
