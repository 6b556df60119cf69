#pragma once

#include "core/model/session.h"
#include "ui/board/legend.h"
#include "ui/board/theme.h"

#include <QWidget>

class QLabel;

namespace qsnake {

class Figure;
class Gauge;

/// Above the board: a lone snake's figures or a match's scoreboard, and a legend of what the level
/// uses.
class ScoreBar : public QWidget
{
    Q_OBJECT

public:
    explicit ScoreBar(QWidget *parent = nullptr);

    void showFigures(const GameFeed &feed, const GameStatus &status);
    void showTheme(const Theme &theme, const GameSetup &setup);

protected:
    bool event(QEvent *event) override;

private:
    struct LegendEntry
    {
        LegendItem item;
        QWidget *row;
        QLabel *picture;
        QLabel *name;
    };

    void showLoneSnake(const Game &game);
    void showMatch(const Game &game, const GameStatus &status);
    void showPar(const Game &game, const GameStatus &status);
    void showClock(const Game &game, const GameStatus &status);
    void showComparison(const GameFeed &feed, const GameStatus &status);
    bool showRaceResult(const Game &game, const Game &ghost);
    void fitLegend();
    int legendPictureSize() const { return 3 * fontMetrics().height() / 2; }

    QWidget *m_figures;
    Figure *m_score;
    Figure *m_length;
    Figure *m_goal;
    Figure *m_moves;
    Figure *m_clock;
    Figure *m_split;
    Figure *m_best;
    Gauge *m_boost;
    std::vector<Figure *> m_snakes;
    QWidget *m_legend;
    std::vector<LegendEntry> m_entries;
};

} // namespace qsnake
