#pragma once

#include "core/model/game_model.h"
#include "ui/board/theme.h"

#include <QWidget>

namespace qsnake {

class SnakeChip;

/// In the line above a puzzle with several snakes: a button for each, of which the active one is
/// lit, under a word on how to change. It hides itself in any other game.
class SnakePicker : public QWidget
{
    Q_OBJECT

public:
    /// The model has to outlive it.
    explicit SnakePicker(GameModel &model, QWidget *parent = nullptr);

    /// `theme` is the board's, with the snakes in their colours.
    void showSnakes(const Theme &theme);

private:
    GameModel &m_model;
    std::vector<SnakeChip *> m_chips;
};

} // namespace qsnake
