#pragma once

#include "core/model/game_status.h"
#include "ui/board/theme.h"
#include "ui/style/card.h"

namespace qsnake {

class Label;
class Standings;

/// Lies over the board after a match's round: the standings, or a podium once it is decided. Its
/// focus proxy is the button that plays on.
class MatchCard : public Card
{
    Q_OBJECT

public:
    explicit MatchCard(QWidget *parent = nullptr);

    /// `game` is over, and `status` has counted it. `theme` has the snakes in their colours.
    void showResult(const Game &game, const GameStatus &status, const Theme &theme);
    void setOffersWatching(bool offers);

    QSize sizeHint() const override;

signals:
    void nextStepChosen();
    void watchChosen();

private:
    Label *m_title;
    Label *m_line;
    Standings *m_standings;
    Button *m_next;
    Button *m_watch;
};

} // namespace qsnake
