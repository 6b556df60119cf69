#include "ui/common/scrolling_page.h"

#include <QEvent>
#include <QScreen>
#include <QScrollBar>

namespace qsnake {

ScrollingPage::ScrollingPage(QWidget *page, QWidget *parent)
    : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(page);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

QSize ScrollingPage::sizeHint() const
{
    return widget()->sizeHint().expandedTo(minimumSizeHint());
}

QSize ScrollingPage::minimumSizeHint() const
{
    // Three such pages fit above each other, between a window's bars.
    const int share = screen()->availableSize().height() / 6;
    const QSize wanted = widget()->minimumSizeHint();
    return {wanted.width() + verticalScrollBar()->sizeHint().width(),
            std::min(wanted.height(), share)};
}

bool ScrollingPage::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace qsnake
