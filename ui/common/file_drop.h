#pragma once

#include <QObject>

class QWidget;

namespace qsnake {

/// Lets a file be dropped anywhere on a window, which owns this object.
class FileDrop : public QObject
{
    Q_OBJECT

public:
    explicit FileDrop(QWidget *window);

signals:
    /// The first file of a drop. It comes after the drop is over, so a slot may open a dialog
    /// without freezing the program that the file came from.
    void dropped(const QString &path);
    /// The same for a window that takes several files at once.
    void allDropped(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_window;
};

} // namespace qsnake
