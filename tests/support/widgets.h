#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QUrl>

#include <functional>

namespace qsnake {

/// This system's code for the key to which X11 gives `x11Code`, in the keyboard's main block.
constexpr quint32 scanCodeOf(quint32 x11Code)
{
#ifdef Q_OS_WIN
    return x11Code == 0 ? 0 : x11Code - 8;
#else
    return x11Code;
#endif
}

/// Shows the window and waits until it takes keys.
void showActive(QWidget &window);

/// The child action or button with this text, mnemonic and ellipsis left out. It has to exist.
QAction &actionNamed(const QWidget &window, const QString &text);
QAbstractButton &buttonNamed(const QWidget &window, const QString &text);

/// Presses a button with the mouse.
void click(QAbstractButton &button);

/// Drags onto a widget or a window as a file manager does, which would rather move. Gives the
/// action that was agreed on.
Qt::DropAction dropOn(QObject &target, const QList<QUrl> &urls, QPoint point = {5, 5});

/// Without the marks that only guide the layout, and with blanks for tabs.
QString legible(QString text);

/// The texts of the labels that can be seen, and each figure's name and value, one a line.
QString visibleText(const QWidget &window);

/// A visible window of this type, if there is one.
template <typename Window>
Window *visibleWindow()
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (auto *window = qobject_cast<Window *>(widget); window && window->isVisible())
            return window;
    }
    return nullptr;
}

/// Calls `answer` with the next modal dialog. Call it before the step that blocks on that dialog.
void whenDialogOpens(std::function<void(QWidget &dialog)> answer);

/// Types this path into the next file dialog and accepts it.
void answerFileDialog(const QString &path);

} // namespace qsnake
