#include "ui/style/widget_style.h"

#include "ui/style/colors.h"

#include <QPainter>
#include <QStyleOption>

namespace qsnake {
namespace {

QColor faintText(const QStyleOption &option, float strength)
{
    QColor color = option.palette.color(QPalette::Text);
    color.setAlphaF(colors().outline ? 1 : strength);
    return color;
}

void paintRounded(QPainter &painter, const QRectF &rect, const QBrush &fill, const QPen &edge)
{
    const double radius = std::min({rect.height() * 0.24, rect.width() / 2, 12.0});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.marginsRemoved(QMarginsF() + edge.widthF() / 2), radius, radius);
    painter.restore();
}

QPen fieldEdge(const QStyleOption &option, bool standsOut)
{
    return standsOut ? QPen(option.palette.highlight(), 2) : QPen(faintText(option, 0.3F), 1);
}

void paintButtonPanel(QPainter &painter, const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool hasKeys =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const bool isDown = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    paintRounded(painter, option.rect, option.palette.button(),
                 fieldEdge(option, isEnabled && (isDefault || hasKeys || isDown)));
    if (isEnabled && (isDown || option.state.testFlag(QStyle::State_MouseOver))) {
        QColor tint = option.palette.color(QPalette::Highlight);
        tint.setAlphaF(isDown ? 0.28F : 0.1F);
        paintRounded(painter, option.rect, tint, Qt::NoPen);
    }
}

void paintCheckBox(QPainter &painter, const QStyleOption &option)
{
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const QBrush mark = option.state.testFlag(QStyle::State_Enabled) ? option.palette.highlight()
                                                                     : option.palette.text();
    paintRounded(painter, option.rect, isOn ? mark : option.palette.base(),
                 isOn ? QPen(mark, 1) : QPen(faintText(option, 0.6F), 1));
    if (!isOn)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(option.rect.topLeft());
    painter.scale(option.rect.width(), option.rect.height());
    painter.setPen(
        QPen(option.palette.highlightedText(), 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{0.25, 0.53}, {0.43, 0.7}, {0.75, 0.32}}));
    painter.restore();
}

void paintMenuBarItem(QPainter &painter, const QStyleOptionMenuItem &item)
{
    painter.fillRect(item.rect, item.palette.window());
    QColor text = item.palette.color(QPalette::WindowText);
    painter.setPen(text);
    if (item.state.testFlag(QStyle::State_Selected)) {
        text.setAlphaF(0.22F);
        paintRounded(painter, item.rect, text, Qt::NoPen);
    }
    painter.drawText(item.rect, Qt::AlignCenter | Qt::TextShowMnemonic, item.text);
}

} // namespace

WidgetStyle::WidgetStyle()
    : QProxyStyle(QStringLiteral("Fusion"))
{
}

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                                QPainter *painter, const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == PE_PanelButtonCommand)
        paintButtonPanel(*painter, *option);
    else if (element == PE_IndicatorCheckBox && !option->state.testFlag(State_NoChange))
        paintCheckBox(*painter, *option);
    else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0)
        paintRounded(*painter, option->rect, option->palette.base(),
                     fieldEdge(*option, option->state.testFlag(State_HasFocus)));
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void WidgetStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    if (element == CE_MenuBarItem && item)
        paintMenuBarItem(*painter, *item);
    else if (element == CE_MenuBarEmptyArea)
        painter->fillRect(option->rect, option->palette.window());
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

void WidgetStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                     QPainter *painter, const QWidget *widget) const
{
    if (control != CC_ScrollBar) {
        // Fusion takes its edges from the window's colour, and so has none on black.
        const std::optional<QColor> &outline = colors().outline;
        const auto edge = [&](SubControl part, const QBrush &fill) {
            paintRounded(*painter, subControlRect(control, option, part, widget), fill,
                         QPen(*outline, 1));
        };
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (outline && control == CC_SpinBox)
            edge(SC_SpinBoxFrame, Qt::NoBrush);
        if (outline && control == CC_Slider) {
            edge(SC_SliderGroove, Qt::NoBrush);
            edge(SC_SliderHandle, *outline);
        }
        return;
    }
    painter->fillRect(option->rect, option->palette.window());
    QColor color = option->palette.color(QPalette::WindowText);
    color.setAlphaF(option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 0.7F : 0.45F);
    const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
    paintRounded(*painter, handle.marginsRemoved(QMargins() + 3), color, Qt::NoPen);
}

int WidgetStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *answer) const
{
    if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace qsnake
