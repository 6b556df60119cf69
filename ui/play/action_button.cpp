#include "ui/play/action_button.h"

#include "ui/common/plain_text.h"
#include "ui/style/colors.h"

#include <QAction>

namespace qsnake {

ActionButton::ActionButton(QAction *action, Kind kind, QWidget *parent)
    : Button({}, kind, parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAction(action);
    connect(this, &Button::clicked, this, [this] {
        if (m_action)
            m_action->trigger();
    });
}

void ActionButton::setAction(QAction *action)
{
    if (m_action)
        disconnect(m_action, &QAction::changed, this, &ActionButton::showAction);
    m_action = action;
    if (action) {
        connect(action, &QAction::changed, this, &ActionButton::showAction);
        showAction();
    }
}

void ActionButton::setPicture(ButtonIcon icon)
{
    m_icon = icon;
    update();
}

void ActionButton::setLit(bool isLit)
{
    if (std::exchange(m_isLit, isLit) != isLit)
        update();
}

QSize ActionButton::sizeHint() const
{
    const QSize usual = Button::sizeHint();
    return m_icon ? QSize(usual.height(), usual.height()) : usual;
}

QSize ActionButton::minimumSizeHint() const
{
    return m_icon ? sizeHint() : Button::minimumSizeHint();
}

QColor ActionButton::faceColor() const
{
    return m_isLit ? colors().accent : Button::faceColor();
}

void ActionButton::paintFace(QPainter &painter, const QRectF &face)
{
    if (m_icon)
        paintButtonIcon(painter, *m_icon, face.marginsRemoved(QMarginsF() + face.height() * 0.22));
    else
        Button::paintFace(painter, face);
}

void ActionButton::showAction()
{
    // Where an action has no such text of its own, Qt only drops the “&” from its menu's text,
    // which leaves a Chinese mnemonic as “(B)”.
    const auto ownOrPlain = [menuText = m_action->text()](const QString &text) {
        return withoutMnemonic(text == QString(menuText).remove(u'&') ? menuText : text);
    };
    const QString name = ownOrPlain(m_action->toolTip());
    const QString key = m_action->shortcut().toString(QKeySequence::NativeText);
    setText(ownOrPlain(m_action->iconText()));
    setToolTip(key.isEmpty() ? name : tr("%1 (%2)").arg(name, key));
    setEnabled(m_action->isEnabled());
}

} // namespace qsnake
