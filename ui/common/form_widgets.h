#pragma once

#include "core/rules/rules.h"

#include <QScrollArea>
#include <QSpinBox>

#include <functional>

namespace qsnake {

/// A spin box that says what it counts, with the plural of each number: "1 food", "5 foods".
class CountingSpinBox : public QSpinBox
{
public:
    explicit CountingSpinBox(std::function<QString(int)> words, QWidget *parent = nullptr);

protected:
    QString textFromValue(int value) const override { return m_words(value); }
    int valueFromText(const QString &text) const override;
    QValidator::State validate(QString &text, int &position) const override;

private:
    std::function<QString(int)> m_words;
};

/// Shows a model's value without a signal. It leaves the text cursor alone while the user types
/// that same value.
void showNumber(QSpinBox &box, int value);

/// A field for a rule's number, with its range and unit, from `least` up.
QSpinBox *ruleSpinBox(const RuleInfo &rule, int least);

/// Shows a widget at its preferred size, but scrolls it on a small screen, so that its window fits.
class ScrollingPage : public QScrollArea
{
    Q_OBJECT

public:
    explicit ScrollingPage(QWidget *page, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace qsnake
