#include "tests/support/widgets.h"

#include "ui/play/figure.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTimer>

namespace qsnake {
namespace {

template <typename Child>
Child &childNamed(const QWidget &window, const QString &text)
{
    for (Child *child : window.findChildren<Child *>()) {
        if (child->text().remove('&').remove(u'…') == text)
            return *child;
    }
    qFatal("Nothing is called “%s”", qPrintable(text));
}

} // namespace

void showActive(QWidget &window)
{
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

QAction &actionNamed(const QWidget &window, const QString &text)
{
    return childNamed<QAction>(window, text);
}

QAbstractButton &buttonNamed(const QWidget &window, const QString &text)
{
    return childNamed<QAbstractButton>(window, text);
}

void click(QAbstractButton &button)
{
    // Near the left, where a check box reacts too.
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

Qt::DropAction dropOn(QObject &target, const QList<QUrl> &urls, QPoint point)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF place = point;
#else
    const QPoint place = point;
#endif
    QMimeData data;
    data.setUrls(urls);
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(place, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&target, &enter);
    if (!enter.isAccepted())
        return Qt::IgnoreAction;
    QDropEvent drop(place, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&target, &drop);
    return drop.isAccepted() ? drop.dropAction() : Qt::IgnoreAction;
}

QString legible(QString text)
{
    return text.remove(u'\u200b').remove(u'\u200e').replace('\t', ' ');
}

QString visibleText(const QWidget &window)
{
    QStringList lines;
    for (const QLabel *label : window.findChildren<QLabel *>()) {
        if (label->isVisibleTo(&window) && !label->text().isEmpty())
            lines.append(legible(label->text()));
    }
    for (const Figure *figure : window.findChildren<Figure *>()) {
        if (figure->isVisibleTo(&window))
            lines << figure->accessibleName() << figure->accessibleDescription();
    }
    return lines.join('\n');
}

void whenDialogOpens(std::function<void(QWidget &dialog)> answer)
{
    auto *poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer = std::move(answer)] {
        if (QWidget *dialog = QApplication::activeModalWidget()) {
            poll->stop();
            answer(*dialog);
            poll->deleteLater();
        }
    });
    poll->start(5);
}

void answerFileDialog(const QString &path)
{
    whenDialogOpens([path](QWidget &dialog) {
        QVERIFY(qobject_cast<QFileDialog *>(&dialog));
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

} // namespace qsnake
