#pragma once

#include "core/model/puzzle_coach.h"
#include "ui/input/key_map.h"

#include <QWidget>

namespace qsnake {

class ActionButton;

/// A puzzle's buttons. Undo lights up at a dead end.
class PuzzleControls : public QWidget
{
    Q_OBJECT

public:
    /// The model and the coach have to outlive them.
    PuzzleControls(GameModel &model, PuzzleCoach &coach, QWidget *parent = nullptr);

    /// As a click on that button.
    void obey(command::Puzzle command);
    /// Gives the keys to the first button that can be pressed.
    void takeFocus();

private:
    void showState();

    GameModel &m_model;
    PuzzleCoach &m_coach;
    QAction *m_undo;
    QAction *m_redo;
    QAction *m_restart;
    QAction *m_hint;
    std::vector<ActionButton *> m_buttons; ///< In the order of command::Puzzle.
};

} // namespace qsnake
