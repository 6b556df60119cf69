#include "ui/play/panel_parts.h"

#include "ui/board/theme.h"
#include "ui/common/plain_text.h"

#include <QAction>
#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace qsnake {

ElidedLabel::ElidedLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const bool isCut = fontMetrics().horizontalAdvance(text()) > width();
        setToolTip(isCut ? literalToolTip(text()) : QString());
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

Figure::Figure(const QString &caption, const QString &typicalValue, QWidget *parent)
    : QWidget(parent)
    , m_caption(plainLabel())
    , m_value(plainLabel())
{
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    scaleFont(*m_caption, 0.9);
    scaleFont(*m_value, 1.7, QFont::Bold);
    setMinimumWidth(m_value->fontMetrics().horizontalAdvance(typicalValue));
    setCaption(caption);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addWidget(m_value);
}

void Figure::setCaption(const QString &caption)
{
    m_caption->setText(caption);
    setAccessibleName(caption);
}

void Figure::setValue(const QString &value)
{
    m_value->setText(value);
}

void Figure::setValueColor(const QColor &color)
{
    QPalette colors;
    colors.setColor(QPalette::WindowText, color);
    m_value->setPalette(colors);
}

PillButton::PillButton(Weight weight, QWidget *parent)
    : QPushButton(parent)
    , m_weight(weight)
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    scaleFont(*this, 1.05, weight == Weight::Primary ? QFont::Bold : QFont::Normal);
    connect(this, &QPushButton::clicked, this, [this] {
        if (m_action)
            m_action->trigger();
    });
}

void PillButton::setAction(QAction *action)
{
    if (m_action)
        disconnect(m_action, &QAction::changed, this, &PillButton::showAction);
    m_action = action;
    setHidden(!action);
    if (action) {
        connect(action, &QAction::changed, this, &PillButton::showAction);
        showAction();
    }
}

void PillButton::showAction()
{
    const QString name = withoutMnemonic(m_action->text()).remove(u'…');
    const QString key = m_action->shortcut().toString(QKeySequence::NativeText);
    setText(m_action->iconText());
    setAccessibleName(name);
    setToolTip(key.isEmpty() ? name : tr("%1 (%2)").arg(name, key));
    setEnabled(m_action->isEnabled());
}

QSize PillButton::sizeHint() const
{
    const int height = 2 * fontMetrics().height() + 2;
    const int least = m_weight == Weight::Primary ? 7 * height / 2 : 3 * height / 2;
    return {std::max(least, fontMetrics().horizontalAdvance(text()) + height), height};
}

void PillButton::paintEvent(QPaintEvent * /*event*/)
{
    const bool primary = m_weight == Weight::Primary;
    const QColor ink = palette().color(QPalette::WindowText);
    QColor fill = primary ? palette().color(QPalette::Highlight)
                          : blend(palette().color(QPalette::Window), ink, 0.12F);
    if (underMouse() && isEnabled())
        fill = blend(fill, ink, isDown() ? 0.3F : 0.12F);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.setPen(primary ? contrastingColor(fill) : ink);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

void scaleFont(QWidget &widget, double factor, QFont::Weight weight)
{
    QFont font = widget.font();
    font.setPointSizeF(widget.fontInfo().pointSizeF() * factor);
    font.setWeight(weight);
    widget.setFont(font);
}

} // namespace qsnake
