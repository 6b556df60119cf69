#include "ui/play/message_bar.h"

#include "ui/common/plain_text.h"
#include "ui/play/panel_parts.h"

#include <QGridLayout>

namespace qsnake {
namespace {

QPalette::ColorRole roleFor(Caption::Tone tone)
{
    switch (tone) {
    case Caption::Tone::Good:
        return QPalette::Highlight;
    case Caption::Tone::Bad:
        return QPalette::BrightText;
    case Caption::Tone::Neutral:
        break;
    }
    return QPalette::WindowText;
}

} // namespace

MessageBar::MessageBar(QWidget *parent)
    : QWidget(parent)
    , m_headline(new ElidedLabel)
    , m_detail(new ElidedLabel)
    , m_rules(plainLabel())
    , m_sideButton(new PillButton(PillButton::Weight::Secondary))
    , m_button(new PillButton(PillButton::Weight::Primary))
{
    scaleFont(*m_headline, 1.3, QFont::Bold);
    m_rules->setWordWrap(true);
    m_rules->setMinimumWidth(1);
    m_detail->setForegroundRole(QPalette::PlaceholderText);
    connect(m_button, &QPushButton::clicked, this, &MessageBar::buttonClicked);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(18, 2, 18, 10);
    layout->setVerticalSpacing(0);
    layout->addWidget(m_headline, 1, 0);
    layout->addWidget(m_rules, 0, 0, 1, 4);
    layout->addWidget(m_detail, 2, 0);
    layout->addWidget(m_sideButton, 1, 1, 2, 1);
    layout->addWidget(m_button, 1, 2, 2, 1);
    layout->setColumnStretch(0, 1);
    m_sideButton->hide();
}

void MessageBar::showCaption(const Caption &caption)
{
    m_headline->setText(caption.headline);
    m_headline->setForegroundRole(roleFor(caption.tone));
    m_detail->setText(caption.detail);
    m_rules->setText(literalMessage(caption.rules));
    m_rules->setHidden(caption.rules.isEmpty());
    m_button->setText(caption.button);
    m_button->setHidden(caption.button.isEmpty());
    if (m_controls)
        m_controls->setVisible(caption.button.isEmpty());
}

void MessageBar::setControls(QWidget *controls)
{
    m_controls = controls;
    static_cast<QGridLayout *>(layout())->addWidget(controls, 1, 3, 2, 1);
}

void MessageBar::setSideAction(QAction *action)
{
    m_sideAction = action;
    showSideButton();
}

void MessageBar::resizeEvent(QResizeEvent * /*event*/)
{
    showSideButton();
}

/// In a narrow window the words need the room, and the action is in a menu too.
void MessageBar::showSideButton()
{
    const bool fits = width() >= 100 * fontMetrics().averageCharWidth();
    m_sideButton->setAction(m_sideAction);
    m_sideButton->setVisible(fits && m_sideAction);
}

} // namespace qsnake
