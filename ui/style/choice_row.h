#pragma once

#include <QWidget>

class QButtonGroup;

namespace qsnake {

class Button;

/// Buttons of which one is chosen, and which count as one control: Tab and a pad stop once, at the
/// chosen one, and Left and Right choose. Subclasses place the buttons.
class ChoiceGroup : public QWidget
{
    Q_OBJECT

public:
    int current() const;
    /// Does not emit chosen(). The focus follows if it is in the group.
    void setCurrent(int id);

signals:
    void chosen(int id);
    /// The button that was chosen already has been pressed.
    void confirmed(int id);
    /// Left (−1) or Right (1) was pressed with no choice left on that side.
    void endPassed(int step);

protected:
    /// `name` is for screen readers.
    ChoiceGroup(const QString &name, QWidget *parent);

    /// Takes a child. `id` is 0 or more, and the first button starts as the chosen one.
    void addButton(Button *button, int id);
    void keyPressEvent(QKeyEvent *event) override;

private:
    QButtonGroup *m_group;
    int m_settled = -1; ///< The choice before the click that is being handled.
};

/// Choices side by side.
class ChoiceRow : public ChoiceGroup
{
    Q_OBJECT

public:
    explicit ChoiceRow(const QString &name, QWidget *parent = nullptr);

    /// The text is shown as it is.
    Button &addChoice(int id, const QString &text);
};

} // namespace qsnake
