#pragma once

#include "core/game/game.h"
#include "ui/board/theme.h"

#include <QWidget>

class QLabel;

namespace qsnake {

class Figure;

/// Above the board: the score, length, goal and boost, and a legend of the foods in play.
class ScoreBar : public QWidget
{
    Q_OBJECT

public:
    explicit ScoreBar(QWidget *parent = nullptr);

    void showFigures(const Game &game);
    void showLegend(const Rules &rules, const Theme &theme);

private:
    struct LegendEntry
    {
        QLabel *picture;
        QLabel *name;
    };

    Figure *m_score;
    Figure *m_length;
    Figure *m_goal;
    Figure *m_boost;
    std::vector<LegendEntry> m_legend; ///< In FoodKind's order.
};

} // namespace qsnake
