#pragma once

#include "core/model/game_status.h"
#include "ui/board/theme.h"

#include <QWidget>

namespace qsnake {

/// A match's snakes in their order after a round, with what the Scoreboard counted. Once the match
/// is decided, the first three stand on a podium.
class Standings : public QWidget
{
    Q_OBJECT

public:
    explicit Standings(QWidget *parent = nullptr);

    /// `game` is over, and `status` has counted it. `theme` has the snakes in their colours.
    void showRound(const Game &game, const GameStatus &status, const Theme &theme);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Place
    {
        QString name;
        SnakeLook look;
        int figure;
        int rounds;
        bool wonRound;
    };

    /// Of the podium or the headings, in design pixels.
    int topHeight() const { return m_onPodium > 0 ? 160 : 18; }
    void paintRow(QPainter &painter, const QRectF &row, const Place &place) const;
    void paintRounds(QPainter &painter, const QRectF &room, int rounds) const;
    void paintStep(QPainter &painter, int index) const;

    std::vector<Place> m_places;
    Measure m_measure = Measure::Score;
    int m_roundsToWin = 0;
    int m_onPodium = 0;
};

} // namespace qsnake
