#pragma once

#include <QMessageBox>

class QLabel;

namespace qsnake {

// Qt finds markup, mnemonics and placeholders in most texts. These keep a user's text as typed.

QString literalTitle(QString text);
QString literalMenuText(QString text);
QString literalToolTip(const QString &text);
QLabel *plainLabel(const QString &text = {}, QWidget *parent = nullptr);
/// A plain label in a quieter colour, which explains a control.
QLabel *hintLabel(const QString &text = {});

/// A menu entry's text for use elsewhere: "Open" for "&Open", and "打开" for "打开(&O)".
QString withoutMnemonic(QString text);

/// A window-modal box that deletes itself. Add buttons, then open() it.
QMessageBox *plainMessageBox(QWidget *parent, QMessageBox::Icon icon, const QString &title,
                             const QString &text);

/// Shows a warning without blocking the caller.
void showError(QWidget *parent, const QString &title, const QString &text);

} // namespace qsnake
