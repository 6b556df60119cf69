#include "ui/style/fields.h"

#include "ui/style/buttons.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QEvent>
#include <QMenu>

namespace qsnake {

TextField::TextField(const QString &name, int designWidth, QWidget *parent)
    : QLineEdit(parent)
    , m_designWidth(designWidth)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setTextMargins(3, 0, 3, 0);
}

QSize TextField::sizeHint() const
{
    return {scaled(*this, m_designWidth), scaled(*this, 29)};
}

/// Its placeholder would otherwise have the colour of quiet text on the page behind it.
void TextField::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange
        && palette().placeholderText() != colors().quietOnCard) {
        QPalette own;
        own.setColor(QPalette::PlaceholderText, colors().quietOnCard);
        setPalette(own);
    }
    QLineEdit::changeEvent(event);
}

QMenu &addMenuTo(Button &button)
{
    auto *menu = new QMenu(&button);
    menu->setToolTipsVisible(true);
    QObject::connect(&button, &Button::clicked, menu, [&button, menu] {
        menu->setFont(fontFor(button, TextStyle::Body));
        menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
    });
    return *menu;
}

} // namespace qsnake
