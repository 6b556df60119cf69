#pragma once

#include "ui/style/buttons.h"

#include <QPointer>

namespace qsnake {

/// A button by the board, which triggers an action and shows its text and state. A click leaves the
/// keys with the board.
class ActionButton : public Button
{
    Q_OBJECT

public:
    explicit ActionButton(QAction *action = nullptr, Kind kind = Kind::Plain,
                          QWidget *parent = nullptr);

    /// The button shows its icon text.
    void setAction(QAction *action);
    /// Makes it a small button with this picture in place of its text.
    void setPicture(ButtonIcon icon);

    /// Gives it the colour of a primary button, and keeps its size.
    void setLit(bool isLit);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QColor faceColor() const override;
    void paintFace(QPainter &painter, const QRectF &face) override;

private:
    void showAction();

    QPointer<QAction> m_action;
    std::optional<ButtonIcon> m_icon;
    bool m_isLit = false;
};

} // namespace qsnake
