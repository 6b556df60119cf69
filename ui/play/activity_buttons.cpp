#include "ui/play/activity_buttons.h"

#include "ui/board/theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace qsnake {
namespace {

class ActivityButton : public QAbstractButton
{
public:
    explicit ActivityButton(QAction *action)
        : m_action(action)
    {
        setFocusPolicy(Qt::TabFocus); // a click leaves the focus with the board
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, this, &ActivityButton::showAction);
        showAction();
    }

    QSize sizeHint() const override { return {0, 2 * fontMetrics().height() + 10}; }

protected:
    /// All other keys go on to steer.
    void keyPressEvent(QKeyEvent *event) override
    {
        const int key = event->key();
        event->setAccepted(key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter);
        if (event->isAccepted() && !event->isAutoRepeat()) {
            parentWidget()->parentWidget()->setFocus(); // after a choice, Space starts the game
            click();
        }
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const QColor ink = palette().color(QPalette::WindowText);
        const float shade = isDown() ? 0.26F : underMouse() ? 0.17F : 0.08F;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().color(QPalette::Highlight), 2) : Qt::NoPen);
        painter.setBrush(blend(palette().color(QPalette::Window), ink, shade));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 9, 9);

        const auto write = [&](const QString &words, int top) {
            const QRect line(4, top, width() - 8, fontMetrics().height());
            painter.drawText(line, Qt::AlignCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(words, Qt::ElideRight, line.width()));
        };
        painter.setPen(palette().color(QPalette::PlaceholderText));
        write(accessibleDescription(), height() / 2);
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(ink);
        write(text(), height() / 2 - fontMetrics().height());
    }

private:
    void showAction()
    {
        setText(m_action->iconText());
        setAccessibleDescription(m_action->statusTip());
        setToolTip(m_action->shortcut().toString(QKeySequence::NativeText));
        update();
    }

    QAction *m_action;
};

} // namespace

ActivityButtons::ActivityButtons(QWidget *parent)
    : QWidget(parent)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(17, 0, 17, 10);
    row->setSpacing(6);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
}

void ActivityButtons::addActivity(QAction *action)
{
    auto *button = new ActivityButton(action);
    layout()->addWidget(button);
    if (!focusProxy())
        setFocusProxy(button);
}

} // namespace qsnake
