#pragma once

#include <QPalette>

class QPainter;

namespace qsnake {

enum class ColorScheme : std::uint8_t { Light, Dark, HighContrast };

/// The colours of the game window. Those of a board are in its Theme.
struct Colors
{
    QColor backdrop; ///< Behind a page.
    QColor onBackdrop;
    QColor quietOnBackdrop;
    QColor card;
    QColor onCard;
    QColor quietOnCard;
    QColor well;   ///< A plain button or a hollow on a card.
    QColor accent; ///< The primary button, the chosen thing, and stars.
    QColor onAccent;
    QColor good; ///< This and `danger` can be read on a card.
    QColor danger;
    std::optional<QColor> outline; ///< Round every card and button, in high contrast.
};

/// For the whole application: its dialogs, menus and the editor.
QPalette paletteOf(ColorScheme scheme);

/// These two follow the application's palette, so ask when painting.
ColorScheme colorScheme();
const Colors &colors();

/// Gives the labels within `surface` colours that can be read on it. Call it again on
/// QEvent::PaletteChange.
void setSurfaceColors(QWidget &surface, const QColor &ground, const QColor &text,
                      const QColor &quietText);

/// A rounded slab that fills `rect`, the lowest `depth` of which is its darker edge.
void paintSlab(QPainter &painter, const QRectF &rect, const QColor &face, double radius,
               double depth);

} // namespace qsnake
