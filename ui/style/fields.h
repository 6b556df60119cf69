#pragma once

#include <QLineEdit>

class QMenu;

namespace qsnake {

class Button;

/// A line to type in, at the window's scale.
class TextField : public QLineEdit
{
    Q_OBJECT

public:
    /// `name` is for screen readers, and `designWidth` in design pixels.
    TextField(const QString &name, int designWidth, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void changeEvent(QEvent *event) override;

private:
    int m_designWidth;
};

/// Makes a menu that belongs to the button, and opens under it when that is pressed.
QMenu &addMenuTo(Button &button);

} // namespace qsnake
