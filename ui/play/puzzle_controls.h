#pragma once

#include "core/model/game_model.h"
#include "core/model/puzzle_adviser.h"

#include <QWidget>

class QKeyEvent;

namespace qsnake {

/// A puzzle's buttons and their keys: undo, redo, restart and hint.
class PuzzleControls : public QWidget
{
    Q_OBJECT

public:
    explicit PuzzleControls(GameModel &model, QWidget *parent = nullptr);

    /// Returns whether the key was one of its own.
    void undo() { m_undo->trigger(); }
    void hint() { m_hint->trigger(); }
    bool takeKey(const QKeyEvent &event);

signals:
    /// Empty words take the last ones back.
    void advised(const QString &words, std::optional<qsnake::Direction> move);

private:
    void followModel();
    void askForHint();
    void giveHint(const Advice &advice);

    GameModel &m_model;
    PuzzleAdviser m_adviser;
    QAction *m_undo;
    QAction *m_redo;
    QAction *m_restart;
    QAction *m_hint;
};

} // namespace qsnake
