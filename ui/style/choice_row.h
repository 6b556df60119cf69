#pragma once

#include <QWidget>

class QButtonGroup;

namespace qsnake {

class Button;

/// Buttons side by side, of which one is chosen. Tab stops once in it, and Left and Right choose.
class ChoiceRow : public QWidget
{
    Q_OBJECT

public:
    /// `name` is for screen readers.
    explicit ChoiceRow(const QString &name, QWidget *parent = nullptr);

    /// The text is shown as it is. `id` is 0 or more, and the first choice starts as the chosen
    /// one.
    Button &addChoice(int id, const QString &text);
    void clear();

    int current() const;
    /// Does not emit chosen().
    void setCurrent(int id);

signals:
    void chosen(int id);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QButtonGroup *m_group;
};

} // namespace qsnake
