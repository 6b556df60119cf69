#pragma once

#include <QMessageBox>

class QLabel;

namespace qsnake {

// Qt finds markup, mnemonics and placeholders in most texts. These keep a user's text as typed.

/// For a window's title. It also shortens a very long text, as literalToolTip() does.
QString literalTitle(const QString &text);
QString literalMenuText(QString text);
QString literalToolTip(const QString &text);

/// For a label that wraps: lets a line break inside any word of more than `longestWord` letters.
QString wrappable(QString text, int longestWord = 40);
/// The same for one of the program's sentences. It also keeps the sentence's direction if it begins
/// with a name in a right-to-left script.
QString literalMessage(const QString &text);

QLabel *plainLabel(const QString &text = {}, QWidget *parent = nullptr);
QLabel *boldLabel(const QString &text);
/// A plain label in a quieter colour, which explains a control.
QLabel *hintLabel(const QString &text = {});

/// A menu entry's text for use elsewhere: "Open" for "&Open", and "打开" for "打开(&O)".
QString withoutMnemonic(QString text);

/// A message box that deletes itself when it is closed. open() blocks only its parent window.
/// exec() blocks every window, so that nothing can change while the caller waits.
QMessageBox *plainMessageBox(QWidget *parent, QMessageBox::Icon icon, const QString &title,
                             const QString &text);

/// Shows a warning without blocking the caller. Of many lines it shows the first few, and the rest
/// on request.
void showError(QWidget *parent, const QString &title, const QString &text);

} // namespace qsnake
