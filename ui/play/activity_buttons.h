#pragma once

#include <QWidget>

namespace qsnake {

/// A row of buttons under the board that lead to all that there is to do. It shows only while the
/// game stands, but always keeps its room, so that the board never moves.
class ActivityButtons : public QWidget
{
    Q_OBJECT

public:
    explicit ActivityButtons(QWidget *parent = nullptr);

    /// The button shows the action's icon text, and below that its status tip.
    void addActivity(QAction *action);
};

} // namespace qsnake
