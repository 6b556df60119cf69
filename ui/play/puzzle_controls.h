#pragma once

#include "core/model/game_model.h"
#include "core/model/puzzle_adviser.h"
#include "ui/input/key_map.h"

#include <QWidget>

namespace qsnake {

/// A puzzle's buttons: undo, redo, restart and hint.
class PuzzleControls : public QWidget
{
    Q_OBJECT

public:
    explicit PuzzleControls(GameModel &model, QWidget *parent = nullptr);

    /// As a click on that button.
    void obey(command::Puzzle command);

signals:
    /// Empty `words` withdraw the last advice.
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
