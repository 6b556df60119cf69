#pragma once

#include <QMessageBox>

namespace qsnake {

// Both of these block every window until they have an answer.

struct Choice
{
    QString label;
    QMessageBox::ButtonRole role;
};

/// The first choice is the default. Closing the box counts as RejectRole.
QMessageBox::ButtonRole ask(QWidget *parent, const QString &title, const QString &text,
                            std::initializer_list<Choice> choices);

/// Returns a path that ends in `suffix`, so that one kind of file never replaces another, or an
/// empty one if the user cancels.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                       const QString &filter, const QString &suffix);

} // namespace qsnake
