#include "ui/pages/page.h"

#include "ui/input/pad_navigation.h"
#include "ui/style/buttons.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace qsnake {

Page::Page(const QString &title, QWidget *parent)
    : QWidget(parent)
    , m_header(new QWidget)
    , m_title(new Label({}, TextStyle::Title))
    , m_body(new QVBoxLayout)
{
    setAutoFillBackground(true);
    setSurfaceColors(*this, colors().backdrop, colors().onBackdrop, colors().quietOnBackdrop);
    followScale(*this);
    setTitle(title);
    m_title->setElided(true);

    auto *back = new IconButton(ButtonIcon::Back, tr("Back"));
    connect(back, &Button::clicked, this, &Page::backRequested);
    auto *header = new QHBoxLayout(m_header);
    header->setContentsMargins(10, 2, 14, 4);
    header->setSpacing(8);
    header->addWidget(back);
    header->addWidget(m_title, 1);

    m_body->setContentsMargins(14, 0, 14, 12);
    m_body->setSpacing(6);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addLayout(m_body, 1);
}

void Page::setTitle(const QString &title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void Page::addToHeader(QWidget *widget)
{
    m_header->layout()->addWidget(widget);
}

void Page::hideHeader()
{
    m_header->hide();
}

void Page::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setSurfaceColors(*this, colors().backdrop, colors().onBackdrop, colors().quietOnBackdrop);
    QWidget::changeEvent(event);
}

void Page::keyPressEvent(QKeyEvent *event)
{
    if (const std::optional<Direction> direction = directionOfArrow(event->key()))
        focusNearest(*direction);
    else if (event->key() != Qt::Key_Escape)
        event->ignore();
    else if (!event->isAutoRepeat())
        emit backRequested();
}

} // namespace qsnake
