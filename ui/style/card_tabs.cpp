#include "ui/style/card_tabs.h"

#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QPainter>
#include <QStackedWidget>
#include <QTabBar>

namespace qsnake {
namespace {

class ButtonTabBar : public QTabBar
{
public:
    ButtonTabBar() { setFont(gameFont(13, true)); }

protected:
    QSize tabSizeHint(int index) const override
    {
        return {fontMetrics().size(Qt::TextShowMnemonic, tabText(index)).width() + 28, 42};
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int index = 0; index < count(); ++index) {
            const bool isChosen = index == currentIndex();
            const QRectF slab = tabRect(index).adjusted(3, 3, -3, -8);
            paintSlab(painter, slab, isChosen ? colors().accent : colors().card, 11, 3);
            painter.setPen(isChosen ? colors().onAccent : colors().onCard);
            painter.drawText(slab.adjusted(0, 0, 0, -3), Qt::AlignCenter | Qt::TextShowMnemonic,
                             tabText(index));
            if (isChosen && hasFocus()) {
                painter.setPen(QPen(colors().onBackdrop, 2));
                painter.drawRoundedRect(slab.marginsAdded(QMarginsF() + 2), 13, 13);
            }
        }
    }
};

} // namespace

CardTabs::CardTabs(QWidget *parent)
    : QTabWidget(parent)
{
    setTabBar(new ButtonTabBar);
    setUsesScrollButtons(false); // the window widens for a language with longer names
    findChild<QStackedWidget *>()->setContentsMargins(4, 4, 4, 5);
    setSurfaceColors(*this, colors().card, colors().onCard, colors().quietOnCard);
}

void CardTabs::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setSurfaceColors(*this, colors().card, colors().onCard, colors().quietOnCard);
    QTabWidget::changeEvent(event);
}

void CardTabs::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintSlab(painter, rect().adjusted(0, tabBar()->height() - 2, 0, 0), colors().card, 16, 3);
}

} // namespace qsnake
