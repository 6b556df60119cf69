#include "ui/play/panel_parts.h"

#include "ui/board/theme.h"
#include "ui/common/plain_text.h"

#include <QAction>
#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace qsnake {

namespace {

constexpr const char *fontScaleProperty = "fontScale";

void setFontSize(QWidget &widget, double factor)
{
    QFont font = widget.font();
    font.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF() * factor);
    widget.setFont(font);
}

} // namespace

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
    , m_typicalValue(typicalValue)
    , m_caption(plainLabel())
    , m_value(plainLabel())
{
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    scaleFont(*m_caption, 0.9);
    scaleFont(*m_value, 1.7, QFont::Bold);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    setCaption(caption);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addWidget(m_value);
}

QSize Figure::sizeHint() const
{
    return QWidget::sizeHint().expandedTo(
        {m_value->fontMetrics().horizontalAdvance(m_typicalValue), 0});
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

Gauge::Gauge(const QString &caption, QWidget *parent)
    : QWidget(parent)
    , m_caption(plainLabel(caption))
{
    setAccessibleName(caption);
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    scaleFont(*m_caption, 0.9);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 12, 0);
    layout->addWidget(m_caption, 0, Qt::AlignTop);
}

void Gauge::setValue(int left, int most)
{
    if (const double share = std::min(double(left) / std::max(most, 1), 1.0);
        std::exchange(m_share, share) != share) {
        setAccessibleDescription(QLocale().toString(left));
        update();
    }
}

void Gauge::paintEvent(QPaintEvent * /*event*/)
{
    const double room = height() - m_caption->height();
    QRectF bar(0, m_caption->height() + 0.28 * room, width(), 0.44 * room);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.15F));
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
    bar.setWidth(bar.width() * m_share);
    painter.setBrush(m_color);
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
}

PillButton::PillButton(Weight weight, QWidget *parent)
    : QPushButton(parent)
    , m_weight(weight)
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    scaleFont(*this, 1, weight == Weight::Primary ? QFont::Bold : QFont::Normal);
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
    painter.setPen(hasFocus() ? QPen(ink, 3) : Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect() - (QMargins() + (hasFocus() ? 2 : 0)), height() / 2.0 - 1,
                            height() / 2.0 - 1);
    painter.setPen(primary ? contrastingColor(fill) : ink);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

void scaleFont(QWidget &widget, double factor, QFont::Weight weight)
{
    QFont font = widget.font();
    font.setWeight(weight);
    widget.setFont(font);
    widget.setProperty(fontScaleProperty, factor);
    setFontSize(widget, factor);
}

void zoomFonts(QWidget &root, double zoom)
{
    for (QWidget *widget : QWidgetList{&root} + root.findChildren<QWidget *>()) {
        if (const QVariant scale = widget->property(fontScaleProperty);
            scale.isValid() || widget == &root)
            setFontSize(*widget, zoom * (scale.isValid() ? scale.toDouble() : 1));
    }
}

} // namespace qsnake
