#include "ui/common/plain_text.h"

#include "core/text.h"

#include <QLabel>
#include <QRegularExpression>

namespace qsnake {

QString literalTitle(QString text)
{
    return text.replace("[*]"_L1, "[*][*]"_L1);
}

QString literalMenuText(QString text)
{
    return text.replace(u'&', "&&"_L1).replace(u'\t', u' ');
}

QString literalToolTip(const QString &text)
{
    return u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QLabel *plainLabel(const QString &text, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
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
    box->setWindowModality(Qt::WindowModal);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void showError(QWidget *parent, const QString &title, const QString &text)
{
    plainMessageBox(parent, QMessageBox::Warning, title, text)->open();
}

} // namespace qsnake
