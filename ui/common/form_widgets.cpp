#include "ui/common/form_widgets.h"

#include "core/text.h"

#include <QEvent>
#include <QScreen>
#include <QScrollBar>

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
    const int count = digits.toInt(&fits);
    if (!fits || count > maximum())
        return QValidator::Invalid;
    return count < minimum() ? QValidator::Intermediate : QValidator::Acceptable;
}

void showNumber(QSpinBox &box, int value)
{
    // A half-typed number has to go, or Qt would make an edit of it when the box is hidden.
    const QSignalBlocker blocker(box);
    if (value != box.value() || !box.hasAcceptableInput())
        box.setValue(value);
}

QSpinBox *ruleSpinBox(const RuleInfo &rule, int least)
{
    const auto &number = std::get<NumberRule>(rule.kind);
    auto *box = new QSpinBox;
    box->setRange(least, number.maximum);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    box->setAccessibleName(rule.label());
    box->setToolTip(rule.help());
    if (number.unit)
        box->setSuffix(Text::tr(number.unit));
    if (number.zero && least == 0)
        box->setSpecialValueText(Text::tr(number.zero));
    return box;
}

ScrollingPage::ScrollingPage(QWidget *page, QWidget *parent)
    : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(page);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

QSize ScrollingPage::sizeHint() const
{
    return widget()->sizeHint().expandedTo(minimumSizeHint());
}

QSize ScrollingPage::minimumSizeHint() const
{
    // The limit lets three such pages fit above each other, between a window's bars.
    const int share = screen()->availableSize().height() / 6;
    const QSize wanted = widget()->minimumSizeHint();
    return {wanted.width() + verticalScrollBar()->sizeHint().width(),
            std::min(wanted.height(), share)};
}

bool ScrollingPage::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace qsnake
