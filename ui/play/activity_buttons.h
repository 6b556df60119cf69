#pragma once

#include <QWidget>

namespace qsnake {

/// The row of buttons under the board: Modes, Campaign, Puzzles and so on. It hides while the snake
/// moves, but keeps its space, so that the board stays where it is.
class ActivityButtons : public QWidget
{
    Q_OBJECT

public:
    explicit ActivityButtons(QWidget *parent = nullptr);

    /// The button shows the action's icon text, and below that its status tip.
    void addActivity(QAction *action);
};

} // namespace qsnake
