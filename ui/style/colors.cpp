#include "ui/style/colors.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

namespace qsnake {

QPalette paletteOf(ColorScheme scheme)
{
    struct Shades
    {
        QRgb window, button, base, alternate, text, quiet, disabled, highlight, onHighlight, link;
    };
    constexpr std::array schemes{
        Shades{0xf3f5ee, 0xffffff, 0xffffff, 0xf3f7ee, 0x1c3326, 0x586c5f, 0x94a398, 0x2a7d46,
               0xffffff, 0x1c5fb8},
        Shades{0x1c2b28, 0x30453f, 0x121d1b, 0x192624, 0xeaf3ec, 0xa3b8ae, 0x6f847b, 0x2a7d5a,
               0xffffff, 0x7fb8ff},
        Shades{0x000000, 0x000000, 0x000000, 0x1a1a1a, 0xffffff, 0xe0e0e0, 0x9a9a9a, 0xffff00,
               0x000000, 0x66d9ff},
    };
    const Shades &shades = schemes.at(static_cast<std::size_t>(scheme));

    QPalette palette(QColor(shades.button), QColor(shades.window));
    using enum QPalette::ColorRole;
    for (const auto &[role, color] : {std::pair(Base, shades.base),
                                      {AlternateBase, shades.alternate},
                                      {ToolTipBase, shades.button},
                                      {ToolTipText, shades.text},
                                      {PlaceholderText, shades.quiet},
                                      {Highlight, shades.highlight},
                                      {HighlightedText, shades.onHighlight},
                                      {Link, shades.link}})
        palette.setColor(role, QColor(color));
    for (const QPalette::ColorRole role : {WindowText, QPalette::Text, ButtonText}) {
        palette.setColor(role, QColor(shades.text));
        palette.setColor(QPalette::Disabled, role, QColor(shades.disabled));
    }
    return palette;
}

ColorScheme colorScheme()
{
    const int lightness = QApplication::palette().color(QPalette::Window).lightness();
    return lightness == 0    ? ColorScheme::HighContrast
           : lightness < 128 ? ColorScheme::Dark
                             : ColorScheme::Light;
}

const Colors &colors()
{
    static const std::array schemes{
        Colors{0x27753f, 0xffffff, 0xdcf2c8, 0xfffef9, 0x1c3326, 0x586c5f, 0xe9efe2, 0xffc93c,
               0x33290a, 0x227a40, 0xc9302c},
        Colors{0x101f1b, 0xeaf3ec, 0xa3b8ae, 0x263c35, 0xeaf3ec, 0xadc2b8, 0x39544b, 0xf7c23e,
               0x33290a, 0x6fdc9a, 0xff8a80},
        Colors{Qt::black, Qt::white, Qt::white, Qt::black, Qt::white, Qt::white, Qt::black,
               0xffff00, Qt::black, 0x00ff66, 0xff7070, QColor(Qt::white)},
    };
    return schemes.at(static_cast<std::size_t>(colorScheme()));
}

void setSurfaceColors(QWidget &surface, const QColor &ground, const QColor &text,
                      const QColor &quietText)
{
    const QPalette &now = surface.palette();
    if (surface.testAttribute(Qt::WA_SetPalette) && now.color(QPalette::Window) == ground
        && now.color(QPalette::WindowText) == text
        && now.color(QPalette::PlaceholderText) == quietText)
        return;
    QPalette palette;
    palette.setColor(QPalette::Window, ground);
    palette.setColor(QPalette::WindowText, text);
    palette.setColor(QPalette::PlaceholderText, quietText);
    surface.setPalette(palette);
}

void paintSlab(QPainter &painter, const QRectF &rect, const QColor &face, double radius,
               double depth)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (const std::optional<QColor> &outline = colors().outline) {
        painter.setPen(QPen(*outline, 2));
        painter.setBrush(face);
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), radius, radius);
    } else {
        painter.setBrush(face.darker(face.lightness() < 128 ? 150 : 124));
        painter.drawRoundedRect(rect.adjusted(0, depth, 0, 0), radius, radius);
        painter.setBrush(face);
        painter.drawRoundedRect(rect.adjusted(0, 0, 0, -depth), radius, radius);
    }
    painter.restore();
}

} // namespace qsnake
