#pragma once

#include <QPushButton>

namespace qsnake {

/// A raised button at the window's scale. Enter presses it as Space does, and it leaves the arrows
/// to its page. A checked one has the primary one's colour.
class Button : public QPushButton
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Plain, Primary };

    explicit Button(const QString &text = {}, Kind kind = Kind::Plain, QWidget *parent = nullptr);

    void setKind(Kind kind);
    /// In design pixels. The text grows with it.
    void setDesignHeight(int height);

    QSize sizeHint() const override;
    /// In less room than it asks for, its text shrinks.
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    virtual QColor faceColor() const;
    virtual double cornerRadius() const;
    /// Draws on the button's top. The painter's pen has the colour for text.
    virtual void paintFace(QPainter &painter, const QRectF &face);

    /// Draws the slab and any focus ring within `area`, and returns the slab's top.
    QRectF paintBody(QPainter &painter, const QRectF &area) const;
    int designHeight() const { return m_designHeight; }

private:
    QFont textFont() const;

    Kind m_kind;
    int m_designHeight;
};

enum class ButtonIcon : std::uint8_t {
    Back,
    Forward,
    Settings,
    Records,
    Close,
    Pause,
    Play,
    More,
    Plus,
    Minus,
    Tick,
    Redo,
};

/// In the pen's colour, in the largest square that fits `rect`.
void paintButtonIcon(QPainter &painter, ButtonIcon icon, const QRectF &rect);

/// A round button with a picture. Its name is its text, for the tool tip and screen readers.
class IconButton : public Button
{
    Q_OBJECT

public:
    IconButton(ButtonIcon icon, const QString &name, QWidget *parent = nullptr);

    void setPicture(ButtonIcon icon, const QString &name);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    double cornerRadius() const override { return height() / 2.0; }
    void paintFace(QPainter &painter, const QRectF &face) override;

private:
    ButtonIcon m_icon;
};

} // namespace qsnake
