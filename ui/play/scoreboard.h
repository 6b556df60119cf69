#pragma once

#include "core/model/game_status.h"
#include "ui/board/theme.h"

#include <QWidget>

namespace qsnake {

class Label;
class SnakeBadge;

/// The line above the board when several snakes play: what counts, and a badge for each snake with
/// how much of that it has, its lives and its rounds. It repaints only what has changed.
class Scoreboard : public QWidget
{
    Q_OBJECT

public:
    explicit Scoreboard(QWidget *parent = nullptr);

    /// `theme` is the board's, with the snakes in their colours.
    void showGame(const Game &game, const GameStatus &status, const Theme &theme);

private:
    std::vector<SnakeBadge *> m_badges;
    Label *m_measure;
    Label *m_target;
};

} // namespace qsnake
