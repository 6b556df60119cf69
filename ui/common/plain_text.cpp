#include "ui/common/plain_text.h"

#include "core/text.h"

#include <QGuiApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace qsnake {
namespace {

/// A line runs in the direction of its first letter, so this puts an invisible one there.
QString inProgramDirection(const QString &line)
{
    constexpr QChar leftToRightMark(0x200e);
    return line.isRightToLeft() && QGuiApplication::isLeftToRight() ? leftToRightMark + line : line;
}

} // namespace

QString literalTitle(const QString &text)
{
    constexpr int longestTitle = 100;
    return inProgramDirection(excerpt(text, longestTitle))
        .replace("[*]"_L1, "[*][*]"_L1)
        .replace(u'\t', u' ');
}

QString literalMenuText(QString text)
{
    return text.replace(u'&', "&&"_L1).replace(u'\t', u' ');
}

QString literalToolTip(const QString &text)
{
    constexpr int longestTip = 600;
    return u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(
        wrappable(excerpt(text, longestTip)).toHtmlEscaped());
}

QString wrappable(QString text, int longestWord)
{
    constexpr QChar zeroWidthSpace(0x200b);
    text.replace(u'\t', u' '); // a label measures a tab as a blank, but draws it wider

    QString result;
    QTextBoundaryFinder words(QTextBoundaryFinder::Line, text);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype word = 0; words.toNextBoundary() > 0; word = words.position()) {
        const bool isLong = words.position() - word > longestWord;
        while (letters.position() < words.position()) {
            const qsizetype letter = letters.position();
            if (isLong && letter > word)
                result += zeroWidthSpace;
            result += QStringView(text).sliced(letter, letters.toNextBoundary() - letter);
        }
    }
    return result;
}

QString literalMessage(const QString &text)
{
    QStringList lines = wrappable(text).split(u'\n');
    std::ranges::transform(lines, lines.begin(), inProgramDirection);
    return lines.join(u'\n');
}

QLabel *plainLabel(const QString &text, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *boldLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel *hintLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    QPalette palette = label->palette();
    QColor color = palette.color(QPalette::WindowText);
    color.setAlphaF(0.72F);
    palette.setColor(QPalette::WindowText, color);
    label->setPalette(palette);
    return label;
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(uR"(\(&\w\)|&(.))"_s);
    return text.replace(mnemonic, uR"(\1)"_s);
}

QMessageBox *plainMessageBox(QWidget *parent, QMessageBox::Icon icon, const QString &title,
                             const QString &text)
{
    auto *box = new QMessageBox(icon, title, {}, QMessageBox::NoButton, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(literalMessage(text));
    return box;
}

void showError(QWidget *parent, const QString &title, const QString &text)
{
    constexpr int mostLines = 8;
    constexpr int mostLetters = 1000;
    const QString shown = excerpt(text.section(u'\n', 0, mostLines - 1), mostLetters);
    QMessageBox *box = plainMessageBox(parent, QMessageBox::Warning, title, shown);
    if (shown != text)
        box->setDetailedText(text);
    box->addButton(QMessageBox::Ok);
    box->open();
}

} // namespace qsnake
