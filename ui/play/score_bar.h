#pragma once

#include "core/model/game_feed.h"
#include "core/model/game_status.h"
#include "ui/board/theme.h"

#include <QWidget>

namespace qsnake {

class Figure;
class Scoreboard;

/// The figures in the line above the board. It shows only those that count in this game.
class ScoreBar : public QWidget
{
    Q_OBJECT

public:
    explicit ScoreBar(QWidget *parent = nullptr);

    /// What the game is held against: the best one, or a ghost. The caller gives it a place.
    Figure &comparison() const { return *m_comparison; }

    void showFigures(const GameFeed &feed, const GameStatus &status);
    /// Call showFigures() after it.
    void showTheme(const Theme &theme);

private:
    enum class GoalPicture : std::uint8_t { Food, Crate, Exit };

    void showGoal(const Game &game);
    void showMoves(const Game &game, const GameStatus &status);
    void showLives(const Game &game);
    void showClock(const Game &game, const GameStatus &status);
    void showBest(const Game &game, const GameStatus &status);
    void showGhost(const GameFeed &feed);
    bool showRaceResult(const Game &game, const Game &ghost);

    Theme m_theme;
    Scoreboard *m_scoreboard;
    Figure *m_score;
    Figure *m_goal;
    Figure *m_meals;
    Figure *m_moves;
    Figure *m_lives;
    Figure *m_clock;
    Figure *m_split;
    Figure *m_boost;
    Figure *m_comparison;

    // What the pictures that vary were painted for.
    std::optional<GoalPicture> m_goalPicture;
    std::optional<bool> m_comparisonHasPicture;
    std::optional<int> m_stars;
};

} // namespace qsnake
