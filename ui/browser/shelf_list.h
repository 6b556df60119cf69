#pragma once

#include "core/model/progress_tracker.h"
#include "ui/browser/shelf.h"

#include <QListWidget>

namespace qsnake {

/// The browser's list of shelves, each with its stars, below an entry for all of them.
class ShelfList : public QListWidget
{
    Q_OBJECT

public:
    explicit ShelfList(ProgressTracker &progress, QWidget *parent = nullptr);

    /// The chosen one stays chosen, if it is still there.
    void setShelves(QList<Shelf> shelves);

    /// Nothing while all are shown.
    std::optional<Shelf> chosen() const;
    void choose(const QString &id);

    QSize sizeHint() const override;

private:
    void showTallies();

    ProgressTracker &m_progress;
    QList<Shelf> m_shelves;
};

} // namespace qsnake
