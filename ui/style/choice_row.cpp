#include "ui/style/choice_row.h"

#include "ui/common/plain_text.h"
#include "ui/style/buttons.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMetaMethod>

namespace qsnake {

ChoiceGroup::ChoiceGroup(const QString &name, QWidget *parent)
    : QWidget(parent)
    , m_group(new QButtonGroup(this))
{
    setAccessibleName(name);
    connect(m_group, &QButtonGroup::idClicked, this, [this](int id) {
        if (std::exchange(m_settled, id) == id)
            emit confirmed(id);
        else
            emit chosen(id);
    });
}

int ChoiceGroup::current() const
{
    return m_group->checkedId();
}

void ChoiceGroup::setCurrent(int id)
{
    QAbstractButton *button = m_group->button(id);
    if (!button)
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    button->setChecked(true);
    m_settled = id;
    if (hadFocus)
        button->setFocus();
}

void ChoiceGroup::addButton(Button *button, int id)
{
    button->setCheckable(true);
    button->setFocusPolicy(Qt::ClickFocus);
    m_group->addButton(button, id);
    connect(button, &Button::toggled, this, [this, button](bool isChosen) {
        button->setFocusPolicy(isChosen ? Qt::StrongFocus : Qt::ClickFocus);
        if (isChosen)
            setFocusProxy(button);
    });
    if (m_group->buttons().size() == 1)
        setCurrent(id);
}

void ChoiceGroup::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        event->ignore();
        return;
    }
    const int step = event->key() == Qt::Key_Right ? 1 : -1;
    const QList<QAbstractButton *> buttons = m_group->buttons();
    for (qsizetype next = buttons.indexOf(m_group->checkedButton()) + step;
         next >= 0 && next < buttons.size(); next += step) {
        if (buttons[next]->isEnabled() && !buttons[next]->isHidden()) {
            buttons[next]->setFocus(Qt::TabFocusReason);
            buttons[next]->click();
            return;
        }
    }
    // If nobody turns a page for it, the key goes on and moves the focus out of the group.
    event->setAccepted(isSignalConnected(QMetaMethod::fromSignal(&ChoiceGroup::endPassed)));
    emit endPassed(step);
}

ChoiceRow::ChoiceRow(const QString &name, QWidget *parent)
    : ChoiceGroup(name, parent)
{
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
}

Button &ChoiceRow::addChoice(int id, const QString &text)
{
    auto *button = new Button(literalMenuText(text));
    button->setDesignHeight(36);
    layout()->addWidget(button);
    addButton(button, id);
    return *button;
}

} // namespace qsnake
