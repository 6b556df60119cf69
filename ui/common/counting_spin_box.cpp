#include "ui/common/counting_spin_box.h"

namespace qsnake {
namespace {

QString digitsOf(QString text)
{
    return text.removeIf([](QChar some) { return !some.isDigit(); });
}

} // namespace

CountingSpinBox::CountingSpinBox(std::function<QString(int)> words, QWidget *parent)
    : QSpinBox(parent)
    , m_words(std::move(words))
{
}

int CountingSpinBox::valueFromText(const QString &text) const
{
    return digitsOf(text).toInt();
}

QValidator::State CountingSpinBox::validate(QString &text, int & /*position*/) const
{
    const QString digits = digitsOf(text);
    if (digits.isEmpty())
        return text == specialValueText() ? QValidator::Acceptable : QValidator::Intermediate;
    bool fits = false;
    return digits.toInt(&fits) <= maximum() && fits ? QValidator::Acceptable : QValidator::Invalid;
}

} // namespace qsnake
