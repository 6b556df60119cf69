#include "ui/common/file_drop.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace qsnake {
namespace {

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

FileDrop::FileDrop(QWidget *area)
    : QObject(area)
    , m_area(area)
{
    area->setAcceptDrops(true);
    // Graphics views and text fields take drops for themselves, so the window would never see them.
    qApp->installEventFilter(this);
}

bool FileDrop::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || (widget != m_area && !m_area->isAncestorOf(widget)))
        return false;

    auto *drop = static_cast<QDropEvent *>(event);
    const QStringList paths = localFilesIn(*drop->mimeData());
    if (paths.isEmpty())
        return false;

    // Always a copy: after a move, the other program would delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(drop->dropAction() == Qt::CopyAction);
    if (type == QEvent::Drop && drop->isAccepted()) {
        const auto announce = [this, paths] {
            // Qt keeps drops from a window under a dialog, but this one may have opened since.
            const QWidget *dialog = QApplication::activeModalWidget();
            if (dialog && dialog->parentWidget() == m_area->window())
                return;
            emit allDropped(paths);
            emit dropped(paths.front());
        };
        QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
    }
    return true;
}

} // namespace qsnake
