#pragma once

#include <QObject>

class QWidget;

namespace qsnake {

/// Lets a file be dropped anywhere on a window or a part of one, which owns this object. Where two
/// overlap, the later one gets the drop.
class FileDrop : public QObject
{
    Q_OBJECT

public:
    explicit FileDrop(QWidget *area);

signals:
    /// The first file of a drop. It comes after the drop is over, so a slot may open a dialog
    /// without freezing the program that the file came from.
    void dropped(const QString &path);
    /// The same for a window that takes several files at once.
    void allDropped(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_area;
};

} // namespace qsnake
