#pragma once

#include <QLabel>

namespace qsnake {

// Pages are designed for a window of 640×480, and one factor enlarges them for any other.

/// From 1 up. It goes with the size of the widget's window.
double scaleOf(const QWidget &widget);
int scaled(const QWidget &widget, double designPixels);

/// Keeps all within `root` to the window's scale: its font, each Label, and the margins and spacing
/// of each layout, which are therefore given once, in design pixels. Widgets that use scaled() in
/// their size hints are laid out anew. A Page does this for itself.
void followScale(QWidget &root);

/// The game's typeface. The system's stands in where that is missing or lacks the script.
QFont gameFont(int pixelSize, bool isBold = false);

enum class TextStyle : std::uint8_t {
    Small, ///< In a Label it is also quieter.
    Body,
    Strong,
    Heading,
    Title,
    Score,
    Logo,
};

QFont fontFor(const QWidget &widget, TextStyle style);

/// `font`, made smaller if one line of `text` would be wider than `width`.
QFont fittedFont(QFont font, const QString &text, double width);

/// Draws one line in a fittedFont(), and ends it in “…” if it is still too wide.
void drawFitted(QPainter &painter, const QRectF &room, Qt::Alignment side, const QFont &font,
                const QString &text);

/// Plain text in one of the styles, at the window's scale.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, TextStyle style = TextStyle::Body,
                   QWidget *parent = nullptr);

    /// For one line of a user's text: it ends in “…” instead of asking for more room.
    void setElided(bool isElided);
    void applyScale();

    QSize minimumSizeHint() const override;

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    TextStyle m_style;
    bool m_isElided = false;
};

} // namespace qsnake
