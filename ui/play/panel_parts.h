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

    /// The same for any text, so that nothing moves when the text changes.
    QSize sizeHint() const override { return {0, fontMetrics().height() + 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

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

    QSize sizeHint() const override;

private:
    QString m_typicalValue;
    QLabel *m_caption;
    QLabel *m_value;
};

/// A bar that drains, under a small caption.
class Gauge : public QWidget
{
    Q_OBJECT

public:
    explicit Gauge(const QString &caption, QWidget *parent = nullptr);

    void setValue(int left, int most);
    void setColor(const QColor &color) { m_color = color; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_caption;
    QColor m_color;
    double m_share = 0;
};

/// A rounded button that only a gamepad gives the focus, since a focused button takes Space.
class PillButton : public QPushButton
{
    Q_OBJECT

public:
    enum class Weight : std::uint8_t { Primary, Secondary };

    explicit PillButton(Weight weight, QWidget *parent = nullptr);

    /// The button triggers the action and takes its text and state.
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
/// Sets all text within `root` to `zoom` times its usual size.
void zoomFonts(QWidget &root, double zoom);

} // namespace qsnake
