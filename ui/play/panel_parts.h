#pragma once

#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace qsnake {

// Small widgets for the bars around the board. They take their colours from the palette.

/// One line of plain text that is cut short instead of widening the window.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

/// A figure under a small caption.
class Figure : public QWidget
{
    Q_OBJECT

public:
    /// It is at least as wide as `typicalValue`, so that a growing score moves nothing.
    Figure(const QString &caption, const QString &typicalValue, QWidget *parent = nullptr);

    void setCaption(const QString &caption);
    void setValue(const QString &value);
    void setValueColor(const QColor &color);
    void setValueRole(QPalette::ColorRole role) { m_value->setForegroundRole(role); }

private:
    QLabel *m_caption;
    QLabel *m_value;
};

/// A rounded button that never takes the focus, since a focused button would take Space.
class PillButton : public QPushButton
{
    Q_OBJECT

public:
    enum class Weight : std::uint8_t { Primary, Secondary };

    explicit PillButton(Weight weight, QWidget *parent = nullptr);

    /// The button triggers the action and takes its text and state. Without one it is hidden.
    void setAction(QAction *action);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showAction();

    Weight m_weight;
    QPointer<QAction> m_action;
};

void scaleFont(QWidget &widget, double factor, QFont::Weight weight = QFont::Normal);

} // namespace qsnake
