#pragma once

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

} // namespace qsnake
